"""Defines the values that a sheet is read into, whether it was typed or is a table."""

from typing import Literal, NamedTuple

from ..club.results import Occasion
from ..engine.events import Event
from ..engine.findings import Finding, finding
from ..formats.log.players import name_key
from ..formats.log.reader import LogLines
from .vocabulary import Label

Points = Literal["turn", "running", "game"]
"""A sheet's figures are each turn's points, running totals, or the scores of whole games."""


class Directions(NamedTuple):
    """The user's instructions for reading a sheet, from `--columns` and `--points`."""

    columns: tuple[str, ...] = ()
    points: Points | None = None

    @classmethod
    def parse(cls, columns: str | None, points: Points | None) -> "Directions":
        return cls(tuple(role.strip() for role in columns.split(",")) if columns else (), points)


class Cell(NamedTuple):
    """A piece of text as it was written, with its position. A typed line has no column."""

    text: str
    row: int
    column: int | None = None
    sheet: str = ""

    @property
    def letter(self) -> str:
        """Return the column's name in a spreadsheet: A to Z, then AA, and so on."""
        letters, number = "", 0 if self.column is None else self.column + 1
        while number:
            number, last = divmod(number - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters

    @property
    def address(self) -> str:
        """Return an address such as `Sheet!B3`, with only the parts that this cell has."""
        own = f"{self.letter}{self.row}" if self.letter else ""
        return "!".join(filter(None, [self.sheet, own]))

    def finding(self, key: str, **facts: object) -> Finding:
        """Return a finding that quotes this cell, and gives its address."""
        place = {"at": self.address} if self.address else {}
        return finding(key, **{"text": self.text, **place, **facts}).at(self.row)


Cells = list[Cell]


def filled(row: Cells) -> Cells:
    return [cell for cell in row if cell.text]


def as_one_cell(row: Cells) -> Cell:
    """Return a whole row for quoting, at the address of its first cell that is not empty."""
    return filled(row)[0]._replace(text=" ".join(cell.text for cell in filled(row)))


class SheetEntry(NamedTuple):
    """One player's part of a row. It has no `event` if it is empty or has a `fault`."""

    cell: Cell
    name: str | None
    event: Event | None = None
    fault: Finding | None = None
    is_withdrawn: bool = False
    label: Label | None = None
    place: int = 0
    """`label` and `place` are its row's label and index, set when a game's entries are listed."""

    @property
    def player(self) -> str:
        """Return the player's name in a form that is the same for all its spellings."""
        return name_key(self.name or "")

    @property
    def points(self) -> int | None:
        """Return the figure of a move or of points with no word, or None for any other entry."""
        return self.event.score if self.event and self.event.kind == "play" else None

    @property
    def word(self) -> str:
        return self.event.text if self.event and self.event.kind == "play" else ""


class Grouping(NamedTuple):
    """The marks that separate games' rows: a game's name, and a table's or a turn's number."""

    game: str = ""
    restarts: int = 0
    """This counts how often the headings have been repeated below a row of totals."""
    number: str = ""


class SheetRow(NamedTuple):
    """A row that has entries for players. `winner` is the cell that names who won, if any."""

    cell: Cell
    entries: list[SheetEntry]
    label: Label | None = None
    occasion: Occasion = Occasion()
    grouping: Grouping = Grouping()
    winner: Cell | None = None


class UsedColumn(NamedTuple):
    """A column that was read, with its heading and role. `player` is set if it is one player's."""

    heading: Cell
    role: str
    player: str | None = None


class Account(NamedTuple):
    """A description of how a sheet was read, with what was used and left out, for its report."""

    columns: list[UsedColumn]
    columns_left_out: list[Cell]
    rows_left_out: list[Cell]
    totals: list[Cell]
    sheets_left_out: list[str]
    points: Points = "turn"
    sheet_name: str = ""

    @property
    def is_plain(self) -> bool:
        """Return whether there is nothing to report, as when every typed line was a turn."""
        return self == empty_account()


class Sheet(NamedTuple):
    """A sheet's rows, before it is decided whether they are one game or the results of many.

    `strays` are the rows that have figures but fit nowhere. `suggested` is the kind of points that
    the layout implies, if any.
    """

    lines: LogLines
    titles: list[str]
    players: list[str]
    rows: list[SheetRow]
    strays: list[Cell]
    account: Account
    suggested: Points | None = None

    @property
    def entries(self) -> list[SheetEntry]:
        """The entries of the rows that have no label."""
        return [entry for row in self.rows if row.label is None for entry in row.entries]


def empty_account() -> Account:
    return Account([], [], [], [], [])
