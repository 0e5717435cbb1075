"""Solves an endgame within a time limit.

With an empty bag and two players, both racks are known and the game can be searched to its end. A
shallow search first secures an answer, and null windows then close in on the true value, with no
deepening. If that proof does not come, the last of the time deepens the guess.
"""

import contextlib
import time
from collections.abc import Iterator
from typing import NamedTuple

from ..moves.move import FoundMove
from ..moves.movegen import IS_COMPILED, MoveGenerator
from ..situation import Situation
from .solver import INFINITE, TO_THE_END, Solver

_FOR_SEARCH, _FOR_THE_BETTER_MOVE, _FOR_PROOF, _FOR_DEEPENING = 0.97, 0.85, 0.8, 0.9
"""Each of these is a share of the time that is left."""
_POSITIONS_A_SECOND = 300_000 if IS_COMPILED else 2_000
_POSITIONS_A_LOAD = 10
_ANY_VALUE = -INFINITE, INFINITE

_PASSES_AFTER_A_MOVE, _PASSES_AT_THE_ROOT = 2, 3
"""At the root a third pass matters, since it lets a player who passed think again."""


class Node(NamedTuple):
    """An endgame position, as the player to move sees it.

    `passes_to_end` passes in a row would end the game.
    """

    cells: bytes
    mine: bytes
    theirs: bytes
    passes_to_end: int = _PASSES_AFTER_A_MOVE

    @classmethod
    def of(cls, situation: Situation) -> "Node":
        return cls(situation.board.cells, situation.rack, situation.unseen, situation.passes_to_end)


class Solution(NamedTuple):
    """The value of a move, with the sequence of turns that is expected from it.

    `line` starts with the move that was valued; None in it is a pass.
    """

    value: int
    line: list[FoundMove | None]
    proven: bool


class SearchResult(NamedTuple):
    """The best move that one search found. `number` is its index among the position's moves."""

    value: int
    move: FoundMove | None
    number: int
    depth: int
    proven: bool


class OutOfTime(Exception):
    """Raised inside a search when its deadline has passed."""


def _as_root(node: Node) -> Node:
    return node._replace(passes_to_end=max(1, min(node.passes_to_end, _PASSES_AT_THE_ROOT)))


