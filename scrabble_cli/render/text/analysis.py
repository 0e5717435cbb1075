"""Words a game's analysis: the chances, each turn beside the best, and the costliest turns."""

import math
from typing import NamedTuple

from ...engine.audit.report import Report
from ...engine.events import Header
from ...search.analysis import Analysis, Review
from ..language import _, decimal, points
from ..score_sheet import sheet_rows
from ..style import paint
from .advice import advice_name, draw_move
from .columns import columns_text
from .report import Table, table

_WIDTH = 80
_BARS = "▁▂▃▄▅▆▇█"


class Lesson(NamedTuple):
    """A lesson is a costly turn, with the words that compare it to the best one."""

    review: Review
    heading: str
    text: str


def shown_seats(header: Header) -> list[int]:
    """Return the seats that a review is about: the people's, or all if there are none."""
    seats = range(len(header.players))
    return [seat for seat in seats if not header.level_of(seat)] or list(seats)


def _played(report: Report) -> dict[int | None, tuple[str, int]]:
    """Return what was played and what it scored, by the number of the turn."""
    return {
        row.turn: (f"{row.what} ✗", 0) if row.withdrawn else (row.what, row.points)
        for row in sheet_rows(report)
    }


def _rack(review: Review) -> str:
    """Return the rack, or in brackets the tiles that were played if no more is known."""
    tiles = review.situation.board.edition.alphabet.text(review.situation.rack)
    return tiles if review.has_whole_rack else f"({tiles})"


def turns_table(report: Report, analysis: Analysis, seat: int) -> Table:
    """Return a player's turns, each beside the move that scores most, and the gap between them."""
    edition, played, rows = report.state.header.edition, _played(report), []
    for review in analysis.of_seats([seat]).reviews:
        top = ["", ""]
        if review.top and review.points_missed:
            top = [review.top.notation(edition), str(review.top_score)]
        chance = f"{analysis.chances[review.turn][seat]:.0%}"
        rows.append(
            [review.turn, _rack(review), *played[review.turn], *top, review.points_missed, chance]
        )
    headers = ["#", _("Rack"), _("Played"), "", _("Most points"), "", _("Missed"), _("Chance")]
    return Table(rows, headers, "rllrlrrr")


def players_table(report: Report, analysis: Analysis) -> Table:
    """Return the totals of the reviewed players. Equity is left out if no rack is known."""
    players, rows = report.state.header.players, []
    for seat in reviewed_seats(analysis):
        own = analysis.summary(seat)
        rows.append([players[seat], *own[:3], decimal(own.equity_missed)])
    headers = [_("Player"), _("Turns"), _("Best moves"), _("Points missed"), _("Equity missed")]
    width = 5 if any(review.has_whole_rack for review in analysis.reviews) else 4
    return Table([row[:width] for row in rows], headers[:width], "lrrrr"[:width])


def reviewed_seats(analysis: Analysis) -> list[int]:
    return sorted({review.seat for review in analysis.reviews})


def explanations(report: Report, analysis: Analysis) -> list[str]:
    """Return a sentence for each term or mark that the review uses."""
    lines = [_("Chance is the player's chance of winning after the turn.")]
    if any(review.turn in report.withdrawn for review in analysis.reviews):
        lines.append(_("✗ marks a move that was challenged off."))
    return lines + _notes(analysis.reviews)


def _notes(reviews: list[Review]) -> list[str]:
    lines = []
    if not all(review.has_whole_rack for review in reviews):
        lines.append(
            _("Tiles in brackets are those that were played, since the rack is not known.")
        )
    if any(review.has_whole_rack for review in reviews):
        lines.append(
            _("Equity is a turn's points, plus what the tiles kept are likely to add later.")
        )
    if any(review.has_whole_rack and review.situation.is_endgame for review in reviews):
        lines.append(
            _("Once the bag is empty, equity is the lead that best play gains by the end.")
        )
    return lines


