"""Between games, the opener moves seats round the table, or frees them."""

from dataclasses import replace
from functools import partial

from sys_tui.presenter.dialogs import Entry, Menu
from sys_tui.presenter.own_machine import OwnMachine
from sys_tui.presenter.pages import Row, SetupPage
from sys_tui.presenter.setup import (
    OpenersCommands,
    fewest_seats,
    number_in,
    openers_command,
    seat_named_in,
)

_on_a_seat = partial(openers_command, argument="NUMBER", on=(SetupPage,), in_footer=False)


class SeatOrder(OpenersCommands):
    @openers_command("move a seat to another place", words="move", argument="NUMBER PLACE")
    def move(self, typed: str) -> None:
        seat, place = seat_named_in(typed, self.table.setup)
        self._move(seat, number_in(place, 1, len(self.table.setup.players), "its new place") - 1)

    @_on_a_seat("move the chosen seat up", label="Move up", keys="[")
    def move_up(self, typed: str) -> None:
        seat, _ = seat_named_in(typed, self.table.setup)
        self._move(seat, seat - 1)

    @_on_a_seat("move the chosen seat down", label="Move down", keys="]")
    def move_down(self, typed: str) -> None:
        seat, _ = seat_named_in(typed, self.table.setup)
        self._move(seat, seat + 1)

    @_on_a_seat("free the chosen seat", label="Free seat", keys="x", words="free", once=True)
    def free(self, typed: str) -> None:
        table, players = self.table, self.table.setup.players
        seat, _ = seat_named_in(typed, table.setup)
        if account := players[seat].account:
            if table.opened_by(account):
                raise ValueError("that is your own seat; give it up from the lobby")
            self.venue.free_seat(table, account)
            self.venue.table_changed(table)
        elif len(players) <= fewest_seats(table):
            raise ValueError("a game needs two seats")
        else:
            self.arrange(replace(table.setup, players=players[:seat] + players[seat + 1 :]))

    @_on_a_seat("what can be done with a seat")
    def seat_menu(self, typed: str) -> None:
        seat, _ = seat_named_in(typed, self.table.setup)
        actions = [("Move up", "[", self.move_up), ("Move down", "]", self.move_down)]
        actions.append(("Free the seat", "x", self.free))
        if isinstance(self.venue, OwnMachine):
            actions.insert(0, ("Rename", "n", self.venue.rename))
        entries: dict[Row, Entry] = {
            Row(label, label, key): partial(act, typed) for label, key, act in actions
        }
        Menu(self.session, self.table.setup.players[seat].name, entries).open()

    def _move(self, seat: int, place: int) -> None:
        players = list(self.table.setup.players)
        players.insert(place % len(self.table.setup.players), players.pop(seat))
        self.arrange(replace(self.table.setup, players=tuple(players)))
