"""Turns the generator's packed moves into objects. Compiled, with `found_moves.pxd`."""

from collections.abc import Iterator, Sequence
from typing import overload

from .facts import *  # noqa: F403 (a plain import would clash with the C versions)
from .move import FoundMove

_new_tuple = tuple.__new__
"""Makes a named tuple without a call to its constructor, which is written in Python."""


def unpacked(
    cells: bytes, size: int, value: int, facts: int, tiles: int, leave: bytes
) -> FoundMove:
    """Return a packed move as a `FoundMove`. `cells` is the board that was searched."""
    line, along = (start_of(facts) - 1) // (size + 1), (start_of(facts) - 1) % (size + 1)
    down, length = line >= size, end_of(facts) - start_of(facts)
    square = along * size + line - size if down else line * size + along
    step, board = size if down else 1, cells
    word = spelled = bytearray(length)
    for index in range(length):
        tile = board[square + index * step]
        if not tile:
            tile, tiles = tiles & 127, tiles >> 7
        spelled[index] = tile
    return _new_tuple(FoundMove, (value, score_of(facts), square, down, bytes(word), leave))


class FoundMoves(Sequence[FoundMove]):
    """Every move of a position, best first. A move's object is made only when it is read.

    `numbers` has each move's value, facts and tiles, and `leaves` each part of the rack.
    """

    def __init__(
        self, numbers: Sequence[int], cells: bytes, size: int, leaves: list[bytes]
    ) -> None:
        self._numbers, self._cells, self._size, self._leaves = numbers, cells, size, leaves

    def __len__(self) -> int:
        return len(self._numbers) // 3

    def __iter__(self) -> Iterator[FoundMove]:
        return iter(self[:])

    @overload
    def __getitem__(self, index: int) -> FoundMove: ...
    @overload
    def __getitem__(self, index: slice) -> list[FoundMove]: ...
    def __getitem__(self, index: int | slice) -> FoundMove | list[FoundMove]:
        parts = self._numbers, self._cells, self._size, self._leaves
        if isinstance(index, slice):
            return _moves_at(range(len(self))[index], parts[0], parts[1], parts[2], parts[3])
        return _moves_at([range(len(self))[index]], parts[0], parts[1], parts[2], parts[3])[0]


def _moves_at(
    ranks: Sequence[int], numbers: Sequence[int], cells: bytes, size: int, leaves: list[bytes]
) -> list[FoundMove]:
    moves = []
    for rank in ranks:
        value, facts, tiles = numbers[3 * rank], numbers[3 * rank + 1], numbers[3 * rank + 2]
        moves.append(unpacked(cells, size, value, facts, tiles, leaves[rest_of(facts)]))
    return moves
