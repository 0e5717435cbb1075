"""Times each player. The readings are saved on the turns, so a game resumes with them."""

import time
from collections.abc import Callable

from ..engine.state import State


class Clock:
    """A clock counts the seconds that each seat has used, and runs for one seat at a time."""

    def __init__(self, state: State, now: Callable[[], float] = time.monotonic) -> None:
        self.minutes = state.header.clock or 0
        self.paused = False
        self._now, self._since = now, now()
        self._running: int | None = None
        self._players, self._readings = state.header.players, state.clock_readings()
        self._used = [float(self._readings.get(seat, 0)) for seat in range(len(state.totals))]
        self._stamped: set[tuple[int, int | None]] = set()
        """These are the readings that this clock has given out, as pairs of seat and seconds."""
        self._seen: set[tuple[int, int | None]] = set(self._readings.items())
        """These are the readings that have at some time been a seat's latest in the log."""

    def resume(self, seconds: list[int]) -> None:
        """Go on from the times at which the table was left, where they are ahead of the log's."""
        if len(seconds) == len(self._used):
            self._used = [max(pair) for pair in zip(self._used, seconds, strict=True)]

    def times(self) -> list[int]:
        """Return the seconds that each seat has used."""
        return [self.used(seat) for seat in range(len(self._used))]

    def is_for(self, state: State) -> bool:
        """Return whether a game has the players and the time limit of this clock."""
        return (self._players, self.minutes) == (state.header.players, state.header.clock)

    def stamp(self, seat: int) -> int:
        """Return a seat's reading to write on a turn, and remember that this clock gave it."""
        seconds = self.used(seat)
        self._stamped.add((seat, seconds))
        return seconds

    def follow(self, state: State) -> None:
        """Take up readings that were typed, corrected, or written by another table.

        Time that this clock measured stays spent when its turn is taken back.
        """
        self._tick()
        readings = state.clock_readings()
        for seat in range(len(self._used)):
            old, new = self._readings.get(seat), readings.get(seat)
            taken_back = (seat, old) in self._stamped and (new is None or (seat, new) in self._seen)
            if new != old and not taken_back and (seat, new) not in self._stamped:
                self._used[seat] = new or 0
        self._readings = readings
        self._seen.update(readings.items())

    def _tick(self) -> None:
        """Charge the time since the last tick to the running seat, unless the clock is paused."""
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
        """Return the seconds that a seat has left, which are negative in overtime."""
        return self.minutes * 60 - self.used(seat)
