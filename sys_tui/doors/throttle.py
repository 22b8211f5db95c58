"""A token bucket."""


class Throttle:
    def __init__(self, per_second: float, burst: float, now: float) -> None:
        self._per_second = per_second
        self._burst = self._credit = burst
        self._updated = now

    def spend(self, amount: float, now: float) -> float:
        """The seconds to wait before spending more."""
        earned = (now - self._updated) * self._per_second
        self._credit = min(self._burst, self._credit + earned) - amount
        self._updated = now
        return max(0, -self._credit / self._per_second)
