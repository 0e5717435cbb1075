"""Rank turns by playing each forward many times, and drop those that fall behind.

Round N deals the same tiles to every candidate, whichever process runs it. Candidates are dropped
only between stages of a fixed length, and the sums are whole numbers. So a given number of rounds
has one result, on any number of cores.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..moves.movegen import IS_COMPILED
from .workers import CERTAIN, Batch, Sample, Task, batch_runner

_FIRST_STAGE, _LONGEST_STAGE = 24, 3072
"""A stage has as many rounds as all before it, within these limits.

No turn is dropped once more than `_LONGEST_STAGE` rounds have been played.
"""
_PLAYOUTS_A_BATCH = 1000 if IS_COMPILED else 20
_CONFIDENCE = 2.0
"""A turn is dropped when it is more than this many standard errors behind the leader."""


class Limits(NamedTuple):
    """The time, rounds, seed and processes of a simulation. `rounds` is None for no limit."""

    seconds: float
    rounds: int | None
    seed: int
    jobs: int


class Tally:
    """The running totals of one turn's playouts. `index` is its place among the task's turns."""

    def __init__(self, index: int) -> None:
        self.index = index
        self.rounds = self.wins = self.squares = self.leads = 0
        self.merits: list[int] = []

    def add(self, sample: Sample) -> None:
        self.rounds += len(sample.merits)
        self.wins += sample.wins
        self.squares += sample.squares
        self.leads += sample.leads
        if len(self.merits) < _LONGEST_STAGE:
            self.merits += sample.merits

    @property
    def win(self) -> float:
        """Return the mean chance of winning, to a tenth of a percent.

        Turns that are level at that precision are ranked by their spread.
        """
        return round(self.wins / self.rounds / CERTAIN, 3)

    @property
    def margin(self) -> float:
        """Return half of the 95% interval of `win`, counting only the error of sampling."""
        return 1.96 * _standard_error(self.rounds, self.wins, self.squares) / CERTAIN

    def is_behind(self, leader: "Tally") -> bool:
        """Return whether this turn is significantly behind the leader, compared round by round."""
        gaps = [ahead - own for ahead, own in zip(leader.merits, self.merits, strict=True)]
        error = _standard_error(len(gaps), sum(gaps), sum(gap * gap for gap in gaps))
        return sum(gaps) / len(gaps) > _CONFIDENCE * error


def _standard_error(count: int, total: int, squares: int) -> float:
    if count < 2:
        return CERTAIN / 4
    return math.sqrt((count * squares - total * total) / (count - 1)) / count


def simulate(
    task: Task, top: int, limits: Limits, progress: Callable[[float], None]
) -> list[Tally]:
    """Return the tallies of the turns that were not dropped, best first.

    The best `top` are never dropped. The list is empty if the time allowed no round at all.
    """
    started = time.monotonic()
    deadline, last = started + limits.seconds, limits.rounds or math.inf
    tallies, done = [Tally(index) for index in range(len(task.turns))], 0
    with batch_runner(task, limits.jobs) as run:
        while done < last and time.monotonic() < deadline:
            end = int(min(last, done + min(max(done, _FIRST_STAGE), _LONGEST_STAGE)))
            for samples in run(_batches(tallies, range(done, end), limits, deadline)):
                for tally, sample in zip(tallies, samples, strict=True):
                    tally.add(sample)
                elapsed = time.monotonic() - started
                progress(max(tallies[0].rounds / last, elapsed / limits.seconds))
                if time.monotonic() >= deadline and not samples[0].merits:
                    break
            done = end
            if tallies[0].rounds == done <= _LONGEST_STAGE:
                tallies = _contenders(tallies, max(top, 2))
    if not tallies[0].rounds:
        return []
    return sorted(tallies, key=lambda tally: (-tally.win, -tally.leads, tally.index))


def _batches(
    tallies: Sequence[Tally], rounds: range, limits: Limits, deadline: float
) -> Iterator[Batch]:
    turns = [tally.index for tally in tallies]
    while rounds:  # they shrink towards the end, so that no worker is left waiting for long
        size = max(1, min(_PLAYOUTS_A_BATCH // len(turns), len(rounds) // (2 * limits.jobs)))
        yield Batch(turns, rounds[:size], limits.seed, deadline)
        rounds = rounds[size:]


def _contenders(tallies: list[Tally], least: int) -> list[Tally]:
    """Return the best `least` turns, and any others that are not clearly behind the leader."""
    ranked = sorted(tallies, key=lambda tally: (-sum(tally.merits), tally.index))
    return ranked[:least] + [tally for tally in ranked[least:] if not tally.is_behind(ranked[0])]
