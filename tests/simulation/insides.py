"""Every reach into the program's insides. The rest of the simulation knows only pages."""

from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from sys_tui.ai import bots, review
from sys_tui.engine.events import Move
from sys_tui.engine.rules import options_of, spell
from sys_tui.presenter.at_home.own_machine import OwnMachine
from sys_tui.room import config
from sys_tui.store.db.games import to_game
from sys_tui.store.settings import load_settings
from sys_tui.table.setup import Setup, seat_players
from tests.simulation.machine import replaced

MAX_TABLES = 6
"""Low enough to be reached."""


class TableFacts(NamedTuple):
    code: str | None
    seats: tuple[str, ...]
    """Their names, in order."""
    accounts: frozenset[str]
    opener: str | None
    rules: dict[str, str]
    """As the page spells them."""
    options: tuple
    ready: frozenset[str]
    score: object
    calls: dict
    game: object
    """It tells one game from every other, across restarts; None before the first."""
    dealt_in: dict[str, str]
    """Each person's name in that game, by account."""
    moves: str
    is_moving: bool
    """Its game will go on though nobody does anything."""


class PersonFacts(NamedTuple):
    name: str
    muted: bool
    banned: bool
    at: str | None
    """The table's name."""


class Facts(NamedTuple):
    tables: dict[str, TableFacts]
    people: dict[str, PersonFacts]
    """By account: every member, and each guest who is here or has a seat."""


def facts_of(room):
    tables = {table.name: _table_facts(table) for table in room.tables}
    members = {member.account: member for member in room.members._by_name.values()}
    names = {p.account: p.name for table in room.tables for p in table.people}
    members |= {key: guest for key, guest in room._absent_guests.items() if key in names}
    members |= {account: visitor.member for account, visitor in room.visitors.items()}
    at = {account: v.table.name for account, v in room.visitors.items() if v.table}
    people = {key: PersonFacts(name, False, False, None) for key, name in names.items()}
    for key, member in members.items():
        people[key] = PersonFacts(member.name, member.muted, member.banned, at.get(key))
    return Facts(tables, people)


def _table_facts(table):
    setup, game = table.setup, table.game
    script = game and game._game.script
    return TableFacts(
        code=table.code,
        seats=tuple([player.name for player in setup.players]),
        accounts=setup.accounts,
        opener=table.opener.account,
        rules=_spelled(setup.rules),
        options=(setup.speed, setup.coach, setup.match, setup.clock, setup.open_cards),
        ready=frozenset(table.ready),
        score=table.evening,
        calls={caller.account: seat for caller, seat in table.calls.items()},
        game=script and script.decks[0],
        dealt_in={p.account: p.name for p in game.setup.players if p.account} if game else {},
        moves=script.moves if script else "",
        is_moving=table.running and game.awaited is None,
    )


@lru_cache
def _spelled(rules):
    return {name: spell(value) for name, value in options_of(rules).items()}


def account_at(venue):
    return venue.account


def table_at(venue):
    """Its name; None in the lobby."""
    return venue.table.name if venue.table else None


def held_by(venue):
    """The match or unfinished game that a copy on one's own machine is playing, if any."""
    table = venue.table
    if table.evening.games_left:
        return table.evening.match
    return table.game._game.script.decks[0] if table.running else None


def linger(venue, seconds):
    venue.lingers_for = seconds


def own_machine(database, name, seats, rules, speed, match, quick):
    settings = load_settings(bots.BOTS)
    players = seat_players(settings, None if settings.name else name, seats, None, alone=quick)
    return OwnMachine(Setup(players, rules, speed, match=match), settings, database, quick=quick)


def is_behind(database):
    """A write has failed, and has yet to be made good."""
    return database.is_failing


def stored_games(db, seats):
    """The engine's game for each row with that many seats, newest first."""
    for row in db.execute("SELECT * FROM games ORDER BY at DESC").fetchall():
        if len((saved := to_game(row)).players) == seats:
            yield saved.played_out()


@contextmanager
def made_small(chance):
    """Bots toss a coin, nothing is graded, and the room holds few tables."""

    class CoinTosser:
        def decide(self, _view):
            return chance.choice((Move.STAND, Move.CHANGE))

    with (
        replaced(bots, "make_bot", lambda *_: CoinTosser()),
        replaced(review, "graded_decisions", lambda *_: ()),
        replaced(config, "MAX_TABLES", MAX_TABLES),
    ):
        yield
