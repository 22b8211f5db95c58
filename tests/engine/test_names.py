"""Names are shown as typed, or refused with the reason."""

import pytest

from sys_tui.engine.names import check_distinct, clean_name, printable
from sys_tui.engine.players import Player, account_of

IN_ANY_SCRIPT = [
    *("किरण", "علی\u200cرضا", "山田\u3000太郎", "ശര്\u200d", "O'Brien", "\U0001fae9"),
    *("👩🏽\u200d🚀", "👨\u200d👩\u200d👧" * 10, "🏴\U000e0067\U000e0062\U000e007f"),
]


@pytest.mark.parametrize(
    "name", ["[/]", "[@click=app.quit]x", "李明", "🦈", "x" * 20, "李" * 10, *IN_ANY_SCRIPT]
)
def test_odd_names_are_kept(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ann \t\n Lee ", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("Zoe\ufe0f\u0308", "Zoë"),
        ("👍\U0001f3fd", "👍"),
        ("❤\ufe0f", "❤"),
    ],
)
def test_names_are_tidied_once_and_for_all(typed, shown):
    assert clean_name(typed) == clean_name(shown) == shown


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *[(blank, "empty") for blank in ("", " \n", "\ufe0f")],
        *[(long, "at most 20") for long in ("x" * 21, "x" * 500, "李" * 11, "x" + "\u0301" * 99)],
        ("\x1b[31mAnn", "U.001B"),
        ("Ann\x9b", "U.009B"),
        ("Ann\u202e", "U.202E"),
        ("An\u200dn", "U.200D"),
        ("Ann\U000e0041", "U.E0041"),
        ("क\u200d\u200dष", "U.200D"),
        ("\u3164", "U.3164"),
        ("\udc80", "U.DC80"),
        ("\u0301Ann", "combining"),
        ("Your  turn", "words"),
        ("Game over", "words"),
    ],
)
def test_a_refusal_gives_its_reason(typed, reason):
    with pytest.raises(ValueError, match=reason) as error:
        clean_name(typed)
    assert str(error.value).isprintable()


def test_names_must_differ_by_more_than_case():
    check_distinct(["Ann", "Anna"])
    with pytest.raises(ValueError, match="two players are called ANN"):
        check_distinct(["Ann", "Bo", "ANN"])


def test_printable_drops_what_a_terminal_would_act_on():
    assert printable("a\x1b[2J\r\nb\x07\u202e 李") == "a[2J b 李"


@pytest.mark.parametrize("text", [*IN_ANY_SCRIPT, "👍\U0001f3fd ❤\ufe0f"])
def test_printable_keeps_what_a_language_needs(text):
    assert printable(text) == text


def test_a_wide_space_makes_no_second_account():
    assert (
        account_of(Player("山田\u3000太郎")) == account_of(Player("山田 太郎")) == "local:山田 太郎"
    )
