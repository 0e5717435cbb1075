"""Remembers the moves of each board line for each rack. Compiled, with `line_cache.pxd`.

A move changes only a few lines, so an endgame's search finds most of a position's moves here.
"""

from array import array

from ..moves.facts import *  # noqa: F403 (a plain import would clash with the C versions)
from ..moves.live_board import LiveBoard, mixed
from ..moves.movegen import MoveGenerator
from ..moves.rack import Rack
from ..sizes import *  # noqa: F403 (a plain import would clash with the C versions)

_FIRST_MOVES, _MOST_MOVES = 1 << 15, 1 << 21
_MOST_STARTS = 1 << 21
"""The racks are forgotten when a position is loaded, if they hold more cells than this."""


class Hand:
    """A rack that is met in the search. `leaves` caches the hands left of it, by bit mask.

    It keeps a copy of its latest index entry for each line, where the processor finds it sooner.
    """

    def __init__(self, rack: Rack, tiles: bytes) -> None:
        self.rack = rack
        self.rack.load(tiles, len(tiles))
        self.points = self.rack.points[self.rack.full]
        self.line_key, self.where = zeros(LINES), zeros(LINES)
        self.key = mixed(1 << 40)  # far from the numbers that a board's keys are mixed from
        for tile in tiles:
            self.key = mixed(self.key + tile)
        self.leaves: list[Hand | None] = [None] * (self.rack.full + 1)


class LineCache:
    """A cache of generated moves, keyed by the state of a line and by a hand.

    A move in the `pool` is two cells, the generator's facts and tiles.
    """

    def __init__(self, generator: MoveGenerator, board: LiveBoard) -> None:
        self.generator, self.board = generator, board
        self.hands: dict[bytes, Hand] = {}
        self.starts = self.room = self.clearings = 0
        self._clear(_FIRST_MOVES)

    def forget_hands_if_many(self) -> None:
        if self.starts > _MOST_STARTS:
            self.hands, self.starts = {}, 0

    def hand(self, tiles: bytes) -> Hand:
        """Return the hand for these sorted tiles, making it on first use."""
        hand = self.hands.get(tiles)
        if hand is None:
            rack = Rack(self.generator.graph, self.generator.edition)
            hand = self.hands[tiles] = Hand(rack, tiles)
            self.starts += len(rack.starts) + len(rack.steps) + 1500  # 1500 is for its tables
        return hand

    def leave(self, hand: Hand, rest: int) -> Hand:
        """Return the hand that is left when only the tiles in the mask `rest` are kept."""
        if rest == hand.rack.full:
            return hand
        left = hand.leaves[rest]
        if left is None:
            left = hand.leaves[rest] = self.hand(hand.rack.part(rest))
        return left

    def find(self, line: int, hand: Hand) -> None:
        """Look up a hand's moves on a line, and generate them if they are not cached.

        There are `count` of them in the `pool`, from cell `first`. The first `outs` of them go out.
        """
        key = self.board.line_key[line] ^ hand.key ^ self.board.lines.empty << 20 ^ self.clearings
        if hand.line_key[line] != key:
            if self.index[2 * (key & self.last)] != key:
                self._generate(line, hand, key)
            hand.line_key[line], hand.where[line] = key, self.index[2 * (key & self.last) + 1]
        where = hand.where[line]
        self.first, self.outs, self.count = where >> 40, where >> 20 & 0xFFFFF, where & 0xFFFFF

    def _generate(self, line: int, hand: Hand, key: int) -> None:
        generator = self.generator
        count = generator.search_line(line, hand.rack)
        self.lines_kept += 1
        crowded = self.lines_kept > self.last and self.room < _MOST_MOVES
        if crowded or self.used + 2 * count > len(self.pool):
            self._clear(max(min(4 * self.room, _MOST_MOVES), 1 << int(count).bit_length()))
        outs, others = 0, count
        for found in range(0, 4 * count, 4):
            if rest_of(generator.found[found + 2]):
                others -= 1
                cell = self.used + 2 * others
            else:
                cell = self.used + 2 * outs
                outs += 1
            self.pool[cell] = generator.found[found + 2]
            self.pool[cell + 1] = generator.found[found + 3]
        self.index[2 * (key & self.last)] = key
        self.index[2 * (key & self.last) + 1] = self.used << 40 | outs << 20 | count
        self.used += 2 * count

    def _clear(self, room: int) -> None:
        """Empty the cache, and give it room for `room` moves."""
        if room != self.room:
            self.pool = array("q", [0]) * (2 * room)
        self.room, self.last = room, room // 4 - 1
        self.index = array("q", [0]) * (room // 2)
        self.used = self.lines_kept = 0
        self.clearings += 1
