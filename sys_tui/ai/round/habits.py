"""A model of how the other seats play."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Habits:
    """The lowest rank that each place stands on, when it still holds the card it was dealt.

    `calm` holds until a low card is known to be trapped with a seat that has had its turn,
    because a change was blocked or its victim stood. `relieved` holds from then on.

    A seat that was made to swap needs no threshold: it has been handed a card that someone
    did not want, and passes that on unless the card it gave away makes it safe.
    """

    calm: tuple[int, ...]
    relieved: tuple[int, ...]
