"""Compares each turn of a game with the best that its rack allowed, and tracks the chances."""

import time
from typing import NamedTuple

from ..engine.alphabet import tiles_not_in
from ..engine.audit.report import Report
from ..engine.events import Entry
from ..engine.findings import Finding
from ..engine.state import State
from ..lexicon.lexicon import Lexicon
from .advice import Advice, Request
from .adviser import Adviser
from .moves.move import POINT, FoundMove
from .past_turns import past_turns, states_before_turns
from .simulation.ranking import endgame_chance
from .situation import Situation

_COSTLIEST = 3
_FOR_THE_BEST = 0.6
"""This share of an endgame turn's time finds the best move. The rest values the one played."""


class Review(NamedTuple):
    """One turn, compared with the best that its rack allowed.

    `best` is by equity and `top_score` by points. A move that beats every move in the lexicon
    misses 0. `equity_missed` is None for an exchange whose tiles are not recorded.
    """

    turn: int
    seat: int
    situation: Situation
    best: Advice
    top_score: int
    points_missed: int
    equity_missed: float | None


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
        """Return up to three turns in which a player missed the most equity, the worst first."""
        own = [review for review in self.reviews if review.seat == seat and review.equity_missed]
        return sorted(own, key=lambda review: -(review.equity_missed or 0))[:_COSTLIEST]

    def summary(self, seat: int) -> Summary:
        own = [review for review in self.reviews if review.seat == seat]
        return Summary(
            len(own),
            sum(review.equity_missed == 0 for review in own),
            sum(review.points_missed for review in own),
            round(sum(review.equity_missed or 0 for review in own), 2),
        )


def analyse(report: Report, lexicon: Lexicon, seconds: float, common: bool = False) -> Analysis:
    """Review each turn whose whole rack is known, by the house words in force at that turn.

    The last turn is taken first, so that the short endgames leave `seconds` to the long ones.
    """
    state, turns = report.state, states_before_turns(report)
    known = [past[:3] for past in past_turns(report) if past.has_whole_rack]
    endgames = sum(situation.is_endgame for _, _, situation in known)
    edition, house, deadline = state.header.edition, state.house, time.monotonic() + seconds
    adviser = Adviser(lexicon, edition, house, common)
    warnings, reviews = adviser.warnings(Request(sort="win")), {}
    for before, entry, situation in reversed(known):
        if house != before.house:
            house = before.house
            adviser = Adviser(lexicon, edition, house, common)
        played = _as_played(entry, situation.rack, entry.turn in report.withdrawn)
        share = max(0, deadline - time.monotonic()) / max(1, endgames)
        reviews[entry.turn] = _review(entry, situation, played, adviser, share)
        endgames -= situation.is_endgame
        if situation.is_endgame and not endgames:
            warnings += adviser.caveats(situation, Request(sort="equity"))
    chances = []
    if not state.header.points_alone:
        chances = [_chances(s, entry.seat, reviews.get(entry.turn), adviser) for s, entry in turns]
        chances.append(_last_chances(report, adviser))
    return Analysis(list(reversed(reviews.values())), chances, warnings)


def _chances(
    state: State, on_turn: int, review: Review | None, adviser: Adviser
) -> tuple[float, ...]:
    """Return each seat's chance of winning before a turn.

    The endgame's search decides, if it had every word. Otherwise the scores and known leaves do.
    """
    order = state.order_from(on_turn)
    if len(order) == 1:
        wins = [1.0]
    elif review and review.situation.is_endgame and not adviser.is_common:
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


def _last_chances(report: Report, adviser: Adviser) -> tuple[float, ...]:
    """Return the winners' shares of a finished game, or the chances of an unfinished one."""
    state, winners = report.state, report.outcome.winners
    if not winners:
        return _chances(state, state.on_turn, None, adviser)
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
    top_score = max((move.score for move in adviser.moves(situation, 1)), default=0)
    if advice := adviser.advise(situation, Request(1, "equity", _FOR_THE_BEST * seconds)):
        best = advice[0]
    else:
        stuck = Advice(None, situation.rack)
        best = stuck._replace(equity=adviser.equity_of(situation, stuck, seconds))
    missed: float | None = None
    if played and _same_turn(played, best):
        missed = 0.0
    elif played:
        equity = adviser.equity_of(situation, played, (1 - _FOR_THE_BEST) * seconds)
        loss = (best.equity or 0) - equity
        missed = round(max(0.0, loss), 2)
    points = max(0, top_score - (played.score if played else 0))
    return Review(entry.turn, entry.seat, situation, best, top_score, points, missed)


def _same_turn(one: Advice, other: Advice) -> bool:
    if one.move and other.move:
        return one.move._replace(value=0) == other.move._replace(value=0)
    return not one.move and not other.move and one.exchanged == other.exchanged
