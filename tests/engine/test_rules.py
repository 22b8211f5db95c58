"""Options, presets, and rules as people type them."""

import pytest

from sys_tui import Rules
from sys_tui.engine.rules import options_of, parse_rules, preset_name, with_options

CUCKOO = {"king": "block", "drawn_king": "refuse", "deck": "shuffle"}


def test_the_default_is_classic():
    classic = [3, "skip", "when-asked", "keep", "all-pay", "replay", "under", "passes", False]
    later = ["low", "plain", "plain", "none", "none", "last-in", "standard"]
    assert list(options_of(Rules()).values()) == classic + later


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("classic", {}),
        ("cuckoo", CUCKOO),
        ("poker-night", {**CUCKOO, "show_kings": "at-deal", "ties": "first-pays"}),
        ("cornish", {"king": "plain", "deck": "shuffle"}),
        ("le-her", {**CUCKOO, "counters": 1, "ties": "first-pays"}),
    ],
)
def test_presets(name, options):
    assert Rules.preset(name) == Rules(**options)
    assert preset_name(Rules(**options)) == name


def test_a_preset_keeps_its_name_with_other_counters_but_not_other_rules():
    assert preset_name(with_options(Rules.preset("cuckoo"), counters=5)) == "cuckoo"
    assert preset_name(with_options(Rules.preset("cuckoo"), grace=True)) is None


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("counters", bad) for bad in (0, 10, True, 2.0, "3", None, [])],
        *[("king", bad) for bad in ("Block", "", 1, {})],
        *[("grace", bad) for bad in (1, "true")],
        *[(bad, "skip") for bad in ("King", "kings", "self")],
    ],
)
def test_a_bad_option_is_named(name, value):
    with pytest.raises(ValueError, match=f"(?i){name}"):
        Rules(**{name: value})


@pytest.mark.parametrize("name", ["bridge", "", None])
def test_an_unknown_preset_lists_the_real_ones(name):
    with pytest.raises(ValueError, match="classic, cuckoo"):
        Rules.preset(name)


def test_typed_rules_are_read_loosely_and_override_the_preset():
    typed = {"Show-Kings": " AT_DEAL", "counters": "5", "grace": "True", "preset": "Le Her"}
    expected = Rules(**CUCKOO, ties="first-pays", show_kings="at-deal", counters=5, grace=True)
    assert parse_rules(typed) == expected
    assert parse_rules(options_of(expected)) == expected
    assert parse_rules({}) == Rules()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"kng": "skip"}, "Did you mean 'king'"),
        ({"king": "blok"}, "Did you mean 'block'"),
        ({"preset": "cukoo"}, "Did you mean 'cuckoo'"),
        ({"king": ["block"]}, "value for king"),
        ({"grace": 1}, "false, true"),
        ({"last_tie": "share", "last-tie": "share"}, "twice"),
        *[({"counters": bad}, "1 to 9") for bad in (0, -3, "-3", 10, 2.0, True, "x" * 500)],
        ({"\x1b[2J" * 200: 1}, "unknown option"),
    ],
)
def test_a_typing_mistake_gets_a_short_safe_reason(typed, cause):
    with pytest.raises(ValueError, match=cause) as error:
        parse_rules(typed)
    assert str(error.value).isprintable()
    assert len(str(error.value)) < 250
