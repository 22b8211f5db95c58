"""Playing the games, in batches whose results do not depend on where or when they run."""

import json
import random
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from sys_tui.ai.arena.contenders import ArenaError, Contender
from sys_tui.ai.arena.user_bots import UserBot, contained, load_bot
from sys_tui.ai.bots import make_bot
from sys_tui.engine.game import Game
from sys_tui.engine.rules import Rules

# Fixed, and users' files are loaded afresh for each batch: so even a bot that keeps variables
# between games plays the same on any number of cores.
BATCH_SIZE = 100


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    """Indexes into the contest's contenders, not seats."""
    record: str | None
    """The game as a line of JSON, if the contest is recorded."""


@dataclass(frozen=True, slots=True)
class Contest:
    contenders: tuple[Contender, ...]
    rules: Rules
    games: int
    seed: int
    recorded: bool = False

    @property
    def batches(self) -> range:
        """The index of the first game of each batch."""
        return range(0, self.games, BATCH_SIZE)

    def play_batch(self, first: int) -> list[Outcome]:
        has_user_bots = any(contender.file for contender in self.contenders)
        with contained() if has_user_bots else nullcontext():
            if has_user_bots:
                random.seed(f"{self.seed} batch {first}")
            user_bots = [
                load_bot(contender.file, contender.function, index) if contender.file else None
                for index, contender in enumerate(self.contenders)
            ]
            indexes = range(first, min(first + BATCH_SIZE, self.games))
            return [self._play_game(index, user_bots) for index in indexes]

    def _play_game(self, index: int, user_bots: Sequence[UserBot | None]) -> Outcome:
        seeds = random.Random(f"{self.seed} game {index}")
        seats = len(self.contenders)
        seating = [(index + seat) % seats for seat in range(seats)]
        seated = [self.contenders[who] for who in seating]
        game = Game([player.name for player in seated], self.rules, seed=seeds.getrandbits(64))
        bots = [
            user_bots[who] or make_bot(self.contenders[who].bot, seeds.getrandbits(64))
            for who in seating
        ]
        while (seat := game.turn) is not None:
            view = game.view(seat)
            try:
                game.play(bots[seat].decide(view))
            except ArenaError as error:
                where = f"game {index + 1}, round {view.round}, --seed {self.seed}"
                raise ArenaError(f"{error} ({where})") from None
        winners = tuple(seating[seat] for seat in game.winners)
        return Outcome(winners, _record_line(game, seated) if self.recorded else None)


def _record_line(game: Game, seated: Sequence[Contender]) -> str:
    record = game.record()
    record["players"] = [{"name": player.name, "bot": player.bot} for player in seated]
    return json.dumps(record) + "\n"
