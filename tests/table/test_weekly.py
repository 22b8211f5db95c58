"""A weekly hour, as it is typed and as the clocks move it."""

import zoneinfo
from datetime import UTC, datetime

import pytest

from sys_tui.table.machine.standing import MOST_TOTALS, Standing
from sys_tui.table.weekly import Weekly, parse_weekly, zone_named
from sys_tui.words.nights import hour


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("thu 19:00", "Thursday 19:00 Asia/Tokyo"),
        ("  Every Tuesday at 7.30 PM,  new york ", "Tuesday 19:30 America/New_York"),
        ("tues 12am europe/london", "Tuesday 00:00 Europe/London"),
        ("Sundays 12pm in utc", "Sunday 12:00 UTC"),
        ("sat 9 Amsterdam", "Saturday 09:00 Europe/Amsterdam"),
    ],
)
def test_an_hour_is_read_as_people_type_it(typed, meant):
    assert str(weekly := parse_weekly(typed, "Asia/Tokyo")) == meant
    assert parse_weekly(meant, "UTC") == weekly


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "give a day"),
        ("19:00", "give a day"),
        ("someday 19:00", "not a day"),
        ("thu 24:00", "a time runs"),
        ("thu 19:60", "a time runs"),
        ("thu 13pm", "a time runs"),
        ("thu 19:00 Londn", "Did you mean Europe/London"),
        ("thu 19:00 EST", "no time zone"),
        ("thu 19:00 ../../etc/passwd", "no time zone"),
        ("thu 19:00 localtime", "no time zone"),
    ],
)
def test_a_faulty_hour_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        parse_weekly(typed, "UTC")


@pytest.mark.parametrize(
    ("typed", "after", "expected"),
    [
        ("thu 19:00 London", "2027-03-25 18:59", "2027-03-25 19:00"),
        ("thu 19:00 London", "2027-03-25 19:00", "2027-04-01 18:00"),
        ("sun 2:30 New York", "2027-03-13 00:00", "2027-03-14 07:30"),  # skipped: at 3:30
        ("sun 1:30 New York", "2027-11-06 00:00", "2027-11-07 05:30"),  # repeated: the first
        ("sun 1:30 New York", "2027-11-07 06:10", "2027-11-14 06:30"),  # and not the second
        ("sat 23:30 Nuuk", "2027-03-28 01:10", "2027-03-28 01:30"),  # pushed into Sunday
    ],
)
def test_the_hour_follows_its_own_clocks(typed, after, expected):
    assert parse_weekly(typed, "").first_after(utc(after)) == utc(expected)


def test_it_moves_for_someone_whose_clocks_change_on_another_date():
    standing = Standing(1, Weekly(3, 19, 0, "Europe/London"))
    weeks = [standing.as_of(utc(day)) for day in ("2027-03-10", "2027-03-17", "2027-03-31")]
    new_york = [hour(week, zone_named("America/New_York")) for week in weeks]
    assert new_york == ["Thu 14:00", "Thu 15:00", "Thu 14:00"]
    assert hour(weeks[0], zone_named("Asia/Tokyo"), dated=True) == "Fri 12 Mar 04:00"
    assert {hour(week, own) for week in weeks for own in (None, UTC)} == {"Thu 19:00 Europe/London"}


def test_a_machine_with_no_time_zones_of_its_own_knows_them():
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    try:
        assert parse_weekly("thu 9 Kathmandu", "").first_after(utc("2027-01-01")) == utc(
            "2027-01-07 03:15"
        )
    finally:
        zoneinfo.reset_tzpath()


def test_the_running_score_drops_whoever_has_stayed_away_longest():
    standing = Standing(1, Weekly(0, 0, 0, "UTC"))
    for newcomer in range(2, 200):
        standing = standing.with_game({1: 0, newcomer: 1})
    assert set(standing.totals) == {1, *range(201 - MOST_TOTALS, 200)}
