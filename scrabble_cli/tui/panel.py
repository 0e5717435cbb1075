"""Draws the totals and the score sheet, as a narrow list or as a column for each player."""

import functools
from itertools import zip_longest
from typing import NamedTuple

from ..engine.audit.report import audit
from ..engine.ending import outcome
from ..engine.state import State
from ..formats.log.line import clock_text
from ..render.language import _, current_language, tiles
from ..render.score_sheet import ScoreRow, sheet_rows
from ..render.style import paint
from ..render.text.board import legend
from ..render.text.large import large_number
from ..render.text.moves import action_text
from ..session.session import Session
from .widths import fitted, padded, width_of

LIST_WIDTH = 30
COLUMN_WIDTH = 13
"""A player's column needs this width, for a large total of three digits and a gap."""
_WIDEST_COLUMN = 26
_ROOMY_COLUMN = 16
"""A column that is narrower than this has no rule beside it, and no numbers for its turns."""
_WITH_SQUARES = 20
"""A column of this width has room for a move's square as well as its word."""
_SHEET_ROWS = 12
"""The totals grow only while they leave this many rows, or half of the panel, to the sheet."""


class _Seat(NamedTuple):
    """What the panel says of one player. `mark` is > for the player on turn and * for a winner."""

    mark: str
    name: str
    total: int
    clock: str
    style: str | None

    def line(self, width: int) -> str:
        figures = f" {self.total:4}" + (f" {self.clock:>6}" if self.clock else "")
        return self.painted(f"{self.mark} {fitted(self.name, width - len(figures) - 2)}{figures}")

    def painted(self, text: str) -> str:
        return paint(text, self.style) if self.style else text


def _seats(session: Session) -> list[_Seat]:
    """Describe each player. While racks are still being asked for, none is deducted."""
    state, result = session.state, outcome(session.state)
    is_asking = session.awaited_rack is not None
    seats = []
    for seat, name in enumerate(state.header.players):
        mark, style = " ", "faint" if seat in state.gone else None
        if seat == state.on_turn and not (state.ending or is_asking):
            mark, style = ">", "good"
        elif seat in result.winners and not is_asking:
            mark, style = "*", "good"
        total = state.totals[seat] if is_asking else result.scores[seat]
        clock = clock_text(session.clock.left(seat)) if session.clock else ""
        seats.append(_Seat(mark, name, total, clock, style))
    return seats


def _status(session: Session) -> list[str]:
    """Return the count of the bag, where that is known, and a warning if the clock is paused."""
    state, lines = session.state, []
    if not state.header.points_alone:
        lines.append(_("In the bag: {tiles}").format(tiles=tiles(state.bag)))
    if session.clock and session.clock.paused:
        lines.append(paint(_("The clock is paused."), "bad"))
    return lines


def standings(session: Session, width: int = LIST_WIDTH) -> list[str]:
    """Return a line for each player's total and clock, and then the count of the bag."""
    return [*(seat.line(width) for seat in _seats(session)), *_status(session)]


@functools.lru_cache(maxsize=1)
def _rows(state: State, _language: str) -> list[ScoreRow]:
    """Return the score sheet. It is cached, since a key does not change it."""
    return sheet_rows(audit(state.record()))


def _action(state: State, row: ScoreRow, with_square: bool) -> str:
    """Say in a few words what a row was."""
    if row.entry is None:
        return row.what
    text = action_text(state, row.entry)
    return text.partition(" ")[2] if row.kind == "play" and not with_square else text


def list_panel(session: Session, width: int, height: int) -> list[str]:
    """Return the standings, the latest rows of the sheet one under another, and the legend."""
    state = session.state
    top = standings(session, width)
    bottom = [] if state.header.points_alone else legend(state.board)
    room = max(0, height - len(top) - len(bottom) - 2)
    rows = _rows(state, current_language())[::-1][:room][::-1]
    longest_name = max(map(width_of, state.header.players))
    sheet = []
    for row in rows:
        points = f"{row.points:+4}" if row.points else ""
        spare = width - 4 - len(points)
        named = min(longest_name, spare // 2 + 1, (width - 8) // 2 + 1)
        name = fitted(state.header.players[row.seat], named)
        fits = width_of(_action(state, row, with_square=True)) <= spare - named
        action = fitted(_action(state, row, with_square=fits), spare - named)
        sheet.append(f"{row.turn or '':>2} {name} {action}{points}")
    return [*top, "", *sheet, *[""] * (room - len(sheet) + 1), *bottom]


def column_panel(session: Session, width: int, height: int) -> list[str]:
    """Return a column for each player, with a large total over as many turns as will fit."""
    state, seats, status = session.state, _seats(session), _status(session)
    share = (width + 1) // len(seats)
    gap = paint(" │ ", "faint") if share >= _ROOMY_COLUMN else "  "
    inner = (width + width_of(gap)) // len(seats) - width_of(gap)
    scale = _scale(seats, inner, height - len(status) - 4 - min(_SHEET_ROWS, height // 2))
    inner = min(inner, max(_WIDEST_COLUMN, 12 * scale))
    heads = [_head(seat, inner, scale) for seat in seats]
    room = max(0, height - len(status) - len(heads[0]) - 1)
    sheet = _sheet_columns(state, current_language(), inner, room)
    columns = [[*head, *cells] for head, cells in zip(heads, sheet, strict=True)]
    lines = [
        gap.join(padded(cell, inner) for cell in cells)
        for cells in zip_longest(*columns, fillvalue="")
    ]
    return [*lines, *[""] * (height - len(lines) - len(status)), *status]


def _scale(seats: list[_Seat], width: int, height: int) -> int:
    """Return the largest scale at which the totals fit, allowing for three digits at least."""
    digits = max(3, *(len(str(seat.total)) for seat in seats))
    return max(1, min(width // (4 * digits - 1), 2 * height // 5))


def _head(seat: _Seat, width: int, scale: int) -> list[str]:
    """Return the top of a player's column: the name, the total both large and plain, the clock."""
    large = [row if len(row) <= width else "" for row in _large_number(seat.total, scale)]
    mark = seat.mark.strip() and f"{seat.mark} "
    figures = f"{seat.clock}{seat.total:>{max(0, width - len(seat.clock))}}"
    lines = [fitted(mark + seat.name, width), *large, figures]
    return [*map(seat.painted, lines), paint("─" * width, "faint")]


_large_number = functools.lru_cache(maxsize=64)(large_number)


@functools.lru_cache(maxsize=1)
def _sheet_columns(state: State, language: str, width: int, height: int) -> list[list[str]]:
    """Return each player's latest rows. Where only points are kept, they have the running total."""
    columns: list[list[str]] = [[] for _name in state.header.players]
    for row in _rows(state, language):
        figures = f" {row.points:+}" if row.points else ""
        if state.header.points_alone:
            figures += f" {row.totals[row.seat]:4}"
        number = f"{row.turn:2} " if row.turn and width >= _ROOMY_COLUMN else ""
        spare = width - len(number) - len(figures)
        action = _action(state, row, width >= _WITH_SQUARES)
        if row.kind == "leftover" and len(action) > spare:
            action = "…" + action[len(action) - spare + 1 :]  # The tiles or their sum come last.
        cell = number + fitted(action, spare) + figures
        columns[row.seat].append(paint(cell, "faint") if row.withdrawn else cell)
    hidden = max(0, max(map(len, columns)) - height)
    return [column[hidden:] for column in columns]
