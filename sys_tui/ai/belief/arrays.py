"""The arrays that hold many deals at once. An axis "by rank" leaves index 0 unused."""

import numpy as np
from numpy.typing import NDArray

from sys_tui.engine.cards import KING

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

WIDTH = KING + 1
ALL_RANKS = np.arange(WIDTH)
