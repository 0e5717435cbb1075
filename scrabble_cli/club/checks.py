"""Finds results that can be read but cannot be true. They still count, with a warning."""

from collections.abc import Iterator

from ..engine.findings import Finding, finding
from .names import player_key
from .results import FileNote, Result

MOST_POINTS = 1000
"""Scores from this one up are warned of, since no player has reached it in a recorded game."""


def impossible_results(results: list[Result]) -> list[FileNote]:
    """Return a warning for each score out of range, and each player seen twice in a round."""
    notes = []
    earlier: dict[object, Result] = {}
    for result in results:
        doubts = list(_odd_scores(result))
        is_numbered = result.occasion.round.isdigit()  # a "Final" may be a series of games
        for side in result.sides if is_numbered else ():
            first = earlier.setdefault((result.occasion, player_key(side.name)), result)
            if first is not result:
                doubts.append(_clash(first, result, side.name))
                break
        notes += [FileNote(result.file, result.located(doubt)) for doubt in doubts]
    return notes


def _odd_scores(result: Result) -> Iterator[Finding]:
    for side in result.sides:
        is_too_low = result.is_played and side.score <= 0
        if is_too_low or abs(side.score) >= MOST_POINTS:
            yield finding("impossible/score", player=side.name, score=side.score)


def _clash(first: Result, second: Result, player: str) -> Finding:
    """Return the finding for a player who has two results in one round."""
    one, other = ({player_key(side.name): side.score for side in r.sides} for r in (first, second))
    facts = {"first": first.line, "round": second.occasion.round}
    if one == other:
        return finding("repeated/row", **facts)
    if one.keys() == other.keys():
        return finding("impossible/pairing", players=[side.name for side in second.sides], **facts)
    return finding("impossible/twice", player=player, **facts)
