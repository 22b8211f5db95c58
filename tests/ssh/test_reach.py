"""A client gets the game, and nothing else."""

import asyncio

import asyncssh
import pytest

from sys_tui.room.caller import Destination
from tests.ssh.stage import staged


async def test_commands_become_destinations():
    async with staged() as stage:
        for command in ([], ["play"], ["table", "friday", "night"], ["watch", "den"]):
            assert (await stage.ssh(*command)).returncode == 0
    assert [visit.destination for visit in stage.visits] == [
        Destination(),
        Destination("play"),
        Destination("table", "friday night"),
        Destination("watch", "den"),
    ]


async def test_any_other_command_gets_the_usage():
    async with staged() as stage:
        for command in (
            "sh",
            "table",
            "play; true",
            "scp -t x",
            "table " + "x" * 300,
            "table:",
            "table:f",
            "table:ff",
        ):
            result = await stage.ssh(command)
            assert (result.returncode, result.stdout) == (2, "")
            assert result.stderr.startswith("usage: ssh")
    assert not stage.visits


async def test_nothing_is_forwarded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reached = []
    async with (
        await asyncio.start_unix_server(lambda *_: reached.append(True), "ours.sock"),
        staged() as stage,
        stage.connect() as connection,
    ):
        for attempt in (
            lambda: connection.open_connection("127.0.0.1", stage.port),
            lambda: connection.open_unix_connection("ours.sock"),
            connection.open_tun,
        ):
            with pytest.raises(asyncssh.ChannelOpenError):
                await attempt()
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.start_server(lambda *_: None, "127.0.0.1", 0)
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.start_unix_server(lambda: None, "theirs.sock")
    assert not reached


async def test_there_is_no_sftp():
    async with staged() as stage, stage.connect() as connection:
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.start_sftp_client()
    assert not stage.visits


async def test_neither_an_agent_nor_a_display_is_forwarded():
    async with staged(held=True) as stage, stage.connect() as connection:
        process, _ = await stage.enter(connection)
        request = process.channel._make_request
        assert not await request(b"auth-agent-req@openssh.com")
        empty_text = screen = bytes(4)
        assert not await request(b"x11-req", b"\0", empty_text, empty_text, screen)


async def test_only_what_describes_the_clients_terminal_is_passed_on(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "the server's")
    sent = {"LANG": "C\x1b", "COLORTERM": "x" * 1000, "PATH": "/tmp", "TERM": "other"}
    async with staged(held=True) as stage:
        async with stage.connect() as connection:
            _, visit = await stage.enter(connection, env=sent, term_type="xterm", term_size=(0, 0))
        assert visit.environment == {"LANG": "C", "COLORTERM": "x" * 64, "TERM": "xterm"}
        assert (visit.has_terminal, visit.link.size) == (True, (0, 0))
        async with stage.connect() as connection:
            _, visit = await stage.enter(connection)
        assert (visit.has_terminal, visit.environment) == (False, {})


async def test_a_crash_is_logged_and_not_shown(caplog):
    async with staged(held=True) as stage, stage.connect() as connection:
        process, visit = await stage.enter(connection)
        visit.status.set_exception(RuntimeError("boom"))
        result = await process.wait()
    assert (result.exit_status, result.stdout, result.stderr) == (1, b"", b"")
    assert "boom" in caplog.text
