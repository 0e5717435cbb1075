"""The board in a terminal. It reads the same without colour, and reads back as a board file."""

import functools
from collections.abc import Container

from ..engine.board import Board
from ..engine.edition import PREMIUMS
from ..formats.board import EMPTY_MARKS
from .language import _
from .style import paint

_painted = functools.cache(paint)


def board_lines(board: Board, marked: Container[int] = (), *, narrow: bool = False) -> list[str]:
    """`marked` tiles stand in parentheses, or before a star on a `narrow` board."""
    layout, names = board.edition.layout, board.edition.alphabet.names
    size = layout.size
    widest = max((len(names[tile]) for tile in board.cells if tile), default=1)
    width = widest + (1 if narrow else 2)

    def square(index: int) -> str:
        tile, symbol = board.cells[index], layout.symbols[index]
        if not tile:
            return _painted(EMPTY_MARKS[symbol].center(width), symbol)
        if index not in marked:
            return _painted(names[tile].center(width), "tile")
        return _painted((f"{names[tile]}*" if narrow else f"({names[tile]})").center(width), "new")

    lines = ["   " + "".join(chr(65 + column).center(width) for column in range(size))]
    for row in range(size):
        lines.append(f"{row + 1:2} " + "".join(map(square, range(row * size, (row + 1) * size))))
    return lines


def legend(board: Board) -> list[str]:
    lines = []
    for symbol in "QTDqtd":
        if symbol in board.edition.layout.symbols:
            letter, word = PREMIUMS[symbol]
            kind = _("word") if word > 1 else _("letter")
            lines.append(f"{paint(f' {EMPTY_MARKS[symbol]} ', symbol)} {kind} ×{letter * word}")
    return lines


def board_text(board: Board, marked: Container[int] = ()) -> str:
    return "\n".join([*board_lines(board, marked), "  ".join(legend(board))])
