"""A clock for each player. Its readings are saved on the turns, so a game resumes with them."""

import time
from collections.abc import Callable

from ..engine.state import State


class Clock:
    def __init__(self, state: State, now: Callable[[], float] = time.monotonic) -> None:
        self.minutes = state.header.clock or 0
        self.paused = False
        self._now, self._since = now, now()
        self._running: int | None = None
        readings = state.clock_readings()
        self._used = [float(readings.get(seat, 0)) for seat in range(len(state.totals))]

    def _tick(self) -> None:
        now = self._now()
        if self._running is not None and not self.paused:
            self._used[self._running] += now - self._since
        self._since = now

    def run(self, seat: int | None) -> None:
        """Run one player's clock, or nobody's."""
        self._tick()
        self._running = seat

    def toggle_pause(self) -> None:
        self._tick()
        self.paused = not self.paused

    def used(self, seat: int) -> int:
        self._tick()
        return int(self._used[seat])

    def left(self, seat: int) -> int:
        return self.minutes * 60 - self.used(seat)
