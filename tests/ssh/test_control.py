import asyncio
import logging
import sys

from sys_tui.host.control import bind_control
from sys_tui.host.log import PlainFormatter
from sys_tui.host.orders import serve_control
from sys_tui.host.room_folder import RoomFolder
from tests.room.stage import staged
from tests.ssh.stage import run


def order(*words):
    return run([sys.executable, "-m", "sys_tui", "room", *words])


async def test_orders_reach_the_room_however_long_its_path(tmp_path, monkeypatch):
    home = tmp_path / ("long" * 40)
    monkeypatch.setenv("SYS_TUI_HOME", str(home))
    folder = RoomFolder(home)
    with folder.claim():
        control = bind_control(folder.control_socket)
        async with staged(tmp_path) as stage, await serve_control(control, stage.room):
            assert not (folder.path.stat().st_mode | folder.control_socket.stat().st_mode) & 0o077
            zoe = stage.admit("Zoë").member
            assert "Zoë  127.0.0.1  key of Zoë  lobby" in (await order("list")).stdout
            assert (await order("kick", "Zoë")).stdout == "Zoë was removed.\n"
            for verbs, barred in ((("mute", "ban"), True), (("unmute", "unban"), False)):
                await asyncio.gather(*(order(verb, "Zoë") for verb in verbs))
                assert (zoe.muted, zoe.banned) == (barred, barred)
            refused = await order("kick", "Bo")
    assert (refused.returncode, refused.stderr) == (2, "Error: nobody is called 'Bo'\n")
    assert "no card room is running" in (await order("list")).stderr


def test_the_log_holds_no_escape_and_no_forged_entry():
    record = logging.makeLogRecord({"msg": "a\x1b[2J\x9b\r\nforged"})
    assert PlainFormatter().format(record).endswith("a\\x1b[2J\\x9b\\r\n    forged")
