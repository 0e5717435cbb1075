"""Runs playouts in batches, in this process or in a pool of worker processes."""

import contextlib
import functools
import time
from array import array
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from ...files.processes import processes
from ...lexicon.graphs.graph import WordGraph
from ..moves.leave_file import load_leaves
from ..moves.move import FoundMove
from ..moves.movegen import MoveGenerator
from ..situation import Situation
from .chances import load_chances
from .playout import Playout

CERTAIN = 1_000_000
"""A chance of winning is counted in millionths."""
_SPREAD_WEIGHT = CERTAIN // 500_000
"""A point of spread counts as 0.02% of a win."""
Outcomes = list[tuple[int, int]]
"""Each round gives the chance of winning, and the lead in hundredths of a point."""


class Candidate(NamedTuple):
    """A turn to simulate. Its fields are the arguments of `Playout.run`."""

    move: FoundMove | None
    leave: bytes
    exchanged: bytes
    leave_worth: int


class Task(NamedTuple):
    """Everything that a worker needs to simulate the turns of one situation."""

    generator: MoveGenerator
    situation: Situation
    turns: list[Candidate]

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle a copy of the graph, from which a worker that is not forked makes a generator."""
        graph = self.generator.graph
        words = bytes(graph.cells), graph.root, graph.alphabet.bit_count()
        return _unpickled, (words, self.situation, self.turns)


def _unpickled(words: tuple[bytes, int, int], situation: Situation, turns: list[Candidate]) -> Task:
    graph = WordGraph(array("I", words[0]), words[1], words[2])
    return Task(MoveGenerator(graph, situation.board.edition), situation, turns)


class Batch(NamedTuple):
    """Some rounds to play for some turns, which are given as indexes into the task's.

    A round that the deadline cuts short is thrown away.
    """

    turns: list[int]
    rounds: range
    seed: int
    deadline: float


class Sample(NamedTuple):
    """One turn's outcomes in a batch.

    The worker sums them, since any time that the parent spends is taken from a worker's core.
    """

    wins: int
    squares: int
    leads: int
    merits: "array[int]"
    """A round's merit is its win plus a little for the lead, so that spread decides a lost game."""

    @classmethod
    def of(cls, outcomes: Outcomes) -> "Sample":
        return cls(
            sum(win for win, _ in outcomes),
            sum(win * win for win, _ in outcomes),
            sum(lead for _, lead in outcomes),
            array("q", [win + _SPREAD_WEIGHT * lead for win, lead in outcomes]),
        )


class Worker:
    """Plays the batches of one task, in one process."""

    def __init__(self, task: Task) -> None:
        edition = task.situation.board.edition
        task.generator.expect_many_searches()
        self._turns = task.turns
        self._playout = Playout(
            task.generator, task.situation, load_leaves(edition), load_chances(edition)
        )

    def run(self, batch: Batch) -> list[Sample]:
        return list(map(Sample.of, self.outcomes(batch)))

    def outcomes(self, batch: Batch) -> list[Outcomes]:
        """Play a batch's rounds until its deadline, and return the outcomes of each turn."""
        outcomes: list[Outcomes] = [[] for _ in batch.turns]
        for done, number in enumerate(batch.rounds):
            self._playout.deal(((batch.seed << 32) + number) % (1 << 64))
            for index, own in zip(batch.turns, outcomes, strict=True):
                if time.monotonic() >= batch.deadline:
                    return [own[:done] for own in outcomes]
                win, lead = self._playout.run(*self._turns[index])
                own.append((int(win * CERTAIN), lead))
        return outcomes


@contextlib.contextmanager
def batch_runner(
    task: Task, jobs: int
) -> Iterator[Callable[[Iterable[Batch]], Iterable[list[Sample]]]]:
    """Yield a function that runs batches, in order. Leaving the block stops every worker."""
    if jobs == 1:
        worker = Worker(task)
        yield lambda batches: map(worker.run, batches)
        return
    task.generator.expect_many_searches()
    with processes(jobs, functools.partial(_start_worker, task)) as pool:
        yield lambda batches: pool.map(_run_in_worker, batches)


_worker: Worker


def _start_worker(task: Task) -> None:
    global _worker
    _worker = Worker(task)


def _run_in_worker(batch: Batch) -> list[Sample]:
    return _worker.run(batch)
