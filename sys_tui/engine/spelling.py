"""Matching words as people type them, and naming the nearest one when that fails."""

from collections.abc import Iterable


def fold(word: object) -> str:
    """One spelling for every letter case, stray space, and `_` for `-`."""
    return "-".join(str(word).casefold().replace("_", " ").replace("-", " ").split())


def match(word: object, choices: Iterable[str], what: str) -> str:
    """The choice that `word` spells. Raises ValueError, naming the nearest, if there is none."""
    by_spelling = {fold(choice): choice for choice in choices}
    if fold(word) in by_spelling:
        return by_spelling[fold(word)]
    from difflib import get_close_matches

    typed = str(word)[:40]
    nearest = get_close_matches(fold(typed), by_spelling, n=1, cutoff=0.5)
    hint = f"Did you mean {by_spelling[nearest[0]]!r}? " if nearest else ""
    raise ValueError(
        f"unknown {what} {typed!r}. {hint}The choices are: {', '.join(by_spelling.values())}."
    )
