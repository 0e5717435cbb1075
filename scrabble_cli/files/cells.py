"""Splits text into rows of cells, whether it is CSV, TSV, or columns lined up with spaces."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from .text import one_line, split_lines, tidy

MAX_CELLS = 200_000
_MOST_ALIGNED_COLUMNS = 50


class Row(NamedTuple):
    line: int
    cells: list[str]


def cell_text(value: object) -> str:
    """Return a cell's value as one line of text, without what a spreadsheet added to it.

    A whole number loses its “.0”, an exponent up to E+05 is written out, and text loses the
    apostrophe that kept it from being a formula.
    """
    text = str(value)
    if not text or (text.isascii() and text.isalnum()):
        return text
    text = re.sub(r"^'(?=[=+@-])", "", one_line(text))
    if re.fullmatch(r"-?[0-9](?:[.,][0-9]+)?E\+0[0-5]", text):
        text = str(round(float(text.replace(",", ".")), 6))
    return re.sub(r"^(-?[0-9]+)[.,]0+$", r"\1", text)


def ways_to_split(text: str, most: int = MAX_CELLS) -> Iterator[list[Row]]:
    """Yield the rows as split by each separator that the text has, the commonest first.

    A separator that occurs more than `most` times is skipped, and Excel's `sep=` line is dropped.
    """
    text = tidy(text)
    for separator in sorted("\t;,|", key=text.count, reverse=True):
        if 0 < text.count(separator) <= most:
            reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            rows, line = [], 1
            try:
                for cells in reader:
                    rows.append(Row(line, [cell_text(cell) for cell in cells]))
                    line = reader.line_num + 1
            except csv.Error:
                continue
            yield [row for row in rows if not re.match("(?i)sep=", "".join(row.cells[:1]))]


def aligned_rows(text: str) -> list[Row]:
    """Return the rows of a table that is lined up with runs of spaces.

    The fullest line shows where the columns are, so a gap in another line stays an empty cell.
    """
    lines = split_lines(tidy(text)) if len(text) <= MAX_CELLS else []
    chunks = [list(re.finditer(r"\S+( \S+)*", line.expandtabs())) for line in lines]
    starts = [chunk.start() for chunk in max(chunks, key=len, default=[])]
    if not 1 < len(starts) <= _MOST_ALIGNED_COLUMNS:
        return []
    return [Row(line, _under(starts, found)) for line, found in enumerate(chunks, 1)]


def _under(starts: list[int], chunks: list[re.Match[str]]) -> list[str]:
    """Put each chunk in the nearest column that leaves room for the chunks after it."""
    cells: list[str] = []
    for index, chunk in enumerate(chunks):
        free = range(len(cells), len(starts) - len(chunks) + index + 1)
        nearest = min((abs(starts[column] - chunk.start()), column) for column in free)[1]
        cells += [""] * (nearest - len(cells)) + [chunk[0]]
    return cells
