"""The walk over a minimal word graph. Compiled by Cython, with the types in `graph.pxd`.

The graph is an array of 32-bit cells. A node is a 64-bit mask (low half first) followed by one
child for each letter in it, so a child is found by counting bits. Bit 63 says that a word ends
here. Node 0 has no letters and stands for a dead end.
"""

from collections.abc import Sequence

from ...engine.findings import UnreadableError
from .bits import *  # noqa: F403 (a plain import would clash with the C versions)

FINAL = 1 << 63


class WordGraph:
    """A set of words, stored as a graph whose nodes are indexes into `cells`.

    Every read is checked against the array's size, so a damaged file cannot crash a walk.
    """

    def __init__(self, cells: Sequence[int], root: int, letters: int) -> None:
        self.cells = cells
        self.size = len(cells)
        self.root = root
        self.alphabet = (2 << letters) - 2

    def mask(self, node: int) -> int:
        """Return a node's mask: a bit for each of its symbols, and bit 63 if a word ends there."""
        if node < 0 or node + 1 >= self.size:
            raise UnreadableError("lexicon/damaged")
        high = self.cells[node + 1]
        return high << 32 | self.cells[node]

    def child(self, node: int, symbol: int) -> int:
        """Return the node that a symbol leads to, or 0 if there is none."""
        mask = self.mask(node)
        if symbol < 0 or symbol > 62 or not mask >> symbol & 1:
            return 0
        index = node + 2 + popcount(mask) - popcount(mask >> symbol)
        if index >= self.size:
            raise UnreadableError("lexicon/damaged")
        return self.cells[index]

    def is_final(self, node: int) -> bool:
        return self.mask(node) >> 63 == 1

    def walk(self, node: int, word: bytes) -> int:
        """Return the node that `word` leads to from `node`, or 0 if there is none."""
        for symbol in word:
            node = self.child(node, symbol)
            if not node:
                break
        return node

    def has(self, word: bytes) -> bool:
        return self.is_final(self.walk(self.root, word))

    def branches(self, node: int) -> list[tuple[int, int]]:
        """Return a node's letters in alphabet order, each with its child."""
        letters = self.mask(node) & self.alphabet
        found = []
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            found.append((letter, self.child(node, letter)))
        return found

    def verify(self) -> None:
        """Check that every arc leads to a node, for code that then reads without checks."""
        starts = bytearray(self.size)
        node = 0
        while node < self.size:
            starts[node] = 1
            mask = self.mask(node)
            node += 2 + popcount(mask) - (mask >> 63)
        sound = node == self.size and 0 <= self.root < self.size and starts[self.root] == 1
        node = 0
        while sound and node < self.size:
            mask = self.mask(node)
            end = node + 2 + popcount(mask) - (mask >> 63)
            for index in range(node + 2, end):
                if self.cells[index] >= self.size or not starts[self.cells[index]]:
                    sound = False
            node = end
        if not sound:
            raise UnreadableError("lexicon/damaged")

    def spelled_from(
        self, node: int, stock: bytearray, word: bytearray, shortest: int, longest: int
    ) -> list[bytes]:
        """Return the words that start with `word`, whose node is `node`, and go on from `stock`.

        `stock` holds a count of each tile, with the blanks at index 0.
        """
        found: list[bytes] = []
        self._spell(node, stock, word + bytes(longest), len(word), shortest, longest, found)
        return found

    def _spell(
        self,
        node: int,
        stock: bytearray,
        word: bytearray,
        length: int,
        shortest: int,
        longest: int,
        found: list[bytes],
    ) -> None:
        letters = self.mask(node)
        if letters >> 63 and length >= shortest:
            found.append(bytes(word[:length]))
        letters &= self.alphabet
        while letters and length < longest:
            letter = lowest_bit(letters)
            letters &= letters - 1
            tile = letter if stock[letter] else 0
            if stock[tile]:
                stock[tile] -= 1
                word[length] = letter
                child = self.child(node, letter)
                self._spell(child, stock, word, length + 1, shortest, longest, found)
                stock[tile] += 1
