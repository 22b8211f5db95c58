"""A match on one's own machine, between its games."""

import pytest

from sys_tui import Rules
from sys_tui.store.saved_game import StoreError
from tests.rig.backstage import options_at, score_on
from tests.rig.person import at_home, setup_of

MATCH = setup_of(counters=1, match=3)


async def test_one_copy_holds_it_at_the_results_and_at_the_seats():
    async with at_home(MATCH) as ann:
        await ann.finish_game()
        for step in ("where", "back"):
            ann.send(step)
            await ann.presenter.stored()
            async with at_home(quick=False) as other_copy:
                assert not other_copy.can("resume")
        ann.send("start")
        assert "game 2 of 3" in ann.page.title


async def test_of_two_copies_that_offer_it_only_one_gets_it():
    async with at_home(MATCH) as ann:
        await ann.finish_game()
    async with at_home(quick=False) as first, at_home(quick=False) as second:
        await first.send("resume")
        with pytest.raises(StoreError, match="another"):
            await second.send("resume")
        assert (first.can("again"), second.can("again")) == (True, False)


async def test_a_renamed_player_has_one_row_and_new_rules_are_kept():
    async with at_home(MATCH) as ann:
        await ann.finish_game()
        first = score_on(ann.page)["Ann"].points
        ann.send("back")
        ann.send("rename", "1 Zoe")
        ann.send("set_option", "counters 2")
    async with at_home(quick=False) as zoe:
        await zoe.send("resume")
        assert options_at(zoe.table).rules == Rules(counters=2)
        zoe.send("again")
        await zoe.finish_game()
        scores = score_on(zoe.page)
        assert (sorted(scores), scores["Zoe"].points[:1]) == (["Bo", "Cy", "Zoe"], first)
