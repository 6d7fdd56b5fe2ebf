"""Token buckets."""

from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: int


class Bucket:
    __slots__ = ("_at", "_rate", "_tokens")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens: float = rate.burst
        self._at = monotonic()

    def is_full(self) -> bool:
        return self._tokens + (monotonic() - self._at) * self._rate.per_second >= self._rate.burst

    def take(self, amount: int = 1) -> bool:
        """Taking 0 asks whether there is a token, without spending it."""
        now = monotonic()
        per_second, burst = self._rate
        tokens = self._tokens + (now - self._at) * per_second
        if tokens > burst:
            tokens = burst
        self._at = now
        self._tokens = tokens - amount if tokens >= 1 else tokens
        return tokens >= 1
