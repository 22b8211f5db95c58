"""One connection's way through the door, shared by the screens and plain mode."""

from sys_tui.room.caller import Caller, Destination
from sys_tui.room.codes import as_code
from sys_tui.room.door import TurnedAway
from sys_tui.room.room import Room
from sys_tui.room.visitor import Visitor
from sys_tui.words.narration import sentence


class Stay:
    def __init__(self, room: Room, caller: Caller, destination: Destination) -> None:
        self.room, self.caller, self.destination = room, caller, destination
        self.visitor: Visitor | None = None
        self.problem = ""
        """Why the name that they asked for was refused."""
        self.turned_away = ""

    def knock(self) -> None:
        """Try the name on the ssh line."""
        try:
            self.enter(self.caller.user)
        except ValueError as error:
            self.problem = sentence(str(error))

    def enter(self, name_or_code: str) -> None:
        """Come in, or come in again as someone else. Raises ValueError to be asked again."""
        try:
            visitor = self.room.admit(self.caller, name_or_code)
        except TurnedAway as refusal:
            self.turned_away = str(refusal)
            self.end()
            return
        first = self.visitor is None
        self.end()
        self.visitor = visitor
        try:
            visitor.follow(self.destination if first else Destination())
        except ValueError as error:
            visitor.tell(sentence(str(error)))
        name = visitor.member.name
        if not visitor.guest_code and name.casefold() != name_or_code.strip().casefold():
            visitor.tell(f"Your key is known here as {name}.")

    def use_code(self, typed: str) -> None:
        assert self.visitor
        code = as_code(typed)
        if code is None:
            raise ValueError("a code looks like K7Q-M2X-P9A")
        if self.room.tables.with_code(code):
            self.visitor.sit_at(code)
        else:
            self.enter(code)

    def end(self) -> None:
        if self.visitor:
            self.room.dismiss(self.visitor)

    @property
    def parting_words(self) -> str:
        visitor = self.visitor
        if self.turned_away or visitor is None:
            return self.turned_away
        words = [visitor.farewell or ""]
        # A closing room has cleared its tables, though their games are saved.
        tables = filter(None, [visitor.table, *self.room.tables])
        if visitor.guest_code and any(t.running and t.seats(visitor.account) for t in tables):
            words.append(f"To return to your seat, connect with the name {visitor.guest_code}")
        return " ".join(filter(None, words))
