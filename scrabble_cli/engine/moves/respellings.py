"""Chooses and orders the moves that a word becomes when its missing accents are put back."""

from collections.abc import Sequence

from ..alphabet import AS_BLANK, BLANK, LETTER, tiles_not_in
from ..state import State
from .accents import (
    accented_letters,
    added_accents,
    rack_with_accents,
    with_each_accent,
    with_tiles,
    without_accents,
)
from .board import Move
from .fits import Supply, likelihood, with_needed_blanks

_AN_ACCENT = -3.0
"""Each accent that must be supposed takes this from the `likelihood` of a move."""
_LAID_AT_MOST = 12
"""Only this many of the likeliest places are tried with a blank as well as accents, for speed."""


class Respellings:
    """The accented spellings of a typed word, at the places where it fits.

    `places` are where it fits as it was typed, and `crossing` where it fits only because the board
    has the accent. With neither, there are no respellings.
    """

    def __init__(
        self,
        state: State,
        typed: bytes,
        supply: Supply,
        places: Sequence[Move] = (),
        crossing: Sequence[Move] = (),
    ) -> None:
        self._state, self._typed, self._supply = state, typed, supply
        self.crossing = sorted(crossing, key=self._unlikelihood)
        self._places = sorted([*places, *crossing], key=self._unlikelihood)
        self._at_hand = supply.at_hand if self._places else b""

    def needed(self) -> list[Move]:
        """Return a move for each place that needs an accent, to fit or to be within the supply."""
        return [move for move in map(self._needed_at, self._places) if move]

    def _needed_at(self, place: Move) -> Move | None:
        """Return the place with the accents or, across an accent, the blanks that it needs."""
        if self._supply.covers(place):
            return place if place in self.crossing else None
        accented = next(filter(self._supply.covers, self._spellings(place)), None)
        if accented is None and place in self.crossing:
            return with_needed_blanks(self._state.board, place, self._supply)
        return accented

    def unsupplied(self) -> list[Move]:
        """Return the places across an accent for which the player seems not to have the tiles."""
        return [move for move in self.crossing if not self._supply.covers(move)]

    def earning(self, score: int, *, with_blank: bool = False) -> list[Move]:
        """Return the respellings that earn a score, the likeliest first."""
        if with_blank and not self._supply.has(bytes([BLANK])):
            return []
        moves = [] if with_blank else [move for move in self.crossing if move.score == score]
        for place in self._places[: _LAID_AT_MOST if with_blank else None]:
            moves += with_each_accent(
                self._state.board, place, self._at_hand, score, with_blank=with_blank
            )
        return sorted(filter(self._supply.covers, moves), key=self._unlikelihood)

    def of_blanks(self, moves: list[Move]) -> list[Move]:
        """Return the moves with an accent on a blank's letter, which no score can tell apart."""
        board = self._state.board
        accented = accented_letters(board.edition.alphabet.letters) if self._places else {}
        return [
            with_tiles(board, move, {square: letter | AS_BLANK})
            for move in moves
            for square, tile in move.placed.items()
            if tile & AS_BLANK
            for letter in accented.get(tile & LETTER, ())
        ]

    def in_order(
        self, as_typed: list[Move], accented: list[Move], with_blank: list[Move]
    ) -> list[Move]:
        """Merge the ways to earn a score. Accents come before a blank, unless some were typed."""
        if without_accents(self._state.header.edition, self._typed) != self._typed:
            return as_typed + with_blank + accented
        if not accented:
            return as_typed + with_blank
        return sorted(as_typed + accented, key=self._unlikelihood) + with_blank

    def _spellings(self, place: Move) -> list[Move]:
        """Return the spellings of a move that put accents only on letters that have run out."""
        wanted = rack_with_accents(self._state.header.edition, place.from_rack, self._at_hand)
        needed = tiles_not_in(wanted, place.from_rack)
        return list(with_each_accent(self._state.board, place, needed)) if needed else []

    def _unlikelihood(self, move: Move) -> float:
        recent = self._state.last.move.placed if self._state.last else {}
        return -likelihood(move, recent) - _AN_ACCENT * len(added_accents(move, self._typed))