class Endgame:
    """Runs the `Solver` against a clock, to rank or value the moves of an endgame."""

    def __init__(self, generator: MoveGenerator, repeatable: bool = False) -> None:
        """Make a search. A `repeatable` one tells the time by the positions it has searched."""
        self._edition, self._repeatable = generator.edition, repeatable
        self._solver = Solver(generator, self._tick)
        self._deadline, self._loads = float("inf"), 0

    def now(self) -> float:
        """Return the time in seconds, which a repeatable search estimates from its work."""
        if self._repeatable:
            return (self._solver.nodes + _POSITIONS_A_LOAD * self._loads) / _POSITIONS_A_SECOND
        return time.monotonic()

    def _tick(self) -> None:
        if self.now() >= self._deadline:
            raise OutOfTime

    @contextlib.contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Limit a block to `seconds`. A search that runs past them ends the block quietly."""
        outer = self._deadline
        self._deadline = min(outer, self.now() + seconds)
        try:
            with contextlib.suppress(OutOfTime):
                yield
        finally:
            self._deadline = outer

    def _time_left(self) -> float:
        return self._deadline - self.now()

    def solve(self, node: Node, top: int, seconds: float) -> list[Solution]:
        """Return the `top` best moves (0: all), best first.

        Each move gets the time that the better ones leave.
        """
        node = _as_root(node)
        started, guesses = self.now(), self._guesses(node, top)
        wanted = len(guesses)
        solved: dict[int, Solution] = {}
        with self.within(started + seconds * _FOR_SEARCH - self.now()):
            better = Solution(INFINITE, [], proven=True)
            while len(solved) < wanted:
                share = 1 if len(solved) == wanted - 1 else _FOR_THE_BETTER_MOVE
                with self.within(share * self._time_left()):
                    found = self._next_best(node, set(solved), better)
                better = Solution(min(found.value, better.value), [found.move], found.proven)
                solved[found.number] = better
                self._add_line(node, found, better.line)
                self._tick()
        rest = [guess for number, guess in guesses.items() if number not in solved]
        capped = [guess._replace(value=min(guess.value, better.value)) for guess in rest]
        return [*solved.values(), *capped][:wanted]

    def value_of(self, node: Node, move: FoundMove | None, seconds: float) -> Solution:
        """Return the value of one move, or of a pass for None, against the best replies."""
        node, value = _as_root(node), self._edition.value
        if child := self.after(node, move):
            [reply] = self.solve(child, 1, seconds)
            score = move.score if move else 0
            return Solution(score - reply.value, [move, *reply.line], reply.proven)
        if move:
            return Solution(move.score + 2 * value(node.theirs), [move], proven=True)
        return Solution(value(node.theirs) - value(node.mine), [move], proven=True)

    def search(
        self,
        node: Node,
        depth: int,
        window: tuple[int, int] = _ANY_VALUE,
        barred: set[int] | None = None,
        first: int | None = None,
    ) -> SearchResult:
        """Search a position once, to a depth, and return its best move.

        Deeper than 1, it raises OutOfTime when the time given to `within` runs out.
        """
        if depth > 1:
            self._tick()
        self._loads += 1
        value, number, proven = self._solver.search(node, window, depth, barred or (), first)
        return SearchResult(value, self._solver.move(number), number, depth, proven)

    def after(self, node: Node, move: FoundMove | None) -> Node | None:
        """Return the position after a move (None is a pass), or None if the game is over."""
        cells, mine, theirs, passes_to_end = node
        if move is None:
            return None if passes_to_end == 1 else Node(cells, theirs, mine, passes_to_end - 1)
        if move.goes_out:
            return None
        return Node(move.laid_on(cells, self._edition.layout.size), theirs, move.leave)

    def _guesses(self, node: Node, top: int) -> dict[int, Solution]:
        """Return the `top` moves (0: all) by their guessed values, keyed by their numbers."""
        values = self._solver.guessed_values(node)
        numbers = sorted(range(len(values)), key=lambda number: -values[number])[: top or None]
        return {n: Solution(values[n], [self._solver.move(n)], proven=False) for n in numbers}

    def _next_best(self, node: Node, barred: set[int], better: Solution) -> SearchResult:
        """Return the best move that is not barred. It is proven only if the `better` one was."""
        guess = self.search(node, 1, barred=barred)
        with self.within(self._time_left()):
            guess = self.search(node, 2, barred=barred, first=guess.number)
        if not better.proven:
            return guess._replace(proven=False)
        if guess.proven:
            return guess
        reached = guess._replace(value=-INFINITE)
        with self.within(_FOR_PROOF * self._time_left()):
            aim, most = min(guess.value, better.value), better.value
            while reached.value < most:
                found = self.search(node, TO_THE_END, (aim - 1, aim), barred, reached.number)
                if found.value >= aim:
                    reached, aim = found._replace(proven=False), found.value + 1
                else:
                    aim = most = found.value
            return reached._replace(proven=True)
        with self.within(_FOR_DEEPENING * self._time_left()):
            while not guess.proven:
                guess = self.search(node, guess.depth + 1, barred=barred, first=guess.number)
        return guess if guess.proven or guess.value > reached.value else reached

    def _add_line(self, node: Node, found: SearchResult, line: list[FoundMove | None]) -> None:
        """Add the best replies to `line`. Each is searched again, which the tables make quick."""
        depth = TO_THE_END if found.proven else min(found.depth, 4)
        while depth > 1 and (child := self.after(node, found.move)):
            value = (found.move.score if found.move else 0) - found.value
            if depth == TO_THE_END:
                found = self.search(child, depth, (value - 1, value))
            else:
                depth -= 1
                found = self.search(child, depth)
            line.append(found.move)
            node = child
