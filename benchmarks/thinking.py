"""The CPU for one decision by shark, against that for painting one frame of its table."""

import asyncio
import os
from time import process_time

from sys_tui import Game, Rules, make_bot
from sys_tui.engine.players import Player
from sys_tui.engine.view import View
from sys_tui.table.frame import Frame
from sys_tui.terminal.abilities import Abilities
from sys_tui.terminal.link import Listener
from sys_tui.tui.base_app import BaseApp
from sys_tui.tui.screens.felt_screen import FeltScreen
from sys_tui.words.prompts import prompt_for


class Sink:
    """A terminal of 80x24 that takes everything."""

    size, congested = (80, 24), False

    def open(self, listener: Listener) -> None: ...

    def write(self, data: bytes) -> None: ...

    def close(self) -> None: ...


def decide(seats: int, games: int) -> tuple[float, list[View]]:
    """Shark's mean seconds, in one seat among casual bots, and its view of each game."""
    seconds, views = [], []
    for seed in range(games):
        game = Game([f"Player {seat}" for seat in range(seats)], Rules(), seed=seed)
        shark, casual = make_bot("shark", seed), make_bot("casual", seed)
        while (seat := game.turn) is not None:
            view, began = game.view(seat), process_time()
            move = (casual if seat else shark).decide(view)
            seconds += [process_time() - began] * (seat == 0)
            game.play(move)
        views.append(game.view(0))
    return sum(seconds) / len(seconds), views


async def paint(views: list[View], whole: bool) -> float:
    """The mean seconds from a new frame to its bytes: all of the screen, or what changed."""
    app = BaseApp(Sink(), Abilities("256"), "dark")
    serving = asyncio.create_task(app.serve())
    await asyncio.sleep(0.5)
    with app._context():
        app.go(screen := FeltScreen())
    await asyncio.sleep(0.5)
    began, driver = process_time(), app.open_driver
    assert driver
    for view in views:
        players = tuple(map(Player, view.names))
        for told in range(1, len(view.events) + 1):
            with app._context():
                screen.frame = frame = Frame(view.until(told), players)
                screen.prompt.line = prompt_for(frame)
                if whole:
                    driver.forget_screen()
                    screen._compositor_refresh()
            await asyncio.sleep(0)
    seconds = (process_time() - began) / sum(len(view.events) for view in views)
    with app._context():
        app.exit()
    await serving
    return seconds


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the game
    for seats in (2, 5, 8, 20):
        decide(seats, 2)  # the habits for each table size are derived once
        thinking, views = decide(seats, 400 // seats)
        changes, whole = (asyncio.run(paint(views[: 40 // seats], each)) for each in (False, True))
        print(
            f"{seats:2} seats: a decision takes {1000 * thinking:.2f} ms, {thinking / whole:.2f} "
            f"times a whole frame and {thinking / changes:.2f} times a frame's changes"
        )
