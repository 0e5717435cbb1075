"""Writes a replayed game in each format of `replay --to`."""

from typing import TYPE_CHECKING

from ...engine.audit.report import Report
from ...engine.findings import UnreadableError
from ..language import current_language

if TYPE_CHECKING:
    from ...search.analysis import Analysis


def export(
    report: Report, to: str, lexicon: str | None = None, analysis: "Analysis | None" = None
) -> str:
    """Return the game in a format. Raises UnreadableError if the format cannot hold this game."""
    if report.stopped and to in ("log", "gcg"):  # The rest of the game would be lost.
        raise UnreadableError(report.problems[-1])
    if report.state.header.points_alone and to in ("gcg", "board", "cgp", "svg"):
        raise UnreadableError("file/no-moves")
    match to:
        case "log":
            from ...formats.log.conversion import as_log
            from ...formats.log.reader import write_log

            return write_log(as_log(report), current_language())
        case "gcg":
            from ...formats.gcg.writer import write_gcg

            return write_gcg(report)
        case "board":
            from ...formats.board import write_board

            return write_board(report.state.board)
        case "cgp":
            from ...formats.cgp import write_cgp

            return write_cgp(report.state, report.upcoming)
        case "csv":
            from .spreadsheet import write_csv

            return write_csv(report)
    from .pictures import write_html, write_svg

    return write_svg(report) if to == "svg" else write_html(report, lexicon, analysis)
