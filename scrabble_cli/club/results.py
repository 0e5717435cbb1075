"""A finished game, cut down to what standings need, so that thousands fit in memory."""

import zlib
from typing import Literal, NamedTuple

from ..engine.audit import Report
from ..engine.findings import Finding
from ..engine.notation import format_move
from .names import is_bye

Verdict = Literal["win", "loss", "draw"]


class Word(NamedTuple):
    """`size` is a move's points, or a word's length in tiles."""

    size: int
    text: str


class Moves(NamedTuple):
    turns: int
    points: int
    bingos: int
    best: Word | None
    longest: Word | None


class Side(NamedTuple):
    """One player's part in a game. `spread` is against the best of the others."""

    name: str
    score: int
    spread: int
    verdict: Verdict
    moves: Moves | None = None


class Occasion(NamedTuple):
    dates: tuple[str, ...] = ()
    """Two where the day and the month could be either way round."""
    event: str = ""
    round: str = ""

    @property
    def date(self) -> str:
        return self.dates[0] if len(self.dates) == 1 else ""


class Result(NamedTuple):
    """A bye has one side, whose score is the points that it gave."""

    file: str
    line: int | None
    occasion: Occasion
    sides: tuple[Side, ...]
    play: int | None = None
    """A fingerprint of the moves, where they are known."""
    problems: int = 0

    @property
    def is_bye(self) -> bool:
        return len(self.sides) == 1


class Note(NamedTuple):
    """Something to say of a file, or with none of the whole season."""

    file: str
    finding: Finding


def sides_of(scores: list[tuple[str, int]]) -> tuple[Side, ...]:
    """From names and scores alone. With nothing but byes, or a bye of 0 points, there are none."""
    players = [(name, score) for name, score in scores if not is_bye(name)]
    if len(players) == 1:
        [(name, score)] = players
        points = score - sum(score for other, score in scores if is_bye(other))
        return (Side(name, points, points, "win" if points > 0 else "loss"),) if points else ()
    best = max((score for _, score in players), default=0)
    return _sides(players, [seat for seat, (_, score) in enumerate(players) if score == best])


def _sides(scores: list[tuple[str, int]], winners: list[int]) -> tuple[Side, ...]:
    sides = []
    for seat, (name, score) in enumerate(scores):
        rival = max(other for place, (_, other) in enumerate(scores) if place != seat)
        verdict: Verdict = "loss" if seat not in winners else "win" if len(winners) == 1 else "draw"
        sides.append(Side(name, score, score - rival, verdict))
    return tuple(sides)


def result_of(file: str, report: Report) -> Result:
    """By the computed scores. The game is finished."""
    header, outcome = report.state.header, report.outcome
    sides = _sides(list(zip(header.players, outcome.scores, strict=True)), outcome.winners)
    occasion = Occasion((header.date,) if header.date else (), header.event, header.round)
    result = Result(file, None, occasion, sides, problems=len(report.problems))
    if header.points_alone or report.state.board.is_empty:
        return result
    sides = tuple(side._replace(moves=_moves(report, seat)) for seat, side in enumerate(sides))
    return result._replace(sides=sides, play=zlib.crc32(report.state.board.cells))


def _moves(report: Report, seat: int) -> Moves:
    """A move that was challenged off is a turn of no points."""
    edition = report.state.header.edition
    turns = [(entry, withdrawn) for entry, withdrawn in report.turns() if entry.seat == seat]
    moves = [entry.move for entry, withdrawn in turns if entry.move and not withdrawn]
    best = longest = None
    if moves:
        move = max(moves, key=lambda move: move.score)
        word = max((word for move in moves for word in move.words), key=lambda w: len(w.tiles))
        best = Word(move.score, format_move(edition, move))
        longest = Word(len(word.tiles), edition.alphabet.text(word.letters))
    points, bingos = sum(move.score for move in moves), sum(move.bingo for move in moves)
    return Moves(len(turns), points, bingos, best, longest)
