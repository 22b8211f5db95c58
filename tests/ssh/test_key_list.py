from pathlib import Path

import asyncssh
import pytest

from sys_tui.host.key_list import KeyList
from sys_tui.room.caller import BROWSER_KEY, VisitingBot
from sys_tui.room.door import admit, admit_bot
from tests.rig.server import running_room
from tests.room.stage import caller, staged
from tests.ssh.stage import run

KEYS = [asyncssh.generate_private_key("ssh-ed25519") for _ in range(2)]
ANN, BOB = (key.get_fingerprint() for key in KEYS)
ANN_LINE, BOB_LINE = (key.export_public_key().decode() for key in KEYS)


async def test_a_running_room_follows_its_list(home, tmp_path):
    (listed := tmp_path / "keys").write_text(ANN_LINE)
    with running_room(home, "--authorized-keys", str(listed)) as room:
        assert (await run(room.ssh("Cat"))).returncode == 255
        listed.write_text(Path(f"{room.key('Cat')}.pub").read_text())
        assert "Welcome, Cat" in (await run(room.ssh("Cat"))).stdout
        room.wait_for_log("is read again")
        listed.write_text(ANN_LINE)
        assert (await run(room.ssh("Cat"))).returncode == 255


async def test_a_removed_key_takes_its_bot_and_browser_with_it(home, tmp_path):
    (path := tmp_path / "keys").write_text(ANN_LINE + BOB_LINE)
    async with staged(home, authorized=(keys := KeyList(path, print))) as stage:
        room = stage.room
        ann, bob = stage.admit("Ann", key=ANN), stage.admit("Bob", key=BOB)
        bots = [
            admit_bot(room, each.caller, VisitingBot("decide", "careful", "0" * 12))
            for each in (ann, bob)
        ]
        phone = admit(room, caller("", f"{BROWSER_KEY}1"), room.members.device_code(bob.member))
        path.write_text(ANN_LINE)
        keys.look(room)
        assert phone.farewell is None  # the rest of the file may be about to come
        keys.look(room)
        farewells = [each.farewell for each in (ann, *bots, phone)]
        assert farewells == [None, None, "unlisted", "unlisted"]


@pytest.mark.parametrize("text", [ANN_LINE + BOB_LINE[:40], "", "\0", None])
async def test_a_faulty_file_leaves_the_old_list(home, tmp_path, caplog, text):
    (path := tmp_path / "keys").write_text(ANN_LINE + BOB_LINE)
    async with staged(home, authorized=(keys := KeyList(path, print))) as stage:
        bob = stage.admit("Bob", key=BOB)
        path.write_text(ANN_LINE)  # on its way to being written
        keys.look(stage.room)
        path.unlink() if text is None else path.write_text(text)
        for _ in range(3):
            keys.look(stage.room)
        assert (BOB in keys, bob.farewell) == (True, None)
        assert caplog.text.count("the old list of keys stays in force") == 1
        path.write_text(ANN_LINE)
        assert BOB not in keys
