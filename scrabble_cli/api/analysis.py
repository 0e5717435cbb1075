"""A game's analysis as the library returns it. The fields are the keys of `replay --json`."""

from typing import NamedTuple

from ..engine.audit.report import Report
from ..lexicon.lexicon import Lexicon
from .values import Problem, Suggestion, as_problem, as_suggestion


class TurnReview(NamedTuple):
    """One turn beside the best that its rack allowed. `win` is the player's chance after it."""

    turn: int
    player: str
    rack: str
    best: Suggestion
    top_score: int
    points_missed: int
    equity_missed: float | None
    win: float
    whole_rack: bool = True
    top_move: str | None = None


class PlayerReview(NamedTuple):
    """One player's totals, with the chance of winning at the start and after each turn."""

    name: str
    turns: int
    best_moves: int
    points_missed: int
    equity_missed: float
    costliest: list[int]
    chances: list[float]


class Analysis(NamedTuple):
    """The reviews of a game, and what the search had to assume."""

    turns: list[TurnReview]
    players: list[PlayerReview]
    warnings: list[Problem]


def analyse_report(report: Report, lexicon: Lexicon, seconds: float, common: bool) -> Analysis:
    from ..search.analysis import analyse

    found = analyse(report, lexicon, seconds, common)
    names, edition = report.state.header.players, report.state.header.edition
    turns = [
        TurnReview(
            turn=review.turn,
            player=names[review.seat],
            rack=edition.alphabet.text(review.situation.rack),
            best=as_suggestion(edition, review.best),
            top_score=review.top_score,
            points_missed=review.points_missed,
            equity_missed=review.equity_missed,
            win=found.chances[review.turn][review.seat],
            whole_rack=review.has_whole_rack,
            top_move=review.top.notation(edition) if review.top else None,
        )
        for review in found.reviews
    ]
    players = [
        PlayerReview(
            name=name,
            **found.summary(seat)._asdict(),
            costliest=[review.turn for review in found.costliest(seat)],
            chances=[chances[seat] for chances in found.chances],
        )
        for seat, name in enumerate(names)
    ]
    return Analysis(turns, players, [as_problem(warning) for warning in found.warnings])
