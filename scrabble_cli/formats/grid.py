"""A score sheet in rows and columns, restated as the lines of a log.

It has a row for each turn, or a column or a group of columns for each player, or a row of points
for each player.
"""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.events import MAX_EVENTS
from ..engine.findings import UnreadableError
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..files.cells import Row, split_at, ways_to_split
from .dates import date_or_nothing
from .headings import Role, split_heading
from .jotting import action_of, in_capitals, parts_of
from .keywords import DEALING_KEYS, HEADER_KEYS, plain, recognise
from .line import number
from .own_csv import is_own, own_lines
from .players import name_key, usable_name
from .totals import deduction, is_deduction, is_label, names_the_winner

Lines = list[tuple[int, str]]
_TITLE_ROWS = 30
_ROWS_THAT_ONLY_RISE = 5
"""Points that rise for so many turns, for every player, are likely to be running totals."""
_IN_ORDER: tuple[Role | None, ...] = ("square", "way", "word", None, "score", "total")


class _Group(NamedTuple):
    """The columns of one player; or with no `name`, of whoever the row names."""

    name: str | None
    roles: dict[int, Role | None]
    shared: tuple[int, ...] = ()
    """Columns with the word or the square of whichever player has points in that row."""

    def cells(self, row: Row, role: Role | None) -> list[str]:
        columns = (column for column, own in self.roles.items() if own == role)
        return [cell for column in columns for cell in row.cells[column : column + 1] if cell]


def lines_of_text(text: str) -> Lines | None:
    """None if the text is no table."""
    if text.count("\n") > MAX_EVENTS:
        return None
    for rows in itertools.chain(ways_to_split(text), [split_at(r"\s{2,}", text)]):
        if (lines := _table(rows)) is not None:
            return lines
    lines = _table(split_at(r"[\s:,;+=]+", text)) or []  # so loose a table can hold only points
    is_points = all(re.fullmatch(r"\w+ = .*|Total: .*|.*: [-0-9 ]+", line) for _n, line in lines)
    return lines if lines and is_points else None


def lines_of_rows(rows: list[Row]) -> Lines:
    """A sheet with no headings has a line in each row."""
    lines = _table(rows)
    if lines is None:
        return [(row.line, " ".join(filter(None, row.cells))) for row in rows]
    return lines


def _table(rows: list[Row]) -> Lines | None:
    rows = [row for row in rows if re.search(r"\w|^\W?$", "".join(row.cells)) and any(row.cells)]
    if rows and is_own(rows[0]):
        return own_lines(rows)
    for index, row in enumerate(rows[:_TITLE_ROWS]):
        below = rows[index + 1 :]
        groups = _by_player(row, below)
        if groups and _is_subheading(below[0]):
            below = below[1:]
        if groups := groups or _by_turn(row, below):
            return [*_above(rows[:index], groups, row.line), *_turns(groups, below)]
        if (lines := _by_row(rows[index:])) is not None:
            return [*_above(rows[:index], [], row.line), *lines]
    return None


def _is_name(cell: str) -> bool:
    is_text = re.search(r"[^\W\d]", cell) and not re.search(r"=|:.|^[0-9]|[0-9]{2}", cell)
    return bool(is_text) and split_heading(cell)[1] != "" and not date_or_nothing(cell)


def _is_subheading(row: Row) -> bool:
    headings = [split_heading(cell) for cell in row.cells if cell]
    known = sum(bool(role) and not rest for role, rest in headings)
    return known > 1 and 2 * known > len(headings) and not any(map(_has_number, row.cells))


def _by_turn(row: Row, below: list[Row]) -> list[_Group]:
    """Headings for a row a turn. A column that shows no role is left out."""
    headed = [split_heading(cell)[0] for cell in row.cells]
    known = set(headed) - {None}
    if len(known) < 2 or not known & {"word", "score", "total"} or any(map(_has_number, row.cells)):
        return []
    if headed.count("score") > 1 and (headed.count("word") > 1 or "player" not in known):
        raise UnreadableError("log/columns").located(line=row.line)
    roles: dict[int, Role | None] = {}
    for column, role in sorted(enumerate(headed), key=lambda pair: pair[1] in (None, "number")):
        if role in (None, "number"):  # “Ėjimas” heads either numbers or words
            role = _role_by_content(column, below, has_heading=role is not None)
        if role and role not in roles.values():
            roles[column] = role
    return [_Group(None, roles)]


