"""With an empty bag and two players, both racks are known and the game can be searched to its end.

The search is alpha-beta with deepening. A value is the spread that the player to move gains from
here on. It is proven when it rests on finished games alone, and on no guess at the horizon.

Going out swings twice the other rack under every rule set. Two passes in a row are treated as the
end: they bring back the same position, so further rounds of passing change no value.
"""

import time
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.edition import Edition
from .leaves import subset_sums
from .movegen import Found, MoveGenerator

_INFINITE = 1_000_000
_TILE_BURDEN = 3
"""At the horizon a tile still held counts against its player: its value, and this much more."""
_TIME_SHARE = 0.95
"""The rest of the time is for freeing the table and printing."""
_MAX_ENTRIES = 400_000

Key = tuple[bytes, bytes, bytes, bool]


class Solution(NamedTuple):
    """`line` starts with the move that was valued; None in it is a pass."""

    value: int
    line: list[Found | None]
    proven: bool


class _Known(NamedTuple):
    low: int
    high: int
    depth: int
    proven: bool
    best: Found | None


class _OutOfTime(Exception):
    pass


def cells_after(cells: bytes, size: int, move: Found) -> bytes:
    _, _, start, down, tiles, _ = move
    step = size if down else 1
    board = bytearray(cells)
    board[start : start + step * (len(tiles) - 1) + 1 : step] = tiles
    return bytes(board)


