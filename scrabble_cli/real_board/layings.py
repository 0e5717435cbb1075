"""Lists the moves that can have led to a known last board. Each is a part of one of its runs.

A board part way through the game is then just the set of its filled squares, kept as bits.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..engine.moves.board import Board, Move
from ..engine.moves.notation import Square
from ..engine.moves.scoring import lay


class Laying(NamedTuple):
    """A move, with its new squares as bits."""

    squares: int
    move: Move


def bits_of(squares: Iterable[int]) -> int:
    return sum(1 << square for square in squares)


class Layings:
    """The moves that lay some of the `last` board's tiles on a board that has others of them."""

    def __init__(self, last: Board) -> None:
        self.last, self.all_squares = (
            last,
            bits_of(at for at, tile in enumerate(last.cells) if tile),
        )
        self.runs = [word.squares for word in last.words()]
        own = [bits_of(run) for run in self.runs]
        self.near = [
            bits_of(
                {
                    at
                    for run, other in zip(self.runs, own, strict=True)
                    if other & bits
                    for at in run
                }
            )
            for bits in own
        ]
        """Only these squares, its own and those of the runs that cross it, affect a run's moves."""

    def board(self, filled: int) -> Board:
        cells = (tile if filled >> at & 1 else 0 for at, tile in enumerate(self.last.cells))
        return self.last._replace(cells=bytes(cells))

    def after(self, filled: int) -> Iterator[Laying]:
        """Yield every move that can be made once these squares are filled."""
        for number in range(len(self.runs)):
            yield from self.in_run(number, filled)

    def in_run(self, number: int, filled: int) -> Iterator[Laying]:
        """Yield the moves along one run. A lone tile that makes two words counts as across."""
        run, edition = self.runs[number], self.last.edition
        is_filled = [bool(filled >> at & 1) for at in run] + [False]
        board, size = None, edition.layout.size
        for first in (n for n in range(len(run)) if not is_filled[n - 1]):
            for stop in (n for n in range(first + 2, len(run) + 1) if not is_filled[n]):
                new = [at for at in run[first:stop] if not filled >> at & 1]
                if not (0 < len(new) <= edition.rack_size and self._is_joined(new, filled)):
                    continue
                board = board or self.board(filled)
                tiles = bytes(self.last.cells[at] for at in run[first:stop])
                move = lay(board, Square(*divmod(run[first], size), run.step > 1), tiles)
                if not (move.down and len(new) == 1 and len(move.words) > 1):
                    yield Laying(bits_of(new), move)

    def _is_joined(self, new: list[int], filled: int) -> bool:
        layout = self.last.edition.layout
        if not filled:
            return layout.centre in new
        return any(filled >> other & 1 for at in new for other in layout.neighbours(at))
