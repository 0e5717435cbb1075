"""Draws the board in a terminal. It reads the same without colour, and is a valid board file."""

import functools
from collections.abc import Container, Mapping

from ...engine.edition import PREMIUMS
from ...engine.moves.board import Board
from ...formats.board import EMPTY_MARKS
from ..language import _
from ..style import paint

_painted = functools.cache(paint)
ROW_LABEL = 3
"""A row's number takes this many columns."""


def square_width(board: Board, narrow: bool) -> int:
    """Return the columns that a square takes: the longest tile on the board, and room for marks."""
    names = board.edition.alphabet.names
    return max((len(names[tile]) for tile in set(board.cells) if tile), default=1) + (
        1 if narrow else 2
    )


def board_lines(
    board: Board,
    marked: Container[int] = (),
    *,
    narrow: bool = False,
    arrows: Mapping[int, str] | None = None,
) -> list[str]:
    """Draw the board, with `marked` tiles in parentheses, or before a < if it is `narrow`.

    `arrows` are drawn on the squares where other words could start.
    """
    layout, names = board.edition.layout, board.edition.alphabet.names
    size, width, arrows = layout.size, square_width(board, narrow), arrows or {}

    def square(index: int) -> str:
        tile, symbol, arrow = board.cells[index], layout.symbols[index], arrows.get(index)
        if not tile:
            return _painted(
                (arrow or EMPTY_MARKS[symbol]).center(width), "arrow" if arrow else symbol
            )
        if index in marked:
            return _painted(
                (f"{names[tile]}<" if narrow else f"({names[tile]})").center(width), "new"
            )
        text = names[tile].center(width)
        return _painted(text[:-1] + arrow if arrow else text, "tile")

    lines = ["   " + "".join(chr(65 + column).center(width) for column in range(size))]
    for row in range(size):
        lines.append(f"{row + 1:2} " + "".join(map(square, range(row * size, (row + 1) * size))))
    return lines


def legend(board: Board) -> list[str]:
    """Return a line that explains each kind of premium square that the board has."""
    lines = []
    for symbol in "QTDqtd":
        if symbol in board.edition.layout.symbols:
            letter, word = PREMIUMS[symbol]
            kind = _("word") if word > 1 else _("letter")
            lines.append(f"{paint(f' {EMPTY_MARKS[symbol]} ', symbol)} {kind} ×{letter * word}")
    return lines


def board_text(board: Board, marked: Container[int] = ()) -> str:
    return "\n".join([*board_lines(board, marked), "  ".join(legend(board))])
