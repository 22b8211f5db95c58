"""Where a person plays: on their own machine or in a card room. Both lead to the same tables."""

from collections.abc import Mapping, Sequence

from sys_tui.engine.players import Player
from sys_tui.engine.rules import Rules
from sys_tui.engine.spelling import match
from sys_tui.presenter.commands import command
from sys_tui.presenter.dialogs import Confirm
from sys_tui.presenter.pages import Field, Preferences, SetupPage
from sys_tui.presenter.session import CommandSet, Place
from sys_tui.store.database_thread import DatabaseThread
from sys_tui.store.keys import DEFAULT_KEYS
from sys_tui.table.chat import Said
from sys_tui.table.table import Table
from sys_tui.words.options import PREFERENCES


class Quitting(Confirm):
    pass


class Venue(CommandSet):
    database: DatabaseThread
    keys: Mapping[str, str] = DEFAULT_KEYS
    preferences = Preferences()
    account: str | None = None
    """Whose seats are played from here; None is everyone at this machine's keyboard."""
    guest_code: str | None = None
    other_commands: Sequence[CommandSet] = ()
    """Open wherever this venue's own are."""
    has_games = True
    """False at a room's door, and where there are only replays."""

    @property
    def table(self) -> Table | None:
        return None

    @property
    def player(self) -> Player:
        """Whose history and statistics these are."""
        raise NotImplementedError

    @property
    def speed(self) -> str:
        raise NotImplementedError

    @property
    def chat(self) -> tuple[Said, ...] | None:
        return None

    @property
    def heard(self) -> Sequence[Said]:
        """The chat; or, where there is none, the reactions at the table."""
        return self.chat or ()

    @property
    def cost_of_leaving(self) -> str:
        """What would be lost, if anything."""
        return ""

    @property
    def over(self) -> bool:
        """Whether the venue has sent this person away."""
        return False

    @property
    def has_saved_game(self) -> bool:
        return False

    def open(self) -> None:
        """Before the first page."""

    async def look_around(self) -> None:
        """Whatever must be looked up at the start. A first frame need not wait for it."""

    def home(self) -> Place:
        """The place for someone who is at no table."""
        raise NotImplementedError

    def complete(self, page: SetupPage) -> SetupPage:
        """Add what only this venue knows."""
        return page

    def start_game(self, table: Table) -> None:
        raise NotImplementedError

    def play_at(self, players: tuple[Player, ...], rules: Rules) -> None:
        """Deal at once, at a table that is set for this person."""
        raise NotImplementedError

    def ask_for_rematch(self, table: Table) -> None:
        raise NotImplementedError

    def table_changed(self, table: Table) -> None:
        raise NotImplementedError

    def announce(self, news: str) -> None:
        """Show everyone at the table what has changed, with these words if there are any."""
        if news:
            self.session.tell(news)

    def leave_table(self) -> None:
        raise NotImplementedError

    def say(self, text: str) -> None:
        raise NotImplementedError

    def free_seat(self, table: Table, account: str) -> None:
        """Only in a room."""
        raise NotImplementedError

    def give_up_seat(self) -> None:
        """Only in a room."""
        raise NotImplementedError

    def keep_preference(self, name: str, value: str) -> None:
        raise NotImplementedError

    def preference_field(self, name: str) -> Field:
        value = getattr(self.preferences, name)
        return Field(name.capitalize(), value, PREFERENCES[name], "prefer", f"{name} ")

    def quit_after_asking(self) -> None:
        """A second Ctrl+C answers the question."""
        if self.cost_of_leaving and not isinstance(self.session.places[-1], Quitting):
            question = f"Leave the room? {self.cost_of_leaving}"
            Quitting(self.session, question, ("Leave", "Stay"), self.session.end).open()
        else:
            self.session.end()

    @command("choose a preference, such as remarks off", words="prefer", argument="NAME VALUE")
    def prefer(self, typed: str) -> None:
        name, _, value = typed.partition(" ")
        name = match(name, PREFERENCES, "preference")
        value = match(value, PREFERENCES[name], name)
        self.preferences = self.preferences._replace(**{name: value})
        self.keep_preference(name, value)
        self.session.tell(PREFERENCES[name][value].meaning, on_page=True)


class VenueCommands(CommandSet):
    def __init__(self, venue: Venue) -> None:
        super().__init__(venue.session)
        self.venue = venue


class AtTable(VenueCommands, Place):
    """A place at a table. It lasts while the table has the game that it began with."""

    def __init__(self, venue: Venue, table: Table) -> None:
        super().__init__(venue)
        self.table, self.game = table, table.game
