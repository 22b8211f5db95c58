"""The `games` table: games into rows, and back."""

import json
import sqlite3
import time
from dataclasses import fields
from datetime import UTC, datetime
from typing import Any, Literal

from sys_tui.engine.cards import format_deck, parse_deck
from sys_tui.engine.players import Player, account_of
from sys_tui.engine.record import Script
from sys_tui.engine.rules import Rules, ranks_of, recorded_options
from sys_tui.store.db.faults import decoding
from sys_tui.store.db.rows import to_json
from sys_tui.store.db.summaries import GameSummary
from sys_tui.store.evening import Evening
from sys_tui.store.saved_game import Note, SavedGame, StoreError

State = Literal["playing", "finished", "abandoned"]

LARGEST_INTEGER = 2**63 - 1
SUMMARY_COLUMNS = "id, at, players, rules, rounds, places, rated, seed, evening, passed_over"

_PLAYER_KEYS = [field.name for field in fields(Player)]
_NOT_WANTED = {
    "playing": "is not finished yet",
    "finished": "is already finished",
    "abandoned": "was abandoned",
}


def find(db: sqlite3.Connection, game_id: int, *states: State) -> sqlite3.Row:
    """The row of a game that is in one of `states`."""
    if abs(game_id) > LARGEST_INTEGER:
        raise StoreError("there is no game with so large a number")
    row: sqlite3.Row | None = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        raise StoreError(f"there is no game {game_id}")
    if row["state"] not in states:
        with decoding():
            raise StoreError(f"game {game_id} {_NOT_WANTED[row['state']]}")
    return row


def write(db: sqlite3.Connection, game: SavedGame, holder: str | None) -> int:
    """Add a game in play, or replace what is stored of it."""
    row = {
        "holder": holder,
        "at": time.time(),
        "players": json.dumps(
            [{key: getattr(player, key) for key in _PLAYER_KEYS} for player in game.players]
        ),
        "rules": json.dumps(recorded_options(game.rules)),
        "rounds": len(game.script.decks),
        "rated": game.rated,
        "seed": None if game.seed is None else str(game.seed),
        "speed": game.speed,
        "room": None if game.room is None else json.dumps(game.room),
        "notes": json.dumps(game.notes),
        "dealer": game.script.dealer,
        "moves": game.script.moves,
        "decks": "\n".join(map(format_deck, game.script.decks)),
        "match_id": game.evening and game.evening.match,
        "evening": game.evening and to_json(game.evening),
    }
    columns, slots = ", ".join(row), ", ".join("?" * len(row))
    if game.id is not None:
        update = f"UPDATE games SET ({columns}) = ({slots}) WHERE id = ?"
        db.execute(update, (*row.values(), game.id))
        return game.id
    insert = f"INSERT INTO games (state, places, {columns}) VALUES ('playing', '[]', {slots})"
    if game.evening and game.evening.match:
        end_match(db, game.evening.match)  # the new game carries it on
    game_id = db.execute(insert, tuple(row.values())).lastrowid
    assert game_id is not None
    pass_over_others(db, game, game_id)
    return game_id


def pass_over_others(db: sqlite3.Connection, game: SavedGame, game_id: int) -> None:
    """Mark the unfinished games at this keyboard that the people of this one have left for it."""
    if game.room is not None:
        return
    people = {account_of(game.players[seat]) for seat in game.people}
    query = """SELECT id, players FROM games
        WHERE state = 'playing' AND room IS NULL AND NOT passed_over AND id != ?"""
    for row in db.execute(query, (game_id,)).fetchall():
        with decoding():
            if not people.isdisjoint(map(account_of, _players(row))):
                db.execute("UPDATE games SET passed_over = 1 WHERE id = ?", (row["id"],))


def passed_over(db: sqlite3.Connection) -> list[sqlite3.Row]:
    query = "SELECT * FROM games WHERE state = 'playing' AND passed_over ORDER BY at"
    return db.execute(query).fetchall()


def end(db: sqlite3.Connection, game_id: int, state: State, places: tuple[int, ...] = ()) -> None:
    db.execute(
        "UPDATE games SET state = ?, places = ? WHERE id = ?", (state, json.dumps(places), game_id)
    )


def put_to_rest(db: sqlite3.Connection, game_id: int) -> None:
    """Nothing goes on from this game."""
    db.execute("UPDATE games SET holder = NULL, evening = NULL WHERE id = ?", (game_id,))


def end_match(db: sqlite3.Connection, match: str) -> None:
    db.execute(
        """UPDATE games SET holder = NULL, evening = NULL
        WHERE match_id = ? AND evening IS NOT NULL AND state = 'finished'""",
        (match,),
    )


def find_resumable(db: sqlite3.Connection, game_id: int) -> sqlite3.Row:
    """A game in play, or a finished one whose match goes on."""
    row = find(db, game_id, "playing", "finished")
    return row if row["evening"] else find(db, game_id, "playing")


def in_play(db: sqlite3.Connection, room: bool) -> list[sqlite3.Row]:
    """Every game that can be resumed. Each half of the query has its own index."""
    here = f"SELECT holder, {SUMMARY_COLUMNS} FROM games WHERE (room IS NOT NULL) = :room"
    return db.execute(
        f"""{here} AND state = 'playing'
        UNION ALL {here} AND state = 'finished' AND id IN (
            SELECT id FROM games INDEXED BY games_with_evening WHERE evening IS NOT NULL)
        ORDER BY at DESC, id DESC""",
        {"room": room},
    ).fetchall()


def to_summary(row: sqlite3.Row) -> GameSummary:
    with decoding():
        return GameSummary(
            id=row["id"],
            at=row["at"],
            players=_players(row),
            rules=Rules(**json.loads(row["rules"])),
            rounds=row["rounds"],
            places=tuple(json.loads(row["places"])),
            rated=bool(row["rated"]) and row["seed"] is None,
            evening=_evening(row),
            passed_over=bool(row["passed_over"]) and row["places"] == "[]",
        )


def to_game(row: sqlite3.Row) -> SavedGame:
    with decoding():
        rules = Rules(**json.loads(row["rules"]))
        decks = tuple(parse_deck(deck, ranks_of(rules).pack) for deck in row["decks"].splitlines())
        return SavedGame(
            players=_players(row),
            rules=rules,
            script=Script(row["dealer"], decks, row["moves"]),
            speed=row["speed"],
            seed=None if row["seed"] is None else int(row["seed"]),
            rated=bool(row["rated"]),
            notes=tuple(Note(*note) for note in json.loads(row["notes"])),
            room=None if row["room"] is None else json.loads(row["room"]),
            id=row["id"],
            evening=_evening(row),
        )


def to_playable_game(row: sqlite3.Row) -> SavedGame:
    """As `to_game`, but a script that no table could follow is reported as damage."""
    game = to_game(row)
    with decoding():
        if not game.played_out().over and row["state"] == "finished":
            raise ValueError("moves are missing")
    return game


def to_record(row: sqlite3.Row) -> dict[str, Any]:
    game = to_game(row)
    with decoding():
        return game.played_out().record() | {
            "players": [{"name": p.name, "bot": p.bot or p.level or None} for p in game.players],
            "id": game.id,
            "finished_at": datetime.fromtimestamp(row["at"], UTC).isoformat(timespec="seconds"),
            **({"match": row["match_id"]} if row["match_id"] else {}),
        }


def _evening(row: sqlite3.Row) -> Evening | None:
    return Evening.from_json(json.loads(row["evening"])) if row["evening"] else None


def _players(row: sqlite3.Row) -> tuple[Player, ...]:
    return tuple(Player(**player) for player in json.loads(row["players"]))
