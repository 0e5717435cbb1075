"""Lays out a game's score sheet as rows, for the terminal, the web page and the spreadsheet."""

from typing import NamedTuple

from ..engine.audit.report import Report, Unlisted
from ..engine.events import HOUSE_KINDS, TURNS, Entry, Kind
from .language import _
from .text.moves import action_text, leftover


class ScoreRow(NamedTuple):
    """This is one row of a score sheet, where `seat` is the player who gets the points.

    `entry` is None on the rows that settle the leftover racks and the clocks.
    """

    turn: int | None
    seat: int
    kind: Kind
    what: str
    points: int
    totals: tuple[int, ...]
    entry: Entry | None = None
    withdrawn: bool = False


def sheet_rows(report: Report) -> list[ScoreRow]:
    """Return a row for each entry, and then the rows that settle leftover racks and overtime.

    Lines that only give a rack or a house word get no row.
    """
    state, result = report.state, report.outcome
    players, settled = state.header.players, any(result.settlement)
    rows = []
    for entry in report.entries:
        kind, what = entry.event.kind, action_text(state, entry)
        if kind == "challenge":
            off, stands = _("challenged off by {player}"), _("challenged by {player}, and stands")
            what = (off if entry.event.won else stands).format(player=players[entry.seat])
        if kind not in ("rack", *HOUSE_KINDS) and not (kind == "leftover" and settled):
            turn = entry.turn if kind in TURNS else None
            withdrawn = turn in report.withdrawn
            rows.append(
                ScoreRow(
                    turn, entry.payee, kind, what, entry.points, entry.totals, entry, withdrawn
                )
            )
    totals = list(state.totals)
    for seat, value in sorted(result.values.items()) if settled else ():
        totals[seat] += result.settlement[seat]
        what = leftover(state.header.edition, result.racks.get(seat, value))
        rows.append(ScoreRow(None, seat, "leftover", what, result.settlement[seat], tuple(totals)))
    for seat, penalty in enumerate(result.overtime):
        if penalty:
            totals[seat] += penalty
            rows.append(ScoreRow(None, seat, "adjust", _("overtime"), penalty, tuple(totals)))
    return rows


def shown_unlisted(report: Report) -> list[Unlisted]:
    """Return the words that the lexicon lacks, except those of a move still open to challenge.

    To name such a word would be a hint.
    """
    state = report.state
    open_move = state.last and not (state.header.transcript and report.outcome.finished)
    return [word for word in report.unlisted if not (open_move and word.turn == state.turns)]
