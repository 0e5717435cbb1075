"""Tiles on a board, and a scored move. Both are immutable."""

from collections.abc import Iterator
from typing import NamedTuple

from ..alphabet import LETTERS_OF, RACK_TILES_OF
from ..edition import Edition


class Word(NamedTuple):
    """A run of tiles on the board, with its squares and its points."""

    squares: range
    tiles: bytes
    score: int = 0

    @property
    def letters(self) -> bytes:
        """Return the word with each blank as the plain letter that it stands for."""
        return self.tiles.translate(LETTERS_OF)


class Move(NamedTuple):
    """A scored move.

    `placed` maps squares to new tiles, in reading order. The main word is first in `words`.
    """

    placed: dict[int, int]
    words: tuple[Word, ...]
    score: int
    bingo: bool

    @property
    def start(self) -> int:
        return self.words[0].squares.start

    @property
    def down(self) -> bool:
        return self.words[0].squares.step > 1

    @property
    def from_rack(self) -> bytes:
        """Return the new tiles as they stood on the rack, where a blank has no letter."""
        return bytes(self.placed.values()).translate(RACK_TILES_OF)


class Board(NamedTuple):
    """The tiles on a board. `cells` has a byte for each square, which is 0 if it is empty."""

    edition: Edition
    cells: bytes

    @classmethod
    def empty(cls, edition: Edition) -> "Board":
        return cls(edition, bytes(edition.layout.size**2))

    @property
    def is_empty(self) -> bool:
        return not self.cells.lstrip(b"\0")

    def after(self, move: Move) -> "Board":
        cells = bytearray(self.cells)
        for square, tile in move.placed.items():
            cells[square] = tile
        return Board(self.edition, bytes(cells))

    def tiles(self) -> bytes:
        """Return the tiles on the board as they stood on a rack, where a blank has no letter."""
        return self.cells.translate(RACK_TILES_OF, b"\0")

    def unseen(self, seen: bytes = b"") -> bytes:
        """Return the tiles of the set that are neither on the board nor in `seen`, sorted."""
        used = self.tiles() + seen
        counts = enumerate(self.edition.counts)
        return b"".join(bytes([tile]) * (count - used.count(tile)) for tile, count in counts)

    def overdrawn(self, more: bytes) -> int | None:
        """Return a tile of `more` that the set lacks, counting those on the board, or None."""
        used, counts = self.tiles() + more, self.edition.counts
        for tile in dict.fromkeys(more):
            if used.count(tile) > counts[tile]:
                return tile
        return None

    def words(self) -> Iterator[Word]:
        """Yield every run of two or more tiles, across and then down."""
        size = self.edition.layout.size
        for step, stride in ((1, size), (size, 1)):
            for first in range(0, size * stride, stride):
                start = first
                for run in self.cells[first : first + size * step : step].split(b"\0"):
                    if len(run) > 1:
                        yield Word(range(start, start + len(run) * step, step), run)
                    start += (len(run) + 1) * step
