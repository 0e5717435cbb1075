"""Makes results from a crosstable, which lists each player's opponents and scores by round."""

from collections import Counter
from typing import NamedTuple

from ..engine.findings import Finding, finding
from .names import player_key
from .results import FileNote, FileResults, Occasion, Result, result_of_scores

BYE = 0
"""The opponent's number in a round that has no opponent."""


class Round(NamedTuple):
    """One player's round.

    `score` is None until it is entered, and `won` is None unless the file says who won.
    """

    opponent: int
    score: int | None
    won: bool | None = None


class Entrant(NamedTuple):
    """One player's line. `penalty` is added to their spread."""

    line: int
    name: str
    rounds: list[Round]
    penalty: int = 0


def read_crosstable(file: str, occasion: Occasion, entrants: list[Entrant]) -> FileResults:
    """Return each game once, and a note for each round on which the two lines disagree."""
    entrants, notes = _with_distinct_names(file, entrants)
    results = []
    for seat, entrant in enumerate(entrants, 1):
        for index in range(len(entrant.rounds)):
            scores = _scores(entrants, seat, index)
            if isinstance(scores, Finding):
                notes.append(FileNote(file, scores.at(entrant.line)))
                continue
            held = occasion._replace(round=str(index + 1))
            if result := result_of_scores(file, entrant.line, held, scores):
                results.append(result)
    return FileResults(_with_penalties(results, entrants), notes)


def _scores(entrants: list[Entrant], seat: int, index: int) -> list[tuple[str, int]] | Finding:
    """Return a game's names and scores, or a finding if it is unfinished or its lines disagree.

    The list is empty if the game counts on the other player's line.
    """
    entrant = entrants[seat - 1]
    own = entrant.rounds[index]
    facts = {"player": entrant.name, "round": index + 1}
    if own.opponent in (BYE, seat):
        return [(entrant.name, own.score or 0)]
    other = entrants[own.opponent - 1] if 0 < own.opponent <= len(entrants) else None
    if not other or index >= len(other.rounds) or other.rounds[index].opponent != seat:
        return finding("unreadable/pairing", **facts)
    if own.opponent < seat:
        return []
    theirs = other.rounds[index]
    if own.score is None or theirs.score is None or own.score == theirs.score == 0:
        return finding("unfinished/round", other=other.name, **facts)
    if (own.won and own.score <= theirs.score) or (theirs.won and theirs.score <= own.score):
        return finding("unreadable/outcome", other=other.name, **facts)
    return [(entrant.name, own.score), (other.name, theirs.score)]


def _with_distinct_names(
    file: str, entrants: list[Entrant]
) -> tuple[list[Entrant], list[FileNote]]:
    """Number the second player of a name, since each line is a different person."""
    seen, distinct, notes = Counter[str](), [], []
    for entrant in entrants:
        seen[player_key(entrant.name)] += 1
        if (count := seen[player_key(entrant.name)]) > 1:
            name = f"{entrant.name} ({count})"
            namesake = finding("similar-names/same", player=entrant.name, other=name)
            notes.append(FileNote(file, namesake.at(entrant.line)))
            entrant = entrant._replace(name=name)
        distinct.append(entrant)
    return distinct, notes


def _with_penalties(results: list[Result], entrants: list[Entrant]) -> list[Result]:
    """Put each player's penalty into the spread of their first game."""
    owed = {entrant.name: entrant.penalty for entrant in entrants}
    penalised = []
    for result in results:
        sides = [
            side._replace(spread=side.spread + owed.pop(side.name, 0)) for side in result.sides
        ]
        penalised.append(result._replace(sides=tuple(sides)))
    return penalised
