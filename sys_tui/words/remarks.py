"""What is said at a seat: a person's reactions, and a bot's word now and then."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from sys_tui.engine import events
from sys_tui.engine.players import Player
from sys_tui.engine.view import View
from sys_tui.words.voices import ANY_BOT, VOICES

REACTIONS = ("Nice!", "Ouch!", "Ha ha!", "Sorry!", "Hmm…")

_ONE_IN = {"robbed": 9, "refuses": 3, "caught": 2, "pays": 4, "out": 1, "survives": 9, "wins": 1}
_STAYS_FOR_EVENTS = 2


def remark(view: View, players: Sequence[Player]) -> tuple[int, str] | None:
    """A bot's seat and its words. They rest on public events alone, so they are never a tell."""
    told = len(view.events)
    for number in range(told, max(0, told - _STAYS_FOR_EVENTS), -1):
        for seat, occasion in _occasions(view.events[number - 1].seen_by(None)):
            dice = crc32(f"{number} {occasion} {players[seat].name}".encode())
            if players[seat].bot and dice % _ONE_IN[occasion] == 0:
                sayings = VOICES.get(players[seat].bot or "", ANY_BOT)[occasion]
                return seat, sayings[(dice >> 8) % len(sayings)]
    return None


def _occasions(event: events.Event) -> Iterator[tuple[int, str]]:
    match event:
        case events.Swapped(other=other):
            yield other, "robbed"
        case events.Met(holder=holder):
            yield holder, "refuses"
        case events.Caught(seat):
            yield seat, "caught"
        case events.Settled(paid=paid, out=out, counters=counters):
            yield from ((seat, "out" if seat in out else "pays") for seat in paid)
            on_edge = (seat for seat, left in enumerate(counters) if left == 1)
            yield from ((seat, "survives") for seat in on_edge if paid and seat not in paid)
        case events.GameOver(winners):
            yield winners[0], "wins"
