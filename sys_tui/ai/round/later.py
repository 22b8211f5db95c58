"""How the seats still to play will end the round."""

from dataclasses import dataclass

from sys_tui.ai.round.earlier import at_least
from sys_tui.ai.round.habits import Habits
from sys_tui.ai.round.position import Act, Counts, Position, crown
from sys_tui.engine.rules import ranks_of

VANISHING = 1e-4
"""A chance below this counts as none. At a big table, that skips most of the work."""


@dataclass(frozen=True, slots=True)
class Later:
    position: Position
    habits: Habits
    deck_crowns: float
    """Crowns that can only be in the deck, because a dealt one would be face up."""

    def all_at_least(
        self, floor: int, counts: Counts, start: int, relieved: bool, handed: int | None = None
    ) -> float:
        """The chance that no seat from place `start` on ends with less than `floor`.

        `handed` is an unwanted card on its way to that place. The seats are dealt from `counts`
        one by one, following only the ways in which the outcome can still come about. Swaps
        only move cards between these seats, so at most one may be below the floor, and that
        one must be passed all the way into the deck.
        """
        position, rules = self.position, self.position.rules
        tails = at_least(counts)
        total, high_at_first = tails[1], tails[floor]
        high = high_at_first
        top, blocks = ranks_of(rules).top, crown(rules).power == "block"
        blockers = counts[top] if blocks else 0.0
        dealt_low = handed is None or handed >= floor
        tie_is_safe = rules.ties == "first-pays"
        first_later = len(position.earlier) + 1

        # The chances that the next seat is left alone, or handed a card above or below the floor.
        calm = eased = sinking = 0.0
        moving: dict[int, float] = {}
        if handed is None:
            calm, eased = float(not relieved), float(relieved)
        elif handed < floor:
            sinking = 1.0
        else:
            moving[handed] = 1.0

        for place in range(start, position.seats):
            if position.later[place - first_later] is Act.FACE_UP:
                if blocks:
                    eased += sum(moving.values())
                    moving, sinking = {}, 0.0
                continue
            alive = calm + eased + sinking + sum(moving.values())
            if alive < VANISHING or total <= 0 or high_at_first <= 0:
                return 0.0
            # The chance of any one high card; a deal that spent a low card has one more left.
            each = max(high, 0.0) / high_at_first / total
            spare = max(high + dealt_low, 0.0) / high_at_first / total

            sinking *= spare * (high_at_first - blockers)
            trapped = 0.0
            for rank, chance in moving.items():
                passes = tails[rank + tie_is_safe] - blockers
                moving[rank] = chance * each * passes
                trapped += chance * each * (high_at_first - passes)

            calm_from, eased_from = self.habits.calm[place], self.habits.relieved[place]
            for chance, threshold in (calm, calm_from), (eased, eased_from):
                if chance:
                    sinking += chance * (tails[1] - tails[min(threshold, floor)]) / total
                    for rank in range(floor, threshold):
                        moving[rank] = moving.get(rank, 0.0) + chance * each * counts[rank]
            calm *= each * tails[max(calm_from, floor)]
            eased = eased * each * tails[max(eased_from, floor)] + trapped
            total -= 1
            high -= 1

        deck = total + self.deck_crowns
        if deck <= 0:
            return calm + eased
        high_left = max(high + dealt_low, 0.0) if high_at_first > 0 else 0.0
        if crown(rules).drawn == "refuse":
            rescues = high_left * (1 - counts[top] / high_at_first) if high_left else 0.0
        else:
            rescues = high_left + self.deck_crowns
        stays_high = max(high, 0.0) + self.deck_crowns
        return calm + eased + (sum(moving.values()) * stays_high + sinking * rescues) / deck
