"""The one place where tests reach behind the pages, into tables and into how they are stored.

A table, from `person.table` or `table_named`, is only ever compared or passed to these functions.
"""

import sqlite3
from contextlib import closing, contextmanager

from sys_tui.engine.cards import stacked_deck
from sys_tui.engine.record import Script, ScriptedGame
from sys_tui.store.db.store import Store
from sys_tui.store.evening import Evening, Score
from sys_tui.store.saved_game import StoreError
from sys_tui.table.live_game import LiveGame
from sys_tui.table.seat import Seat
from sys_tui.table.table import Table

PARTS_OF_A_GAME = Seat | LiveGame


def table_names(room):
    return [table.name for table in room.tables]


def table_named(room, name):
    return room.tables.named(name)


def pass_time(room, seconds):
    """For the tables that nobody sits at. Turn clocks stand still."""
    for table in room.tables:
        table.last_attended -= seconds
    room.sweep()


def next_setup(table):
    return table.setup


def seated(table):
    return [player.name for player in next_setup(table).players]


def people_at(table):
    return [player.name for player in next_setup(table).players if not player.bot]


def calls_at(table):
    """By the caller's name: the seat that they say will pay."""
    return {caller.name: seat for caller, seat in table.calls.items()}


def game_setup(table):
    return table.game.setup


def is_running(table):
    return table.running


def awaited(table):
    """The seat of the person whose move the game waits for, if any."""
    return table.game.awaited


def present(table):
    """The seats of the game that someone is at."""
    return table.game.present


def public_view(table):
    return table.game.view(None)


def clock_is_ticking(table):
    return table.game.clock.deadline is not None


def may_choose_early(table, number):
    return any(seat.numbers == (number,) and seat.frame().early for seat in table.game._seats)


def finished_game(table):
    """None until the table's game is over."""
    return table.game.finished_game() if table.game and table.game.finished else None


async def wait_for_grades(table):
    await table.game.autosave._grading


def deal(room, table):
    """For an opener who is on a link."""
    room.start(table)


def move_to_lobby(room, visitor):
    room.move(visitor, None)


def answer(table, move):
    """For whoever is awaited."""
    table.game.answer(move)


def stack_the_deck(monkeypatch, top, dealer):
    script = Script(dealer, (stacked_deck(top),))
    monkeypatch.setattr(
        "sys_tui.table.live_game.ScriptedGame",
        lambda names, rules, *_: ScriptedGame(names, rules, script),
    )


@contextmanager
def seats_with_no_presenter(setup):
    with closing(LiveGame(setup)) as game:
        seats = [Seat(game, (number,), lambda: None) for number in setup.people]
        game.start()
        yield seats


def crash_the_game(monkeypatch, table, fail):
    """The game, which awaits a person, calls `fail`."""
    monkeypatch.setattr(LiveGame, "note", lambda *_, **__: fail())
    table.game.answer(None)


def crash_when_restoring(monkeypatch):
    monkeypatch.setattr(Table, "resume", lambda *_: 1 / 0)


def notes_in(frame):
    return [note.text for note in frame.notes]


def score_on(results):
    """By name: `total`, `points`, `calls` and `right_calls`."""
    scores = {score.name: score for score in results.evening.scores.values()}
    assert len(scores) == len(results.evening.scores), "someone has two rows"
    return scores


def match_is_over(results):
    return results.evening.is_over


def finished_match(**points):
    """From each name's points, game by game."""
    scores = {name: Score(name, sum(each), each) for name, each in points.items()}
    games = max(map(len, points.values()))
    return Evening(games, "id", games, scores), list(scores.values())


def evening_with(moments):
    return Evening(moments=dict(moments))


def saved_games(home, room=False):
    """How many games and matches could be taken up now."""
    with closing(Store(home)) as store:
        return len(store.unfinished(room=room))


def hold_saved_game(store):
    """As a copy of the program does when it resumes the latest local game."""
    return store.claim(store.unfinished(room=False)[0].id)


async def game_as_stored(person):
    """Their first, at home."""
    return await person.venue.database.ask(lambda store: store.claim(1))


def add_finished(store, game):
    store.finish(game)


def rows_in_play(home):
    """By whether it is a room's: a running game's moves and holder, read with no Store."""
    with closing(sqlite3.connect(home / "games.sqlite")) as database:
        query = "SELECT room IS NOT NULL, moves, holder FROM games WHERE state = 'playing'"
        return {bool(in_room): rest for in_room, *rest in database.execute(query)}


def make_saved_games_ancient(home):
    with closing(sqlite3.connect(home / "games.sqlite")) as database, database:
        database.execute("UPDATE games SET at = 1")


@contextmanager
def full_disk(monkeypatch):
    working = Store.transaction

    def transaction(store, *, write=True):
        if write:
            raise StoreError("the disk is full")
        return working(store, write=False)

    with monkeypatch.context() as patch:
        patch.setattr(Store, "transaction", transaction)
        yield
