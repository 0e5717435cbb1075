"""A game is a header and a list of events. The log and GCG are two spellings of these."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .edition import Edition
from .findings import Finding
from .levels import Level
from .moves.board import Board, Move
from .moves.notation import Square, format_word, square_of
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
"""The most events that a record may have, which is hundreds of times more than any real game."""
OVERTIME = "overtime"
"""The reason of an `adjust` that is a clock's penalty."""
LEFTOVERS = "leftovers"
"""The reason of an `adjust` that gives the value of leftover tiles, and not the tiles."""

House = Mapping[bytes, bool]
"""Words that the table allows (True) or forbids (False), whatever the lexicon says."""


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


Label = Literal["slang", "clipped", "dated", "vulgar"]
LABELS: tuple[Label, ...] = ("slang", "clipped", "dated", "vulgar")
"""A lexicon may label a reading as one of these kinds. Their order is part of its file's format."""


class Header(NamedTuple):
    """All that describes a game apart from its events: its edition, players, rules and details."""

    edition: Edition
    players: tuple[str, ...]
    rules: Rules = BOX
    lexicon: str | None = None
    recorded_ending: bool = False
    """The record gives its own ending, so the engine settles no racks and declares no end."""
    transcript: bool = False
    """The record is another program's, so its turn order and its bag go unchecked."""
    open_seats: bool = False
    """The log lists no players, so they are whoever its lines name."""
    box_changes: str = ""
    """The tiles that this box has lost or gained, written as `-A +Š`."""
    hints: bool | None = None
    clock: int | None = None
    """The minutes that each player is allowed."""
    title: str = ""
    notes: tuple[str, ...] = ()
    date: str = ""
    """The date of the game, written as 2026-12-24."""
    event: str = ""
    round: str = ""
    points_alone: bool = False
    """The record has no words, so its turns are only added up."""
    excluded: tuple[Label, ...] = ()
    """The table refuses a word whose every reading has one of these labels."""
    keeps_points: bool = False
    """The log says `scoring = points`, so its turns come in order and it ends as any game does."""
    seed: str = ""
    """The seed by which the program deals the tiles. It is empty if the players draw their own."""
    computers: tuple[tuple[str, Level], ...] = ()
    """The names of the computer's seats, each with its level."""

    @property
    def is_points_sheet(self) -> bool:
        """Return whether this is a bare list of points, whose game is over where it stops."""
        return self.points_alone and not self.keeps_points

    def keeping_points(self, keeps: bool) -> "Header":
        """Return the header of a game whose turns are numbers, or of one whose turns are words."""
        return self._replace(points_alone=keeps, keeps_points=keeps)

    @property
    def levels(self) -> set[Level]:
        return {level for _name, level in self.computers}

    @property
    def has_one_person(self) -> bool:
        """Return whether at most one seat is a person's, so that the screen never changes hands.

        Whoever has resigned counts too, since they may still be looking.
        """
        return len(self.players) - len(self.computers) < 2

    def level_of(self, seat: int) -> Level | None:
        """Return the level of a computer's seat, or None for a person's."""
        return dict(self.computers).get(self.players[seat])


class Event(NamedTuple):
    """One line of a game, as it was written: tiles are still text."""

    kind: Kind
    player: int | None = None
    """The player's seat. None stands for the player on turn."""
    line: int | None = None
    square: Square | None = None
    text: str = ""
    """A move's word, the tiles exchanged or left over, an adjustment's reason, or words."""
    score: int | None = None
    """The points written down."""
    total: int | None = None
    rack: str | None = None
    amount: int = 0
    """Of tiles that are not named, this is the number exchanged or the value left over."""
    won: bool = False
    anyway: bool = False
    """The players let this turn stand, whatever the order of play or the count of tiles says."""
    clock: int | None = None
    """Seconds that the player has used so far."""
    notes: tuple[str, ...] = ()
    exact_case: bool = False
    """Lower case is always a blank, as in GCG."""
    name: str | None = None
    """The name that the line starts with, until it is given a seat."""
    in_header: bool = False
    """These house words were agreed before the game, so they are not a line to undo."""

    @property
    def is_unplaced(self) -> bool:
        """Return whether this is a move with a word and a score but no square, as on paper."""
        is_scored_word = self.kind == "play" and self.text != "" and self.score is not None
        return self.square is None and is_scored_word

    @property
    def is_points_alone(self) -> bool:
        """Return whether this is a move with a score, but neither a word nor a square."""
        return self.kind == "play" and not (self.square or self.text) and self.score is not None

    @property
    def is_a_bare_figure(self) -> bool:
        """Return whether a number stands where a game of words would name tiles."""
        return self.is_points_alone or (self.kind == "leftover" and self.amount > 0)

    def placed_as(self, edition: Edition, move: Move) -> "Event":
        """Return the event with a move's square and its whole word, as the move prints."""
        square = square_of(move, edition.layout.size)
        return self._replace(square=square, text=format_word(edition.alphabet, move.words[0].tiles))


class WrittenTotal(NamedTuple):
    """A total written under a sheet's turns. With no `seat` it is anyone's, or everyone's."""

    seat: int | None
    total: int
    line: int


class Record(NamedTuple):
    """A game as it was written: its header, its events and any totals under them."""

    header: Header
    events: list[Event]
    written_totals: tuple[WrittenTotal, ...] = ()


class Entry(NamedTuple):
    """An event together with what it did: its points, the board after it and the rules it broke."""

    event: Event
    seat: int
    """The seat of the player who acted."""
    payee: int
    """The seat that got the `points`: in a challenge, the mover, unless the challenger pays."""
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
        """Return the points that were written down, or the right ones if none were."""
        return self.points if self.event.score is None else self.event.score


def withdrawn_turns(entries: list[Entry]) -> set[int]:
    """Return the numbers of the turns that were challenged off."""
    return {entry.turn for entry in entries if entry.event.won}


def standing_moves(entries: list[Entry]) -> list[tuple[Entry, Move]]:
    """Return each move that is still on the board, with its entry."""
    withdrawn = withdrawn_turns(entries)
    return [
        (entry, entry.move)
        for entry in entries
        if entry.move and entry.event.kind == "play" and entry.turn not in withdrawn
    ]
