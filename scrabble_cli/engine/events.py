"""A game is a header and a list of events. The log and GCG are two spellings of these."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .edition import Edition
from .findings import Finding
from .moves.board import Board, Move
from .moves.notation import Square, format_word
from .rules import BOX, Rules

Kind = Literal[
    "play",
    "pass",
    "exchange",
    "challenge",
    "adjust",
    "leftover",
    "resign",
    "allow",
    "forbid",
    "rack",  # the tiles a player holds now
    "out-bonus",  # GCG's line for the player who went out
    "rack-penalty",  # GCG's line for a player left with tiles
]
TURNS = ("play", "pass", "exchange")
HOUSE_KINDS = ("allow", "forbid")
RACK_POINTS = ("out-bonus", "rack-penalty")
MAX_EVENTS = 20_000
"""Hundreds of times any real game."""
OVERTIME = "overtime"
"""The reason of an `adjust` that is a clock's penalty."""
LEFTOVERS = "leftovers"
"""The reason of an `adjust` that gives the value of leftover tiles, and not the tiles."""

Level = Literal["beginner", "family", "club", "expert"]
House = Mapping[bytes, bool]
"""Words that the table allows (True) or forbids (False), whatever the lexicon says."""


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


class Header(NamedTuple):
    edition: Edition
    players: tuple[str, ...]
    rules: Rules = BOX
    lexicon: str | None = None
    recorded_ending: bool = False
    """Settle no racks and declare no end."""
    transcript: bool = False
    """Another program's record: its turn order and its bag go unchecked."""
    open_seats: bool = False
    """The log lists no players, so they are whoever its lines name."""
    box_changes: str = ""
    hints: bool | None = None
    clock: int | None = None
    title: str = ""
    notes: tuple[str, ...] = ()
    date: str = ""
    """As 2026-12-24."""
    event: str = ""
    round: str = ""
    points_alone: bool = False
    """A sheet with no words: it is added up, and is over where it stops."""
    seed: str = ""
    """If there is one, the program deals the tiles by it."""
    computers: tuple[tuple[str, Level], ...] = ()
    """The names of the computer's seats, each with its level."""

    @property
    def levels(self) -> set[Level]:
        return {level for _name, level in self.computers}

    def level_of(self, seat: int) -> Level | None:
        return dict(self.computers).get(self.players[seat])


class Event(NamedTuple):
    """One line of a game, as it was written: tiles are still text."""

    kind: Kind
    player: int | None = None
    """A seat. None stands for the player on turn."""
    line: int | None = None
    square: Square | None = None
    text: str = ""
    """A move's word, the tiles exchanged or left over, an adjustment's reason, or words."""
    score: int | None = None
    """The points written down."""
    total: int | None = None
    rack: str | None = None
    amount: int = 0
    """Tiles exchanged, when they are not named."""
    won: bool = False
    anyway: bool = False
    clock: int | None = None
    """Seconds that the player has used so far."""
    notes: tuple[str, ...] = ()
    exact_case: bool = False
    """Lower case is always a blank, as in GCG."""
    name: str | None = None
    """The name that the line starts with, until it is given a seat."""
    in_header: bool = False
    """House words agreed before the game, which are not a line to undo."""

    @property
    def is_unplaced(self) -> bool:
        """A move from a paper score sheet: a word and a score, but no square."""
        is_scored_word = self.kind == "play" and self.text != "" and self.score is not None
        return self.square is None and is_scored_word

    @property
    def is_points_alone(self) -> bool:
        return self.kind == "play" and not (self.square or self.text) and self.score is not None

    def placed_as(self, edition: Edition, move: Move) -> "Event":
        """With a move's square and its whole word, as the move prints."""
        square = Square(*divmod(move.start, edition.layout.size), move.down)
        return self._replace(square=square, text=format_word(edition.alphabet, move.words[0].tiles))


class WrittenTotal(NamedTuple):
    """A total written under a sheet's turns. With no `seat` it is anyone's, or everyone's."""

    seat: int | None
    total: int
    line: int


class Record(NamedTuple):
    header: Header
    events: list[Event]
    written_totals: tuple[WrittenTotal, ...] = ()


class Entry(NamedTuple):
    """What an event did."""

    event: Event
    seat: int
    """Who acted."""
    payee: int
    """Whose total `points` went to: in a challenge, the mover, unless the challenger pays."""
    points: int
    totals: tuple[int, ...]
    turn: int
    """This turn's number; for other events, that of the turn before."""
    move: Move | None
    """The move made or challenged."""
    rack: bytes | None
    board: Board
    house: House
    problems: list[Finding]
    warnings: list[Finding]
    lost_turns: tuple[int, ...]
    """Seats that were skipped next, for a challenge that they had lost."""

    @property
    def written_points(self) -> int:
        """The points written down, or the right ones where none were."""
        return self.points if self.event.score is None else self.event.score
