"""Words a game's analysis: the chances, each turn beside the best, and the costliest turns."""

from typing import NamedTuple

from ...engine.audit.report import Report
from ...search.analysis import Analysis, Review
from ..language import _, decimal
from ..score_sheet import sheet_rows
from ..style import paint
from .advice import advice_name, draw_move
from .report import Table, table

_BARS = "▁▂▃▄▅▆▇█"


class Lesson(NamedTuple):
    """A lesson is a costly turn, with the words that compare it to the best one."""

    review: Review
    heading: str
    text: str


def _played(report: Report) -> dict[int | None, str]:
    """Return what was played and what it scored, by the number of the turn."""
    off = _("(challenged off)")
    rows = sheet_rows(report)
    return {row.turn: f"{row.what} {off if row.withdrawn else row.points}" for row in rows}


def _best(review: Review) -> str:
    return f"{advice_name(review.situation.board.edition, review.best)} {review.best.score}"


def turns_table(report: Report, analysis: Analysis) -> Table:
    header, played = report.state.header, _played(report)
    rows = [
        [
            review.turn,
            header.players[review.seat],
            header.edition.alphabet.text(review.situation.rack),
            played[review.turn],
            _best(review),
            review.points_missed,
            "" if review.equity_missed is None else decimal(review.equity_missed),
            f"{analysis.chances[review.turn][review.seat]:.0%}",
        ]
        for review in analysis.reviews
    ]
    headers = ["#", _("Player"), _("Rack"), _("Played"), _("Best"), *_missed(), _("Chance")]
    return Table(rows, headers, "rllllrrr")


def players_table(report: Report, analysis: Analysis) -> Table:
    players = enumerate(report.state.header.players)
    summaries = [(name, analysis.summary(seat)) for seat, name in players]
    rows = [[name, *own[:3], decimal(own.equity_missed)] for name, own in summaries]
    return Table(rows, [_("Player"), _("Turns"), _("Best moves"), *_missed()], "lrrrr")


def _missed() -> list[str]:
    return [_("Points missed"), _("Equity missed")]


def lessons(report: Report, analysis: Analysis, seat: int) -> list[Lesson]:
    """Return a lesson for each of a player's costliest turns, the worst first."""
    header, played = report.state.header, _played(report)
    return [
        Lesson(
            review,
            _("{player}, turn {turn}, rack {rack}").format(
                player=header.players[seat],
                turn=review.turn,
                rack=header.edition.alphabet.text(review.situation.rack),
            ),
            _("Played: {played}. Better: {best}. Equity missed: {missed}.").format(
                played=played[review.turn],
                best=_best(review),
                missed=decimal(review.equity_missed or 0),
            ),
        )
        for review in analysis.costliest(seat)
    ]


def lesson_text(lesson: Lesson) -> str:
    lines, review = [paint(lesson.heading, "strong"), lesson.text], lesson.review
    if review.best.move:
        lines.append(draw_move(review.situation.board, review.best.move))
    return "\n".join(lines)


def _chances_text(report: Report, analysis: Analysis) -> str:
    """Draw each player's chance of winning as a row of bars: the start, and then each turn."""
    players = report.state.header.players
    lines, width = [_("The chance of winning, turn by turn")], max(map(len, players))
    for seat, name in enumerate(players):
        own = [chances[seat] for chances in analysis.chances]
        bars = "".join(_BARS[min(int(chance * len(_BARS)), len(_BARS) - 1)] for chance in own)
        lines.append(f"{name:{width}}  {own[0]:4.0%} {bars} {own[-1]:.0%}")
    return "\n".join(lines)


def analysis_text(report: Report, analysis: Analysis, with_boards: bool = True) -> str:
    blocks = [_chances_text(report, analysis)] if analysis.chances else []
    if not analysis.reviews:
        no_racks = _("No turn has its whole rack recorded (rack=TILES), so no move is reviewed.")
        return "\n\n".join([*blocks, no_racks])
    blocks += [table(*turns_table(report, analysis)), table(*players_table(report, analysis))]
    for seat in range(len(report.state.totals) if with_boards else 0):
        blocks += map(lesson_text, lessons(report, analysis, seat))
    return "\n\n".join(blocks)


def review_lines(report: Report, analysis: Analysis, common: bool) -> list[str]:
    """Show the turns where the people at the table missed most, or if none, the whole analysis.

    If the computer has every seat, its turns are shown.
    """
    header = report.state.header
    seats = [seat for seat in range(len(header.players)) if not header.level_of(seat)]
    found = [
        one for seat in seats or report.state.present for one in lessons(report, analysis, seat)
    ]
    if not found:
        return analysis_text(report, analysis).splitlines()
    heading = _("Where most was missed, in common words") if common else _("Where most was missed")
    return "\n\n".join([heading, *map(lesson_text, found)]).splitlines()
