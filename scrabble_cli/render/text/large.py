"""Draws a board and numbers large enough to be read from across a table.

A character is twice as tall as it is wide, so half blocks give the shapes their edges.
"""

import functools
from collections.abc import Container, Mapping
from typing import NamedTuple

from ...engine.edition import PREMIUMS, Edition
from ...engine.moves.board import Board
from ..language import _
from ..style import edge_of, paint, use_colour
from .board import ROW_LABEL

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SHAPES = """
### .#. ### ### #.# ### ### ### ### ### ...
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ...
#.# .#. ### ### ### ### ### ..# ### ### ###
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ...
### ### ### ### ..# ### ### ..# ### ### ...
"""
_DOTS = dict(
    zip(
        "0123456789-",
        zip(*map(str.split, _SHAPES.strip().splitlines()), strict=True),
        strict=True,
    )
)
_HALF_BLOCKS = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}


class SquareSize(NamedTuple):
    """The characters that one square takes, with the gap that parts it from the next."""

    columns: int
    rows: int


LARGE_SQUARES = (SquareSize(6, 3), SquareSize(4, 2))


def large_number(number: int, scale: int) -> list[str]:
    """Draw a number in digits of 3 by 5 dots, each dot `scale` columns wide."""
    dots = [".".join(row) for row in zip(*(_DOTS[digit] for digit in str(number)), strict=True)]
    rows = ["".join(dot * scale for dot in row) for row in dots for _copy in range(scale)]
    if len(rows) % 2:
        rows.append("." * len(rows[0]))
    return [
        "".join(_HALF_BLOCKS[upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]


def large_board_lines(
    board: Board, size: SquareSize, marked: Container[int], arrows: Mapping[int, str]
) -> list[str]:
    """Draw the board with a value on each tile, and `arrows` where other words could start.

    The `marked` tiles are brighter or, without colour, have ^^^ under them.
    """
    edition, colour = board.edition, use_colour()
    side, width = edition.layout.size, size.columns - 1

    def square(index: int) -> tuple[str, ...]:
        tile, arrow = board.cells[index], arrows.get(index)
        if tile:
            style = "new" if index in marked else "tile"
            return _square(_face(edition, tile, width), style, arrow or " ", size, colour)
        symbol = edition.layout.symbols[index]
        style = f"large {'arrow' if arrow else symbol}"
        return _square((arrow or _label(symbol)).center(width), style, " ", size, colour)

    letters = "".join(chr(65 + column).center(width) + " " for column in range(side))
    lines = [" " * ROW_LABEL + letters]
    for row in range(side):
        strips = zip(*map(square, range(row * side, (row + 1) * side)), strict=True)
        for number, strip in enumerate(strips):
            label = f"{row + 1:2} " if number == size.rows - 2 else " " * ROW_LABEL
            lines.append(label + "".join(strip))
    return lines


def _face(edition: Edition, tile: int, width: int) -> str:
    """Return a tile's letter with its value after it, or alone if both do not fit."""
    letter = edition.alphabet.names[tile]
    face = letter + str(edition.values[tile]).translate(_SUBSCRIPTS)
    if len(face) > width:
        return letter[:width].center(width)
    before = min((width - len(letter)) // 2, width - len(face))
    return (" " * before + face).ljust(width)


def _label(symbol: str) -> str:
    """Return what an empty square shows, such as W×3 for a triple word."""
    if symbol in ".*":
        return "·" if symbol == "." else "*"
    letter, word = PREMIUMS[symbol]
    kind = _("word") if word > 1 else _("letter")
    return f"{kind[0].upper()}×{letter * word}"


@functools.cache
def _square(face: str, style: str, gap: str, size: SquareSize, colour: bool) -> tuple[str, ...]:
    """Return a square's lines. Without colour only a tile has a body, in reverse video."""
    width = len(face)
    if colour:
        top, bottom = (paint(half * width, edge_of(style)) for half in "▄▀")
        face = paint(face, style)
    elif style in ("tile", "new"):
        top, bottom = "▄" * width, ("^" if style == "new" else "▀") * width
        face = paint(face, "reverse")
    else:
        top = bottom = " " * width
    return (top + " ", face + gap, bottom + " ")[-size.rows :]
