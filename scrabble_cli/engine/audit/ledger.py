"""The figures that a record gives, checked against what the tiles give."""

from ..ending import Outcome
from ..events import RACK_POINTS, Entry, WrittenTotal
from ..findings import Finding, finding
from ..state import State
from .causes import find_slip


class Ledger:
    """Follows the recorded figures, so that one slip is reported once and not on every total."""

    def __init__(self, state: State) -> None:
        self.header = state.header
        seats = len(state.totals)
        self.running = [0] * seats
        self.bases = [{0} for _ in range(seats)]
        """Totals that the scorer may be adding to: as written, or as they should have been."""
        self.has_figures = [self.header.transcript] * seats
        self.last_claim = 0
        self.sums = [0] * seats
        """The sums of the scores as written, whatever the running totals say."""
        self.true = [0] * seats
        self.final: dict[int, int] = {}
        """The wrong totals that are written at the foot of the sheet, by seat."""

    def check(self, entry: Entry) -> list[Finding]:
        """Add an entry to the ledger, and return any problems with its written score and total."""
        event, seat = entry.event, entry.payee
        claimed = entry.written_points
        right = {entry.points}
        if event.won:  # taking back a misscored move, or written as +0, is no new slip
            right |= {-self.last_claim, 0}
            claimed = event.score or -self.last_claim
        elif event.kind == "play":
            self.last_claim = claimed
        problems = []
        if claimed not in right:
            problems.append(self._wrong_figure(entry, claimed))
        expected = self.running[seat] + claimed
        self.sums[seat] += claimed
        self.true[seat] = entry.totals[seat]
        if event.total is None:
            self.running[seat], self.bases[seat] = expected, {expected, entry.totals[seat]}
        elif not self.bases[seat].isdisjoint((event.total - claimed, event.total - entry.points)):
            self.running[seat], self.bases[seat] = event.total, {event.total, entry.totals[seat]}
        else:
            problems.append(self._finding("wrong-total", entry, event.total, expected))
            self.running[seat] = event.total
            self.bases[seat] = {event.total, expected, entry.totals[seat]}
        self.has_figures[seat] |= event.kind == "play" and event.score is not None
        return problems

    def check_total(self, written_total: WrittenTotal, result: Outcome | None) -> list[Finding]:
        """Return a problem if a total written under the turns matches no way of adding them up.

        At the foot of the sheet, where `result` is given, a total may be from before or after the
        leftovers. One that merely carries an earlier slip is no new slip.
        """
        seats = range(len(self.running))
        closing = [result.settlement[s] + result.overtime[s] if result else 0 for s in seats]
        ways = [self.running, self.sums, self.true]
        ways += [[way[seat] + closing[seat] for seat in seats] for way in ways]
        seat, total = written_total.seat, written_total.total
        if seat is None:
            if any(total == sum(way) or total in way for way in ways):
                return []
            computed = sum(self.true) + sum(closing)
            return [
                finding("wrong-total/all", recorded=total, computed=computed).at(written_total.line)
            ]
        if any(total == way[seat] for way in ways):
            return []
        if result:
            self.final[seat] = total
        facts = {"seat": seat, "recorded": total, "computed": self.true[seat] + closing[seat]}
        return [
            finding("wrong-total", player=self.header.players[seat], **facts).at(written_total.line)
        ]

    def totals(self, result: Outcome) -> list[int | None]:
        """Return each player's final total by the record's own figures, or None if it has none."""
        closing = zip(self.running, result.settlement, result.overtime, strict=True)
        totals = zip(map(sum, closing), self.has_figures, strict=True)
        added = [total if written else None for total, written in totals]
        return [self.final.get(seat, total) for seat, total in enumerate(added)]

    def _wrong_figure(self, entry: Entry, claimed: int) -> Finding:
        """Return the problem for a wrong score, with its likely cause if one is found."""
        kind = entry.event.kind
        key = "wrong-ending" if kind in RACK_POINTS else "wrong-score"
        problem = self._finding(key, entry, claimed, entry.points)
        if kind != "play" or not entry.move:
            return problem
        why = find_slip(self.header.edition, entry.move, claimed)
        if not why and self.header.transcript and claimed - entry.points == 10:
            why = finding("cause/challenge-bonus")
        return problem.adding(cause=why) if why else problem

    def _finding(self, key: str, entry: Entry, recorded: int, computed: int) -> Finding:
        player = self.header.players[entry.payee]
        found = finding(key, player=player, seat=entry.payee, recorded=recorded, computed=computed)
        return found.at(entry.event.line, entry.turn or None)
