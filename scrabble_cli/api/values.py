"""The plain values that the library returns, in which tiles are text and seats are names."""

from typing import NamedTuple

from ..engine.edition import Edition
from ..engine.findings import Finding
from ..engine.moves.board import Move
from ..engine.moves.notation import format_move
from ..render.messages.sentences import sentence
from ..search.advice import Advice


class ScoredMove(NamedTuple):
    """A move and its score. `words` pairs each word with its points, the main word first."""

    move: str
    score: int
    bingo: bool
    words: tuple[tuple[str, int], ...]


class Turn(NamedTuple):
    """One turn, whose `kind` is `play`, `pass` or `exchange`. A move challenged off scores 0."""

    number: int
    player: str
    kind: str
    move: ScoredMove | None
    score: int
    rack: str | None
    withdrawn: bool


class Ending(NamedTuple):
    """How a game ended. The figures are by player, and 0 until every rack is known."""

    reason: str
    winners: list[str]
    leftovers: dict[str, str]
    settlement: dict[str, int]
    overtime: dict[str, int]


class Suggestion(NamedTuple):
    """A turn that could be taken, with `move` as a line of the log.

    In an endgame, `equity` is the spread gained by `line`.
    """

    move: str
    score: int
    leave: str
    equity: float | None = None
    line: tuple[tuple[str, int], ...] = ()
    proven: bool | None = None
    win: float | None = None
    iterations: int | None = None
    margin: float | None = None


class Problem(NamedTuple):
    """A mistake or a doubt. For a wrong figure, `recorded` and `computed` give both values."""

    line: int | None
    reason: str
    message: str
    recorded: int | None
    computed: int | None


def as_scored_move(edition: Edition, move: Move) -> ScoredMove:
    words = tuple((edition.alphabet.text(word.tiles), word.score) for word in move.words)
    return ScoredMove(format_move(edition, move), move.score, move.bingo, words)


def as_suggestion(edition: Edition, advice: Advice) -> Suggestion:
    suggestion = Suggestion(
        move=advice.log_line(edition),
        score=advice.score,
        leave=edition.alphabet.text(advice.leave),
        equity=advice.equity,
        line=tuple(advice.log_lines(edition)),
        proven=advice.proven,
    )
    if not (chance := advice.chance):
        return suggestion
    return suggestion._replace(
        win=chance.win, iterations=chance.iterations, margin=chance.margin, proven=chance.proven
    )


def as_problem(found: Finding) -> Problem:
    recorded, computed = found.facts.get("recorded"), found.facts.get("computed")
    return Problem(found.line, found.reason, sentence(found), recorded, computed)
