"""Searches an endgame by alpha-beta with null windows. Compiled by Cython, with `solver.pxd`.

A value is the spread that the player to move gains from here on. It is proven when it rests on
finished games alone, and on no guess at the horizon; the two kinds are kept in separate tables.

Going out swings twice the other rack under every rule set. Two passes bring back the same position,
so longer runs of them change no position's value: after a move, two passes count as the end.
"""

from array import array
from collections.abc import Callable, Collection

from ...engine.findings import UnreadableError
from ...lexicon.graphs.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ..moves.facts import *  # noqa: F403 (a plain import would clash with the C versions)
from ..moves.found_moves import *  # noqa: F403 (likewise)
from ..moves.live_board import LiveBoard, mixed
from ..moves.move import FoundMove
from ..moves.movegen import IS_COMPILED, MoveGenerator
from .line_cache import Hand, LineCache
from .transpositions import Transpositions
from .ways_out import WaysOut

INFINITE = 1 << 36
TO_THE_END = 1000
"""No game reaches this depth, so a search to it makes no guesses."""
_INFINITE, _TO_THE_END = INFINITE, TO_THE_END  # as C numbers, which other modules cannot import
_NO_MOVE = 0xFFFFFF
_TILE_BURDEN = 5
"""In a guess, a tile still held counts against its player: twice its value, and this much more."""
_NODES_A_TICK = 256 if IS_COMPILED else 1


