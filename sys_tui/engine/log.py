"""A game's events, kept as each seat saw them."""

from collections.abc import Iterable

from sys_tui.engine.events import Event


class Log:
    """A seat copies the spectator's events in bulk, then looks again at the few it knows more of.

    Asking every event how every seat sees it would be the dearest part of a game.
    """

    def __init__(self, seats: int) -> None:
        self._public: list[Event] = []
        self._secrets: dict[int, Event] = {}  # face up, by position in the log
        self._seen: list[list[Event]] = [[] for _ in range(seats)]
        self._unread: list[list[int]] = [[] for _ in range(seats)]
        self.announce = self._public.append
        """Add an event that hides nothing."""

    def confide(self, event: Event, insiders: Iterable[int]) -> None:
        """Add an event of which `insiders` see more than a spectator does."""
        position = len(self._public)
        self._public.append(event.seen_by(None))
        self._secrets[position] = event
        for seat in insiders:
            self._unread[seat].append(position)

    def seen_by(self, seat: int | None) -> tuple[Event, ...]:
        if seat is None:
            return tuple(self._public)
        seen, unread = self._seen[seat], self._unread[seat]
        seen += self._public[len(seen) :]
        while unread:
            position = unread.pop()
            seen[position] = self._secrets[position].seen_by(seat)
        return tuple(seen)

    def face_up(self) -> tuple[Event, ...]:
        """Every event with all its cards."""
        return tuple(self._secrets.get(index, event) for index, event in enumerate(self._public))
