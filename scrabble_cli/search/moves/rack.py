"""A rack, and the word starts that it can spell. Compiled by Cython, with `rack.pxd`.

A part of the rack is a bit mask of its sorted tiles, which indexes tables. The starts are listed
once, by length and last letter, so that each anchor scans just those that its cross word allows.
A start uses a blank only for a letter that the rack has run out of. A search for the best
moves keeps several lists, so that the long ones that spend blanks are made only if they matter.
"""

from array import array

from ...engine.edition import Edition
from ...lexicon.graphs.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ...lexicon.graphs.graph import WordGraph
from ...lexicon.graphs.nodes import *  # noqa: F403 (likewise)
from ..sizes import *  # noqa: F403 (likewise)
from .endings import Endings


class Rack:
    """A rack's tiles, with tables by subset and the list of word starts that it can spell.

    A start is three cells: its node's mask, its node and the rest of the rack, and its letters.
    `spells` marks each rest that a whole word from the rack alone would leave. `usable` masks the
    tiles that the starts may spend. With `endings`, only starts that may use every tile are listed.
    """

    def __init__(self, graph: WordGraph, edition: Edition) -> None:
        self.nodes, self.root, self.alphabet = graph.cells, graph.root, graph.alphabet
        self.values = list(edition.values)
        self.slots, self.bucket = zeros(LETTER_SLOTS), zeros(LETTER_SLOTS)
        self.letters, self.points, self.spells = zeros(SUBSETS), zeros(SUBSETS), zeros(SUBSETS)
        self.tile, self.needs = zeros(RACK_COUNTS), zeros(SUBSETS)
        self.endings: Endings | None = None
        self.picked, self.is_listed = zeros(RACK_COUNTS), False
        self.first_start = zeros(START_BUCKETS)
        self.last_letters, self.next_letters = zeros(RACK_COUNTS), zeros(RACK_COUNTS)
        self.starts = array("Q", bytes(8 * 3))
        self.steps = array("Q", bytes(8 * LETTER_SLOTS))

    def load(self, tiles: bytes, blanks: int) -> None:
        """Fill the tables for sorted tiles, and list the starts that spend up to so many blanks."""
        if len(tiles) >= RACK_COUNTS:
            raise ValueError("no edition has so large a rack")
        self.tiles, self.held = tiles, len(tiles)
        self.full = (1 << self.held) - 1
        for tile in range(LETTER_SLOTS):
            self.slots[tile] = 0
        for slot in range(self.held):
            self.tile[slot] = tiles[slot] & 63
            self.slots[self.tile[slot]] |= 1 << slot
        self.usable = self.full ^ self.slots[0] >> blanks << blanks
        self.spells[0] = False
        for rest in range(1, self.full + 1):
            tile, others = self.tile[lowest_bit(rest)], rest & rest - 1
            letters = 1
            letters = letters << tile & self.alphabet if tile else self.alphabet
            self.letters[rest] = self.letters[others] | letters
            self.points[rest] = self.points[others] + self.values[tile]
            self.spells[rest] = False
        if self.endings is not None:
            self._note_needs(self.endings)
        self._list_starts()
        if self.slots[0]:
            self._spell_with_spare_blanks()
        self.is_listed = True

    def _note_needs(self, endings: Endings) -> None:
        """Fill `needs` with what a node's summary must have for each rest to be played."""
        self.summaries = endings.summaries
        for rest in range(1, self.full + 1):
            own = endings.need_of(self.tile[lowest_bit(rest)], popcount(rest))
            self.needs[rest] = self.needs[rest & rest - 1] | own

    def part(self, rest: int) -> bytes:
        """Return the tiles that a bit mask selects."""
        count = 0
        while rest:
            self.picked[count] = self.tile[lowest_bit(rest)]
            rest &= rest - 1
            count += 1
        return bytes(self.picked[:count])

    def _list_starts(self) -> None:
        """Fill `starts` one length at a time, grouping each length by its last letter."""
        self.starts[0] = mask_of(self.nodes, self.root)
        self.starts[1] = self.root << 16 | self.full
        self.starts[2] = 0
        low, high = 0, 1
        for length in range(1, self.held + 1):
            count = self._list_steps(low, high)
            if 3 * (high + count) > len(self.starts):
                self.starts = array("Q", bytes(self.starts) + bytes(8 * 3 * (high + count)))
            self.last_letters[length] = self.next_letters[length] = 0
            low = high
            for letter in range(LETTER_SLOTS):
                self.first_start[length * START_STRIDE + letter] = high
                high += self.bucket[letter]
                self.bucket[letter] = self.first_start[length * START_STRIDE + letter]
            for step in range(count):
                self._lengthen(self.steps[step] >> 6, self.steps[step] & 63, length)

    def _list_steps(self, low: int, high: int) -> int:
        """List in `steps` each start of a range with each letter that can follow it.

        Return how many there are. `bucket` gets the count for each letter.
        """
        for letter in range(LETTER_SLOTS):
            self.bucket[letter] = 0
        count = 0
        for index in range(low, high):
            if count + LETTER_SLOTS > len(self.steps):
                self.steps = array("Q", bytes(self.steps) * 2)
            rest = self.starts[3 * index + 1] & SUBSETS - 1
            options = self.starts[3 * index] & self.letters[rest & self.usable]
            if self.endings is not None:
                count = self._list_finishing(index, options, count)
                continue
            while options:
                letter = lowest_bit(options)
                options &= options - 1
                self.bucket[letter] += 1
                self.steps[count] = index << 6 | letter
                count += 1
        return count

    def _list_finishing(self, index: int, options: int, count: int) -> int:
        """Add a start's steps after which the whole rack may yet be played, and return the count.

        The loop has no branch, because the processor could not predict one.
        """
        node, rest = self.starts[3 * index + 1] >> 16, self.starts[3 * index + 1] & SUBSETS - 1
        mask = self.starts[3 * index]
        while options:
            letter = lowest_bit(options)
            options &= options - 1
            needs = self.needs[without_one(rest, self.slots[letter], self.slots[0])]
            is_kept = self.summaries[arc_of(node, mask, letter)] & needs == needs
            self.bucket[letter] += is_kept
            self.steps[count] = index << 6 | letter
            count += is_kept
        return count

    def _lengthen(self, index: int, letter: int, length: int) -> None:
        """Add the start that is made of start `index` and one more letter."""
        node, rest = self.starts[3 * index + 1] >> 16, self.starts[3 * index + 1] & SUBSETS - 1
        child = next_node(self.nodes, node, self.starts[3 * index], letter)
        mask, bit = mask_of(self.nodes, child), 1
        left = without_one(rest, self.slots[letter], self.slots[0])
        new = 3 * self.bucket[letter]
        self.bucket[letter] += 1
        self.starts[new] = mask
        self.starts[new + 1] = child << 16 | left
        self.starts[new + 2] = self.starts[3 * index + 2] | letter << 7 * (length - 1)
        self.last_letters[length] |= bit << letter
        self.next_letters[length] |= mask
        self.spells[left] |= mask >> 63

    def _spell_with_spare_blanks(self) -> None:
        """Mark in `spells` the rests that are left when a spare blank replaces a real tile.

        One pass is enough: blanks have the lowest slots, so each rest that is marked here is still
        to come.
        """
        for rest in range(self.full):
            if self.spells[rest] and rest & self.slots[0]:
                spent = without_one(rest, 0, self.slots[0])
                for slot in range(popcount(self.slots[0]), self.held):
                    if not rest >> slot & 1:
                        self.spells[spent | 1 << slot] = True
