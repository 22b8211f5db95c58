"""Games with no seed are dealt and played alike in every run, so that no test fails by chance.

Every Python that a test starts runs this file first, as its folder is on PYTHONPATH.
LUCK=N in the environment gives other cards.
"""

import os
import random
import secrets
import sys
from collections import Counter

_PLAYS_BY_CHANCE = ("sys_tui.engine.game", "sys_tui.ai.bots")


def fix_the_luck():
    """From its beginning. Keys, codes and ids stay truly random."""
    taken = Counter()

    def chance():
        module = sys._getframe(1).f_globals["__name__"]
        if module not in _PLAYS_BY_CHANCE:
            return secrets.SystemRandom()
        taken[module] += 1
        return random.Random(f"{os.environ.get('LUCK', '0')} {module} {taken[module]}")

    random.SystemRandom = chance


fix_the_luck()