class Endgame:
    def __init__(self, generator: MoveGenerator, edition: Edition) -> None:
        self._generator, self._edition = generator, edition
        self._known: dict[Key, _Known] = {}
        self._burdens: dict[bytes, list[int]] = {}
        self._worths: dict[bytes, list[int]] = {}
        self._deadline = float("inf")

    def solve(
        self, cells: bytes, mine: bytes, theirs: bytes, last_pass: bool, top: int, seconds: float
    ) -> list[tuple[Found | None, Solution]]:
        """The `top` best moves (0: all), best first. With `last_pass`, a pass ends the game.

        The best move is settled first, and the others share what time is left.
        """
        key, deadline = (cells, mine, theirs, last_pass), time.monotonic() + seconds * _TIME_SHARE
        moves = self._ordered(key, 0)
        guesses = [(m, Solution(self._guess(key, m), [m], False)) for m in moves]
        guesses.sort(key=lambda pair: -pair[1].value)
        best = self._deepen(key, guesses, 1, deadline - seconds / 5 * (top != 1))
        if top == 1:
            return best[:1]
        others = self._deepen(key, [g for g in guesses if g[0] != best[0][0]], top - 1, deadline)
        ceiling = best[0][1].value
        capped = [(m, s._replace(value=min(s.value, ceiling))) for m, s in others]
        return (best[:1] + capped)[: top or None]

    def value_of(
        self, cells: bytes, mine: bytes, theirs: bytes, move: Found | None, seconds: float
    ) -> Solution:
        key = (cells, mine, theirs, False)
        guess = Solution(self._guess(key, move), [move], False)
        return self._deepen(key, [(move, guess)], 1, time.monotonic() + seconds)[0][1]

    def _deepen(
        self, key: Key, ranked: list[tuple[Found | None, Solution]], top: int, deadline: float
    ) -> list[tuple[Found | None, Solution]]:
        self._deadline = deadline
        top = top if top > 0 else len(ranked)
        try:
            for depth in range(2, 2 * (len(key[1]) + len(key[2])) + 4):
                ranked, proven = self._rank(key, [move for move, _ in ranked], top, depth)
                if proven:
                    break
        except _OutOfTime:
            pass
        return ranked

    def _rank(
        self, key: Key, moves: list[Found | None], top: int, depth: int
    ) -> tuple[list[tuple[Found | None, Solution]], bool]:
        """Exact values for the `top` moves, and for the others only a bound."""
        leading: list[tuple[int, Found | None, list[Found | None]]] = []
        rest = []
        all_proven = True
        for move in moves:
            floor = leading[-1][0] if len(leading) == top else -_INFINITE
            value, proven = floor + 1, False
            if floor > -_INFINITE:
                value, proven = self._after(key, move, floor, floor + 1, depth)
            if value > floor:
                value, proven = self._after(key, move, floor, _INFINITE, depth)
            all_proven &= proven
            if value > floor:
                leading.append((value, move, self._line(key, move)))
                leading.sort(key=lambda found: -found[0])
                rest += leading[top:]
                del leading[top:]
            else:
                rest.append((value, move, [move]))
        rest.sort(key=lambda found: -found[0])
        ranked = [(move, Solution(v, line, all_proven)) for v, move, line in leading + rest]
        return ranked, all_proven

    def _child(self, key: Key, move: Found | None) -> Key | None:
        """The position after a move; None if the game is over."""
        cells, mine, theirs, last_pass = key
        if move is None:
            return None if last_pass else (cells, theirs, mine, True)
        leave = move[5]
        if not leave:
            return None
        return cells_after(cells, self._edition.layout.size, move), theirs, leave, False

    def _line(self, key: Key, move: Found | None) -> list[Found | None]:
        line = [move]
        while (child := self._child(key, line[-1])) and (known := self._known.get(child)):
            key = child
            line.append(known.best)
        return line

    def _after(
        self, key: Key, move: Found | None, alpha: int, beta: int, depth: int
    ) -> tuple[int, bool]:
        child = self._child(key, move)
        if child is None:
            return self._guess(key, move), True
        score = move[1] if move else 0
        value, proven = self._search(child, score - beta, score - alpha, depth - 1)
        return score - value, proven

    def _guess(self, key: Key, move: Found | None) -> int:
        """A move's value without looking further: exact if it ends the game."""
        _, mine, theirs, last_pass = key
        value = self._edition.value
        if move is None:
            if last_pass:
                return value(theirs) - value(mine)
            return self._burden(theirs)[-1] - self._burden(mine)[-1]
        if not move[5]:
            return move[1] + 2 * value(theirs)
        return move[1] + self._burden(theirs)[-1] - self._burden(move[5])[-1]

    def _burden(self, rack: bytes) -> list[int]:
        """For each subset of a rack, what holding it is guessed to cost."""
        if rack not in self._burdens:
            costs = [self._edition.values[tile] + _TILE_BURDEN for tile in rack]
            self._burdens[rack] = subset_sums(costs)
        return self._burdens[rack]

    def _ordered(self, key: Key, top: int) -> list[Found | None]:
        """Moves by their guessed value, those that go out first, and then the pass."""
        cells, mine, _, _ = key
        worth = self._worths.get(mine)
        if worth is None:
            worth = [100_000] + [-100 * cost for cost in self._burden(mine)[1:]]
            self._worths[mine] = worth
        self._generator.search(cells, mine, top, worth)
        return [*self._generator.moves(top), None]

    def _search(self, key: Key, alpha: int, beta: int, depth: int) -> tuple[int, bool]:
        known = self._known.get(key)
        if known and (known.proven or known.depth >= depth):
            if known.low >= beta or known.low == known.high:
                return known.low, known.proven
            if known.high <= alpha:
                return known.high, known.proven
        if time.monotonic() > self._deadline:
            raise _OutOfTime
        best, best_move, proven = -_INFINITE, None, True
        if depth <= 1:
            best_move = self._ordered(key, 1)[0]
            best = self._guess(key, best_move)
            ends = best_move is not None and not best_move[5]
            if key[3] and (by_passing := self._guess(key, None)) > best:
                best, best_move, ends = by_passing, None, True
            proven = ends and best >= beta
        else:
            for move in self._candidates(key, known):
                value, certain = self._after(key, move, max(alpha, best), beta, depth)
                if value > best:
                    best, best_move = value, move
                if value >= beta:
                    proven = certain
                    break
                proven &= certain
        if len(self._known) < _MAX_ENTRIES or depth > 2:
            low, high = best if best > alpha else -_INFINITE, best if best < beta else _INFINITE
            self._known[key] = _Known(low, high, depth, proven, best_move)
        return best, proven

    def _candidates(self, key: Key, known: _Known | None) -> Iterator[Found | None]:
        """The likeliest move comes before the rest are listed, since it is often enough."""
        first = known.best if known else self._ordered(key, 1)[0]
        yield first
        went_out = False
        for move in self._ordered(key, 0):
            out = move is not None and not move[5]
            if move != first and not (out and went_out):  # only the best way out matters
                yield move
            went_out |= out
