"""What the player to move knows."""

from typing import NamedTuple

from ..engine.alphabet import BLANK
from ..engine.board import Board
from ..engine.ending import passes_to_end
from ..engine.findings import UnreadableError
from ..engine.placement import rack_faults
from ..engine.rules import BOX, Rules
from ..engine.state import State


class Situation(NamedTuple):
    """`bag` and `held_by_others` are None where only the board can tell."""

    board: Board
    rack: bytes
    rules: Rules = BOX
    opponents: int = 1
    bag: int | None = None
    passes_to_end: int = 4
    """So many passes in a row, from this turn on, would end the game."""
    held_by_others: int | None = None

    @classmethod
    def in_game(cls, state: State, rack: bytes, seat: int | None = None) -> "Situation":
        seat = state.on_turn if seat is None else seat
        others = [other for other in state.present if other != seat]
        return cls(
            board=state.board,
            rack=rack,
            rules=state.header.rules,
            opponents=len(others),
            bag=state.bag,
            passes_to_end=passes_to_end(state, seat),
            held_by_others=sum(state.held[other] for other in others) if state.counted else None,
        )

    def check_rack(self) -> None:
        """Too many of a letter is only worth a warning, as boxes differ. The rest is an error."""
        if not self.rack:
            raise UnreadableError("rack/empty")
        edition = self.board.edition
        if len(self.rack) > edition.rack_size or self.rack.count(BLANK) > edition.counts[BLANK]:
            raise UnreadableError(rack_faults(self.board, self.rack)[0])

    @property
    def unseen(self) -> bytes:
        return self.board.unseen(self.rack)

    @property
    def in_bag(self) -> int:
        if self.bag is not None:
            return self.bag
        return max(0, len(self.unseen) - self.opponents * self.board.edition.rack_size)

    @property
    def is_endgame(self) -> bool:
        """Is the other rack known?"""
        if self.opponents != 1 or self.in_bag:
            return False
        count = len(self.unseen)
        return 0 < count <= self.board.edition.rack_size and self.held_by_others in (None, count)
