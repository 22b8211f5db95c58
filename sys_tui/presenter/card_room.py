"""Playing in a card room: through its door, and then between its lobby and its tables."""

import asyncio
from dataclasses import replace

from sys_tui.engine.players import Player
from sys_tui.engine.rules import Rules
from sys_tui.presenter.commands import command
from sys_tui.presenter.devices import ChangingPlayer, question_before_leaving
from sys_tui.presenter.dialogs import Ask
from sys_tui.presenter.lobby import FindingTables, Lobby
from sys_tui.presenter.members_rules import MembersRules
from sys_tui.presenter.pages import LobbyPage, Preferences, SetupPage
from sys_tui.presenter.session import Place, Session
from sys_tui.presenter.social import Social
from sys_tui.presenter.venue import Venue
from sys_tui.room import seating, talk
from sys_tui.room.caller import Caller, Destination
from sys_tui.room.codes import as_code
from sys_tui.room.door import LISTED_KEYS_ONLY, KeyInUse, TurnedAway, admit, admit_bot
from sys_tui.room.room import CLOSING, Room
from sys_tui.room.visitor import Visitor
from sys_tui.store.db.members import Member
from sys_tui.table.chat import Said
from sys_tui.table.table import Table
from sys_tui.words.narration import sentence
from sys_tui.words.options import PREFERENCES

NAME_QUESTION = "Choose another name. Or, if it is you, type your guest code or a device code."


class Door(Ask):
    @command("leave", "Cancel", keys="escape", button=True)
    def back(self) -> None:
        self.session.end()

    def answered(self) -> None:
        """The presenter moves on to wherever the answer led."""


