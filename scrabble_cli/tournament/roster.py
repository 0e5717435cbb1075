"""Reads the players of a tournament from a list or a spreadsheet."""

import itertools
import re
from typing import NamedTuple

from ..club.results import Participant
from ..engine.findings import Finding, ScrabbleError, UnreadableError, finding
from ..files.cells import Row, aligned_rows, ways_to_split
from ..files.kinds import is_workbook
from ..files.text import decode, one_line, split_lines, without_number
from ..formats.log.keywords import plain
from ..formats.log.players import usable_name
from ..sheets.vocabulary import read_heading, row_label, stands_for_no_name
from .notation import parse_rating

_OWN_HEADINGS = {
    "rating": r".*\b(ratings?|elo|reiting\w+)\b.*",
    "player": r"participants?|students?|pupils?|mokin(ys|iai)|(dalyviu |zaideju )?sarasas|roster|"
    r"forename",
}
_FILLERS = r"(?i)\b(student|pupil|your|mokinio|dalyvio|ir|and|am[žz]iaus|age)\b"
_USED = ("player", "surname", "rating", "team", "division")
_MOST_TITLE_ROWS = 3


class Roster(NamedTuple):
    """The players by their lines, and a warning of whatever else the file has."""

    players: list[tuple[int, Participant]]
    warnings: list[Finding]


def read_roster(data: bytes) -> Roster:
    """Read a row for each player. With no headings, a row can have only a name and a rating."""
    rows = [row for row in map(_without_comments, _rows(data)) if any(row.cells)]
    roles_by_row = [list(map(_role, row.cells)) for row in rows[: _MOST_TITLE_ROWS + 1]]
    headed = [n for n, roles in enumerate(roles_by_row) if {"player", "surname"} & set(roles)]
    if not headed:
        gaps = [below.line - above.line for above, below in itertools.pairwise(rows[:3])]
        if gaps[1:] and gaps[0] > gaps[1]:  # A line that stands apart may well be a title.
            raise UnreadableError("roster/row", text=rows[0].cells).located(line=rows[0].line)
        return Roster([*map(_unheaded, rows)], [])
    top = max(headed, key=lambda n: (sum(map(bool, roles_by_row[n])), n))
    roles, headings = roles_by_row[top], rows[top].cells
    if twice := [
        own for own, role in zip(headings, roles, strict=True) if role and roles.count(role) > 1
    ]:
        raise UnreadableError("roster/twice", columns=twice).located(line=rows[top].line)
    left_out = [cell for row in rows[:top] for cell in row.cells if cell]
    left_out += [own for own, role in zip(headings, roles, strict=True) if own and not role]
    players = []
    for row in rows[top + 1 :]:
        if any(row.cells[len(roles) :]):
            raise UnreadableError("roster/row", text=", ".join(row.cells)).located(line=row.line)
        players.append(_player(row, dict(zip(roles, row.cells, strict=False))))
    return Roster(players, [finding("roster/left-out", text=left_out)] if left_out else [])


def _rows(data: bytes) -> list[Row]:
    if is_workbook(data):
        from ..files.workbook import read_workbook

        sheets = [sheet for sheet in read_workbook(data) if not sheet.is_hidden]
        if len(sheets) > 1:
            raise UnreadableError("roster/sheets", sheets=[sheet.name for sheet in sheets])
        return sheets[0].rows if sheets else []
    text = decode(data).text
    lines = [Row(line, [one_line(raw).strip('"')]) for line, raw in enumerate(split_lines(text), 1)]
    aligned = aligned_rows(text)
    has_headings = any(sum(map(bool, map(_role, row.cells))) > 1 for row in aligned[:4])
    return next(ways_to_split(text), aligned if has_headings else lines)


def _without_comments(row: Row) -> Row:
    """Empty a row that is a comment, and cut any off its cells. A # alone is a heading."""
    cells = [re.sub(r"(^| )# .*", "", cell) for cell in row.cells]
    return row._replace(cells=[] if "".join(row.cells[:1]).startswith("# ") else cells)


def _role(text: str) -> str | None:
    for role, pattern in _OWN_HEADINGS.items():
        if re.fullmatch(pattern, plain(text[:100]).rstrip(":")):
            return role
    heading = read_heading(re.sub(_FILLERS, "", text))
    return heading.role if heading.is_known and not heading.side and heading.role in _USED else None


def _unheaded(row: Row) -> tuple[int, Participant]:
    cells = [cell for cell in row.cells if cell]
    if len(cells) > 1 and re.fullmatch(r"[0-9]+[.)]?", cells[0]):
        cells = cells[1:]
    if len(cells) == 1 and (rated := re.fullmatch(r"(.+) ([0-9]{3,4})", cells[0])):
        cells = [rated[1], rated[2]]
    is_a_section = read_heading(cells[0]).role in ("team", "division")
    if is_a_section or len(cells) > 2 or (cells[1:] and not cells[1][0].isdigit()):
        raise UnreadableError("roster/row", text=", ".join(cells)).located(line=row.line)
    return _player(row, dict(zip(("player", "rating"), cells, strict=False)))


def _player(row: Row, cells: dict[str | None, str]) -> tuple[int, Participant]:
    name = without_number(" ".join(filter(None, map(cells.get, ("player", "surname")))))
    try:
        if not name or ":" in name or stands_for_no_name(name) or row_label(name) or _role(name):
            raise UnreadableError("roster/no-name")
        team, division = (label_of(cells.get(role, "")) for role in ("team", "division"))
        rating = parse_rating(cells.get("rating", ""))
    except ScrabbleError as error:
        raise error.located(line=row.line) from None
    return row.line, Participant(usable_name(name.lstrip("-•* ")), rating, team, division)


def label_of(text: str) -> str:
    """Return a team's or a division's name without the marks that the file's lines use."""
    return one_line(re.sub("[,#]|^[-–]$", " ", text))
