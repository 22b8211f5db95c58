"""Gives each unfinished game and match a table, and turns stored sentences into codes.

It writes plain JSON, and not today's classes, since a released step must never change.
"""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sys_tui.engine.rules import Rules
from sys_tui.store.ladder import LADDER

Json = dict[str, Any]

_COPIED = "id, state, match_id, at, players, rules, rounds, places, rated, seed, notes, dealer"
_NOTES = {
    "open_cards": r"The cards are face up, .*",
    "unsaved": r"This game is not being saved: (?P<detail>.*)\.",
    "saved": r"Saving works again\.",
    "timed_out": r"Time ran out, so a bot moves for (?P<name>.*)\.",
    "bot_failed": r"(?P<name>.*?) loses this move to the clock: (?P<detail>.*)\.",
    "resigned": r"(?P<name>.*) has given up, so a bot plays that seat\.",
    "ended": r"(?P<name>.*) ends the game, so bots play it out\.",
    "paused": r"(?P<name>.*) pauses the game\.",
    "going": r"(?P<name>.*) ends the pause\.",
}
_HABIT = re.compile(r"(stand|change)(?: on)? an? (.*) too often (.*)")
_SITUATIONS = {
    "when you play first": "first",
    "before the dealer's turn": "middle",
    "as dealer": "dealer",
    "after a swap": "swapped",
}
_DAMAGE = ValueError, TypeError, LookupError, AttributeError
"""A damaged row is copied as it is, so that it keeps no other from opening."""


def fill(db: sqlite3.Connection) -> None:
    db.execute(
        f"INSERT INTO new_games ({_COPIED}, moves, decks) SELECT {_COPIED}, moves, decks FROM games"
    )
    wanted = "SELECT * FROM games WHERE notes != '[]' OR state = 'playing' OR evening IS NOT NULL"
    for row in db.execute(wanted).fetchall():
        with suppress(*_DAMAGE):
            _convert_game(db, row)
    for account, details in db.execute("SELECT account, details FROM members").fetchall():
        name, banned = "", False
        with suppress(*_DAMAGE):
            member = json.loads(details)
            name, banned = member["name"], bool(member.get("banned"))
        db.execute("INSERT INTO new_members VALUES (?, ?, ?, ?)", (account, name, details, banned))
    for account, text in db.execute("SELECT account, totals FROM accounts").fetchall():
        with suppress(*_DAMAGE):
            totals = json.loads(text)
            totals["habits"] = {_habit(name): h for name, h in totals.get("habits", {}).items()}
            update = "UPDATE accounts SET totals = ? WHERE account = ?"
            db.execute(update, (json.dumps(totals), account))


def _habit(sentence: str) -> str:
    found = _HABIT.fullmatch(sentence)
    return f"{found[1]}/{found[2]}/{_SITUATIONS[found[3]]}" if found else "forgetting"


def _convert_game(db: sqlite3.Connection, row: sqlite3.Row) -> None:
    players = json.loads(row["players"])
    notes = list(_notes(json.loads(row["notes"]), [player["name"] for player in players]))
    db.execute("UPDATE new_games SET notes = ? WHERE id = ?", (json.dumps(notes), row["id"]))
    if row["state"] != "playing" and not (row["state"] == "finished" and row["evening"]):
        return
    table = _table(row, players, notes)
    db.execute(
        "INSERT INTO tables (id, in_room, at, state) VALUES (?, ?, ?, ?)",
        (table["id"], row["room"] is not None, row["at"], json.dumps(table)),
    )
    rated = table["deal"]["rated"] if row["state"] == "playing" else row["rated"]
    db.execute(
        "UPDATE new_games SET table_id = ?, number = 1, rung = ?, rated = ? WHERE id = ?",
        (table["id"], table["rung"], rated, row["id"]),
    )


def _notes(old: list[list[Any]], names: list[str]) -> Iterator[tuple[int, str, int | None, str]]:
    for after, text, *_ in old:
        for code, pattern in _NOTES.items():
            if found := re.fullmatch(pattern, text, re.DOTALL):
                name, detail = map(found.groupdict().get, ("name", "detail"))
                yield after, code, names.index(name) if name in names else None, detail or ""
                break


