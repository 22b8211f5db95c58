"""Playing a game again from its decks and moves, with no random generator."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sys_tui.engine.cards import Card, parse_deck
from sys_tui.engine.events import Move
from sys_tui.engine.game import Game
from sys_tui.engine.rules import Rules, ranks_of
from sys_tui.engine.view import View


@dataclass(frozen=True, slots=True)
class Script:
    """All that chance and the players have decided so far: enough to rebuild a game."""

    dealer: int | None = None
    decks: tuple[tuple[Card, ...], ...] = ()
    moves: str = ""


NEW_GAME = Script()


class ScriptedGame(Game):
    """A game that follows a script as far as it goes, and is an ordinary game from there."""

    def __init__(
        self, names: Iterable[str], rules: Rules, script: Script = NEW_GAME, seed: int | None = None
    ) -> None:
        self._decks = script.decks
        first = script.decks[0] if script.decks else None
        super().__init__(names, rules, seed=seed, dealer=script.dealer, deck=first)
        for code in script.moves:
            self.play(Move(code))

    @property
    def script(self) -> Script:
        decks = tuple(played.deck for played in self._rounds)
        moves = "".join(played.moves for played in self._rounds)
        return Script(self._rounds[0].dealer, decks, moves)

    def open_view(self) -> View:
        """The whole game with every card face up, for a replay."""
        if not self.over:
            raise ValueError("the cards stay hidden until the game is over")
        return self.face_up(None)

    def face_up(self, seat: int | None) -> View:
        """For a table that has agreed to hide no card in any hand."""
        return View(seat, self._names, self._rules, self._log.face_up())

    def _next_deck(self) -> Sequence[Card]:
        gathered = super()._next_deck()
        played = len(self._rounds)
        return self._decks[played] if played < len(self._decks) else gathered


def replay(record: Mapping[str, Any]) -> ScriptedGame:
    """The game that a sound record describes."""
    rounds, rules = record["rounds"], Rules(**record["rules"])
    if not rounds:
        raise ValueError("the record has no finished round")
    script = Script(
        rounds[0]["dealer"],
        tuple(parse_deck(played["deck"], ranks_of(rules).pack) for played in rounds),
        "".join(played["moves"] for played in rounds),
    )
    names = [player["name"] for player in record["players"]]
    return ScriptedGame(names, rules, script)
