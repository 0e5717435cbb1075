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
        self._readings = state.clock_readings()
        self._used = [float(self._readings.get(seat, 0)) for seat in range(len(state.totals))]

    def follow(self, state: State) -> None:
        """Take up the readings that another table has written."""
        self._tick()
        self.minutes, readings = state.header.clock or 0, state.clock_readings()
        self._used += [0.0] * (len(state.totals) - len(self._used))
        for seat, seconds in readings.items() - self._readings.items():
            self._used[seat] = max(self._used[seat], seconds)
        self._readings = readings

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
        return int(self._used[seat]) if seat < len(self._used) else 0

    def left(self, seat: int) -> int:
        return self.minutes * 60 - self.used(seat)
