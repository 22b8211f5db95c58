"""Tables from opening to clearing, and their clock."""

import pytest

from sys_tui import Move
from sys_tui.room import config
from sys_tui.room.caller import Destination
from sys_tui.room.room_table import RoomTable
from sys_tui.table import turn_clock
from sys_tui.table.turn_clock import TurnClock
from tests.room.stage import staged, stand_until, until


async def test_a_private_table_is_reached_by_its_code_alone(stage):
    ann, bob = stage.enter("Ann"), stage.enter("Bob")
    ann.open_table("den", private=True)
    assert bob.tables == []
    for way_in in (bob.sit_at, bob.watch):
        with pytest.raises(ValueError, match="invitation"):
            way_in("DEN")
    bob.sit_at(ann.table.code)
    assert bob.tables == [ann.table]


async def test_a_table_name_cannot_pass_for_a_code(stage):
    with pytest.raises(ValueError, match="look like a code"):
        stage.enter("Ann").open_table("A2A-A2A-A2A")


async def test_seats_are_limited_until_one_is_given_up(stage):
    ann = stage.enter("Ann")
    for _ in range(config.MAX_SEATS_EACH):
        ann.quick_play()
    with pytest.raises(ValueError, match="give up one"):
        ann.quick_play()
    ann.give_up(ann.tables[0])
    ann.quick_play()
    assert len(stage.room.tables) == config.MAX_SEATS_EACH


async def test_the_next_person_takes_over_from_the_opener(stage):
    ann, bob = stage.gather("Ann", "Bob")
    with pytest.raises(ValueError, match="only the player who opened"):
        bob.start()
    stage.room.dismiss(ann)
    bob.start()
    assert bob.table.running


async def test_a_rematch_starts_when_all_have_asked(stage):
    ann, bob = stage.gather("Ann", "Bob")
    ann.start()
    table, first = ann.table, ann.table.game
    await stand_until(table, lambda: first.finished)
    ann.rematch()
    assert not table.running
    bob.rematch()
    assert table.running
    assert table.game.setup.players == first.setup.players


async def test_running_play_again_returns_to_the_same_game(stage):
    first = stage.enter("Ann")
    first.follow(Destination("play"))
    stage.room.dismiss(first)
    second = stage.enter("Ann")
    second.follow(Destination("play"))
    assert second.table is first.table


async def test_a_deserted_table_is_cleared_even_if_watched(stage):
    ann, bob, cat = stage.enter("Ann"), stage.enter("Bob"), stage.enter("Cat")
    ann.quick_play()
    bob.quick_play()
    stage.room.dismiss(ann)
    for table in stage.room.tables:
        table.last_attended -= config.DESERTED_SECONDS + 1
    cat.watch("Ann")
    stage.room.sweep()
    assert list(stage.room.tables) == [bob.table]
    assert cat.table is None


async def test_a_game_that_cannot_be_restored_does_not_keep_the_room_shut(home, monkeypatch):
    async with staged(home) as stage:
        ann = stage.enter("Ann")
        ann.quick_play()
        await until(lambda: ann.table.game.awaited is not None)
    monkeypatch.setattr(RoomTable, "restore", lambda *_: 1 / 0)
    async with staged(home) as stage:
        assert not stage.room.tables


async def test_a_restored_game_waits_for_its_people(home):
    async with staged(home) as stage:
        ann, _ = stage.gather("Ann", "Bob")
        ann.start()
        await until(lambda: ann.table.game.awaited is not None)
    async with staged(home, turn_seconds=30) as stage:
        game = stage.room.tables.named("den").game
        await until(lambda: game.awaited is not None)
        game.sit()
        assert game.clock.deadline is None
        game.sit(0)
        assert game.clock.deadline is not None


async def test_a_bot_moves_when_the_clock_runs_out(home):
    async with staged(home, turn_seconds=0.01) as stage:
        link = stage.connect("Ann", "play", terminal=False)
        await link.see("Time ran out, so a bot moves for Ann.")
        await link.see("Game over")


async def test_nobody_waits_for_a_seat_that_was_given_up(stage, monkeypatch):
    monkeypatch.setattr(turn_clock, "STILL_ABSENT_SECONDS", 0.001)
    ann, bob = stage.gather("Ann", "Bob")
    ann.start()
    table = ann.table
    table.game.sit(0)
    await stand_until(table, lambda: table.game.awaited == 0)
    bob.give_up(table)

    def stand_for_ann():
        if table.game.awaited == 0:
            table.game.answer(Move.STAND)
        return table.game.finished

    await until(stand_for_ann)
    assert "Bob has given up" in table.game.notes[0].text


@pytest.mark.parametrize(
    ("seconds", "present", "ticking"),
    [(30, {0}, True), (30, {1}, True), (30, set(), False), (0, {0, 1}, False), (0, {1}, True)],
)
async def test_the_clock_runs_only_while_someone_is_kept_waiting(seconds, present, ticking):
    clock = TurnClock(seconds, lambda: None)
    clock.wind(0, present)
    assert (clock.deadline is not None) == ticking
    clock.stop()


async def test_dropping_and_returning_buys_no_time():
    clock = TurnClock(30, lambda: None)
    clock.wind(0, {0, 1})
    deadline = clock.deadline
    clock.wind(0, {1})
    clock.wind(0, {0, 1})
    assert clock.deadline == deadline
    clock.stop()


async def test_only_so_many_absent_guests_keep_their_games(home):
    async with staged(home, max_players=3) as stage:
        member = stage.enter("Ann")
        member.quick_play()
        stage.room.dismiss(member)
        for name in ("Bea", "Cal", "Dot", "Eli", "Flo"):
            guest = stage.enter(name, key=None)
            guest.quick_play()
            stage.room.dismiss(guest)
        assert [table.name for table in stage.room.tables] == ["Ann", "Dot", "Eli", "Flo"]
