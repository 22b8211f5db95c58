import asyncio
import logging
import sys

from sys_tui.ssh.control import bind_control, serve_control
from sys_tui.ssh.log import PlainFormatter
from sys_tui.ssh.room_folder import RoomFolder
from tests.ssh.stage import run


class Room:
    def roster(self):
        return ["Ann", "Bo"]

    async def kick(self, name):
        raise ValueError(f"nobody is called {name}")

    async def mute(self, name, muted):
        return f"{name} muted={muted}"

    async def ban(self, name, banned):
        return f"{name} banned={banned}"


def order(*words):
    return run([sys.executable, "-m", "sys_tui", "room", *words])


async def test_orders_reach_the_room_however_long_its_path(tmp_path, monkeypatch):
    home = tmp_path / ("long" * 40)
    monkeypatch.setenv("SYS_TUI_HOME", str(home))
    folder = RoomFolder(home)
    with folder.claim():
        async with await serve_control(bind_control(folder.control_socket), Room()):
            assert not (folder.path.stat().st_mode | folder.control_socket.stat().st_mode) & 0o077
            orders = [order(verb, "Zoë") for verb in ("mute", "unmute", "ban", "unban", "kick")]
            *obeyed, refused = await asyncio.gather(order("list"), *orders)
    assert [result.stdout for result in obeyed] == [
        "Ann\nBo\n",
        "Zoë muted=True\n",
        "Zoë muted=False\n",
        "Zoë banned=True\n",
        "Zoë banned=False\n",
    ]
    assert (refused.returncode, refused.stderr) == (2, "Error: nobody is called Zoë\n")
    assert "no card room is running" in (await order("list")).stderr


def test_the_log_holds_no_escape_and_no_forged_entry():
    record = logging.makeLogRecord({"msg": "a\x1b[2J\x9b\r\nforged"})
    assert PlainFormatter().format(record).endswith("a\\x1b[2J\\x9b\\r\n    forged")
