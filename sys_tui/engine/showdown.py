"""Who pays when the cards are turned up."""

from collections.abc import Sequence

from sys_tui.engine.cards import KING
from sys_tui.engine.events import Settled, Verdict
from sys_tui.engine.rules import Rules


def settle(
    rules: Rules,
    order: Sequence[int],
    ranks: Sequence[int],
    counters: tuple[int, ...],
    grace_left: bool,
) -> Settled:
    """Settle a round. `ranks` go with the seats in `order`; `counters` are by seat."""
    low = min(ranks)
    lowest = tuple([seat for place, seat in enumerate(order) if ranks[place] == low])
    if low == KING and rules.king != "plain" and rules.ties == "all-pay":
        return Settled(Verdict.ALL_KINGS, lowest, (), (), (), counters)

    paid = lowest if rules.ties == "all-pay" else lowest[:1]
    after = list(counters)
    broke: tuple[int, ...] = ()
    for seat in paid:
        if after[seat]:  # a player on grace has nothing left to pay with
            after[seat] -= 1
        if not after[seat]:
            broke += (seat,)
    out, graced = ((), broke) if grace_left else (broke, ())
    if len(out) == len(order) and rules.last_tie == "replay":
        return Settled(Verdict.LAST_TIE, lowest, (), (), (), counters)
    return Settled(Verdict.LOWEST_PAYS, lowest, paid, out, graced, tuple(after))