def better_line(review: Review) -> str:
    """Name the better turn with its points, and with its equity where that is what decides."""
    edition, best = review.situation.board.edition, review.best
    return _("Better: {turn}.").format(
        turn=_turn(advice_name(edition, best), best.score, best.equity)
    )


def _turn(name: str, score: int, equity: float | None) -> str:
    worth = "" if equity is None else ", " + _("equity {equity}").format(equity=decimal(equity))
    return f"{name}, {points(score)}{worth}"


def lessons(report: Report, analysis: Analysis, seat: int) -> list[Lesson]:
    """Return a lesson for each of a player's costliest turns, the worst first."""
    player, played, found = report.state.header.players[seat], _played(report), []
    for review in analysis.costliest(seat):
        heading = _("{player}, turn {turn}, rack {rack}")
        heading = heading.format(player=player, turn=review.turn, rack=_rack(review))
        own = _("Played: {turn}.").format(turn=_turn(*played[review.turn], review.played_equity))
        found.append(Lesson(review, heading, f"{own}\n{better_line(review)}"))
    return found


def lesson_text(lesson: Lesson) -> str:
    lines, review = [paint(lesson.heading, "strong"), lesson.text], lesson.review
    if review.best.move:
        lines.append(draw_move(review.situation.board, review.best.move))
    return "\n".join(lines)


def _chances_text(report: Report, analysis: Analysis) -> str:
    """Draw each player's chance of winning as a row of bars: the start, and then each turn."""
    players = report.state.header.players
    lines, width = [_("The chance of winning, turn by turn")], max(map(len, players))
    stride = math.ceil(len(analysis.chances) / max(20, _WIDTH - width - len("  100%  100%")))
    for seat, name in enumerate(players):
        own = [chances[seat] for chances in analysis.chances]
        shown = own[::-stride][::-1]
        bars = "".join(_BARS[min(int(chance * len(_BARS)), len(_BARS) - 1)] for chance in shown)
        lines.append(f"{name:{width}}  {own[0]:4.0%} {bars} {own[-1]:.0%}")
    return "\n".join(lines)


def analysis_text(report: Report, analysis: Analysis, with_boards: bool = True) -> str:
    """Return the chances, each reviewed player's turns and totals, and their costliest turns."""
    blocks = [_chances_text(report, analysis)] if analysis.chances else []
    if not analysis.reviews:
        return "\n\n".join(
            [*blocks, _("There is no turn whose tiles are known, so none is reviewed.")]
        )
    for seat in reviewed_seats(analysis):
        name = paint(report.state.header.players[seat], "strong")
        blocks.append(f"{name}\n{columns_text(*turns_table(report, analysis, seat))}")
    blocks += [table(*players_table(report, analysis)), "\n".join(explanations(report, analysis))]
    for seat in reviewed_seats(analysis) if with_boards else ():
        blocks += map(lesson_text, lessons(report, analysis, seat))
    return "\n\n".join(blocks)


def review_lines(report: Report, analysis: Analysis, common: bool) -> list[str]:
    """Show the turns where the people at the table missed most, or if none, the whole analysis."""
    seats = shown_seats(report.state.header)
    found = [lesson for seat in seats for lesson in lessons(report, analysis, seat)]
    if not found:
        return analysis_text(report, analysis.of_seats(seats)).splitlines()
    heading = _("Where most was missed, in common words") if common else _("Where most was missed")
    notes = _notes([lesson.review for lesson in found])
    return "\n\n".join(["\n".join([heading, *notes]), *map(lesson_text, found)]).splitlines()


def step_lines(review: Review) -> list[str]:
    """Return a turn's rack, and the better move or that there was none."""
    rack = _("Rack: {tiles}").format(tiles=_rack(review))
    if review.cost == 0:
        return [f"{rack}. {_('Nothing was better.')}"]
    return [f"{rack}. {better_line(review)}"]
