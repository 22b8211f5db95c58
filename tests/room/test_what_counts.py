"""What a result counts for, and the warnings before anything that could cost a rating."""

import pytest

from sys_tui.presenter.pages import ConfirmPage, LobbyPage
from sys_tui.words.prompts import RATING_AT_STAKE
from tests.rig.backstage import answer, awaited, score_on
from tests.rig.person import until
from tests.room.stage import after_a_game, finish, staged, start

WAYS_OUT = [
    ("leave",),
    ("lobby",),
    ("quit",),
    ("resign",),
    ("end_game",),
    ("quick_play",),
    ("sit_or_open", "attic"),
    ("open_private", "attic"),
    ("watch", "attic"),
    ("use_code", "K7Q-M2X-P9A"),
]


async def stats_of(person):
    await person.send("statistics")
    own = [stats for stats in person.page.ranked if stats.account == person.page.account]
    person.send("back")
    return own[0] if own else None


@pytest.mark.parametrize("way_out", WAYS_OUT, ids=lambda way: way[0])
async def test_each_way_out_of_a_rated_game_warns_first(stage, way_out):
    ann, _ = start(stage)
    table = ann.table
    ann.send(*way_out)
    assert RATING_AT_STAKE in ann.page.question
    ann.send("no")
    assert (ann.table, ann.page.seats) == (table, (0,))


async def test_a_script_is_warned_too(stage):
    ann, link = (
        stage.enter("Ann", "table", "den"),
        stage.connect("Bob", "table", "den", terminal=False),
    )
    await link.see("Waiting for Ann")
    ann.send("start")
    await link.see("You get the")
    link.send("lobby\n")
    await link.see("You are in the lobby")
    assert RATING_AT_STAKE in link.text


async def test_the_first_move_that_the_clock_makes_brings_the_warning(home):
    async with staged(home, turn_seconds=0.01) as stage:
        ann, _ = start(stage, "counters 3")
        await until(lambda: ann.can("again"))
        assert [notice.text for notice in ann.state.notices].count(RATING_AT_STAKE) == 1


@pytest.mark.parametrize("guests", [[], ["Gus"]])
async def test_leaving_practice_costs_nothing_and_asks_nothing(stage, guests):
    (ann,) = stage.gather("Ann")
    for name in guests:
        stage.enter(name, "table", "den", key=None)
    ann.send("start")
    ann.send("lobby")
    assert isinstance(ann.page, LobbyPage)
    ann.send("resign", "den")
    assert (type(ann.page), ann.page.warning) == (ConfirmPage, "")
    ann.send("yes")
    stats = await stats_of(ann)
    assert stats is None or (stats.games, stats.rating) == (0, 1000)


async def test_whoever_leaves_most_moves_to_a_bot_comes_last_and_is_told(stage):
    ann, bob = start(stage, "counters 3", "king plain")

    def only_ann_moves():
        if (seat := awaited(ann.table)) == 1:
            answer(ann.table, None)
        elif seat == 0 and ann.can("stand"):
            ann.send("stand")
        return getattr(bob.page, "remarks", None)

    await until(only_ann_moves)
    assert bob.page.remarks == ("A bot made most moves for Bob, so that counts as last place.",)
    before, after = bob.page.ratings[1]
    assert (after < before, (await stats_of(bob)).wins) == (True, 0)


async def test_a_game_that_the_opener_ends_can_cost_only_the_opener(stage):
    ann, bob = start(stage, "counters 9")
    ann.send("end_game")
    ann.send("yes")
    await until(lambda: getattr(bob.page, "remarks", None))
    (_, anns), bobs = bob.page.ratings
    assert anns < 1000
    assert bobs is None or bobs[1] >= 1000


async def test_a_match_s_summary_gives_the_change_over_the_whole_match(stage):
    ann, bob = await after_a_game(stage, "match 2")
    bob.send("again")
    ann.send("again")
    await finish(ann)
    await until(lambda: ann.page.ratings[0])
    assert ann.page.ratings[0][0] != 1000
    assert score_on(ann.page)["Ann"].rating == pytest.approx((1000, (await stats_of(ann)).rating))


async def test_becoming_another_player_at_the_same_table_gives_their_seat_and_card(stage):
    ann, gus = stage.gather("Ann")[0], stage.enter("Gus", "table", "den", key=None)
    hal = stage.enter("Hal", "table", "den", key=None)
    ann.send("start")
    await until(lambda: gus.frame)
    card = gus.frame.view.card
    hal.send("use_code", gus.state.guest_code)
    assert (hal.page.seats, hal.frame.view.card) == ((1,), card)
