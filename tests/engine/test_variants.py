"""The worked rounds of the later rules, their edges, and how such games are recorded."""

import copy
import pickle
from dataclasses import asdict

import pytest
from hypothesis import given

from sys_tui import Game, Rules
from sys_tui.engine.cards import JOKER, SUITS, parse_card, stacked_deck
from sys_tui.engine.record_check import check_record
from sys_tui.engine.rules import OPTIONS, PRESETS, ranks_of
from sys_tui.words.narration import narrate
from sys_tui.words.rulebook import rulebook
from tests.engine.playing import names, play
from tests.engine.strategies import examples, finished_games, random_game

ROYAL, CAMBIO = PRESETS["royal-court"], PRESETS["cambio"]


def dealt(hands, top, moves, options):
    rules, seats, codes = Rules(**options), len(hands.split()), f"{hands} {top}".split()
    if rules.pack == "standard":
        codes = [c + SUITS[codes[:n].count(c)] * (c != "JOKER") for n, c in enumerate(codes)]
    deck = stacked_deck(" ".join(codes), ranks_of(rules).pack)
    return play(Game(names(seats), rules, seed=0, dealer=seats - 1, deck=deck), moves)


@pytest.mark.parametrize(
    ("options", "hands", "top", "moves", "final", "paid"),
    [
        (ROYAL, "2 Q 8 9", "5", "csc", "9 Q 8 5", [3]),
        (ROYAL, "2 Q 8 J", "5", "c", "2 Q 8 J", [0]),
        (CAMBIO, "1 8 CAT 4", "9", "ccc", "8 1 CAT 9", [0, 1]),
        (CAMBIO, "FOOL 9 3 2", "HOUSE FOOL", "csc", "9 FOOL 3 FOOL", [1, 2]),
        (ROYAL, "9 2 Q 8", "", "scs", "2 9 Q 8", [0]),
        (ROYAL, "2 K Q 8", "", "cs", "8 K Q 2", [3]),
        (ROYAL, "2 Q", "", "c", "2 Q", [0]),
        ({"king": "stop"}, "5 K 2 9", "", "c", "5 K 2 9", [2]),
        ({"jokers": "high"}, "5 JOKER 2", "", "c", "5 JOKER 2", [2]),
        ({"jokers": "high"}, "K JOKER", "", "ss", "K JOKER", []),
        ({"jokers": "high"}, "5 2", "JOKER", "sc", "5 JOKER", [0]),
        ({"jokers": "low"}, "A JOKER", "", "cs", "JOKER A", [0]),
        ({"ace": "high", "drawn_king": "refuse"}, "2 A", "A", "c", "2 A", [0]),
        ({"ace": "high"}, "K K", "", "cs", "K K", [0, 1]),
        ({"queen": "block"}, "Q Q", "", "ss", "Q Q", [0, 1]),
        ({"pairs": "safe"}, "2 2 9 Q", "", "ssss", "2 2 9 Q", [2]),
        ({"pairs": "safe"}, "2 2 9 9", "", "ssss", "2 2 9 9", [0, 1]),
        ({"pairs": "safe"}, "2 2 K", "", "sss", "2 2 K", []),
        ({"ties": "last-pays"}, "K K K", "", "sss", "K K K", [2]),
        (CAMBIO, "3 MAN", "", "c", "3 MAN", [0]),
        (CAMBIO, "FOOL FOOL 5", "", "cs", "FOOL FOOL 5", [0, 1]),
        (CAMBIO, "5 FOOL 7 8", "", "csss", "FOOL 5 7 8", [0, 1]),
        (CAMBIO, "1 8 4", "CAT", "ccc", "8 4 1", [0, 2]),
        (CAMBIO, "6 8 4", "HORSE MAN", "ssc", "6 8 4", [0, 2]),
        (CAMBIO, "6 8 4", "CUCKOO", "ssc", "6 8 4", [2]),
        ({**CAMBIO, "pairs": "safe"}, "FOOL 8 4", "FOOL", "ssc", "FOOL 8 FOOL", [0]),
        ({**CAMBIO, "king": "block"}, "1 HORSE 4", "", "cs", "4 HORSE 1", [2]),
    ],
)
def test_a_round(options, hands, top, moves, final, paid):
    played = dealt(hands, top, moves, options).record()["rounds"][0]
    suitless = [code[0] if parse_card(code).suit else code for code in played["final"]]
    assert (played["moves"], suitless, played["paid"]) == (moves, final.split(), paid)


def test_the_first_one_out_ends_a_party_and_the_most_counters_win():
    for seed in range(30):
        game = random_game(5, Rules.preset("party"), seed, 1000)
        view, rounds = game.view(None), game.record()["rounds"]
        assert all(0 not in each["counters"] for each in rounds[:-1])
        assert view.places == tuple(1 + sum(o > c for o in view.counters) for c in view.counters)


def test_strength_orders_the_cards_and_a_rank_never_changes():
    rules, (ace, two, king) = Rules(ace="high", jokers="low"), map(parse_card, ["AS", "2S", "KS"])
    assert sorted([ace, king, JOKER, two], key=rules.strength) == [JOKER, two, king, ace]
    assert (ace.rank, JOKER.rank, parse_card("fool").rank) == (1, 0, -4)
    for stranger in (parse_card("CAT"), parse_card("0"), "AS"):
        with pytest.raises(ValueError, match="not a card of the pack"):
            rules.strength(stranger)


def test_rules_are_still_only_their_options():
    rules = Rules.preset("cambio")
    assert list(asdict(rules)) == list(OPTIONS)
    for twin in (copy.deepcopy(rules), pickle.loads(pickle.dumps(rules))):
        assert (twin, ranks_of(twin).top) == (rules, 20)


@pytest.mark.parametrize(
    ("options", "version"),
    [
        ({"king": "block", "ace": "low"}, 1),
        ({"king": "stop"}, 2),
        ({"ties": "last-pays"}, 2),
        (CAMBIO, 2),
    ],
)
def test_a_record_is_format_1_whenever_it_can_be(options, version):
    record = random_game(3, Rules(**options), 1, 1000).record()
    assert (record["format"], len(record["rules"])) == (version, {1: 9, 2: 16}[version])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda r: r.update(format=1), "format 1 has no pack = cambio"),
        (lambda r: r["rules"].update(pack="standard"), "round 1: .* is not in the pack"),
        (lambda r: r["rules"].update(queen="catch"), "unknown value for queen 'catch'"),
        (lambda r: r["rounds"][0].update(deck=r["rounds"][0]["deck"].replace("CAT", "DOG")), "DOG"),
        (
            lambda r: r["rounds"][0].update(deck=r["rounds"][0]["deck"].replace("CAT", "MAN")),
            "MAN more than twice",
        ),
    ],
)
def test_a_wrong_card_or_option_is_refused_by_name(spoil, cause):
    spoil(record := random_game(3, Rules(**CAMBIO), 1, 1000).record())
    with pytest.raises(ValueError, match=cause):
        check_record(record)


@examples(40)
@given(finished_games)
def test_any_game_can_be_told(game):
    view = game.open_view()
    for seen in (view.until(150), game.view(0).until(150)):
        assert all(line.text.endswith(".") for line in narrate(seen))
    assert rulebook(view.rules)


def test_each_power_gets_its_rule_in_the_log():
    game = dealt("1 8 CAT 4", "9", "ccc", CAMBIO)
    told = [line.text for line in narrate(game.view(None))]
    assert "A Cat catches whoever was dealt the changer's card." in told
    assert told.index("P0 pays for being caught.") + 1 == told.index("P1 pays with a 1.")