class CardRoom(Venue):
    has_games = False

    def __init__(self, room: Room, caller: Caller, destination: Destination) -> None:
        super().__init__(Session(room.tables.policy))
        self.database = room.database
        self.turned_away = ""
        self.lingers_for = 0.0
        """Seconds for which their place at a table is held, once the presenter has closed."""
        self._room, self._caller, self._destination = room, caller, destination
        self._visitor: Visitor | None = None
        self._problem = ""
        self._changing_player: asyncio.Task[None] | None = None

    @property
    def visitor(self) -> Visitor:
        assert self._visitor
        return self._visitor

    @property
    def table(self) -> Table | None:
        return self._visitor.table if self._visitor else None

    @property
    def player(self) -> Player:
        return Player(self.visitor.member.name, account=self.account)

    @property
    def speed(self) -> str:
        return self._room.config.speed

    @property
    def chat(self) -> tuple[Said, ...] | None:
        return talk.heard(self._room, self._visitor) if self._visitor else None

    @property
    def cost_of_leaving(self) -> str:
        for table in self._room.tables.seating(self.account or ""):
            if self._room.hosts(self.visitor, table):
                others = [player.name for player in table.people if player.account != self.account]
                fate = f"pass to {others[0]}" if others else "close"
                return f"Your table, {table.name}, will {fate}."
        return ""

    @property
    def over(self) -> bool:
        return bool(self._visitor and self._visitor.farewell is not None)

    @property
    def parting_words(self) -> str:
        visitor = self._visitor
        if self.turned_away or visitor is None:
            return self.turned_away or CLOSING * self._room.closed.is_set()
        words = [visitor.farewell or ""]
        # A closing room has cleared its tables, though their games are saved.
        tables = filter(None, [visitor.table, *self._room.tables])
        if visitor.guest_code and any(t.keeps_seats and t.seats(self.account) for t in tables):
            words.append(f"To return to your seat, connect with the name {visitor.guest_code}")
        return " ".join(filter(None, words))

    def open(self) -> None:
        async def wait_at_door() -> None:
            await self._room.closed.wait()
            self.session.end()

        self.in_background("news", wait_at_door())
        try:
            self._enter("" if self._destination.bot else self._caller.user)
        except ValueError as refusal:
            is_yet_to_be_asked = not self._caller.user and str(refusal) != LISTED_KEYS_ONLY
            self._problem = "" if is_yet_to_be_asked else sentence(str(refusal))

    async def look_around(self) -> None:
        if self._changing_player:
            await asyncio.wait([self._changing_player])

    def close(self) -> None:
        super().close()
        if self._visitor and self.table and self.lingers_for:
            loop = asyncio.get_running_loop()
            loop.call_later(self.lingers_for, self._room.dismiss, self._visitor)
        elif self._visitor:
            self._room.dismiss(self._visitor)

    def home(self) -> Place:
        if self._visitor:
            return Lobby(self, self._room, self._visitor)
        return Door(self.session, NAME_QUESTION, self._enter, problem=self._problem)

    def complete(self, page: SetupPage) -> SetupPage:
        assert self.table
        press_enter = "" if self.session.by_touch else "press Enter to "
        if not self.table.opened_by(self.account):
            opener = self._room.visitors.get(self.table.opener.account or "")
            away = ", who is in the lobby," * bool(opener and opener.table is None)
            waiting = f"Waiting for {self.table.opener.name}{away} to start the game."
        elif len(self.table.setup.players) < 2:
            waiting = f"Wait for friends, or {press_enter}start against bots."
        else:
            waiting = sentence(f"{press_enter}start when everyone is here")
        return page._replace(waiting_for=waiting)

    def start_game(self, table: Table) -> None:
        self._room.start(table)

    def play_at(self, players: tuple[Player, ...], rules: Rules) -> None:
        name = self._room.tables.free_name(self.player.name)
        table = seating.open_table(self._room, self.visitor, name, private=True)
        table.arrange(replace(table.setup, players=players, rules=rules))
        self._room.start(table)

    def ask_for_rematch(self, table: Table) -> None:
        """The game starts once everyone has asked for it, or the opener says so."""
        seating.sit(self._room, self.visitor, table)
        table.ready.add(self.account)
        self.table_changed(table)

    def table_changed(self, table: Table) -> None:
        self._room.changed(table, None)

    def announce(self, news: str) -> None:
        if self.table and news:
            self.table.chat.append(Said(news))
        self._room.changed(self.table)

    def leave_table(self) -> None:
        self._room.move(self.visitor, None)

    def say(self, text: str) -> None:
        talk.say(self._room, self.visitor, text)

    def free_seat(self, table: Table, account: str) -> None:
        seating.free_seat(self._room, table, account)

    def give_up_seat(self) -> None:
        assert self.table
        seating.resign(self._room, self.visitor, self.table)

    def keep_preference(self, name: str, value: str) -> None:
        self.visitor.member.preferences[name] = value
        self._room.members.save(self.visitor.member)

    @command(
        "use an invitation, guest or device code",
        "Code",
        words="code",
        argument="CODE",
        button=True,
        on=(LobbyPage,),
    )
    def use_code(self, typed: str) -> asyncio.Task[None] | None:
        def use(text: str) -> None:
            if (code := as_code(text)) is None:
                raise ValueError("a code looks like K7Q-M2X-P9A")
            self._room.check_guesses(self._caller)
            if table := self._room.tables.with_code(code):
                seating.sit(self._room, self.visitor, table)
            else:
                self._enter(code)

        if typed:
            use(typed)
        else:
            question = "Type a code: an invitation, a guest's, or one from your other device."
            Ask(self.session, question, use).open()
        return self._changing_player

    @command(
        "be a player that this device was before",
        "Switch player",
        words="switch",
        when=lambda self: self._room.members.left_by(self._caller.key),
        otherwise="this device has been nobody else",
    )
    def switch_player(self) -> None:
        """To the one left longest ago, so that doing it again goes round them all."""
        self._become(self._room.members.left_by(self._caller.key)[0])

    async def _offer_to_become(self, clash: KeyInUse) -> None:
        def agree(forget_former: bool = False) -> None:
            if self._room.members.offering(clash.code) is not clash.wanted:
                raise ValueError("that code is used or too old")
            self._become(clash.wanted, forget_former)

        try:
            question = await question_before_leaving(self._room, clash.owner, clash.wanted)
            if not question:
                agree(forget_former=True)
        finally:
            if not self._visitor:
                self._enter("")
        if question:
            self.session.ask_on_arrival(ChangingPlayer(self.session, question, clash, agree))

    def _become(self, member: Member, forget_former: bool = False) -> None:
        assert self._caller.key
        if member.banned:
            raise ValueError(f"{member.name} is banned from this room")
        self._room.members.give_key(self._caller.key, member, forget_former)
        self._enter("")
        self.visitor.tell(f"This device is now {member.name}.")

    def _enter(self, name_or_code: str) -> None:
        """Come in, or come in again as someone else. Raises ValueError to be asked again."""
        room, session = self._room, self.session
        try:
            bot = self._destination.bot
            visitor = (
                admit_bot(room, self._caller, bot)
                if bot
                else admit(room, self._caller, name_or_code)
            )
        except KeyInUse as clash:
            self._changing_player = self.in_background("code", self._offer_to_become(clash))
            return
        except TurnedAway as refusal:
            self.turned_away = str(refusal)
            session.end()
            return
        member, destination = visitor.member, Destination() if self._visitor else self._destination
        if self._visitor:
            room.dismiss(self._visitor)
        else:
            session.tell(f"Welcome, {member.name}. Type help for the commands.", on_page=True)
        self._visitor, self.account, self.has_games = visitor, visitor.account, True
        self.guest_code = visitor.guest_code
        chosen = {n: v for n, v in member.preferences.items() if v in PREFERENCES.get(n, ())}
        self.preferences = Preferences(**chosen)
        self.other_commands = (
            FindingTables(session, room, visitor),
            Social(self, room, visitor),
            MembersRules(self, room, visitor.member),
        )
        self.in_background("news", self._follow(visitor))
        try:
            seating.follow(room, visitor, destination)
        except ValueError as refusal:
            visitor.tell(sentence(str(refusal)))
        if visitor.guest_code and (kind := self._caller.unreadable_key):
            session.tell(f"This room cannot read {kind} keys, so you are a guest.", "heading")
        if not visitor.guest_code and name_or_code.strip().casefold() not in (
            "",
            member.name.casefold(),
        ):
            visitor.tell(f"Your key is known here as {member.name}.")

    async def _follow(self, visitor: Visitor) -> None:
        async for _ in visitor.changes():
            self.session.changed()
