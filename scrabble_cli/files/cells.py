"""Rows of cells, from text with separators: CSV, TSV, or columns lined up with spaces."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from .text import one_line, split_lines, tidy

MAX_CELLS = 200_000


class Row(NamedTuple):
    line: int
    cells: list[str]


def cell_text(value: object) -> str:
    """A whole number loses its “.0”, and text the apostrophe that kept it from being a formula."""
    text = re.sub(r"^'(?=[=+@-])", "", one_line(str(value)))
    if re.fullmatch(r"-?[0-9](?:[.,][0-9]+)?E\+0[0-5]", text):
        text = str(round(float(text.replace(",", ".")), 6))
    return re.sub(r"^(-?[0-9]+)[.,]0+$", r"\1", text)


def ways_to_split(text: str, most: int = MAX_CELLS) -> Iterator[list[Row]]:
    """The rows by each separator that the text has, the commonest separator first."""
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


def split_at(gap: str, text: str) -> list[Row]:
    """The rows of a typed table, whose cells lie between matches of a pattern."""
    lines = split_lines(tidy(text)) if len(text) <= MAX_CELLS else []
    return [Row(number, re.split(gap, line.strip())) for number, line in enumerate(lines, 1)]
