"""What a table or the room has to say, as a code with arguments. `words` has the sentences."""

from typing import NamedTuple


class Phrase(NamedTuple):
    code: str
    details: tuple[str, ...] = ()


def phrase(code: str, *details: object) -> Phrase:
    return Phrase(code, tuple(map(str, details)))


class Refusal(ValueError):
    def __init__(self, code: str, *details: object) -> None:
        super().__init__(code)
        self.phrase = phrase(code, *details)
