"""With an empty bag and two players, both racks are known and the game can be searched to its end.

The search is alpha-beta with deepening. A value is the spread that the player to move gains from
here on. It is proven when it rests on finished games alone, and on no guess at the horizon.

Going out swings twice the other rack under every rule set. Two passes bring back the same position,
so longer runs of them change no position's value: after a move, two passes count as the end. At the
root a third matters, since it lets a player who passed think again.
"""

import time
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.edition import Edition
from .leaves import subset_sums
from .move import POINT, FoundMove
from .movegen import MoveGenerator

_INFINITE = 1_000_000
_TILE_BURDEN = 3
"""At the horizon a tile still held counts against its player: its value, and this much more."""
_TIME_SHARE = 0.95
"""The rest of the time is for freeing the table and printing."""
_MAX_ENTRIES = 400_000

_PASSES_AFTER_A_MOVE, _PASSES_AT_THE_ROOT = 2, 3


class Node(NamedTuple):
    """A position, for the player to move. So many passes in a row would end the game."""

    cells: bytes
    mine: bytes
    theirs: bytes
    passes_to_end: int


class Solution(NamedTuple):
    """`line` starts with the move that was valued; None in it is a pass."""

    value: int
    line: list[FoundMove | None]
    proven: bool


class _Known(NamedTuple):
    low: int
    high: int
    depth: int
    proven: bool
    best: FoundMove | None


class _OutOfTime(Exception):
    pass


def _as_root(node: Node) -> Node:
    return node._replace(passes_to_end=max(1, min(node.passes_to_end, _PASSES_AT_THE_ROOT)))


