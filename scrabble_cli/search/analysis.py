"""Compares each turn of a game with the best that its rack allowed, and tracks the chances."""

import time
from collections.abc import Container
from typing import NamedTuple

from ..engine.alphabet import tiles_not_in
from ..engine.audit.report import Report
from ..engine.events import Entry
from ..engine.findings import Finding
from ..engine.levels import best_pace
from ..engine.state import State
from ..lexicon.lexicon import Lexicon
from .advice import Advice, Request
from .adviser import Adviser
from .moves.move import POINT, FoundMove
from .paced_chances import Pace, pace_of, paced_chances, turns_taken
from .past_turns import past_turns, states_before_turns
from .simulation.ranking import endgame_chance
from .situation import Situation

_COSTLIEST = 3
_EXPERT_SHARE = 0.75
"""Players who all make this share of the computer's best pace get the chances of experts."""
_TURNS_TO_TELL = 4
_RACKS_ARE_KEPT = 1 / 3
"""If fewer of a game's turns have their racks, the others are reviewed by the tiles played."""
_FOR_THE_BEST = 0.6
"""This share of an endgame turn's time finds the best move. The rest values the one played."""


class Review(NamedTuple):
    """One turn, compared with the best that its rack allowed.

    `best` is by equity and `top` by points. A move that beats every move in the lexicon misses 0.
    `equity_missed` is None for an exchange whose tiles are not recorded. It is None too unless the
    turn `has_whole_rack`: only the tiles that were played are then known, and `best` is by points.
    """

    turn: int
    seat: int
    situation: Situation
    best: Advice
    top: FoundMove | None
    points_missed: int
    equity_missed: float | None
    played_equity: float | None = None
    has_whole_rack: bool = True

    @property
    def top_score(self) -> int:
        return self.top.score if self.top else 0

    @property
    def cost(self) -> float | None:
        """Return the equity missed or, where the rack is not known, the points."""
        return self.equity_missed if self.has_whole_rack else self.points_missed


class Summary(NamedTuple):
    """One player's totals over the turns that were reviewed."""

    turns: int
    best_moves: int
    points_missed: int
    equity_missed: float


class Analysis(NamedTuple):
    """The reviews of a game's turns, and how the players' chances moved."""

    reviews: list[Review]
    chances: list[tuple[float, ...]]
    """Each tuple has every seat's chance of winning: at the start, and then after each turn."""
    warnings: list[Finding]

    def costliest(self, seat: int) -> list[Review]:
        """Return up to three turns that cost a player most, the worst first."""
        own = [review for review in self.reviews if review.seat == seat and review.cost]
        return sorted(own, key=lambda review: -(review.cost or 0))[:_COSTLIEST]

    def of_seats(self, seats: Container[int]) -> "Analysis":
        """Return the analysis with only these players' turns reviewed."""
        return self._replace(reviews=[review for review in self.reviews if review.seat in seats])

    def summary(self, seat: int) -> Summary:
        own = [review for review in self.reviews if review.seat == seat]
        return Summary(
            len(own),
            sum(review.cost == 0 for review in own),
            sum(review.points_missed for review in own),
            round(sum(review.equity_missed or 0 for review in own), 2),
        )


def analyse(report: Report, lexicon: Lexicon, seconds: float, common: bool = False) -> Analysis:
    """Review each turn whose tiles are known, by the house words in force at that turn.

    The last turn is taken first, so that the short endgames leave `seconds` to the long ones.
    """
    state, turns = report.state, states_before_turns(report)
    known = past_turns(report)
    if sum(past.has_whole_rack for past in known) >= _RACKS_ARE_KEPT * len(known):
        known = [past for past in known if past.has_whole_rack]
    endgames = sum(past.situation.is_endgame for past in known if past.has_whole_rack)
    edition, house, deadline = state.header.edition, state.house, time.monotonic() + seconds
    adviser = Adviser(lexicon, edition, house, common)
    warnings, reviews = adviser.warnings(Request(sort="win")), {}
    for before, entry, situation, points, has_whole_rack in reversed(known):
        if house != before.house:
            house = before.house
            adviser = Adviser(lexicon, edition, house, common)
        if not has_whole_rack:
            reviews[entry.turn] = _review_of_tiles(entry, situation, points, adviser)
            continue
        played = _as_played(entry, situation.rack, entry.turn in report.withdrawn)
        share = max(0, deadline - time.monotonic()) / max(1, endgames)
        reviews[entry.turn] = _review(entry, situation, played, adviser, share)
        endgames -= situation.is_endgame
        if situation.is_endgame and not endgames:
            warnings += adviser.caveats(situation, Request(sort="equity"))
    chances = []
    if not state.header.points_alone:
        pace = None if _are_experts(report) else pace_of(report)
        chances = [_chances(s, e.seat, reviews.get(e.turn), adviser, pace) for s, e in turns]
        chances.append(_last_chances(report, adviser, pace))
    return Analysis(list(reversed(reviews.values())), chances, warnings)