class Solver:
    """An alpha-beta search that keeps its tables from one call to the next.

    The `stack` has the moves of each position on the way from the root, four cells each. They are
    the generator's facts and tiles, the most that the move can be worth, and an entry in the queue
    of moves to try: a guess at a move's value, above the 24 bits of its number.
    """

    def __init__(self, generator: MoveGenerator, tick: Callable[[], None]) -> None:
        """Make a solver. It calls `tick` every few milliseconds, which may raise to stop it."""
        self.generator, self.tick = generator, tick
        self.board = LiveBoard(self.generator.lines)
        self.cache = LineCache(self.generator, self.board)
        self.ways_out = WaysOut(self.cache)
        self.proven, self.guessed = Transpositions(1 << 21), Transpositions(1 << 18)
        self.stack = array("q", bytes(8 * 4 * 1024))
        self.nodes = self.guesses = 0

    def search(
        self,
        node: tuple[bytes, bytes, bytes, int],
        window: tuple[int, int],
        depth: int,
        barred: Collection[int] = (),
        first: int | None = None,
    ) -> tuple[int, int, bool]:
        """Return a position's value, the number of its best move, and whether it is proven.

        A value outside the window is only a bound. `barred` moves are left out, and `first` is
        tried first. At depth 1 the search never calls `tick`.
        """
        self._load(node[0], node[1], node[2])
        self.barred, guesses = barred, self.guesses
        hint = _NO_MOVE if first is None else first
        try:
            value = self._best(self.mine, self.theirs, node[3], window[0], window[1], depth, hint)
        except IndexError:  # plain Python walks a graph without verifying it first
            raise UnreadableError("lexicon/damaged") from None
        return value, self.chosen, self.guesses == guesses

    def guessed_values(self, node: tuple[bytes, bytes, bytes, int]) -> list[int]:
        """Return a guess at each move's value, by the move's number.

        Until the next search, `move` turns those numbers into moves.
        """
        self._load(node[0], node[1], node[2])
        count = self._list_moves(self.mine)
        self.ways_out.find(self.theirs)
        return [self._weigh(4 * move, self.mine, self.theirs, node[3]) for move in range(count)]

    def move(self, number: int) -> FoundMove | None:
        """Return the move with this number at the root that was last searched; None is the pass."""
        facts, tiles = self.stack[4 * number], self.stack[4 * number + 1]
        if not tiles:
            return None
        leave = self.mine.rack.part(rest_of(facts))
        size = self.board.lines.size
        return unpacked(self.cells, size, 100 * score_of(facts), facts, tiles, leave)

    def _load(self, cells: bytes, mine: bytes, theirs: bytes) -> None:
        self.cache.forget_hands_if_many()
        try:
            self.mine, self.theirs = self.cache.hand(mine), self.cache.hand(theirs)
            letters = self.mine.rack.letters[self.mine.rack.full]
            self.board.load(cells, letters | self.theirs.rack.letters[self.theirs.rack.full])
        except IndexError:
            raise UnreadableError("lexicon/damaged") from None
        self.cells, self.top = cells, 0

    def _value(
        self, mine: Hand, theirs: Hand, passes: int, alpha: int, beta: int, depth: int
    ) -> int:
        """Return a position's value from the tables, or else search it and store the result."""
        # Subtract the passes: adding them would give the key of their rack with one more tile.
        key = self.board.key ^ mine.key ^ mixed(theirs.key - passes)
        low, high, hint, work = -_INFINITE, _INFINITE, _NO_MOVE, 0
        if self.proven.find(key):
            low, high = self.proven.low, self.proven.high
            hint, work = self.proven.move, self.proven.weight
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high
        if (depth < _TO_THE_END or hint == _NO_MOVE) and self.guessed.find(key):
            known, hint = self.guessed, self.guessed.move
            if known.weight >= depth and (known.low >= beta or known.high <= alpha):
                self.guesses += 1
                return known.low if known.low >= beta else known.high
        self.nodes += 1
        if not self.nodes % _NODES_A_TICK:
            self.tick()
            self.proven.grow_if_crowded()
            self.guessed.grow_if_crowded()
        self.board.check_last_move()
        guesses, nodes = self.guesses, self.nodes
        best = self._best(mine, theirs, passes, alpha, beta, depth, hint)
        if best > alpha:
            hint = self.chosen
        if self.guesses == guesses:
            low, high = best if best > alpha else low, best if best < beta else high
            self.proven.keep(key, low, high, work + 1 + self.nodes - nodes, hint)
        else:
            low, high = best if best > alpha else -_INFINITE, best if best < beta else _INFINITE
            self.guessed.keep(key, low, high, depth, hint)
        return best

    def _best(
        self, mine: Hand, theirs: Hand, passes: int, alpha: int, beta: int, depth: int, hint: int
    ) -> int:
        """Return the value of the best move, and put its number in `chosen`."""
        base, guesses = self.top, self.guesses
        count = self._list_moves(mine)
        best, chosen = -_INFINITE, _NO_MOVE
        for move in range(count):
            facts = self.stack[base + 4 * move]
            value = score_of(facts) + 2 * theirs.points
            if not rest_of(facts) and value > best and (base or move not in self.barred):
                best, chosen = value, move
        queued = 0
        if best < beta:
            self.ways_out.find(theirs)
            for move in range(count):
                cell = base + 4 * move
                if not rest_of(self.stack[cell]) or (not base and move in self.barred):
                    continue
                guess = self._weigh(cell, mine, theirs, passes)
                most = self.stack[cell + 2]
                if most > max(alpha, best) and (self.stack[cell + 1] or passes > 1):
                    guess = _INFINITE if move == hint and depth > 1 else guess
                    self.stack[base + 4 * queued + 3] = guess * (1 << 24) + move
                    queued += 1
                elif most > best:
                    best, chosen = most, move
        self.top = base + 4 * count
        while queued and best < beta:
            entry = self._next_in_queue(base, queued)
            queued -= 1
            move, floor, before = entry & _NO_MOVE, max(alpha, best), self.guesses
            cell = base + 4 * move
            if depth == 1:
                value, queued = entry >> 24, 0
                self.guesses += 1
            elif self.stack[cell + 2] <= floor:
                value = self.stack[cell + 2]
            else:
                scout = best > -_INFINITE and floor + 1 < beta
                value = self._after(cell, mine, theirs, passes, floor, beta, depth, scout)
            if value > best:
                best, chosen = value, move
                if best >= beta and self.guesses == before:
                    self.guesses = guesses  # one proven move is enough, whatever the others were
        self.top, self.chosen = base, chosen
        return best

    def _after(
        self,
        cell: int,
        mine: Hand,
        theirs: Hand,
        passes: int,
        alpha: int,
        beta: int,
        depth: int,
        scout: bool,
    ) -> int:
        """Make a move, search the replies, take it back and return its value.

        With `scout`, a null window first asks whether it beats `alpha`.
        """
        facts, tiles, steps = self.stack[cell], self.stack[cell + 1], self.board.steps
        score, left = score_of(facts), self.cache.leave(mine, rest_of(facts))
        if tiles:
            self.board.make(start_of(facts), end_of(facts), tiles)
        passes = 2 if tiles else passes - 1
        depth -= depth < _TO_THE_END
        low = score - alpha - 1 if scout else score - beta
        value = score - self._value(theirs, left, passes, low, score - alpha, depth)
        if scout and alpha < value < beta:
            value = score - self._value(theirs, left, passes, score - beta, score - alpha, depth)
        self.board.unmake(steps)
        return value

    def _list_moves(self, hand: Hand) -> int:
        """Put a hand's moves on the stack, and return how many there are.

        The last is the pass, which lays no tiles and keeps them all.
        """
        cache, cell = self.cache, self.top
        for line in range(2 * self.board.lines.size):
            cache.find(line, hand)
            if cell + 4 * cache.count + 4 > len(self.stack):
                self.stack = array("q", bytes(self.stack) * 2 + bytes(8 * 4 * cache.count))
            for move in range(cache.count):
                self.stack[cell] = cache.pool[cache.first + 2 * move]
                self.stack[cell + 1] = cache.pool[cache.first + 2 * move + 1]
                cell += 4
        self.stack[cell] = hand.rack.full
        self.stack[cell + 1] = 0
        return (cell - self.top) // 4 + 1

    def _weigh(self, cell: int, mine: Hand, theirs: Hand, passes: int) -> int:
        """Note the most that a move can be worth, and return a guess at what it is worth."""
        facts = self.stack[cell]
        score, rest = score_of(facts), rest_of(facts)
        kept = mine.rack.points[rest]
        if not rest:
            most = guess = score + 2 * theirs.points
        elif passes == 1 and not self.stack[cell + 1]:
            most = guess = theirs.points - kept
        else:
            reply = self.ways_out.best_left(start_of(facts), end_of(facts))
            if reply < 0:
                most = _INFINITE
                lighter = 2 * (theirs.points - kept)
                guess = score + lighter + _TILE_BURDEN * (theirs.rack.held - popcount(rest))
            else:
                most = guess = score - reply - 2 * kept
        self.stack[cell + 2] = most
        return guess

    def _next_in_queue(self, base: int, queued: int) -> int:
        """Remove and return the queue's highest entry.

        Most positions need only a few entries, so sorting would not pay.
        """
        highest, last = base + 3, base + 4 * queued - 1
        entry = self.stack[highest]
        for cell in range(base + 7, last + 1, 4):
            if self.stack[cell] > entry:
                highest, entry = cell, self.stack[cell]
        self.stack[highest] = self.stack[last]
        return entry
