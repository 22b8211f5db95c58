import json
import random

import pytest

from sys_tui import Game, Move, Rules
from sys_tui.ai.arena.contenders import line_up
from sys_tui.ai.arena.contest import Contest
from sys_tui.engine.record import ScriptedGame
from sys_tui.engine.rules import OPTIONS
from sys_tui.store import record_file
from sys_tui.store.text_files import FileProblem

NAMES = ["Zoë", 'a}"#//', "Cy"]


def played(rules=None, seed=1):
    game, chance = Game(NAMES, rules or Rules(), seed=seed), random.Random(seed)
    while not game.over:
        game.play(chance.choice(list(Move)))
    return game.record()


LINE = json.dumps(played())
PRETTY = json.dumps(played(), indent=2)


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        path = tmp_path / "games.jsonl"
        path.write_bytes(text.encode(encoding))
        return record_file.read_records(path)

    return read


def test_games_under_any_rules_replay_as_recorded(read):
    chance = random.Random(0)
    records = [
        played(Rules(**{name: chance.choice([*o.meanings]) for name, o in OPTIONS.items()}), seed)
        for seed in range(30)
    ]
    games = read("\n".join(map(json.dumps, records)))
    assert [ScriptedGame(NAMES, game.rules, game.script).record() for game in games] == records


def test_the_arenas_records_are_read(read):
    contest = Contest(line_up(["rookie", "rookie"]), Rules(), games=2, seed=1, recorded=True)
    games = read("".join(outcome.record for outcome in contest.play_batch(0)))
    assert [player.bot for game in games for player in game.players] == ["rookie"] * 4


@pytest.mark.parametrize(
    "text",
    [
        f"# it's {{ours\n\n  {LINE}  // one\n{LINE} # two }}\n",
        f"{LINE}{LINE}\n",
        f"{LINE}\r\n\ufeff{LINE}\r\n",
        f"{PRETTY}\n{PRETTY}".replace("\n", "\r"),
        f"[{LINE}, {PRETTY}]",
        PRETTY.replace(",\n", ", // a [note\n").replace("\n  ]", ", # last\n  ]") + LINE,
        LINE.replace("false", "False").replace('"skip"', "SKIP").replace("null", "NULL") + LINE,
        LINE.replace('"moves"', "“Moves”").replace('"format": 1', '"format": "1"') + LINE,
        LINE.replace('"dealer"', '"dealers": {}, "dealer"') + LINE,
        LINE.replace('"counters": 3', '"counters": 3.0') + LINE,
    ],
    ids=range(10),
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_as_people_keep_them(read, text, encoding):
    assert list(read(text, encoding)) == [read(LINE)[0]] * 2


def swap_top_cards(round_):
    first, second, *rest = round_["deck"].split()
    round_["deck"] = " ".join([second, first, *rest])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda r: r.update(dealer=(r["dealer"] + 1) % 3), "dealer is"),
        (lambda r: r.update(dealer=True), "whole number"),
        (swap_top_cards, "card 1 of the unshuffled deck"),
        (lambda r: r.update(deck=r["deck"][3:]), "52 cards"),
        (lambda r: r.update(moves=r["moves"] + "s"), "too many moves"),
        (lambda r: r.update(moves=""), "too few moves"),
        (lambda r: r.update(moves="sxs"), "an s or c"),
        (lambda r: r["final"].reverse(), "final is"),
        (lambda r: r.update(paid=[]), "paid is"),
        (lambda r: r.update(counters=[3, 3, 3]), "counters is"),
        (lambda r: r.update(movs=r.pop("moves")), "'movs'. Did you mean 'moves'"),
        (lambda r: r.pop("paid"), "'paid' is missing"),
    ],
)
def test_a_broken_rule_is_named_with_its_line_and_round(read, spoil, cause):
    record = played()
    spoil(record["rounds"][1])
    with pytest.raises(FileProblem, match=f"games.jsonl: line 3: round 2: .*{cause}"):
        read(f"{LINE}\n\n{json.dumps(record)}\n")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda r: r.update(format=3, rounds=None), "newer format"),
        (lambda r: r.update(winners=[]), "unfinished"),
        (lambda r: r.update(winners=[0, 1, 2]), "winners is"),
        (lambda r: r["rounds"].pop(), "not over"),
        (lambda r: r["rounds"].append(r["rounds"][0]), "over before"),
        (lambda r: r["rules"].update(king="skp"), "Did you mean 'skip'"),
        (lambda r: r["players"][1].update(name="\x1b[2J"), "seat 1: .*control"),
        (lambda r: r.update(players=[]), "2 to 20"),
    ],
)
def test_a_faulty_record(read, spoil, cause):
    record = played()
    spoil(record)
    with pytest.raises(FileProblem, match=cause):
        read(json.dumps(record))


def test_a_wrong_type_anywhere_is_a_file_problem(read):
    record = played(Rules(counters=1))
    for holder in (record, record["rules"], record["players"][0], record["rounds"][0]):
        for key, sound in list(holder.items()):
            for holder[key] in ([[]], {"a": 1}, 1.5, -1):
                with pytest.raises(FileProblem):
                    read(json.dumps(record))
            holder[key] = sound


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing\n", "no game record"),
        (f"{LINE}\n\x1b[2Jhello", "line 2: a game record starts"),
        (f"{LINE}\n{LINE[:200]}", "line 2: .*cut short"),
        (PRETTY.replace('"skip",', '"skip"'), "broken on line 6"),
        ('{"a":' * 10_000, "32 levels"),
        ('{"format": NaN}', "NaN"),
        ('{"format": 1, "format": 1}', "twice"),
        ('{"format": ' + "9" * 5000 + "}", "100 digits"),
        ("{" + " " * 5_000_000 + "}", "4 MB"),
        ('{"' + '\\"' * 200_000, "cut short"),
    ],
    ids=range(10),
)
def test_a_faulty_file(read, text, cause):
    with pytest.raises(FileProblem, match=cause) as refusal:
        read(text)
    assert str(refusal.value).isprintable()


def test_a_bot_is_made_short_and_printable(read):
    record = played()
    record["players"][0]["bot"] = "folder/" * 50 + "\x1bmine.py:decide"
    bot = read(json.dumps(record))[0].players[0].bot
    assert len(bot) == 40
    assert bot.endswith("/mine.py:decide")


def test_later_records_are_checked_when_taken(read, monkeypatch):
    monkeypatch.setattr(record_file, "CHECKED_ON_OPENING", 1)
    games = read(f"{LINE}\n{LINE}\n{{}}\n")
    assert len(games) == 3
    assert list(games[:2]) == [games[0]] * 2
    with pytest.raises(FileProblem, match="line 3"):
        games[-1]