def _are_experts(report: Report) -> bool:
    """Return whether nobody has shown, over a few turns, that they score well below the best."""
    state = report.state
    least = _EXPERT_SHARE * best_pace(state.header.edition.language)
    known = [(seat, turns) for seat, turns in turns_taken(state).items() if turns >= _TURNS_TO_TELL]
    return all(state.totals[seat] >= least * turns for seat, turns in known)


def _chances(
    state: State, on_turn: int, review: Review | None, adviser: Adviser, pace: Pace | None
) -> tuple[float, ...]:
    """Return each seat's chance of winning before a turn, at the table's `pace` or as experts.

    Among experts the endgame's search decides, if it had every word, and otherwise the scores and
    known leaves do.
    """
    order = state.order_from(on_turn)
    if len(order) == 1:
        wins = [1.0]
    elif pace:
        wins = paced_chances(state, list(order), pace)
    elif review and review.has_whole_rack and review.situation.is_endgame and not adviser.is_common:
        win = endgame_chance(adviser, review.situation, review.best).win
        wins = [win, 1 - win]
    else:
        scores = [POINT * state.totals[seat] + _leave_worth(state, seat, adviser) for seat in order]
        wins = [adviser.chances.of(place, scores, state.bag) for place in range(len(order))]
    by_seat = dict(zip(order, wins, strict=False))
    return tuple(round(by_seat.get(seat, 0), 3) for seat in range(len(state.totals)))


def _leave_worth(state: State, seat: int, adviser: Adviser) -> int:
    """Return the worth of a seat's known leave, or 0 if it is a whole rack or has no value."""
    known = state.known[seat]
    if not (adviser.leaves and state.bag) or len(known) >= state.header.edition.rack_size:
        return 0
    return adviser.leaves.table(known)[-1]


def _last_chances(report: Report, adviser: Adviser, pace: Pace | None) -> tuple[float, ...]:
    """Return the winners' shares of a finished game, or the chances of an unfinished one."""
    state, winners = report.state, report.outcome.winners
    if not winners:
        return _chances(state, state.on_turn, None, adviser, pace)
    return tuple(round((seat in winners) / len(winners), 3) for seat in range(len(state.totals)))


def _as_played(entry: Entry, rack: bytes, withdrawn: bool) -> Advice | None:
    """Return the turn that was played, or None for an exchange whose tiles are not recorded.

    A move that was challenged off counts as a pass.
    """
    if entry.event.kind == "exchange":
        tiles = entry.board.edition.alphabet.rack(entry.event.text)
        return Advice(None, tiles_not_in(rack, tiles), tiles) if tiles else None
    if withdrawn or not entry.move:
        return Advice(None, rack)
    move = FoundMove.of(entry.move, rack)
    return Advice(move, move.leave)


def _review(
    entry: Entry, situation: Situation, played: Advice | None, adviser: Adviser, seconds: float
) -> Review:
    top = next(iter(adviser.moves(situation, 1)), None)
    if advice := adviser.advise(situation, Request(1, "equity", _FOR_THE_BEST * seconds)):
        best = advice[0]
    else:
        stuck = Advice(None, situation.rack)
        best = stuck._replace(equity=adviser.equity_of(situation, stuck, seconds))
    missed = equity = None
    if played and _same_turn(played, best):
        missed, equity = 0.0, best.equity
    elif played:
        equity = adviser.equity_of(situation, played, (1 - _FOR_THE_BEST) * seconds)
        missed = round(max(0.0, (best.equity or 0) - equity), 2)
    points = max(0, (top.score if top else 0) - (played.score if played else 0))
    return Review(entry.turn, entry.seat, situation, best, top, points, missed, equity)


def _review_of_tiles(entry: Entry, situation: Situation, points: int, adviser: Adviser) -> Review:
    """Compare a move with the most that its own tiles could have scored."""
    top = next(iter(adviser.moves(situation, 1)), None)
    best = Advice(top, top.leave if top else situation.rack)
    missed = max(0, best.score - points)
    return Review(entry.turn, entry.seat, situation, best, top, missed, None, has_whole_rack=False)


def _same_turn(one: Advice, other: Advice) -> bool:
    if one.move and other.move:
        return one.move._replace(value=0) == other.move._replace(value=0)
    return not one.move and not other.move and one.exchanged == other.exchanged
