"""Measures the XML of an XLSX or ODS file before calamine may open it.

calamine makes room for the whole rectangle around a sheet's cells, and copies a shared or repeated
text into each cell that has it. So a small file can take any amount of memory.
"""

import re
from collections import Counter, defaultdict
from typing import NamedTuple
from xml.parsers import expat

from ..engine.findings import UnreadableError
from .cells import MAX_CELLS

MAX_UNPACKED = 16 * 1024 * 1024


class MergedRows(NamedTuple):
    """The first and last rows of a merged cell, and its column, all counted from 0."""

    first: int
    last: int
    column: int


def refuse_size(characters: int) -> None:
    """Refuse a workbook whose cells hold more text than the limit."""
    if characters > MAX_UNPACKED:
        raise UnreadableError("limit/unpacked", limit=MAX_UNPACKED >> 20)


def with_errors_as_text(xml: bytes) -> bytes:
    """Retype error cells such as #N/A as text, since calamine would show them as empty or 0."""
    xml = re.sub(rb"""(<(?:\w+:)?c\s[^<>]*\bt=["'])e\b""", rb"\1str", xml)
    error_cell = rb'<table:table-cell\s[^<>]*calcext:value-type="error"'
    return re.sub(error_cell, lambda found: _without_value(found[0]), xml)


def _without_value(tag: bytes) -> bytes:
    return re.sub(rb'\soffice:[\w-]*value[\w-]*="[^"]*"', b"", tag) + b' office:value-type="string"'


class Survey:
    """Counts a workbook's cells and their text, and notes the merged cells of an ODS file."""

    def __init__(self) -> None:
        self.merged: dict[str, list[MergedRows]] = defaultdict(list)
        self._sheet = ""
        self._earlier_cells = self._height = self._width = 0
        self._row = self._column = 0
        self._row_repeats = self._cell_repeats = 1
        self._characters = 0
        self._shared_lengths: list[int] = []
        self._shared_uses: Counter[int] = Counter()
        self._inside = ""
        """This is `si` in a shared string, `index` in a cell that refers to one, or else empty."""

    def measure(self, xml: bytes) -> None:
        """Go through one part of the workbook, and refuse it as soon as it has too many cells."""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = self._refuse
        parser.Parse(xml, True)

    def characters(self) -> int:
        """Return the length of all the cells' text, with each repeat counted."""
        lengths = enumerate(self._shared_lengths)
        return self._characters + sum(length * self._shared_uses[n] for n, length in lengths)

    def _refuse(self, *_declared: object) -> None:
        raise UnreadableError("file/workbook")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        """Follow an opening tag of either format, to keep track of the current sheet and cell."""
        said = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier_cells += self._height * self._width
                self._height = self._width = self._row = 0
                self._sheet, self._inside = said.get("name", ""), ""
            case "si":
                self._shared_lengths.append(0)
                self._inside = "si"
            case "row":
                self._row, self._column = int(said.get("r", self._row + 1)), 0
            case "c":
                self._go_to(said.get("r", ""))
                self._inside = "index" if said.get("t") == "s" else ""
            case "table-row":
                self._row_repeats = max(1, int(said.get("number-rows-repeated", 1)))
                self._row, self._column = self._row + self._row_repeats, 0
            case "table-cell" | "covered-table-cell":
                self._start_ods_cell(said)
            case "s":  # ODS writes a run of spaces as this element
                self._count(int(said.get("c", 1)))
            case "v" | "is" | "f" | "p":
                self._fill()

    def _start_ods_cell(self, said: dict[str, str]) -> None:
        if (span := int(said.get("number-rows-spanned", 1))) > 1:
            top = self._row - 1
            self.merged[self._sheet].append(MergedRows(top, top + span - 1, self._column))
        self._cell_repeats = max(1, int(said.get("number-columns-repeated", 1)))
        self._column += self._cell_repeats
        if any("value" in name or name == "formula" for name in said):
            self._fill()
            self._count(len(said.get("string-value", "")) + len(said.get("formula", "")))

    def _text(self, text: str) -> None:
        if self._inside == "si":
            self._shared_lengths[-1] += len(text)
        elif self._inside == "index" and text.strip().isdigit():
            self._shared_uses[int(text)] += 1
        else:
            self._count(len(text))

    def _count(self, characters: int) -> None:
        self._characters += max(0, characters) * self._row_repeats * self._cell_repeats

    def _go_to(self, reference: str) -> None:
        """Move to the cell of a reference such as `B7`, or to the next column if there is none."""
        if not (found := re.fullmatch("([A-Z]+)([0-9]+)", reference.upper())):
            self._column += 1
            return
        self._row, self._column = int(found[2]), 0
        for letter in found[1][:8]:
            self._column = self._column * 26 + ord(letter) - ord("A") + 1

    def _fill(self) -> None:
        """Extend the sheet's rectangle to the current cell, and refuse too many cells in all."""
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._earlier_cells + self._height * self._width > MAX_CELLS:
            raise UnreadableError("limit/cells", limit=MAX_CELLS)
