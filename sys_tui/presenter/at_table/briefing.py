"""Tells a person how the rules before them differ from those they know, and how the cards rank."""

from sys_tui.engine.rules import Rules
from sys_tui.presenter.at_table.gathering import Gathering
from sys_tui.presenter.commands import command
from sys_tui.presenter.dialogs import read
from sys_tui.presenter.session import Place
from sys_tui.presenter.venue import AtTable, Venue, VenueCommands
from sys_tui.words.rulebook import card_order, how_rules_differ, rules_name


class Briefing(VenueCommands):
    def __init__(self, venue: Venue) -> None:
        super().__init__(venue)
        self._place: Place | None = None
        self._rules, self._told = Rules(), ""

    def keep_up(self, place: Place) -> None:
        """While people gather, the page itself shows each change, so it is told only on arrival."""
        arrived, self._place = place is not self._place, place
        if not isinstance(place, AtTable):
            return
        if isinstance(place, Gathering) and (
            not arrived or place.table.state.opened_by(self.venue.account)
        ):
            return
        rules = place.table.state.options.rules
        if rules is not self._rules:
            self._rules, differ = rules, how_rules_differ(rules)
            if differ != self._told:
                self._told = differ
                self.session.tell(f"Playing by {_named(rules)}. {differ}".strip())

    @command(
        "the order of the cards, and their powers",
        "Cards",
        "k",
        "cards",
        when=lambda self: self.venue.table,
        otherwise="you are not at a table",
    )
    def card_order(self) -> None:
        read(self.session, "The cards", card_order(self.venue.state.options.rules))


def _named(rules: Rules) -> str:
    return f"{rules_name(rules).removesuffix(' rules')} rules"
