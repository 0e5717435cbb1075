"""Tests whether some letters could make a word in any order. Compiled, with `anagrams.pxd`.

This is a Bloom filter of the words in a range of lengths, so "no" is certain and "yes" is likely.
The key of some letters is the sum of their `keys`, which no order changes.
"""

import random
from array import array

from ...lexicon.graphs.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ...lexicon.graphs.graph import WordGraph
from ...lexicon.graphs.nodes import *  # noqa: F403 (likewise)
from ..sizes import *  # noqa: F403 (likewise)


class Anagrams:
    """A Bloom filter of a graph's words from `shortest` to `longest` letters, in any order."""

    def __init__(self, graph: WordGraph, shortest: int, longest: int) -> None:
        self.nodes, self.alphabet = graph.cells, graph.alphabet
        self.shortest, self.longest = shortest, longest
        chance = random.Random(0)
        self.keys = [chance.getrandbits(56) if letter else 0 for letter in range(LETTER_SLOTS)]
        size = 1 << (len(graph.cells) // 4).bit_length()
        self.cells, self.last = array("Q", bytes(8 * size)), size - 1
        self.last_key, self.last_answer = 0, True
        self._add(graph.root, 0, 0)

    def may_spell(self, key: int, length: int, blanks: int) -> bool:
        """Return False if these letters and blanks are certain to spell no word.

        `length` counts the blanks, and `key` leaves them out.
        """
        if blanks > 1 or not self.shortest <= length <= self.longest:
            return True
        if not blanks:
            return self._has(key)
        if key != self.last_key:  # A search asks about the same letters several times running.
            letters = self.alphabet
            while letters and not self._has(key + self.keys[lowest_bit(letters)]):
                letters &= letters - 1
            self.last_key, self.last_answer = key, letters != 0
        return self.last_answer

    def _add(self, node: int, key: int, length: int) -> None:
        mask = mask_of(self.nodes, node)
        if mask >> 63 and length >= self.shortest:
            self.cells[key >> 12 & self.last] |= self._bits(key)
        letters = mask & self.alphabet if length < self.longest else 0
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            child = next_node(self.nodes, node, mask, letter)
            self._add(child, key + self.keys[letter], length + 1)

    def _has(self, key: int) -> bool:
        return self.cells[key >> 12 & self.last] & self._bits(key) == self._bits(key)

    def _bits(self, key: int) -> int:
        one = 1
        return one << (key & 63) | one << (key >> 6 & 63)
