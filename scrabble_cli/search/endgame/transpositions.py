"""Stores bounds on the values of positions, by their keys. Compiled, with `transpositions.pxd`.

The table starts small, so that an easy endgame pays for no more, and grows to a fixed limit. Each
key has two slots, and a new position replaces the entry with the lower weight.
"""

from array import array

_FIRST_SLOTS = 1 << 12


class Transpositions:
    """A hash table of searched positions.

    A slot is four cells: the key, the lower and upper bounds, and the weight with a move. The
    weight is the work or the depth behind the entry.
    """

    def __init__(self, most_slots: int) -> None:
        self.most_slots, self.added = most_slots, 0
        self.slots = min(_FIRST_SLOTS, most_slots)
        self.cells = array("q", [0]) * (4 * self.slots)

    def find(self, key: int) -> bool:
        """Return whether a position is stored. If so, set `low`, `high`, `weight` and `move`."""
        cell = self._cell(key)
        if self.cells[cell] != key:
            return False
        self.low, self.high = self.cells[cell + 1], self.cells[cell + 2]
        self.weight, self.move = self.cells[cell + 3] >> 24, self.cells[cell + 3] & 0xFFFFFF
        return True

    def keep(self, key: int, low: int, high: int, weight: int, move: int) -> None:
        cell = self._cell(key)
        self.added += self.cells[cell] != key
        self.cells[cell] = key
        self.cells[cell + 1] = low
        self.cells[cell + 2] = high
        self.cells[cell + 3] = weight << 24 | move

    def grow_if_crowded(self) -> None:
        if 2 * self.added < self.slots or self.slots == self.most_slots:
            return
        old = self.cells
        self.slots, self.added = min(8 * self.slots, self.most_slots), 0
        self.cells = array("q", [0]) * (4 * self.slots)
        for cell in range(0, len(old), 4):
            if old[cell]:
                both = old[cell + 3]
                self.keep(old[cell], old[cell + 1], old[cell + 2], both >> 24, both & 0xFFFFFF)

    def _cell(self, key: int) -> int:
        """Return the first cell of the slot that holds a key, or of the one it would replace."""
        first = 4 * (key & self.slots - 2)
        second = first + 4
        if self.cells[first] == key:
            return first
        if self.cells[second] == key or self.cells[second + 3] < self.cells[first + 3]:
            return second
        return first
