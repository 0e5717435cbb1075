"""Everything that is known about a game between two events."""

from typing import Literal, NamedTuple, Optional

from .deal import Deal
from .events import Entry, Header, House, Record
from .moves.board import Board, Move

EndReason = Literal["out", "passes", "scoreless", "leftover", "resigned", "recorded"]


class LastMove(NamedTuple):
    """A move that can still be challenged, with what it takes to withdraw it.

    In a game of points alone, `move` has its score and no tiles.
    """

    seat: int
    move: Move
    board: Board
    drawn: int
    scoreless: int
    known: bytes
    deal: Deal | None


class History(NamedTuple):
    """Entries as a linked list, so that each state shares its past with the one before."""

    entry: Entry
    earlier: Optional["History"]


class State:
    """A game between two events.

    Tuples are indexed by seat. A state is changed only while `fold.step` is making it.
    """

    def __init__(self, header: Header) -> None:
        seats, edition = len(header.players), header.edition
        self.header = header
        self.board = Board.empty(edition)
        self.totals = (0,) * seats
        """Points before the leftover racks are settled."""
        self.held = (edition.rack_size,) * seats
        """How many tiles each player holds."""
        self.bag = max(0, sum(edition.counts) - sum(self.held))
        self.counted = not header.keeps_points
        """Whether the count of tiles holds. It is False once the table has overruled it."""
        self.known = (b"",) * seats
        """Tiles that each player is known to hold."""
        self.deal = Deal.first(header.seed, edition, seats) if header.seed else None
        """The racks and the bag, if the program deals and no line has contradicted its deal."""
        self.leftovers: tuple[bytes | int | None, ...] = (None,) * seats
        """Each player's last rack, once it is given: its tiles, or else only their value."""
        self.on_turn = 0
        self.turns = 0
        self.passes = (0,) * seats
        self.scoreless = 0
        self.gone: frozenset[int] = frozenset()
        """The seats of the players who have resigned."""
        self.skipping: frozenset[int] = frozenset()
        """The seats that will miss their next turn for a lost challenge."""
        self.ending: EndReason | None = None
        self.last: LastMove | None = None
        self.house: House = {}
        self.history: History | None = None

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        return twin

    @property
    def present(self) -> list[int]:
        """Return the seats of the players who have not resigned."""
        return [seat for seat in range(len(self.totals)) if seat not in self.gone]

    def order_from(self, first: int) -> list[int]:
        """Return the seats that are present, in the order of play from `first`."""
        return sorted(self.present, key=lambda seat: (seat - first) % len(self.totals))

    @property
    def people(self) -> list[int]:
        """Return the seats at the table that are not the computer's."""
        return [seat for seat in self.present if not self.header.level_of(seat)]

    @property
    def own_rack(self) -> bytes | None:
        """Return the dealt rack of the person on turn, or None. No other rack may be shown."""
        if self.deal and not self.ending and self.on_turn in self.people:
            return self.deal.racks[self.on_turn]
        return None

    @property
    def given_racks(self) -> dict[int, bytes]:
        """Return the racks that `leftover` lines have given, by seat."""
        return {seat: rack for seat, rack in enumerate(self.leftovers) if isinstance(rack, bytes)}

    @property
    def given_values(self) -> dict[int, int]:
        """Return the values that `leftover` lines have given in place of tiles, by seat."""
        return {seat: value for seat, value in enumerate(self.leftovers) if isinstance(value, int)}

    def entries(self) -> list[Entry]:
        entries, link = [], self.history
        while link:
            entries.append(link.entry)
            link = link.earlier
        return entries[::-1]

    def record(self) -> Record:
        return Record(self.header, [entry.event for entry in self.entries()])

    def clock_readings(self) -> dict[int, int]:
        """Return the seconds that each player had used at their last timed turn."""
        return {e.seat: e.event.clock for e in self.entries() if e.event.clock is not None}

    def latest(self) -> Entry:
        """Return the entry of the last event. Raises LookupError if there is none."""
        if not self.history:
            raise LookupError("the game has no events")
        return self.history.entry
