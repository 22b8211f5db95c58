"""What must stay whole where the table has little space."""

import pytest

from sys_tui.tui.felt.widget import Felt
from tests.rig.backstage import stack_the_deck, stall_the_bots
from tests.rig.person import at_home, setup_of
from tests.rig.pilot import driving


@pytest.mark.parametrize("size", [(40, 20), (60, 24), (75, 40)])
async def test_a_toast_covers_no_seat_and_moves_no_button(size):
    async with at_home() as ann, driving(ann, size) as hands:
        await hands.see("Your turn")
        buttons = hands.app.screen.buttons.region
        ann.venue.session.tell("Hear this. " * 5 + "Over.")
        await hands.see("Over.")
        felt = hands.app.screen.query_one(Felt).region
        assert "Hear this" not in "".join(hands.rows[felt.y :])
        assert hands.app.screen.buttons.region == buttons


@pytest.mark.parametrize("size", [(40, 20), (80, 24), (140, 40)])
async def test_the_buttons_of_someone_who_is_out_are_not_cut(monkeypatch, size):
    stack_the_deck(monkeypatch, "QS QH QD AS", dealer=0)
    async with at_home(setup_of(seats=4, counters=1)) as ann, driving(ann, size) as hands:
        await hands.see("Your turn")
        stall_the_bots(monkeypatch)
        ann.send("stand")
        await hands.see("Who pays?")
        await hands.see("Skip to end (e)")
