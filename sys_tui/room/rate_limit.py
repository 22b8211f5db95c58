"""A limit on how often each of many people may do something."""

from collections import deque
from time import monotonic


class RateLimit:
    def __init__(self, times: int, seconds: float) -> None:
        self._times, self._seconds = times, seconds
        self._uses: deque[tuple[float, str]] = deque()

    def used_up(self, who: str) -> bool:
        while self._uses and self._uses[0][0] <= monotonic() - self._seconds:
            self._uses.popleft()
        return sum(user == who for _, user in self._uses) >= self._times

    def use(self, who: str) -> None:
        self._uses.append((monotonic(), who))
