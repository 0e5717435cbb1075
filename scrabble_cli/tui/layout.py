"""Shares out a screen of any size among the board, the panel, the rack and the notes."""

from itertools import zip_longest
from typing import NamedTuple

import click

from ..referee.places import PlaceChoice
from ..render.text.board import ROW_LABEL, board_lines, legend, square_width
from ..render.text.large import LARGE_SQUARES, SquareSize, large_board_lines
from ..session.questions import SetupQuestion
from ..session.session import Session
from .panel import COLUMN_WIDTH, LIST_WIDTH, column_panel, list_panel, standings
from .view import Display, rack_lines
from .widths import padded, wrapped

_NOTE_ROWS = 6
"""A larger board or panel must leave this many rows for the notes."""
_GAP = 2


class Frame(NamedTuple):
    """A frame holds the lines above the prompt. `first_row` is the line of the board's row 1."""

    lines: list[str]
    first_row: int
    square: SquareSize | None
    """This is None where no board is drawn."""

    def square_at(self, x: int, y: int, size: int) -> int | None:
        """Return the square at a position on the screen, or None if that is off the board."""
        if self.square is None:
            return None
        row = (y - self.first_row) // self.square.rows
        column = (x - ROW_LABEL) // self.square.columns
        return row * size + column if 0 <= row < size and 0 <= column < size else None


def frame(session: Session, shown: Display, notes: list[str], width: int, height: int) -> Frame:
    """Lay out the board and the panel, or the panel alone for points, then the rack and the notes.

    On a short screen the notes are cut to as few as three lines, and then the top lines go.
    """
    below, square = wrapped(notes, width), None
    if session.state.header.points_alone:
        rows = height - max(_NOTE_ROWS - 2, len(below))
        body = _panel(session, width - _GAP, max(rows, len(standings(session))))
        body = [f" {line}" for line in body]
    else:
        room = height - _NOTE_ROWS
        square = _square_size(session, width, room)
        body = _with_panel(session, _board(shown, square), square, width, room)
    body += rack_lines(session)
    if isinstance(session.question, SetupQuestion):
        body = body[: max(0, height - len(below))]  # The choices matter more than an empty board.
    room = max(height - len(body), min(3, height))
    if len(below) > room:
        # Once a game is over the last lines are kept, since they say who won and what to do next.
        below = below[-room:] if session.state.ending else below[:room]
    hidden = max(0, len(body) + len(below) - height)
    return Frame(body[hidden:] + below, 1 - hidden, square)


def _square_size(session: Session, width: int, height: int) -> SquareSize:
    """Return the largest square with which the board fits, and leaves room for a panel."""
    board = session.state.board
    side = board.edition.layout.size
    for size in LARGE_SQUARES:
        is_wide_enough = ROW_LABEL + side * size.columns + _GAP + LIST_WIDTH <= width
        if is_wide_enough and 1 + side * size.rows <= height:
            return size
    narrow = ROW_LABEL + side * square_width(board, narrow=False) > width
    return SquareSize(square_width(board, narrow), 1)


def _board(shown: Display, square: SquareSize) -> list[str]:
    arrows = _arrows(shown.placing)
    if square in LARGE_SQUARES:
        return large_board_lines(shown.board, square, shown.marked, arrows)
    narrow = square.columns < square_width(shown.board, narrow=False)
    return board_lines(shown.board, shown.marked, narrow=narrow, arrows=arrows)


def _arrows(placing: PlaceChoice | None) -> dict[int, str]:
    """Return an arrow for each square where a place that is not picked starts. ↘ is both ways."""
    arrows: dict[int, str] = {}
    for index, move in enumerate(placing.places if placing else []):
        if placing and index != placing.picked:
            arrow = "↓" if move.down else "→"
            arrows[move.start] = arrow if arrows.get(move.start, arrow) == arrow else "↘"
    return arrows


def _with_panel(
    session: Session, board: list[str], square: SquareSize, width: int, height: int
) -> list[str]:
    """Put the panel beside the board or, where there is no room, the standings under it."""
    edge = ROW_LABEL + session.state.header.edition.layout.size * square.columns
    if edge + _GAP + LIST_WIDTH > width:
        compact = (" ".join(click.unstyle(line).split()) for line in standings(session))
        return board + wrapped([" | ".join(compact)], width)
    beside = width - edge - _GAP
    if square in LARGE_SQUARES:
        height = len(board)
    elif _has_room_for_columns(session, beside, height):
        board = [*board, "", *legend(session.state.board)][: max(len(board), height)]
    rows = zip_longest(board, _panel(session, beside, max(len(board), height)), fillvalue="")
    return [padded(left, edge + _GAP) + right for left, right in rows]


def _has_room_for_columns(session: Session, width: int, height: int) -> bool:
    needed = len(session.state.header.players) * COLUMN_WIDTH
    return width >= max(needed, LIST_WIDTH + 10) and height >= 10


def _panel(session: Session, width: int, height: int) -> list[str]:
    """Return a column for each player if there is room for those, and otherwise a list."""
    if _has_room_for_columns(session, width, height):
        return column_panel(session, width, height)
    return list_panel(session, min(width, LIST_WIDTH + 20), height)