def _role_by_content(column: int, rows: list[Row], has_heading: bool) -> Role | None:
    cells = [cell for row in rows for cell in row.cells[column : column + 1] if cell]
    texts = [name_key(cell) for cell in cells if re.search(r"[^\W\d]", cell) and not is_label(cell)]
    if 2 * len(texts) <= max(len(cells), len(rows)):
        return None
    if not has_heading and MIN_PLAYERS <= len(set(texts)) <= min(MAX_PLAYERS, len(texts) - 1):
        return "player"
    return "word" if has_heading or all(in_capitals(cell) for cell in cells[:2]) else None


def _has_number(cell: str) -> bool:
    return any(part.kind == "number" for part in parts_of(cell))


def _by_player(row: Row, below: list[Row]) -> list[_Group]:
    """Names over their columns, if the rows below bear that out."""
    if not below:
        return []
    groups: list[_Group] = []
    shared: list[int] = []
    subheadings = below[0].cells if _is_subheading(below[0]) else []
    width = max(len(other.cells) for other in [row, *below[:_TITLE_ROWS]])
    pairs = itertools.zip_longest(row.cells, subheadings, fillvalue="")
    for column, (cell, under) in enumerate([*pairs, *[("", "")] * width][:width]):
        role, name = split_heading(cell)
        if _is_name(cell):
            name = usable_name(name if role else cell)
            if not groups or name_key(groups[-1].name or "") != name_key(name):
                groups.append(_Group(name, {}, tuple(shared)))
        elif cell and not role:
            return []
        elif not groups and role in ("word", "square", "number"):
            holds_words = _role_by_content(column, below, has_heading=True) is not None
            is_labels = any(
                _has_number(c) for other in below for c in other.cells[column : column + 1]
            )
            if role == "square" or (holds_words and (role == "word" or not is_labels)):
                shared.append(column)
        if groups:
            groups[-1].roles[column] = (
                split_heading(under)[0] or role or ("other" if under else None)
            )
    turns = below[bool(subheadings) :]
    groups = [group for group in groups if not _is_remarks(group, turns)]
    if not (MIN_PLAYERS <= len(groups) <= MAX_PLAYERS and turns):
        return []
    return groups if all(_holds_turns(group, turns) for group in groups) else []


def _is_remarks(group: _Group, rows: list[Row]) -> bool:
    """A single column with no figure in it is no player's."""
    cells = (cell for row in rows for cell in _written(group, row))
    is_turn = (part.kind != "text" or action_of(part.text) for c in cells for part in parts_of(c))
    return "word" not in group.roles.values() and not any(is_turn)


def _holds_turns(group: _Group, rows: list[Row]) -> bool:
    texts = (" ".join(_written(group, row)) for row in rows[:2])
    first = next(filter(None, texts), "")
    parts = parts_of(first)
    if any(part.kind != "text" or action_of(part.text) for part in parts):
        return sum(part.kind == "text" for part in parts) < 3 and not date_or_nothing(first)
    return first in ("-", "–")


def _written(group: _Group, row: Row) -> list[str]:
    own = [cell for role in _IN_ORDER for cell in group.cells(row, role)]
    shared = [cell for column in group.shared for cell in row.cells[column : column + 1] if cell]
    return shared + own if own else []


def _above(rows: list[Row], groups: list[_Group], line: int) -> Iterator[tuple[int, str]]:
    """Title rows, among which “Data” and its like are keys; and the players."""
    titles = []
    players = [group.name for group in groups if group.name]
    for row in rows:
        first, *rest = [cell.replace("#", " ") for cell in row.cells if cell]
        label, _colon, value = first.partition(":")
        key = recognise(label.strip(), HEADER_KEYS)
        key = None if key in DEALING_KEYS else key
        values = [value.strip(), *rest] if value.strip() else rest
        if key and values and not (key == "players" and players):
            yield row.line, f"{key} = {(', ' if key == 'players' else ' ').join(values)}"
        elif not rest and date_or_nothing(first):
            yield row.line, f"date = {first}"
        elif key != "players":
            titles += [first, *rest]
    if titles and not any(
        recognise(row.cells[0].rstrip(":"), HEADER_KEYS) == "title" for row in rows
    ):
        yield rows[0].line, f"title = {' '.join(titles)}"
    if players:
        yield line, f"players = {', '.join(players)}"


