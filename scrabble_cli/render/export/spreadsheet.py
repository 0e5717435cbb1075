"""Writes CSV that a spreadsheet opens correctly, and a game's score sheet in that form."""

import csv
import io
from collections.abc import Iterable, Sequence

from ...engine.audit.report import Report
from ...formats.own_csv import COLUMNS, GAME_COLUMNS
from ..score_sheet import sheet_rows


def _as_text(cell: str) -> str:
    """Put an apostrophe before a cell that starts like a formula, or a spreadsheet would run it."""
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def csv_text(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    output.write("\ufeff")  # Without this mark, Excel assumes the system's code page.
    for cells in (headings, *rows):
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in cells])
    return output.getvalue()


def write_csv(report: Report) -> str:
    header, rows = report.state.header, []
    about = dict(zip(GAME_COLUMNS, (header.edition.code, header.rules.name, "points"), strict=True))
    if not header.keeps_points:
        del about["scoring"]
    for row in sheet_rows(report):
        event = row.entry.event if row.entry else None
        cells = [
            row.turn or "",
            header.players[row.seat],
            row.kind,
            row.what,
            header.edition.alphabet.text(row.entry.rack or b"") if row.entry else "",
            row.points,
            row.totals[row.seat],
            event.score if event and event.score is not None else "",
            " ".join(event.notes) if event else "",
            *about.values(),
        ]
        rows.append(cells)
    return csv_text([*COLUMNS, *about], rows)
