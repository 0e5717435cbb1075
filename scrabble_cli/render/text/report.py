"""Shows a replayed game in the terminal: its score sheet, its board and its audit."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...engine.audit.report import Report
from ...engine.events import Entry, Header, standing_moves
from ..language import _, ngettext
from ..messages.sentences import located_sentence, sentence
from ..score_sheet import sheet_rows, shown_unlisted
from ..style import paint
from .board import board_text
from .moves import result_line, totals_line


class Table(NamedTuple):
    """This holds the arguments of `table`, so that a web page can lay out the same table."""

    rows: list[list[Any]]
    headers: list[str]
    align: str


def table(rows: Sequence[Sequence[Any]], headers: Sequence[str], align: str) -> str:
    """Lay out a table as text, without reinterpreting any cell as a number.

    `align` has an `l` or an `r` for each column.
    """
    from tabulate import tabulate

    sides = ["right" if side == "r" else "left" for side in align] if rows else None
    return tabulate(rows, headers, disable_numparse=True, colalign=sides)


def sheet_table(report: Report) -> str:
    players = report.state.header.players
    rows = [
        [
            row.turn or "",
            players[row.seat],
            row.what,
            f"{row.points:+}" if row.points or row.turn else "",
            *(total if seat == row.seat else "" for seat, total in enumerate(row.totals)),
        ]
        for row in sheet_rows(report)
    ]
    return table(
        rows, ["#", _("Player"), _("Move"), _("Points"), *players], "rllr" + "r" * len(players)
    )


def last_placed(entries: list[Entry]) -> dict[int, int]:
    """Return the tiles of the latest move that is still on the board, by square."""
    moves = standing_moves(entries)
    return dict(moves[-1][1].placed) if moves else {}


def problem_count(report: Report) -> str:
    if not report.problems:
        return _("No problems found.")
    return ngettext("{n} problem found.", "{n} problems found.", len(report.problems))


def audit_lines(report: Report, lexicon: str | None, source: str | None = None) -> list[str]:
    """List a game's problems and assumptions, any effect on the winner, and its unlisted words."""
    players = report.state.header.players
    lines = [located_sentence(problem, source) for problem in report.problems]
    lines += [
        located_sentence(found, source) for found in report.warnings if found.reason == "assumed"
    ]
    if report.stopped:
        lines.append(_("The replay stops there. Mend that line with “scrabble fix --line”."))
    elif report.winner_changes:
        names = ", ".join(players[seat] for seat in report.recorded_winners)
        lines.append(
            _("The winner changes: by the recorded figures it was {players}.").format(players=names)
        )
    elif report.outcome.finished and any("recorded" in p.facts for p in report.problems):
        lines.append(_("The winner does not change."))
    if lexicon and (unlisted := shown_unlisted(report)):
        words = ", ".join(f"{word.word} (#{word.turn})" for word in unlisted)
        line = _("Not in the lexicon {lexicon}, but left standing: {words}.")
        lines.append(line.format(lexicon=lexicon, words=words))
    return lines


def occasion_text(header: Header) -> str:
    """Return a game's title, event, round and date, as far as the header gives them."""
    round_ = _("round {number}").format(number=header.round) if header.round else ""
    date = "" if header.date[:4] in header.title else header.date  # The title may have the year.
    return ", ".join(filter(None, [header.title, header.event, round_, date]))


def report_result(report: Report) -> str:
    """Say how a game stands. A winner by a faulty ending is named only with what the rules give."""
    line = result_line(report.state, report.outcome)
    if not (doubt := report.unsettled):
        return line
    return f"{line} {sentence(doubt)}" if report.outcome.finished else sentence(doubt)


def report_text(report: Report, lexicon: str | None) -> str:
    state = report.state
    verdict = paint(problem_count(report), "bad" if report.problems else "good")
    blocks = [
        paint(heading, "strong") if (heading := occasion_text(state.header)) else "",
        sheet_table(report) if report.entries else "",
        "" if state.header.points_alone else board_text(state.board, last_placed(report.entries)),
        f"{totals_line(state, report.outcome)}\n{report_result(report)}",
        "\n".join([verdict, *audit_lines(report, lexicon)]),
    ]
    return "\n\n".join(filter(None, blocks))


def summary_text(tally: Mapping[str, int]) -> str:
    """Return the tables that sum up many games: by how they fared, and by kind of problem.

    `tally` counts each kind of problem under a key of the form `reason CODE`.
    """
    rows = [
        (_("with no problems"), tally["clean"]),
        (_("with problems"), tally["faulty"]),
        (_("where the winner changes"), tally["winner"]),
        (_("unreadable"), tally["unreadable"]),
    ]
    reasons = [(key.split()[1], count) for key, count in sorted(tally.items()) if " " in key]
    games = table(rows, [_("Games"), ""], "lr")
    if not reasons:
        return games
    return f"\n{games}\n\n{table(reasons, [_('Problems'), ''], 'lr')}"
