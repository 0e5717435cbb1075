"""Builds minimal word graphs as sets that can be joined and subtracted.

Equal nodes are made once, so every set is minimal as it stands. A stem is joined to the finished
set of its endings, which is why 19 million forms are built without ever being listed.
"""

import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterable

from ...engine.findings import UnreadableError
from ..graphs.graph import FINAL, WordGraph

_DEEPEST = 200
"""This is far longer than any word, so a graph that goes deeper has a loop."""
NOTHING, END = 0, 1
"""These are the empty set, and the set that holds only the empty word."""


class Automaton:
    """A store of word sets that share their nodes.

    A node is the tuple of its mask and its children. A set is the number of its root node.
    """

    def __init__(self) -> None:
        self.nodes: list[tuple[int, ...]] = [(0,), (FINAL,)]
        self._numbers = {node: number for number, node in enumerate(self.nodes)}
        self._unions: dict[tuple[int, int], int] = {}
        self._differences: dict[tuple[int, int], int] = {}

    def _number(self, node: tuple[int, ...]) -> int:
        """Return a node's number, storing the node if it is new."""
        number = self._numbers.setdefault(node, len(self.nodes))
        if number == len(self.nodes):
            self.nodes.append(node)
        return number

    def _arcs(self, number: int) -> dict[int, int]:
        """Return a node's children, each keyed by the bit of its symbol."""
        mask, *children = self.nodes[number]
        arcs = {}
        for child in children:
            bit = mask & -mask
            arcs[bit] = child
            mask ^= bit
        return arcs

    def _from_arcs(self, final: int, arcs: dict[int, int]) -> int:
        bits = sorted(bit for bit, child in arcs.items() if child)
        return self._number((final | sum(bits), *(arcs[bit] for bit in bits)))

    def union(self, a: int, b: int) -> int:
        if a > b:
            a, b = b, a
        if a in (NOTHING, b):
            return b
        if (known := self._unions.get((a, b))) is None:
            arcs = self._arcs(a)
            for bit, child in self._arcs(b).items():
                arcs[bit] = self.union(arcs.get(bit, NOTHING), child)
            final = (self.nodes[a][0] | self.nodes[b][0]) & FINAL
            known = self._unions[a, b] = self._from_arcs(final, arcs)
        return known

    def without(self, a: int, b: int) -> int:
        """Return the set of the words of `a` that are not in `b`."""
        if a == b:
            return NOTHING
        if NOTHING in (a, b):
            return a
        if (known := self._differences.get((a, b))) is None:
            arcs = self._arcs(a)
            for bit, child in self._arcs(b).items():
                arcs[bit] = self.without(arcs.get(bit, NOTHING), child)
            final = self.nodes[a][0] & ~self.nodes[b][0] & FINAL
            known = self._differences[a, b] = self._from_arcs(final, arcs)
        return known

    def shared(self, a: int, b: int) -> int:
        """Return the set of the words that are in both `a` and `b`."""
        return self.without(a, self.without(a, b))

    def after(self, root: int, symbol: int) -> int:
        """Return the set of what follows `symbol` in the words that start with it."""
        return self._arcs(root).get(1 << symbol, NOTHING)

    def of_graph(self, graph: WordGraph) -> int:
        """Return the set of the words of a finished graph."""
        graph.verify()
        numbers: dict[int, int] = {}

        def copy(node: int, depth: int) -> int:
            if depth > _DEEPEST:
                raise UnreadableError("lexicon/damaged")
            if node not in numbers:
                arcs = {
                    1 << letter: copy(child, depth + 1) for letter, child in graph.branches(node)
                }
                numbers[node] = self._from_arcs(graph.mask(node) & FINAL, arcs)
            return numbers[node]

        return copy(graph.root, 0)

    def of_words(self, words: Iterable[bytes]) -> int:
        return self.of_stems(dict.fromkeys(words, END))

    def of_stems(self, stems: dict[bytes, int]) -> int:
        """Return the set of every stem followed by each of its own set of endings."""
        keys = sorted(stems)
        number, union = self._number, self.union

        def build(low: int, high: int, depth: int) -> int:
            key = keys[low]
            if high - low == 1:
                node = stems[key]
                for symbol in key[depth:][::-1]:
                    node = node and number((1 << symbol, node))
                return node
            own = NOTHING
            if len(key) == depth:
                own, low = stems[key], low + 1
            mask, children = FINAL if own == END else 0, []
            while low < high:
                key = keys[low]
                split = bisect_left(keys, key[: depth + 1] + b"\xff", low + 1, high)
                if child := build(low, split, depth + 1):
                    mask |= 1 << key[depth]
                    children.append(child)
                low = split
            node = number((mask, *children))
            return node if own <= END else union(node, own)

        return build(0, len(keys), 0) if keys else NOTHING

    def _reachable(self, root: int) -> list[int]:
        """List node 0 and a set's nodes depth first, which keeps a word's close in the file."""
        order, stack = {NOTHING: None}, [root]
        while stack:
            if (number := stack.pop()) not in order:
                order[number] = None
                stack += self.nodes[number][:0:-1]
        return list(order)

    def adopt(self, other: "Automaton", root: int) -> int:
        """Copy one set from another automaton, leaving the rest of that to be freed."""
        numbers: dict[int, int] = {}
        for old in sorted(other._reachable(root)):  # children are older than their parents
            mask, *children = other.nodes[old]
            numbers[old] = self._number((mask, *(numbers[child] for child in children)))
        return numbers[root]

    def symbols(self, root: int) -> int:
        """Return the mask of the symbols that a set uses."""
        used = 0
        for number in self._reachable(root):
            used |= self.nodes[number][0]
        return used

    def count(self, root: int, longest: int) -> int:
        """Return how many words of a set have at most `longest` letters."""
        order = self._reachable(root)
        counts = dict.fromkeys(order, 0)
        for _ in range(longest + 1):
            below = counts.__getitem__
            counts = {
                n: (self.nodes[n][0] >> 63) + sum(map(below, self.nodes[n][1:])) for n in order
            }
        return counts[root]

    def pack(self, root: int) -> bytes:
        """Return a set as the little-endian cells of a `WordGraph`, with its root after node 0."""
        order = self._reachable(root)
        offsets, size = {}, 0
        for number in order:
            offsets[number] = size
            size += 1 + len(self.nodes[number])
        cells = array("I")
        if root == NOTHING:
            order.append(NOTHING)  # an empty graph still has its root after node 0
        for number in order:
            mask, *children = self.nodes[number]
            cells.extend((mask & 0xFFFFFFFF, mask >> 32, *(offsets[child] for child in children)))
        if sys.byteorder == "big":
            cells.byteswap()
        return cells.tobytes()
