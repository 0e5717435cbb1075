"""Holds a board as it was seen, with its doubtful squares, and finds its blanks' letters."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..engine.alphabet import AS_BLANK, LETTER
from ..engine.findings import Finding, finding
from ..engine.moves.board import Board
from ..lexicon.lexicon import Lexicon

EMPTY, UNNAMED_BLANK = 0, AS_BLANK
"""A square may be empty, or hold a blank whose letter is not known."""


class SeenBoard(NamedTuple):
    """The likeliest board, and for each square in doubt what it may hold, the likeliest first.

    The board's own blanks always have a letter. Where that is only a guess, the square is in doubt.
    """

    board: Board
    doubts: Mapping[int, tuple[int, ...]]
    marks_blanks: bool = True
    """This is false for a typed board with no blank on it, which may just not have marked any."""
    inferred: frozenset[int] = frozenset()
    """These squares have blanks whose letters come from the lexicon, and not from a person."""

    def with_tile(self, square: int, tile: int) -> "SeenBoard":
        """Return the board with one square settled."""
        doubts = {other: tiles for other, tiles in self.doubts.items() if other != square}
        return self._replace(board=with_tile(self.board, square, tile), doubts=doubts)

    def is_unnamed_blank(self, square: int) -> bool:
        """Return whether a square seems to hold a blank that could stand for several letters."""
        blanks = [tile for tile in self.doubts.get(square, ()) if tile & AS_BLANK]
        return bool(self.board.cells[square] & AS_BLANK) and len(blanks) > 1

    def as_written(self) -> Board:
        """Return the board with no letter on the blanks whose letter is only a guess."""
        cells = enumerate(self.board.cells)
        written = (UNNAMED_BLANK if self.is_unnamed_blank(at) else tile for at, tile in cells)
        return self.board._replace(cells=bytes(written))

    def candidates(self, square: int) -> list[str]:
        """Return what a doubtful square may hold as text: a dot if empty, and ? for any blank."""
        alphabet, tiles = self.board.edition.alphabet, self.doubts[square]
        is_any_letter = sum(bool(tile & AS_BLANK) for tile in tiles) >= len(alphabet.letters) - 1
        names = (
            "?" if tile & AS_BLANK and is_any_letter else alphabet.names[tile] for tile in tiles
        )
        return list(
            dict.fromkeys(name if tile else "." for name, tile in zip(names, tiles, strict=True))
        )

    def doubt(self, key: str, squares: Iterable[int]) -> Finding:
        """Return a finding that names some doubtful squares, each with its candidates."""
        name = self.board.edition.layout.name
        return finding(
            key, squares=[f"{name(at)} ({' '.join(self.candidates(at))})" for at in sorted(squares)]
        )


def with_tile(board: Board, square: int, tile: int) -> Board:
    return board._replace(cells=board.cells[:square] + bytes([tile]) + board.cells[square + 1 :])


def runs_through(board: Board, square: int) -> list[bytes]:
    """Return the letters of the words across and down that have a square, if it holds a tile."""
    size = board.edition.layout.size
    row, column = divmod(square, size)
    runs = []
    for line, at in (
        (board.cells[row * size : (row + 1) * size], column),
        (board.cells[column::size], row),
    ):
        run = line[:at].rpartition(b"\0")[2] + line[at:].partition(b"\0")[0]
        if line[at] and len(run) > 1:
            runs.append(bytes(tile & LETTER for tile in run))
    return runs


def count_non_words(runs: Iterable[bytes], lexicon: Lexicon) -> int:
    """Return how many runs are no words. One with a blank that has no letter may be any word."""
    return sum(0 not in run and not lexicon.has(run) for run in runs)


def fitting_letters(board: Board, square: int, lexicon: Lexicon | None) -> list[int]:
    """Return the letters with which a blank makes only words, common ones first, or else all.

    Another blank with no letter in the same word may stand for anything.
    """
    every = list(range(1, len(board.edition.alphabet.letters)))
    if lexicon is None:
        return every

    def is_word(run: bytes) -> bool:
        start, blank, end = run.partition(b"\0")
        return any(is_word(start + bytes([c]) + end) for c in every) if blank else lexicon.has(run)

    runs = {letter: runs_through(with_tile(board, square, letter), square) for letter in every}
    fitting = [c for c in every if all(run.count(0) > 2 or is_word(run) for run in runs[c])]
    fitting.sort(
        key=lambda c: not all(0 in run or lexicon.usage(run) == "common" for run in runs[c])
    )
    return fitting or every


def with_blanks_named(
    board: Board, doubts: Mapping[int, tuple[int, ...]], lexicon: Lexicon | None
) -> SeenBoard:
    """Give each blank with no letter those that the lexicon leaves. One alone is no doubt."""
    named, settled = dict(doubts), board
    for square, likeliest in enumerate(board.cells):
        tiles = doubts.get(square, (likeliest,))
        if UNNAMED_BLANK in tiles:
            blanks = [letter | AS_BLANK for letter in fitting_letters(board, square, lexicon)]
            named[square] = tuple(
                own for tile in tiles for own in (blanks if tile == UNNAMED_BLANK else [tile])
            )
        if likeliest == UNNAMED_BLANK:
            settled = with_tile(
                settled, square, fitting_letters(settled, square, lexicon)[0] | AS_BLANK
            )
    doubts = {square: tiles for square, tiles in named.items() if len(tiles) > 1}
    inferred = frozenset(at for at, tile in enumerate(board.cells) if tile == UNNAMED_BLANK)
    return SeenBoard(settled, doubts, inferred=inferred)


def with_squares_settled(
    seen: SeenBoard, tiles: dict[int, int], lexicon: Lexicon | None
) -> SeenBoard:
    """Return the board with a person's corrections, and its blanks' letters worked out afresh."""
    cells, doubts = bytearray(seen.board.cells), {}
    for square in seen.inferred:
        cells[square] = UNNAMED_BLANK
    for square, tile in tiles.items():
        cells[square] = tile
    for square in seen.doubts.keys() - tiles.keys():
        unnamed = (UNNAMED_BLANK if tile & AS_BLANK else tile for tile in seen.doubts[square])
        doubts[square] = tuple(dict.fromkeys(unnamed))
    return with_blanks_named(seen.board._replace(cells=bytes(cells)), doubts, lexicon)
