"""Chat is never taken for a move, and no move is played on a card that it was not meant for."""

import pytest

from tests.rig.backstage import (
    awaited,
    deal,
    people_at,
    public_view,
    seated,
    stack_the_deck,
    table_named,
)
from tests.rig.person import until
from tests.room.stage import finish, stand_until
from tests.room.test_evening import start_with_link

PLAIN = {"terminal": False}


@pytest.mark.parametrize(
    "words",
    ["nice", "cool", "so close", "hello", "oh come on", "c u", "quite good", "1 sec", "10 min"],
)
async def test_a_word_typed_without_opening_the_chat_is_a_message_and_no_move(stage, words):
    ann, link = await start_with_link(stage)
    await stand_until(ann.table, lambda: awaited(ann.table) == 1)
    await link.see("Your turn")
    before = public_view(ann.table)
    for key in words:
        link.send(key)
    await link.see(f" {words}  ")
    link.send("\r")
    await until(lambda: ann.state.chat[-1].name)
    assert (ann.state.chat[-1].text, public_view(ann.table)) == (words, before)


async def test_a_move_sent_out_of_turn_is_said_to_wait_and_can_be_taken_back(stage, monkeypatch):
    ann, link = await waiting_move(stage, monkeypatch)
    link.send("say hello\n")
    await link.see("<Bob> hello")
    link.send("undo\n")
    await link.see("taken back")
    await stand_until(ann.table, lambda: awaited(ann.table) == 1)
    link.send("w\n")
    await link.see("The pot holds")
    heard = link.text.splitlines()
    link.send("repeat\n")
    await until(lambda: link.text.splitlines() == heard + heard[-5:], lambda: link.text)
    assert "You change" not in link.text
    assert "You draw" not in link.text


async def waiting_move(stage, monkeypatch):
    """Bob, over ssh -T, has sent a move while Ann is being asked."""
    stack_the_deck(monkeypatch, "3S 9S 5S", dealer=1)
    ann, link = await start_with_link(stage, terminal=False)
    await link.see("You get the")
    link.send("c\n")
    await link.see("That move waits")
    return ann, link


async def test_any_command_goes_through_while_a_move_waits(stage, monkeypatch):
    _, link = await waiting_move(stage, monkeypatch)
    for line, answer in [("cards", "from the lowest"), ("oops", "no command"), ("nice", "Nice!")]:
        link.send(f"{line}\n")
        await link.see(answer)
    link.send("undo\n")
    await link.see("The move is taken back.")


@pytest.mark.parametrize(("lines", "is_played"), [("c\n", False), ("c\nc\n", True)])
async def test_a_new_card_drops_a_waiting_move_but_not_a_script_s(
    stage, monkeypatch, lines, is_played
):
    ann, link = stage.enter("Ann", "table", "den"), stage.connect("Bob", "table", "den", **PLAIN)
    await until(lambda: len(people_at(ann.table)) == 2)
    stack_the_deck(monkeypatch, "3S 9S 5S", dealer=1)
    ann.send("start")
    await link.see("You get the")
    link.send(lines)
    await (until(lambda: len(link.listener.waiting_lines) == 1) if is_played else link.see("waits"))
    await ann.wait_to("change")
    ann.send("change")
    for words in ["You draw"] if is_played else ["Your turn", "early choice is dropped"]:
        await link.see(words)
    assert ("early choice is dropped" not in link.text) is is_played
    assert is_played or awaited(ann.table) == 1


@pytest.mark.parametrize("place", ["gathering", "results"])
@pytest.mark.parametrize("words", ["quite a game", "by all means"])
async def test_a_word_is_a_message_between_games_too(stage, place, words):
    link = stage.connect("Bob", "table", "den")
    await link.see("Seats")
    ann = stage.enter("Ann", "table", "den")
    await link.see("Ann")
    if place == "results":
        deal(stage.room, ann.table)
        await finish(ann)
        await link.see("Standings")
    for key in words:
        link.send(key)
    await link.see(f" {words}  ")
    assert seated(ann.table) == ["Bob", "Ann"]


async def test_a_word_makes_no_move_against_bots_either(stage):
    link = stage.connect("Ann", "play")
    await link.see("Your turn")
    table = table_named(stage.room, "Ann")
    before = public_view(table)
    for key in "nice":
        link.send(key)
    await link.see(" nice  ")
    assert public_view(table) == before


async def test_q_and_then_y_is_no_word(stage):
    ann, link = await start_with_link(stage)
    await link.see("Rules log")
    link.send("q")
    link.send("y")
    await until(lambda: ann.frame.away)


async def test_a_move_that_may_begin_a_word_shows_before_it_is_played(stage, monkeypatch):
    monkeypatch.setattr("sys_tui.tui.app.HOLD_SECONDS", 3600)
    ann, link = await start_with_link(stage)
    await stand_until(ann.table, lambda: awaited(ann.table) == 1)
    await link.see("Your turn")
    before = link.styles_of("Stand")
    link.send("s")
    await until(lambda: link.styles_of("Stand") != before)
    assert awaited(ann.table) == 1
