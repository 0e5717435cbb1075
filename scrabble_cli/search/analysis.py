"""Each turn of a game beside the best that its rack allowed."""

from typing import NamedTuple

from ..engine.alphabet import lacking
from ..engine.audit import Report
from ..engine.events import TURNS, Entry
from ..engine.fold import step
from ..engine.state import State
from .advice import Adviser, Situation, Suggestion
from .endgame import Endgame
from .movegen import Found


class Review(NamedTuple):
    """`best` is by equity and `top_score` by points. A move that beats the lexicon misses 0."""

    turn: int
    seat: int
    rack: str
    best: Suggestion
    top_score: int
    points_missed: int
    equity_missed: float | None


class Summary(NamedTuple):
    turns: int
    best_moves: int
    points_missed: int
    equity_missed: float


def analyse(report: Report, adviser: Adviser, seconds: float) -> list[Review]:
    """Reviews of the turns whose whole rack is known."""
    state = State(report.state.header)
    reviews = []
    for entry in report.entries:
        whole = entry.rack and len(entry.rack) == state.held[entry.seat]
        if whole and entry.rack and entry.event.kind in TURNS and not entry.problems:
            situation = Situation.in_game(state, entry.rack, entry.seat)
            reviews.append(
                _review(entry, situation, entry.turn in report.withdrawn, adviser, seconds)
            )
        state = step(state, entry.event)
    return reviews


def _review(
    entry: Entry, situation: Situation, withdrawn: bool, adviser: Adviser, seconds: float
) -> Review:
    alphabet, rack = adviser.edition.alphabet, situation.rack
    move = None if withdrawn else entry.move
    score = move.score if move else 0
    spent = move.from_rack if move else b""
    if entry.event.kind == "exchange":
        spent = alphabet.rack(entry.event.text)
    leave = lacking(rack, spent)
    top_score = max((found[1] for found in adviser.found(situation, 1)), default=0)
    worth = adviser.worth(situation)
    stuck = Suggestion("pass", 0, alphabet.text(rack), worth[-1] / 100)
    best = next(iter(adviser.by_equity(situation, 1, seconds / 2)), stuck)
    played: Found | None = None
    if move:
        played = 0, score, move.start, move.down, move.words[0].tiles, leave
    equity: float | None
    if entry.event.kind == "exchange" and not spent:
        equity = None
    elif adviser.name(played) == best.move:
        equity = best.equity
    elif situation.is_endgame:
        search = Endgame(adviser.generator, adviser.edition)
        cells = situation.board.cells
        equity = search.value_of(cells, rack, situation.unseen, played, seconds / 2).value
    else:
        equity = score + worth[_subset(rack, leave)] / 100
    missed = None if equity is None else round(max(0.0, (best.equity or 0) - equity), 2)
    points = max(0, top_score - score)
    return Review(entry.turn, entry.seat, alphabet.text(rack), best, top_score, points, missed)


def _subset(rack: bytes, leave: bytes) -> int:
    """A leave as the bit mask of its tiles on a sorted rack."""
    return sum(((1 << leave.count(tile)) - 1) << rack.index(tile) for tile in set(leave))


def summary(reviews: list[Review], seat: int) -> Summary:
    own = [review for review in reviews if review.seat == seat]
    return Summary(
        len(own),
        sum(review.equity_missed == 0 for review in own),
        sum(review.points_missed for review in own),
        round(sum(review.equity_missed or 0 for review in own), 2),
    )
