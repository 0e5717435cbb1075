"""Describes a position as the player to move knows it."""

from typing import NamedTuple

from ..engine.alphabet import BLANK, tiles_not_in
from ..engine.ending import passes_to_end
from ..engine.findings import UnreadableError
from ..engine.moves.board import Board
from ..engine.moves.placement import rack_faults
from ..engine.rules import BOX, Rules
from ..engine.state import State


class Situation(NamedTuple):
    """The board, the mover's rack, and what the mover knows of the bag and the other players.

    Other players are listed in the order of play. `bag` and `held` are None where they must be
    inferred from the board.
    """

    board: Board
    rack: bytes
    rules: Rules = BOX
    opponents: int = 1
    bag: int | None = None
    passes_to_end: int = 4
    """This many passes in a row, from this turn on, would end the game."""
    held: tuple[int, ...] | None = None
    """This says how many tiles each of the others holds."""
    known: tuple[bytes, ...] = ()
    """These are the tiles that each of the others is known to hold."""
    scores: tuple[int, ...] | None = None
    """The mover's score comes first, and then those of the others."""

    @classmethod
    def in_game(cls, state: State, rack: bytes, seat: int | None = None) -> "Situation":
        """Return the situation of a seat with this rack, by default the seat on turn."""
        seat = state.on_turn if seat is None else seat
        others = [other for other in state.order_from(seat) if other != seat]
        known = state.deal.shown if state.deal else state.known  # no player sees the log's racks
        return cls(
            board=state.board,
            rack=rack,
            rules=state.header.rules,
            opponents=len(others),
            bag=state.bag,
            passes_to_end=passes_to_end(state, seat),
            held=tuple(state.held[other] for other in others) if state.counted else None,
            known=tuple(known[other] for other in others),
            scores=tuple(state.totals[player] for player in (seat, *others)),
        )

    def check_rack(self) -> None:
        """Raise UnreadableError if the rack is empty, too large, or has too many blanks.

        Too many of a letter is only worth a warning, as boxes differ.
        """
        if not self.rack:
            raise UnreadableError("rack/empty")
        edition = self.board.edition
        if len(self.rack) > edition.rack_size or self.rack.count(BLANK) > edition.counts[BLANK]:
            raise UnreadableError(rack_faults(self.board, self.rack)[0])

    @property
    def unseen(self) -> bytes:
        """Return the tiles that are on neither the board nor the mover's rack."""
        return self.board.unseen(self.rack)

    @property
    def in_bag(self) -> int:
        """Return the bag's size. Without a count, the other racks are taken to be full."""
        if self.bag is not None:
            return self.bag
        return max(0, len(self.unseen) - self.opponents * self.board.edition.rack_size)

    @property
    def known_scores(self) -> tuple[int, ...]:
        """Return the scores. With none given, the players are taken to be level."""
        return self.scores or (0,) * (self.opponents + 1)

    @property
    def tiles_held(self) -> tuple[int, ...]:
        """Return how many tiles each of the others holds.

        Without a count that fits, their known tiles decide if those are all the unseen ones.
        Otherwise they share the unseen tiles as evenly as their racks allow.
        """
        count = len(self.unseen)
        if self.held is not None and sum(self.held) <= count:
            return self.held
        most, opponents = self.board.edition.rack_size, self.opponents
        given = tuple(map(len, self.known))
        if len(given) == opponents and sum(given) == count and 0 < min(given) <= max(given) <= most:
            return given
        return tuple(min(most, (count + place) // opponents) for place in range(opponents))

    @property
    def undealt(self) -> int:
        """Return how many of the unseen tiles are on no other rack."""
        return len(self.unseen) - sum(self.tiles_held)

    @property
    def known_racks(self) -> tuple[bytes, ...]:
        """Return `known`, less the tiles that are not unseen or that a rack has no room for."""
        unseen, racks = self.unseen, []
        for place, held in enumerate(self.tiles_held):
            known = self.known[place] if place < len(self.known) else b""
            racks.append(tiles_not_in(known, tiles_not_in(known, unseen))[:held])
            unseen = tiles_not_in(unseen, racks[-1])
        return tuple(racks)

    @property
    def is_endgame(self) -> bool:
        """Return whether two are playing and the bag is empty, so that the other rack is known."""
        return self._has_two_players_and_in_bag(0)

    @property
    def has_one_tile_to_draw(self) -> bool:
        return self._has_two_players_and_in_bag(1)

    def _has_two_players_and_in_bag(self, bag: int) -> bool:
        if self.opponents != 1 or self.in_bag != bag:
            return False
        count = len(self.unseen) - bag
        return 0 < count <= self.board.edition.rack_size and self.held in (None, (count,))
