"""Reads a text or a workbook's sheet: as a table if it is one, and otherwise as typed lines."""

import itertools
import re
import statistics

from ..club.results import Occasion
from ..engine.findings import UnreadableError
from ..engine.moves.notation import parse_square
from ..files.cells import Row, aligned_rows, ways_to_split
from ..files.text import MAX_FILE
from ..formats.log.keywords import ACTIONS, recognise
from ..formats.log.line import split_header
from ..formats.log.reader import LogLines, sort_lines
from .model import Cell, Cells, Directions, Sheet, SheetEntry
from .points import SURELY_A_GAME
from .table.rows import cells_of, read_table
from .titles import occasion_after
from .typed.page import read_typed
from .vocabulary import read_heading

_MOST_MOVES_ON_PAPER = 400
"""This is twice the tiles of the largest set. A longer list of scored words is not a game."""
_SPARE_LINES = 100


def read_text(text: str, directions: Directions, folder: str, edition: str | None) -> Sheet:
    """Read a text that is in none of the exact formats."""
    if table := table_in(text, directions):
        return table
    lines = sort_lines(text)
    rows = [[Cell(body, line)] for line, body in lines.bodies.items()]
    return _typed_game(lines, rows, folder, edition)


def table_in(text: str, directions: Directions) -> Sheet | None:
    """Read a text as a table, or return None if no separator makes it one."""
    if _has_log_lines(text):
        return None
    for rows in itertools.chain(ways_to_split(text, most=MAX_FILE), [aligned_rows(text)]):
        if table := read_table(cells_of(rows), directions, Occasion()):
            return table
    return None


def is_a_table(text: str) -> bool:
    """Return whether a text is a table, even one that cannot be read."""
    try:
        return table_in(text, Directions()) is not None
    except UnreadableError:
        return True


def _has_log_lines(text: str) -> bool:
    """Return whether a header key or a named move is near the top, which rules out a table."""
    lines = text[:2000].splitlines()[:30]
    return any(split_header(line) or re.match(r"[^:,;\t]+: +\w+ +[^\W\d]", line) for line in lines)


def read_worksheet(
    rows: list[Row], name: str, directions: Directions, folder: str, edition: str | None
) -> Sheet:
    """Read one sheet of a workbook. Its `name` is empty if there is no other."""
    cells = cells_of(rows, name)
    division = (occasion_after(name, Occasion()) or Occasion()).division
    sheet = read_table(cells, directions, Occasion(division=division))
    sheet = sheet or _typed_game(LogLines({}, {}, {}), cells, folder, edition)
    return sheet._replace(account=sheet.account._replace(sheet_name=name))


def _typed_game(lines: LogLines, rows: list[Cells], folder: str, edition: str | None) -> Sheet:
    """Read typed lines. The start of a long list is read first, to refuse it quickly."""
    start = rows[: _MOST_MOVES_ON_PAPER + _SPARE_LINES]
    if len(start) < len(rows):
        _if_a_game(read_typed(lines._replace(keys=dict(lines.keys)), start, folder, edition))
    return _if_a_game(read_typed(lines, rows, folder, edition))


def _if_a_game(sheet: Sheet) -> Sheet:
    """Refuse typed lines that are some other kind of list, such as one of ratings."""
    entries = [entry for row in sheet.rows for entry in row.entries]
    if sheet.lines.keys or not entries or any(map(_is_like_a_log, entries[:5])):
        return sheet
    events = [entry.event for entry in entries if entry.event]
    scores = [event.score or 0 for event in events if event.is_unplaced]
    is_too_large = len(scores) > 2 and statistics.median(scores) >= SURELY_A_GAME
    headings = map(read_heading, [*sheet.titles, *(c.text for c in sheet.account.rows_left_out)])
    is_standings = any(heading.is_known and heading.role == "standing" for heading in headings)
    is_too_long = len(scores) > _MOST_MOVES_ON_PAPER
    if is_too_large or is_too_long or is_standings or 2 * len(events) < len(entries):
        raise UnreadableError("no-games/text")
    return sheet


def _is_like_a_log(entry: SheetEntry) -> bool:
    """Return whether a line starts with a square, a key, a keyword, or a name and a colon."""
    first, *rest = entry.cell.text.split()
    has_a_key = rest[:1] == ["="] or first.endswith(":")
    return bool(parse_square(first) or has_a_key or recognise(first, ACTIONS))
