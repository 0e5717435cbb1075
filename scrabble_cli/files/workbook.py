"""The sheets of an XLSX, ODS or XLS file.

calamine makes room for the whole rectangle around a sheet's cells, so that is measured first. An
XLS cannot be measured so, and goes to xlrd, which keeps only the cells that exist.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from xml.parsers import expat

from ..engine.findings import ScrabbleError, UnreadableError
from .cells import MAX_CELLS, Row, cell_text
from .kinds import is_zipped

MAX_UNPACKED = 16 * 1024 * 1024


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """The sheets that have something on them, by name."""
    try:
        sheets = dict(_zipped(data) if is_zipped(data) else _old_excel(data))
    except (ScrabbleError, KeyboardInterrupt, MemoryError, ImportError):
        raise
    except BaseException:  # the libraries raise anything at damage, even a Rust panic
        raise UnreadableError("file/workbook") from None
    return {name: rows for name, rows in sheets.items() if any(any(row.cells) for row in rows)}


def _rows(values: Iterable[Iterable[object]]) -> list[Row]:
    return [Row(line, list(map(cell_text, row))) for line, row in enumerate(values, 1)]


def _zipped(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    import python_calamine

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise UnreadableError("limit/unpacked", limit=MAX_UNPACKED >> 20)
        extent = _Extent()
        for member in archive.infolist():
            content = archive.read(member)  # which fails if the size above was a lie
            if member.filename.endswith(".bin") and "worksheets/" in member.filename:
                raise UnreadableError("file/workbook")
            if b"sheetData" in content or member.filename == "content.xml":
                extent.measure(content)
    book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    for name in book.sheet_names:
        yield name, _rows(book.get_sheet_by_name(name).to_python(skip_empty_area=False))


class _Extent:
    """Counts the cells in the rectangles that hold a workbook's values."""

    def __init__(self) -> None:
        self._earlier = self._height = self._width = 0
        self._row = self._column = 0

    def measure(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.StartDoctypeDeclHandler = self._refuse
        parser.Parse(xml, True)

    def _refuse(self, *_declared: object) -> None:
        raise UnreadableError("file/workbook")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        said = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier += self._height * self._width
                self._height = self._width = self._row = 0
            case "row":
                self._row, self._column = int(said.get("r", self._row + 1)), 0
            case "table-row":
                self._row += max(1, int(said.get("number-rows-repeated", 1)))
                self._column = 0
            case "c":
                self._go_to(said.get("r", ""))
            case "table-cell" | "covered-table-cell":
                self._column += max(1, int(said.get("number-columns-repeated", 1)))
                if any("value" in name or name == "formula" for name in said):
                    self._fill()
            case "v" | "is" | "f" | "p":
                self._fill()

    def _go_to(self, reference: str) -> None:
        if not (found := re.fullmatch("([A-Z]+)([0-9]+)", reference.upper())):
            self._column += 1
            return
        self._row, self._column = int(found[2]), 0
        for letter in found[1][:8]:
            self._column = self._column * 26 + ord(letter) - ord("A") + 1

    def _fill(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._earlier + self._height * self._width > MAX_CELLS:
            raise UnreadableError("limit/cells", limit=MAX_CELLS)


def _old_excel(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    import xlrd

    def value(cell: xlrd.sheet.Cell) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        return cell.value

    options = {"ragged_rows": True, "on_demand": True, "logfile": io.StringIO()}
    cells = 0
    with xlrd.open_workbook(file_contents=data, **options) as book:
        for sheet in book:
            cells += sheet.nrows * sheet.ncols
            if cells > MAX_CELLS:
                raise UnreadableError("limit/cells", limit=MAX_CELLS)
            yield sheet.name, _rows(map(value, row) for row in sheet.get_rows())
