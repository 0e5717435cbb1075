"""The request that is put to a search, and the advice that comes back."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ..engine.edition import Edition
from .moves.move import FoundMove

DEFAULT_SECONDS = 5.0
Sort = Literal["score", "equity", "win"]
Progress = Callable[[float], None]
"""A progress callback is told the share of the work that is done."""


class Request(NamedTuple):
    """The options of one search for advice.

    `top` is 0 for every move. `seconds` limits a simulation or the search of an endgame.
    """

    top: int = 10
    sort: Sort = "score"
    seconds: float | None = None
    """None means the default time, or with `iterations` no limit, so that the result repeats."""
    common: bool = False
    """This keeps to common words. An `Adviser` is made for one choice or the other."""
    iterations: int | None = None
    """A simulation plays each turn forward at most this many times."""
    seed: int = 0
    jobs: int | None = 1
    """A simulation uses this many processes, or with None one for each core."""

    @property
    def is_repeatable(self) -> bool:
        return self.seconds is None and self.iterations is not None

    @property
    def search_seconds(self) -> float:
        return DEFAULT_SECONDS if self.seconds is None else self.seconds


class Unjudged(NamedTuple):
    """The turns that a search for the chance of winning did not try."""

    moves: int = 0
    exchanges: bool = False
    passing: bool = False


class Chance(NamedTuple):
    """A turn's chance of winning the game, with the method that found it."""

    win: float
    method: Literal["simulation", "draws", "endgame", "estimate"]
    iterations: int = 0
    """This counts the playouts of a simulation, or the tiles that the last draw could be."""
    margin: float | None = None
    """The margin is half of a simulation's 95% interval."""
    proven: bool | None = None
    unjudged: Unjudged = Unjudged()


class Advice(NamedTuple):
    """A suggested turn: a move, an exchange, or if it has neither, a pass.

    In an endgame, `line` is the expected sequence of turns, where None is a pass, and `equity` is
    the spread that it gains.
    """

    move: FoundMove | None
    leave: bytes
    exchanged: bytes = b""
    equity: float | None = None
    line: tuple[FoundMove | None, ...] = ()
    proven: bool | None = None
    chance: Chance | None = None

    @property
    def score(self) -> int:
        return self.move.score if self.move else 0

    def log_line(self, edition: Edition) -> str:
        """Return the turn as it is written in a game's log."""
        if self.exchanged:
            return f"exchange {edition.alphabet.text(self.exchanged)}"
        return self.move.notation(edition) if self.move else "pass"

    def log_lines(self, edition: Edition) -> list[tuple[str, int]]:
        """Return each turn of the `line` as it is written in a log, with its score."""
        return [(move.notation(edition), move.score) if move else ("pass", 0) for move in self.line]
