"""Dropped links, a killed server and a stopped one, over the stock ssh client."""

import re
import signal

import pytest

from sys_tui.terminal.driver import LEAVE
from tests.rig.server import running_room
from tests.rig.terminal import Terminal
from tests.room.openssh import PlainClient, wait

INSTANT = ("--speed", "instant")


def questions(client):
    return re.findall(r"Your turn\..*\?", client.text)


def story(client):
    return re.findall(r"^(?:Round|You get|Showdown).*\n", client.text, re.M)


@pytest.mark.parametrize("guest", [False, True])
def test_a_new_link_takes_the_seat_from_one_that_looks_alive(home, guest):
    with (
        running_room(home, *INSTANT) as room,
        PlainClient(room.ssh("Ann", "play", guest=guest)) as old,
    ):
        old.wait_for("Type s or c")
        name = re.search(r"with the name (\S+)", old.text)[1] if guest else "Ann"
        old.process.send_signal(signal.SIGSTOP)
        with PlainClient(room.ssh(name, guest=guest)) as new:
            new.wait_for("Type s or c")
            assert questions(new) == questions(old)
            old.process.send_signal(signal.SIGCONT)
            old.wait_for("connected from somewhere else")
            old.process.wait(30)
            new.send("who\ntables\n")
            new.wait_for("1 table.")
            assert new.text.count("Ann: playing") == 1
        assert not guest or name not in room.log


def test_a_game_goes_on_after_kill_9(home):
    with running_room(home, *INSTANT) as room, PlainClient(room.ssh("Ann", "play")) as before:
        before.send("c\n")
        wait([before], lambda: len(questions(before)) == 2)
        room.stop(signal.SIGKILL)
    with running_room(home, *INSTANT) as room:
        with PlainClient(room.ssh("Cat", "watch", "Ann")) as watcher:
            watcher.wait_for("Round 2")
        with PlainClient(room.ssh("Ann")) as after:
            after.wait_for("Type s or c")
            assert questions(after)[0] == questions(before)[1]
            assert story(after)[: len(story(before))] == story(before)
            after.send("s\n" * 200)
            after.wait_for("Game over")


def test_sigterm_tells_everyone_and_restores_their_terminals(home):
    with (
        running_room(home, *INSTANT) as room,
        Terminal(room.ssh("Ann", "play", terminal=True)) as screen,
        PlainClient(room.ssh("Bob")) as plain,
    ):
        screen.wait_for("Your turn")
        plain.wait_for("Welcome")
        assert room.stop(signal.SIGTERM) == 0
        screen.wait_for_exit()
        assert "The card room is closing" in screen.received.decode().split(LEAVE)[1]
        assert screen.settings == screen.first_settings
        plain.wait_for("The card room is closing")
