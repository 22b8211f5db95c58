"""Random input, through the real driver, at the local game and at the card room.

For a longer hunt, set FUZZ_SEEDS to a number such as 300.
"""

import asyncio
import os
import random
import re
from contextlib import closing
from itertools import count

import pytest

from sys_tui.ai.bots import LEVELS
from sys_tui.presenter.at_home.own_machine import OwnMachine
from sys_tui.presenter.presenter import Presenter
from sys_tui.presenter.presses import PressGuard
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.settings import load_settings
from sys_tui.terminal.abilities import Abilities
from sys_tui.terminal.driver import LEAVE
from sys_tui.tui.app import CardGameApp
from tests.rig.noise import noise
from tests.rig.person import setup_of
from tests.room.stage import FakeLink, staged, until

SEEDS = range(int(os.environ.get("FUZZ_SEEDS", 4)))
SIZES = [(80, 24), (40, 20), (140, 40), (61, 37), (10, 3)]


@pytest.fixture(autouse=True)
def _sandbox(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # `w` saves a rules file
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(PressGuard.__init__, "__defaults__", (count().__next__,))


async def serve(presenter, link):
    with closing(presenter):
        presenter.open()
        await CardGameApp(presenter, link, Abilities("16", ascii=True)).serve()


async def pester(connect, chance):
    """Yields each link once it has ended. Some keys do leave, and then another is opened."""
    left = 250
    while left > 0:
        link = connect()
        await until(lambda: link.listener or link.task.done())  # noqa: B023
        while link.listener and (left := left - 1) > 0:
            if chance.random() < 0.03:
                link.size = chance.choices(SIZES, [4, 3, 2, 2, 1])[0]
                link.listener.resized()
            else:
                link.listener.received(noise(chance, link.size))
            await asyncio.sleep(chance.choice([0, 0, 0.003, 0.01]))
        if link.listener:
            link.send("\x03")
        yield link


@pytest.mark.parametrize("seed", SEEDS)
async def test_no_input_crashes_the_local_game_or_leaves_ascii(home, seed):
    def connect():
        link = FakeLink(SIZES[0], terminal=False)
        people, speed = ["Zoë", "李明"][: 1 + seed % 2], "fast" if seed % 5 == 1 else "instant"
        setup = setup_of(*people, speed=speed, counters=1 + seed % 3, seed=seed)
        venue = OwnMachine(setup, load_settings(LEVELS), database, quick=seed % 4 < 2)
        link.task = asyncio.create_task(serve(Presenter(venue), link))
        return link

    with closing(DatabaseThread(home)) as database:
        async for link in pester(connect, random.Random(seed)):
            await link.ended()  # raises whatever crashed the app
            assert link.received.endswith(LEAVE.encode())
            assert link.received.isascii()
            assert not re.search(rb"\x1b](?!52;|9;sys-tui: |777;notify;sys-tui;)", link.received)


@pytest.mark.parametrize("seed", SEEDS)
async def test_no_input_crashes_a_visit(home, seed, caplog):
    destination = [(), ("play",), ("table", "den"), ()][seed % 4]
    async with staged(home, speed="fast" if seed % 5 == 1 else "instant") as stage:
        stage.gather("Bob", table="nook")

        def connect():
            return stage.connect("Ann", *destination, env={"TERM": "dumb"} if seed % 4 == 3 else {})

        async for link in pester(connect, random.Random(seed)):
            assert await link.ended() == 0, caplog.text
    assert "crashed" not in caplog.text
