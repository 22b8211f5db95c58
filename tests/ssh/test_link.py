import asyncio

import pytest

from sys_tui.store.text_files import KB, MB
from tests.ssh.stage import staged, until


async def test_what_came_before_a_listener_is_replayed_within_bounds():
    async with staged(held=True, early_input_bytes=4) as stage, stage.connect() as connection:
        process, visit = await stage.enter(connection)
        process.stdin.write(b"s\n\xff\x03 too much")
        process.stdin.write_eof()
        first = visit.listen()
        visit.link.close()
        await until(lambda: visit.link._input_ended)
        second = visit.listen()
        await until(lambda: second.heard)
        assert (second.data, second.heard) == (b"s\n\xff\x03", ["input_ended"])

        visit.link.write(b"output goes on\n")
        assert await process.stdout.readline() == b"output goes on\n"
        connection.abort()
        await until(lambda: "hung_up" in second.heard)
        visit.link.write(b"into the void")
        third = visit.listen()
        await until(lambda: third.heard)
    assert (first.data, first.heard, third.data, third.heard) == (b"", [], b"", ["hung_up"])


async def test_all_output_arrives_before_the_status():
    async with staged(held=True) as stage, stage.connect() as connection:
        process, visit = await stage.enter(connection, window=KB)
        visit.link.write(b"x" * 100 * KB)
        visit.status.set_result(3)
        result = await process.wait()
    assert (result.exit_status, len(result.stdout)) == (3, 100 * KB)


async def test_a_run_of_resizes_is_thinned_to_its_last():
    async with staged(held=True) as stage, stage.connect() as connection:
        process, visit = await stage.enter(connection, term_type="xterm")
        ear, sizes = visit.listen(), []
        ear.resized = lambda: sizes.append(visit.link.size)
        for width in range(1, 201):
            process.change_terminal_size(width, 30)
        await until(lambda: (200, 30) in sizes)
    assert len(sizes) < 20


@pytest.fixture(params=["the channel's window", "the socket"])
async def stalled(request):
    """A visit whose client has stopped reading, and the function that starts it again."""
    async with staged(held=True) as stage, stage.connect() as connection:
        by_socket = request.param == "the socket"
        process, visit = await stage.enter(connection, window=64 * MB if by_socket else KB)
        reader = connection._transport if by_socket else process.channel
        reader.pause_reading()

        def resume():
            reader.resume_reading()
            return process.stdout

        yield visit, resume
        connection.abort()


async def test_a_stalled_link_is_congested_until_it_drains(stalled):
    visit, resume = stalled
    ear, written = visit.listen(), 0
    while not visit.link.congested:
        assert written < MB
        visit.link.write(b"x" * KB)
        written += KB
        await asyncio.sleep(0)
    await resume().readexactly(written)
    await until(lambda: "drained" in ear.heard)
    assert not visit.link.congested


async def test_too_long_a_backlog_drops_the_client(stalled, caplog):
    visit, _ = stalled
    ear = visit.listen()
    for _ in range(40):
        visit.link.write(b"x" * 64 * KB)
    await until(lambda: "hung_up" in ear.heard)
    assert "not reading" in caplog.text