class Endgame:
    def __init__(self, generator: MoveGenerator, edition: Edition) -> None:
        self._generator, self._edition = generator, edition
        self._known: dict[Node, _Known] = {}
        self._burdens: dict[bytes, list[int]] = {}
        self._worths: dict[bytes, list[int]] = {}
        self._deadline = float("inf")

    def solve(
        self, node: Node, top: int, seconds: float
    ) -> list[tuple[FoundMove | None, Solution]]:
        """The `top` best moves (0: all), best first.

        The best move is settled first, and the others share what time is left.
        """
        node, deadline = _as_root(node), time.monotonic() + seconds * _TIME_SHARE
        moves = self._ordered(node, 0)
        guesses = [(m, Solution(self._guess(node, m), [m], False)) for m in moves]
        guesses.sort(key=lambda pair: -pair[1].value)
        if top == 1:
            return self._deepen(node, guesses, 1, deadline)[:1]
        best = self._deepen(node, guesses, 1, deadline - seconds / 5)
        others = self._deepen(node, [g for g in guesses if g[0] != best[0][0]], top - 1, deadline)
        ceiling = best[0][1].value
        capped = [(m, s._replace(value=min(s.value, ceiling))) for m, s in others]
        return (best[:1] + capped)[: top or None]

    def value_of(self, node: Node, move: FoundMove | None, seconds: float) -> Solution:
        node = _as_root(node)
        guess = Solution(self._guess(node, move), [move], False)
        return self._deepen(node, [(move, guess)], 1, time.monotonic() + seconds)[0][1]

    def _deepen(
        self, node: Node, ranked: list[tuple[FoundMove | None, Solution]], top: int, deadline: float
    ) -> list[tuple[FoundMove | None, Solution]]:
        self._deadline = deadline
        top = top if top > 0 else len(ranked)
        try:
            for depth in range(2, 2 * (len(node.mine) + len(node.theirs)) + 5):
                ranked, proven = self._rank(node, [move for move, _ in ranked], top, depth)
                if proven:
                    break
        except _OutOfTime:
            pass
        return ranked

    def _rank(
        self, node: Node, moves: list[FoundMove | None], top: int, depth: int
    ) -> tuple[list[tuple[FoundMove | None, Solution]], bool]:
        """Exact values for the `top` moves, and for the others only a bound."""
        leading: list[tuple[int, FoundMove | None, list[FoundMove | None]]] = []
        rest = []
        all_proven = True
        for move in moves:
            floor = leading[-1][0] if len(leading) == top else -_INFINITE
            value, proven = floor + 1, False
            if floor > -_INFINITE:
                value, proven = self._after(node, move, floor, floor + 1, depth)
            if value > floor:
                value, proven = self._after(node, move, floor, _INFINITE, depth)
            all_proven &= proven
            if value > floor:
                leading.append((value, move, self._line(node, move)))
                leading.sort(key=lambda found: -found[0])
                rest += leading[top:]
                del leading[top:]
            else:
                rest.append((value, move, [move]))
        rest.sort(key=lambda found: -found[0])
        ranked = [(move, Solution(v, line, all_proven)) for v, move, line in leading + rest]
        return ranked, all_proven

    def _child(self, node: Node, move: FoundMove | None) -> Node | None:
        """The position after a move; None if the game is over."""
        cells, mine, theirs, passes_to_end = node
        if move is None:
            return None if passes_to_end == 1 else Node(cells, theirs, mine, passes_to_end - 1)
        if move.goes_out:
            return None
        after = move.laid_on(cells, self._edition.layout.size)
        return Node(after, theirs, move.leave, _PASSES_AFTER_A_MOVE)

    def _line(self, node: Node, move: FoundMove | None) -> list[FoundMove | None]:
        line = [move]
        while (child := self._child(node, line[-1])) and (known := self._known.get(child)):
            node = child
            line.append(known.best)
        return line

    def _after(
        self, node: Node, move: FoundMove | None, alpha: int, beta: int, depth: int
    ) -> tuple[int, bool]:
        child = self._child(node, move)
        if child is None:
            return self._guess(node, move), True
        score = move.score if move else 0
        value, proven = self._search(child, score - beta, score - alpha, depth - 1)
        return score - value, proven

    def _guess(self, node: Node, move: FoundMove | None) -> int:
        """A move's value without looking further: exact if it ends the game."""
        mine, theirs = node.mine, node.theirs
        value = self._edition.value
        if move is None:
            if node.passes_to_end == 1:
                return value(theirs) - value(mine)
            return self._burden(theirs)[-1] - self._burden(mine)[-1]
        if move.goes_out:
            return move.score + 2 * value(theirs)
        return move.score + self._burden(theirs)[-1] - self._burden(move.leave)[-1]

    def _burden(self, rack: bytes) -> list[int]:
        """For each subset of a rack, what holding it is guessed to cost."""
        if rack not in self._burdens:
            costs = [self._edition.values[tile] + _TILE_BURDEN for tile in rack]
            self._burdens[rack] = subset_sums(costs)
        return self._burdens[rack]

    def _ordered(self, node: Node, top: int) -> list[FoundMove | None]:
        """Moves by their guessed value, those that go out first, and then the pass."""
        cells, mine = node.cells, node.mine
        worth = self._worths.get(mine)
        if worth is None:
            worth = [100_000] + [-POINT * cost for cost in self._burden(mine)[1:]]
            self._worths[mine] = worth
        self._generator.search(cells, mine, top, worth)
        return [*self._generator.moves(top), None]

    def _search(self, node: Node, alpha: int, beta: int, depth: int) -> tuple[int, bool]:
        known = self._known.get(node)
        if known and (known.proven or known.depth >= depth):
            if known.low >= beta or known.low == known.high:
                return known.low, known.proven
            if known.high <= alpha:
                return known.high, known.proven
        if time.monotonic() > self._deadline:
            raise _OutOfTime
        best, best_move, proven = -_INFINITE, None, True
        if depth <= 1:
            best_move = self._ordered(node, 1)[0]
            best = self._guess(node, best_move)
            ends = best_move is not None and best_move.goes_out
            if node.passes_to_end == 1 and (by_passing := self._guess(node, None)) > best:
                best, best_move, ends = by_passing, None, True
            proven = ends and best >= beta
        else:
            for move in self._candidates(node, known):
                value, certain = self._after(node, move, max(alpha, best), beta, depth)
                if value > best:
                    best, best_move = value, move
                if value >= beta:
                    proven = certain
                    break
                proven &= certain
        if len(self._known) < _MAX_ENTRIES or depth > 2:
            low, high = best if best > alpha else -_INFINITE, best if best < beta else _INFINITE
            self._known[node] = _Known(low, high, depth, proven, best_move)
        return best, proven

    def _candidates(self, node: Node, known: _Known | None) -> Iterator[FoundMove | None]:
        """The likeliest move comes before the rest are listed, since it is often enough."""
        first = known.best if known else self._ordered(node, 1)[0]
        yield first
        went_out = False
        for move in self._ordered(node, 0):
            out = move is not None and move.goes_out
            if move != first and not (out and went_out):  # only the best way out matters
                yield move
            went_out |= out
