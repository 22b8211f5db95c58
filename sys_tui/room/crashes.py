"""Logging a crash without logging a card."""

import logging
from traceback import format_tb

log = logging.getLogger("sys_tui.room")


def log_crash(what: str, error: BaseException) -> None:
    """Where it happened and its type, but not its message, which could quote anything."""
    error = getattr(error, "error", error)  # Textual wraps the errors of its workers
    where = "".join(format_tb(error.__traceback__)).rstrip()
    log.error("%s crashed with %s\n%s", what, type(error).__name__, where)
