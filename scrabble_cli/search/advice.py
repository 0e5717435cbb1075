"""What a search is asked, and what it answers."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ..engine.edition import Edition
from .moves.move import FoundMove

DEFAULT_SECONDS = 5.0
Sort = Literal["score", "equity", "win"]
Progress = Callable[[float], None]
"""It is told the share of the work that is done."""


class Request(NamedTuple):
    """`top` is 0 for every move. `seconds` limits a simulation or the search of an endgame."""

    top: int = 10
    sort: Sort = "score"
    seconds: float | None = None
    """None is the default, or with `iterations` no limit, so that the result can be repeated."""
    common: bool = False
    """Keep to common words. An `Adviser` is made for one choice or the other."""
    iterations: int | None = None
    """A simulation plays each turn forward at most so many times."""
    seed: int = 0
    jobs: int | None = 1
    """Processes for a simulation; None for one on each core."""

    @property
    def is_repeatable(self) -> bool:
        return self.seconds is None and self.iterations is not None

    @property
    def search_seconds(self) -> float:
        return DEFAULT_SECONDS if self.seconds is None else self.seconds


class Chance(NamedTuple):
    """How likely a turn is to win the game, and how that was found."""

    win: float
    method: Literal["simulation", "draws", "endgame", "estimate"]
    iterations: int = 0
    """The playouts of a simulation, or the tiles that the last draw could be."""
    margin: float | None = None
    """Half of a simulation's 95% interval."""
    proven: bool | None = None


class Advice(NamedTuple):
    """A move, an exchange, or with neither a pass.

    In an endgame, `equity` is the spread gained by `line`, where None is a pass.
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
        if self.exchanged:
            return f"exchange {edition.alphabet.text(self.exchanged)}"
        return self.move.notation(edition) if self.move else "pass"

    def log_lines(self, edition: Edition) -> list[tuple[str, int]]:
        """Each turn of the `line`, with its score."""
        return [(move.notation(edition), move.score) if move else ("pass", 0) for move in self.line]
