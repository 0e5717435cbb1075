"""Reads a table row by row, so that each row is a title, a heading, a row of entries or a stray."""

from ...club.results import Occasion
from ...engine.findings import UnreadableError
from ...files.cells import MAX_CELLS, Row
from ...formats.dates import dates_in_a_column
from ...formats.log.header import KeyValue
from ...formats.log.players import usable_name
from ...formats.log.reader import LogLines
from ..model import (
    Cell,
    Cells,
    Directions,
    Grouping,
    Sheet,
    SheetRow,
    UsedColumn,
    as_one_cell,
    empty_account,
    filled,
)
from ..titles import is_numbered, key_in, occasion_after
from ..vocabulary import action_of, is_remark, row_label
from .choice import only_layout
from .columns import (
    Column,
    Section,
    columns_of,
    content_of,
    has_figures,
    split_into_sections,
)
from .entries import entry_of, label_of, named_winner
from .layouts import TURN_ROLES, TableLayout
from .transposition import with_players_in_columns

_MOST_SECTIONS = 100


def cells_of(rows: list[Row], sheet: str = "") -> list[Cells]:
    """Give each cell its address, and drop the rows and the last columns that are empty."""
    rows = [row for row in rows if any(row.cells)]
    width = max((n + 1 for row in rows for n, text in enumerate(row.cells) if text), default=0)
    if width * len(rows) > 10 * MAX_CELLS:
        raise UnreadableError("limit/cells", limit=10 * MAX_CELLS)
    texts = ((row.line, (row.cells + [""] * width)[:width]) for row in rows)
    return [[Cell(text, line, n, sheet) for n, text in enumerate(own)] for line, own in texts]


def read_table(rows: list[Cells], directions: Directions, occasion: Occasion) -> Sheet | None:
    """Read rows as a table. Return None if they may yet be typed lines."""
    titles, sections = split_into_sections(with_players_in_columns(rows))
    if len(sections) > _MOST_SECTIONS:
        raise UnreadableError("no-games/table")
    reader = _Reader(occasion)
    for row in titles:
        reader.read_title(row)
    is_a_table = False
    for section in sections:
        columns = columns_of(section) if section.rows else []
        if layout := only_layout(section, columns, directions):
            reader.read_section(section, columns, layout)
        else:
            reader.leave_out(section)
            has_numbers = any(column.content == "number" for column in columns)
            is_a_table |= has_numbers and any(column.heading.is_known for column in columns)
    if is_a_table and not reader.sheet.rows:
        raise UnreadableError("no-games/table")
    return reader.sheet if reader.sheet.rows else None


class _Reader:
    """Gathers a table's rows, and keeps track of the date, round and game that they fall under."""

    def __init__(self, occasion: Occasion) -> None:
        self.sheet = Sheet(LogLines({}, {}, {}), [], [], [], [], empty_account())
        self._occasion = occasion
        self._game, self._restarts = "", 0

    def read_title(self, row: Cells) -> None:
        whole = as_one_cell(row)
        key, value = key_in(row) or ("", "")
        if key:
            self.sheet.lines.keys[key] = KeyValue(value, whole.row)
        else:
            self.sheet.titles.append(whole.text)
        occasion = occasion_after(whole.text, self._occasion) or self._occasion
        is_a_name = not key and any(map(str.isalpha, whole.text)) and not occasion.round
        if key == "event" or (is_a_name and not occasion.event):
            occasion = occasion._replace(event=value or whole.text)
        self._occasion = occasion

    def leave_out(self, section: Section) -> None:
        """Name a section that holds no games, such as standings below the results."""
        rows = section.headings + section.rows
        self.sheet.account.rows_left_out.extend(map(as_one_cell, rows))
        if any(map(has_figures, rows)):
            self.sheet.strays.append(as_one_cell(rows[0]))

    def read_section(self, section: Section, columns: list[Column], layout: TableLayout) -> None:
        self._account_for(columns, layout)
        dated = layout.shared.get("date")
        dates = dates_in_a_column(row[dated.place].text for row in section.rows) if dated else {}
        self._note_heading()
        for row in section.rows:
            if not has_figures(row) and section.is_heading(row):
                self._note_heading()
            elif renamed := _with_other_players(layout, row):
                layout = renamed
                self._note_heading()
            elif self._is_title(row, layout):
                self.sheet.account.rows_left_out.append(as_one_cell(row))
            else:
                self._read_row(row, layout, dates)

    def _account_for(self, columns: list[Column], layout: TableLayout) -> None:
        account, roles = self.sheet.account, layout.roles()
        account.columns.extend(UsedColumn(column.top, role, name) for role, column, name in roles)
        used = {column.place for _role, column, _name in roles}
        unused = [c for c in columns if c.place not in used and (c.top.text or any(c.texts))]
        account.columns_left_out.extend(column.top for column in unused)
        if not self.sheet.rows:
            players = [usable_name(side.name) for side in layout.sides if side.name]
            self.sheet = self.sheet._replace(players=players, suggested=layout.suggested)

    def _note_heading(self) -> None:
        """Count a heading below a row of totals as the start of another game."""
        self._restarts += bool(self.sheet.rows) and self.sheet.rows[-1].label == "total"

    def _is_title(self, row: Cells, layout: TableLayout) -> bool:
        """Return whether a row has nothing for any player, and note what it says of later rows."""
        text = as_one_cell(row).text
        scores = [row[column.place].text for column in layout.with_role("score")]
        own = [row[column.place].text for column in layout.with_role("player", *TURN_ROLES)]
        has_scores = any(content_of(score) in ("number", "two scores") for score in scores)
        if has_scores and not key_in(row):
            return False
        if is_numbered(text, "game"):
            self._game = text
            return True
        if len(filled(row)) <= 2 and (occasion := occasion_after(text, self._occasion)):
            self._occasion = occasion
            return True
        is_lone_name = layout.suggested == "game" and not any(scores) and sum(map(bool, own)) < 2
        is_outside = not any(own) and content_of(text) != "number"
        return is_remark(text) or row_label(text) is not None or is_lone_name or is_outside

    def _read_row(self, row: Cells, layout: TableLayout, dates: dict[str, tuple[str, ...]]) -> None:
        said = {role: row[column.place].text for role, column in layout.shared.items()}
        label = label_of(row, layout)
        occasion = self._occasion
        if label is None:
            self._occasion = occasion._replace(division=said.get("division") or occasion.division)
            self._game = said.get("game") or self._game
            occasion = self._occasion._replace(
                dates=dates.get(said["date"], ()) if said.get("date") else occasion.dates,
                event=said.get("event") or occasion.event,
                round=said.get("round") or occasion.round,
            )
        entries = [entry_of(side, row, layout, label) for side in layout.sides]
        winner = named_winner(row, layout, entries)
        game = Grouping(self._game, self._restarts, said.get("number", ""))
        self.sheet.rows.append(SheetRow(as_one_cell(row), entries, label, occasion, game, winner))


def _with_other_players(layout: TableLayout, row: Cells) -> TableLayout | None:
    """Return the layout under a later row of players' names, or None for any other row."""
    names = [row[side.columns[0][1].place].text for side in layout.sides if side.name]
    are_names = all(name.istitle() and not (action_of(name) or row_label(name)) for name in names)
    if not names or not are_names or len(set(names)) < len(names) or has_figures(row):
        return None
    sides = [side._replace(name=name) for side, name in zip(layout.sides, names, strict=True)]
    return layout._replace(sides=sides)