def _table(row: sqlite3.Row, players: list[Json], notes: list[Any]) -> Json:
    """A finished game was stored with the score from before it, so its table ends it again."""
    place, codes = json.loads(row["room"] or "{}"), [note[1] for note in notes]
    sitters = {_key(p): {**p, "id": n, "seated": False} for n, p in enumerate(players, 1)}
    resigned = [seat + 1 for _, code, seat, _ in notes if code == "resigned"]
    roster = [
        dict(zip(("name", "bot", "account"), p, strict=True)) for p in place.get("roster", ())
    ]
    for player in roster or [p for n, p in enumerate(players, 1) if n not in resigned]:
        old = sitters.pop(_key(player), {"id": len(sitters) + 1})
        sitters[_key(player)] = {**player, "id": old["id"], "seated": True}
    evening = _evening(json.loads(row["evening"] or "{}"), sitters)
    for sitter in sitters.values():
        sitter["where"] = "here" if sitter["seated"] else "away"
    members = [p for p in players if not (p["bot"] or (p["account"] or "").startswith("guest:"))]
    fair = bool(row["rated"]) and row["seed"] is None
    return {
        "id": f"game{row['id']}-{row['at']:.0f}",
        "name": place.get("name", ""),
        "code": place.get("code"),
        "options": {
            "rules": json.loads(row["rules"]),
            "speed": row["speed"],
            "seed": row["seed"] and int(row["seed"]) + 1,
            "coach": not (row["rated"] or "open_cards" in codes),
            "match": evening.get("length", 0),
            "clock": place.get("clock"),
            "open_cards": "open_cards" in codes,
        },
        "rung": _rung(players, row["rules"]) if fair and not evening.get("length") else None,
        "sitters": list(sitters.values()),
        "last_id": len(sitters),
        "host": sitters.get(place.get("opener"), {}).get("id", 0),
        "evening": evening,
        "deal": {
            "number": 1,
            "seats": list(range(1, len(players) + 1)),
            "rated": fair and len(members) > 1,
            "resigned": resigned,
            "pauses": codes.count("paused"),
            "paused": bool(place)
            and codes.count("paused") > codes.count("going") + codes.count("ended"),
            "ended": "ended" in codes,
        },
    }


def _key(player: Json) -> str:
    return str(player["account"] or f"seat:{player['name'].casefold()}")


def _evening(old: Json, sitters: dict[str, Json]) -> Json:
    """Anyone whom only the score remembers is added to `sitters`."""

    def id_of(key: str, name: str) -> int:
        account = None if key.startswith("seat:") else key
        departed = {"name": name, "account": account, "id": len(sitters) + 1, "seated": False}
        return int(sitters.setdefault(key, departed)["id"])

    scores, keys = {}, {}
    for key, (name, total, points, calls, right_calls) in old.get("scores", {}).items():
        only_called = calls and not total and key not in sitters
        games = 0 if only_called else old["played"]
        scores[id_of(key, name)], keys[name] = (total, points, calls, right_calls, games), key
    moments = {
        award: (
            size,
            when,
            [id_of(keys.get(name, f"seat:{name.casefold()}"), name) for name in names],
            # Schema 2 kept only the rank, and an award names no suit.
            [f"{'A23456789TJQK'[card - 1]}S" if isinstance(card, int) else card for card in cards],
        )
        for award, (size, when, names, cards) in old.get("moments", {}).items()
    }
    return {**old, "scores": scores, "moments": moments}


def _rung(players: list[Json], rules: str) -> int | None:
    """Before this version, any game with a rung's opponents and rules was on the ladder."""
    bots = sorted(player["bot"] for player in players if player["bot"])
    game = len(players) - 1, bots, Rules(**json.loads(rules))
    tables = [(len(r.opponents), sorted(r.opponents), Rules.preset(r.preset)) for r in LADDER]
    return tables.index(game) if game in tables else None
