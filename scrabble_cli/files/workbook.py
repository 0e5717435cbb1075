"""Reads the sheets of an XLSX, ODS or XLS file.

calamine reads XLSX and ODS, once `workbook_xml` has measured them. An XLS goes to xlrd: calamine
would make room for any rectangle that the file claims, and would show its errors as empty cells.
"""

import io
import zipfile
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..engine.findings import ScrabbleError, UnreadableError
from .cells import MAX_CELLS, Row, cell_text
from .kinds import is_zipped
from .workbook_xml import MAX_UNPACKED, MergedRows, Survey, refuse_size, with_errors_as_text


class Worksheet(NamedTuple):
    """One sheet of a workbook. A cell that is merged downwards is repeated in each of its rows."""

    name: str
    rows: list[Row]
    is_hidden: bool


def read_workbook(data: bytes) -> list[Worksheet]:
    """Return the sheets that have something on them."""
    try:
        sheets = list(_zipped(data) if is_zipped(data) else _old_excel(data))
    except (ScrabbleError, KeyboardInterrupt, MemoryError, ImportError):
        raise
    except BaseException:  # the libraries raise anything at damage, even a Rust panic
        raise UnreadableError("file/workbook") from None
    return [sheet for sheet in sheets if any(any(row.cells) for row in sheet.rows)]


def _rows(values: Iterable[Iterable[object]], merged: list[MergedRows]) -> list[Row]:
    """Turn a sheet's values into rows of text, and repeat each merged cell down its rows."""
    rows = [Row(line, list(map(cell_text, row))) for line, row in enumerate(values, 1)]
    spans = [(rows[first : last + 1], column) for first, last, column in merged]
    if sum(len(span) for span, _column in spans) > MAX_CELLS:
        raise UnreadableError("limit/cells", limit=MAX_CELLS)
    for span, column in spans:
        for row in span[1:]:
            row.cells.extend([""] * (column + 1 - len(row.cells)))
            row.cells[column] = "".join(span[0].cells[column : column + 1])
    refuse_size(sum(len(cell) for row in rows for cell in row.cells))
    return rows


def _zipped(data: bytes) -> Iterator[Worksheet]:
    """Yield the sheets of an XLSX or ODS file. calamine opens a copy that has been measured."""
    import python_calamine

    survey, repacked = Survey(), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(repacked, "w") as copy:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise UnreadableError("limit/unpacked", limit=MAX_UNPACKED >> 20)
        for name in dict.fromkeys(archive.namelist()):
            content = archive.read(name)  # this fails if the declared size was false
            if name.endswith(".bin") and "worksheets/" in name:
                raise UnreadableError("file/workbook")
            if b"sheetData" in content or name.lower().endswith(("content.xml", "strings.xml")):
                survey.measure(content)
                content = with_errors_as_text(content)
            copy.writestr(name, content)
    refuse_size(survey.characters())
    repacked.seek(0)
    book = python_calamine.CalamineWorkbook.from_filelike(repacked)
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name)
        merged = [MergedRows(top[0], end[0], top[1]) for top, end in sheet.merged_cell_ranges or ()]
        rows = _rows(sheet.to_python(skip_empty_area=False), merged + survey.merged[about.name])
        yield Worksheet(about.name, rows, about.visible != python_calamine.SheetVisibleEnum.Visible)


def _old_excel(data: bytes) -> Iterator[Worksheet]:
    """Yield the sheets of an XLS file, and refuse it once it has too many cells or characters."""
    import xlrd

    def value(cell: xlrd.sheet.Cell) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value, "#N/A")
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    options = {"ragged_rows": True, "on_demand": True, "formatting_info": True}
    cells = characters = 0
    with xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), **options) as book:
        for sheet in book:
            cells += sum(map(sheet.row_len, range(sheet.nrows)))
            if cells > MAX_CELLS:
                raise UnreadableError("limit/cells", limit=MAX_CELLS)
            values = [list(map(value, row)) for row in sheet.get_rows()]
            characters += sum(len(str(cell)) for row in values for cell in row)
            refuse_size(characters)
            merged = [MergedRows(top, end - 1, left) for top, end, left, _ in sheet.merged_cells]
            yield Worksheet(sheet.name, _rows(values, merged), bool(sheet.visibility))
