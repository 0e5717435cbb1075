"""A finished game, cut down to what standings need, so that thousands fit in memory."""

import zlib
from typing import Literal, NamedTuple

from ..engine.audit.report import Report
from ..engine.findings import Finding
from ..engine.moves.notation import format_move
from .names import is_bye

WinOrLoss = Literal["win", "loss", "draw"]
MOST_ROUNDS = 99
UNPLAYED_POINTS = 50
"""A bye or a forfeit is won or lost by this many points."""
_FORFEIT_SCORES = (0, 1, 50, 75, 100, 150)
"""A forfeit is written with tokens such as these in place of scores: 50 to 0, or 50 to -50."""


class ScoredWord(NamedTuple):
    """A move or a word, whose `size` is the move's points or the word's length in tiles."""

    size: int
    text: str


class Moves(NamedTuple):
    """A summary of one player's moves in a game."""

    turns: int
    points: int
    bingos: int
    best: ScoredWord | None
    longest: ScoredWord | None


class PlayerResult(NamedTuple):
    """One player's part in a game. `spread` is against the best of the others."""

    name: str
    score: int
    spread: int
    verdict: WinOrLoss
    moves: Moves | None = None


class Occasion(NamedTuple):
    """The date, event, round and division of a game. Any of them may be blank."""

    dates: tuple[str, ...] = ()
    """The possible dates. There are two where the day and the month could be either way round."""
    event: str = ""
    round: str = ""
    division: str = ""

    @property
    def round_number(self) -> int | None:
        return int(self.round) if self.round.isdecimal() and len(self.round) < 6 else None

    @property
    def date(self) -> str:
        """Return the date, or an empty string if it is unknown or in doubt."""
        return self.dates[0] if len(self.dates) == 1 else ""


class Result(NamedTuple):
    """The result of one game. A bye has one side, whose score is the points that it gave."""

    file: str
    line: int | None
    occasion: Occasion
    sides: tuple[PlayerResult, ...]
    play: int | None = None
    """A fingerprint of the moves, where they are known."""
    problems: int = 0
    is_forfeit: bool = False
    sheet: str = ""
    """The name of its sheet, in a workbook that has several."""
    has_starter: bool = False
    """This is true if the first side is known to have started the game."""

    @property
    def is_bye(self) -> bool:
        return len(self.sides) == 1

    @property
    def is_played(self) -> bool:
        """Return whether the scores were made on a board, and so belong in averages and records."""
        return not (self.is_bye or self.is_forfeit)

    @property
    def source(self) -> str:
        return f"{self.file} ({self.sheet})" if self.sheet else self.file

    def located(self, found: Finding) -> Finding:
        """Return a finding with this result's place in its file."""
        return (found.adding(at=self.sheet) if self.sheet else found).at(self.line)


class Participant(NamedTuple):
    """A player who is entered in a tournament, and may have no game yet."""

    name: str
    rating: int | None = None
    team: str = ""
    division: str = ""


class FileNote(NamedTuple):
    """A finding about a file, or about the whole season if `file` is empty."""

    file: str
    finding: Finding


class FileResults(NamedTuple):
    """The results of one file or sheet, and what must be said of them.

    A tournament's file also has its players, and may have a cap on each game's spread.
    """

    results: list[Result]
    notes: list[FileNote]
    participants: tuple[Participant, ...] = ()
    cap: int | None = None


def capped(result: Result, cap: int | None) -> Result:
    """Return a result in which nobody's spread is more than the cap either way."""
    if cap is None:
        return result
    sides = (side._replace(spread=max(-cap, min(cap, side.spread))) for side in result.sides)
    return result._replace(sides=tuple(sides))


def result_of_scores(
    file: str, line: int, occasion: Occasion, scores: list[tuple[str, int]]
) -> Result | None:
    """Return a result from names and scores, or None for byes alone or a bye of 0 points."""
    players = [(name, score) for name, score in scores if not is_bye(name)]
    if len(players) == 1:
        [(name, score)] = players
        points = score - sum(score for other, score in scores if is_bye(other))
        side = PlayerResult(name, points, points, "win" if points > 0 else "loss")
        return Result(file, line, occasion, (side,)) if points else None
    if not players:
        return None
    figures = [score for _name, score in players]
    sides = _sides(players, [seat for seat, score in enumerate(figures) if score == max(figures)])
    is_forfeit = min(figures) <= 0 and all(abs(score) in _FORFEIT_SCORES for score in figures)
    return Result(file, line, occasion, sides, is_forfeit=is_forfeit)


def _sides(scores: list[tuple[str, int]], winners: list[int]) -> tuple[PlayerResult, ...]:
    sides = []
    for seat, (name, score) in enumerate(scores):
        rival = max(other for place, (_, other) in enumerate(scores) if place != seat)
        verdict: WinOrLoss = (
            "loss" if seat not in winners else "win" if len(winners) == 1 else "draw"
        )
        sides.append(PlayerResult(name, score, score - rival, verdict))
    return tuple(sides)


def result_of(file: str, report: Report) -> Result:
    """Return the result of a finished game, by its computed scores."""
    header, outcome = report.state.header, report.outcome
    sides = _sides(list(zip(header.players, outcome.scores, strict=True)), outcome.winners)
    occasion = Occasion((header.date,) if header.date else (), header.event, header.round)
    result = Result(file, None, occasion, sides, problems=len(report.problems), has_starter=True)
    if header.points_alone or report.state.board.is_empty:
        return result
    sides = tuple(side._replace(moves=_moves(report, seat)) for seat, side in enumerate(sides))
    return result._replace(sides=sides, play=zlib.crc32(report.state.board.cells))


def _moves(report: Report, seat: int) -> Moves:
    """Sum up one player's moves. A move that was challenged off is a turn of no points."""
    edition = report.state.header.edition
    turns = [(entry, withdrawn) for entry, withdrawn in report.turns() if entry.seat == seat]
    moves = [entry.move for entry, withdrawn in turns if entry.move and not withdrawn]
    best = longest = None
    if moves:
        move = max(moves, key=lambda move: move.score)
        word = max((word for move in moves for word in move.words), key=lambda w: len(w.tiles))
        best = ScoredWord(move.score, format_move(edition, move))
        longest = ScoredWord(len(word.tiles), edition.alphabet.text(word.letters))
    points, bingos = sum(move.score for move in moves), sum(move.bingo for move in moves)
    return Moves(len(turns), points, bingos, best, longest)