def _turns(groups: list[_Group], rows: list[Row]) -> Iterator[tuple[int, str]]:
    _refuse_rising(groups, rows)
    totals: dict[str, int] = {}
    for row in rows:
        whole = " ".join(filter(None, row.cells))
        if names_the_winner(whole) or is_label(whole):  # a totals row may have been left empty
            continue
        label = _label(row, groups)
        if split_heading(label) == ("other", "") or plain(label) in ("place", "vieta"):
            continue  # a figure worked out from the totals
        is_footer = _is_footer(row, groups)
        for group in groups:
            name = group.name or "".join(group.cells(row, "player"))
            if is_footer:
                yield from _footer(group, row)
            elif is_deduction(label) and (cells := _written(group._replace(shared=()), row)):
                yield row.line, deduction(name, cells[0])
            elif written := _with_score(group, row, totals.get(name_key(name), 0)):
                prefix = [f"{usable_name(name)}:"] if name else []
                racks = [f"rack={rack.replace(' ', '')}" for rack in group.cells(row, "rack")]
                text = " ".join(prefix + written + racks).replace("#", " ")
                yield row.line, " # ".join([text, *group.cells(row, "note")])
            for cell in group.cells(row, "total"):
                totals[name_key(name)] = number(cell) or 0


def _label(row: Row, groups: list[_Group]) -> str:
    """What a row says to the left of the players' columns."""
    return " ".join(filter(None, row.cells[: min(groups[0].roles)])) if groups[0].name else ""


def _with_score(group: _Group, row: Row, last_total: int) -> list[str]:
    """With only a running total, the score is its rise. A total beside nothing is no turn."""
    written, totals = _written(group, row), group.cells(row, "total")
    has_score = group.cells(row, "score") or any(map(_has_number, group.cells(row, None)))
    if not totals or has_score or (total := number(totals[0])) is None:
        return written
    if written == totals and (total == last_total or "score" in group.roles.values()):
        return []
    return [*written[:-1], str(total - last_total), *totals]


def _is_footer(row: Row, groups: list[_Group]) -> bool:
    """VISO in a player's own column, with its points, is left for the log's reader to judge."""
    if is_label(_label(row, groups)) and all(_written(group, row) for group in groups):
        return True
    if any(group.shared for group in groups):
        return False
    words = {c for group in groups for c, role in group.roles.items() if role in ("word", None)}
    labels = [column for column, cell in enumerate(row.cells) if is_label(cell)]
    return any(
        column not in words or " " in row.cells[column] or ":" in row.cells[column]
        for column in labels
    )


def _footer(group: _Group, row: Row) -> Iterator[tuple[int, str]]:
    if group.name:
        figures = [cell for cell in _written(group, row) if number(cell) is not None]
        if figures:
            yield row.line, f"Total: {group.name} {figures[-1]}"
    else:
        cells = [cell for cell in row.cells if cell and not is_label(cell)]
        if cells:
            yield row.line, f"Total: {' '.join(dict.fromkeys(cells))}"


def _refuse_rising(groups: list[_Group], rows: list[Row]) -> None:
    def only_rises(group: _Group) -> bool:
        cells = [
            cell for row in rows if not _is_footer(row, groups) for cell in _written(group, row)
        ]
        figures = [figure for cell in cells if (figure := number(cell)) is not None]
        is_bare = set(group.roles.values()) == {None} and len(figures) == len(cells)
        one_a_row = all(len(_written(group, row)) < 2 for row in rows)
        rises = figures == sorted(figures) and len(set(figures)) >= _ROWS_THAT_ONLY_RISE
        return is_bare and one_a_row and rises

    if all(map(only_rises, groups)):
        raise UnreadableError("log/rising").located(line=rows[0].line)


def _by_row(rows: list[Row]) -> Lines | None:
    """A name and then all that player's points, perhaps under a row that numbers the turns."""
    last_is_total = False
    if rows and not _is_name(next(filter(None, rows[0].cells))):
        total = next((n for n, cell in enumerate(rows[0].cells) if is_label(cell)), None)
        last_is_total = total is not None
        rows = [row._replace(cells=row.cells[: total and total + 1]) for row in rows[1:]]
    if not MIN_PLAYERS <= len(rows) <= MAX_PLAYERS:
        return None
    filled = [[cell for cell in row.cells if cell] or [""] for row in rows]
    names = [usable_name(cells[0]) for cells in filled]
    are_points = all(number(cell) is not None for cells in filled for cell in cells[1:])
    is_one_turn = all(len(set(cells[1:])) == 1 and len(cells) < 4 for cells in filled)
    is_long = min(map(len, filled)) > 2 and (last_is_total or not is_one_turn)
    if not (are_points and is_long and all(map(_is_name, names)) and len(set(names)) == len(names)):
        return None
    lines = [(rows[0].line, f"players = {', '.join(names)}")]
    figures = [cells[1:-1] if last_is_total else cells[1:] for cells in filled]
    for turn in itertools.zip_longest(*figures):
        for row, name, points in zip(rows, names, turn, strict=True):
            if points:
                lines.append((row.line, f"{name}: {points}"))
    if last_is_total:
        for name, cells in zip(names, filled, strict=True):
            lines.append((rows[-1].line, f"Total: {name} {cells[-1]}"))
    return lines
