"""The answer to an order of the owner's."""

from typing import NamedTuple


class Reply(NamedTuple):
    text: str
    facts: object = None
    """What `--json` prints."""
