"""Python's settings, for a process in which any pause is a pause for every player."""

import gc
import sys
from time import perf_counter

_YOUNG_OBJECTS = 500
_LEAST_WAIT, _WAIT_FOR_EACH_SECOND = 10, 500
"""Between full collections, counted in lesser ones."""


def tune_interpreter() -> None:
    # Or a save would wait 5 ms for its turn, after each of its calls into SQLite.
    sys.setswitchinterval(0.0005)
    gc.freeze()  # what is loaded already will never be garbage
    began = 0.0

    def space_out(phase: str, info: dict[str, int]) -> None:
        """The longer that a full collection takes, the more garbage may gather before the next."""
        nonlocal began
        if phase == "start":
            began = perf_counter()
        elif info["generation"] == 2:
            wait = round((perf_counter() - began) * _WAIT_FOR_EACH_SECOND)
            gc.set_threshold(_YOUNG_OBJECTS, 1, max(_LEAST_WAIT, wait))

    gc.set_threshold(_YOUNG_OBJECTS, 1, _LEAST_WAIT)
    gc.callbacks.append(space_out)
