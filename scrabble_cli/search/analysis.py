"""Each turn of a game beside the best that its rack allowed."""

from typing import NamedTuple

from ..engine.alphabet import lacking
from ..engine.audit import Report
from ..engine.events import TURNS, Entry
from ..engine.fold import step
from ..engine.state import State
from ..lexicon.lexicon import Lexicon
from .advice import Advice, Adviser, Request
from .move import FoundMove
from .situation import Situation


class Review(NamedTuple):
    """`best` is by equity and `top_score` by points. A move that beats the lexicon misses 0."""

    turn: int
    seat: int
    rack: bytes
    best: Advice
    top_score: int
    points_missed: int
    equity_missed: float | None


class Summary(NamedTuple):
    turns: int
    best_moves: int
    points_missed: int
    equity_missed: float


def analyse(report: Report, lexicon: Lexicon, seconds: float, common: bool = False) -> list[Review]:
    """Reviews of the turns whose whole rack is known, each by the house words of its time."""
    state = State(report.state.header)
    adviser: Adviser | None = None
    house = state.house
    reviews = []
    for entry in report.entries:
        rack = entry.rack or b""
        whole = rack and len(rack) == state.held[entry.seat]
        if whole and entry.event.kind in TURNS and not entry.problems:
            if adviser is None or house != state.house:
                house = state.house
                adviser = Adviser(lexicon, state.header.edition, house, common)
            situation = Situation.in_game(state, rack, entry.seat)
            played = _as_played(entry, rack, entry.turn in report.withdrawn)
            reviews.append(_review(entry, situation, played, adviser, seconds / 2))
        state = step(state, entry.event)
    return reviews


def _as_played(entry: Entry, rack: bytes, withdrawn: bool) -> Advice | None:
    """A move challenged off counts as a pass. None: an exchange whose tiles are not recorded."""
    if entry.event.kind == "exchange":
        tiles = entry.board.edition.alphabet.rack(entry.event.text)
        return Advice(None, lacking(rack, tiles), tiles) if tiles else None
    if withdrawn or not entry.move:
        return Advice(None, rack)
    move = FoundMove.of(entry.move, rack)
    return Advice(move, move.leave)


def _review(
    entry: Entry, situation: Situation, played: Advice | None, adviser: Adviser, seconds: float
) -> Review:
    top_score = max((move.score for move in adviser.moves(situation, 1)), default=0)
    if advice := adviser.advise(situation, Request(1, "equity", seconds)):
        best = advice[0]
    else:
        stuck = Advice(None, situation.rack)
        best = stuck._replace(equity=adviser.equity_of(situation, stuck, seconds))
    missed: float | None = None
    if played and _same_turn(played, best):
        missed = 0.0
    elif played:
        loss = (best.equity or 0) - adviser.equity_of(situation, played, seconds)
        missed = round(max(0.0, loss), 2)
    points = max(0, top_score - (played.score if played else 0))
    return Review(entry.turn, entry.seat, situation.rack, best, top_score, points, missed)


def _same_turn(one: Advice, other: Advice) -> bool:
    if one.move and other.move:
        return one.move._replace(value=0) == other.move._replace(value=0)
    return not one.move and not other.move and one.exchanged == other.exchanged


def summary(reviews: list[Review], seat: int) -> Summary:
    own = [review for review in reviews if review.seat == seat]
    return Summary(
        len(own),
        sum(review.equity_missed == 0 for review in own),
        sum(review.points_missed for review in own),
        round(sum(review.equity_missed or 0 for review in own), 2),
    )
