"""The racks and the bag of a game that the program deals.

Stored games are replayed from their seeds, so this order must never change. It rests on SHA-256
and the tiles' letters alone, and on no library's random numbers.
"""

from typing import NamedTuple

from .alphabet import tiles_not_in
from .edition import Edition


def luck(seed: str, *occasion: object) -> int:
    """Return a number that is fixed by the seed and the occasion, and looks random."""
    import hashlib

    text = "/".join(map(str, (seed, *occasion)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")


class Deal(NamedTuple):
    """The racks and the bag at one moment of a dealt game.

    Tuples are indexed by seat, and tiles are drawn from the front of the bag.
    """

    seed: str
    racks: tuple[bytes, ...]
    bag: bytes
    shown: tuple[bytes, ...]
    """The tiles of each rack that everyone has seen, in a move that was challenged off."""

    @classmethod
    def first(cls, seed: str, edition: Edition, seats: int) -> "Deal":
        """Return the opening deal, with the bag shuffled by the seed and every rack filled."""
        tiles = sorted(
            (luck(seed, edition.alphabet.names[tile], copy), tile)
            for tile, count in enumerate(edition.counts)
            for copy in range(count)
        )
        deal = cls(seed, (b"",) * seats, bytes(tile for _, tile in tiles), (b"",) * seats)
        for seat in range(seats):
            deal = deal._drawing(seat, b"", edition.rack_size)
        return deal

    def after_move(self, seat: int, tiles: bytes) -> "Deal":
        """Return the deal after a player has played these tiles and drawn new ones."""
        return self._drawing(seat, tiles, len(tiles))._showing(
            seat, tiles_not_in(self.shown[seat], tiles)
        )

    def after_exchange(self, seat: int, tiles: bytes, turn: int) -> "Deal":
        """Return the deal after an exchange. The new tiles are drawn before the old go back."""
        return self._drawing(seat, tiles, len(tiles))._showing(seat, b"")._returning(tiles, turn)

    def after_leaving(self, seat: int, turn: int) -> "Deal":
        """Return the deal after a player has left, and their rack has gone back into the bag."""
        rack = self.racks[seat]
        return self._drawing(seat, rack, 0)._showing(seat, b"")._returning(rack, turn)

    def having_shown(self, seat: int, tiles: bytes) -> "Deal":
        """Return the deal after everyone has seen these tiles of a player's rack."""
        return self._showing(seat, bytes(sorted(tiles + tiles_not_in(self.shown[seat], tiles))))

    def _drawing(self, seat: int, spent: bytes, count: int) -> "Deal":
        """Return the deal with `spent` taken off a rack, and `count` tiles drawn onto it."""
        rack = bytes(sorted(tiles_not_in(self.racks[seat], spent) + self.bag[:count]))
        racks = (*self.racks[:seat], rack, *self.racks[seat + 1 :])
        return self._replace(racks=racks, bag=self.bag[count:])

    def _showing(self, seat: int, tiles: bytes) -> "Deal":
        """Return the deal with these as the only tiles of the rack that have been seen."""
        return self._replace(shown=(*self.shown[:seat], tiles, *self.shown[seat + 1 :]))

    def _returning(self, tiles: bytes, turn: int) -> "Deal":
        """Return the deal with the tiles back in the bag, at places fixed by the seed and turn."""
        bag = bytearray(self.bag)
        for index, tile in enumerate(sorted(tiles)):
            bag.insert(luck(self.seed, "back", turn, index) % (len(bag) + 1), tile)
        return self._replace(bag=bytes(bag))
