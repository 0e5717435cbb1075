"""Notes what can still follow each node of a word graph. Compiled, with `endings.pxd`.

A word that plays a whole rack must have room for each tile that is left, so most starts of such
words can be dropped after two or three letters.
"""

from array import array

from ...lexicon.graphs.bits import *  # noqa: F403 (a plain import would clash with the C versions)
from ...lexicon.graphs.graph import WordGraph
from ...lexicon.graphs.nodes import *  # noqa: F403 (likewise)
from ..sizes import *  # noqa: F403 (likewise)

_LETTER_BITS = 26


class Endings:
    """For each node, a summary of the letters that its endings have and the lengths they reach.

    `summaries` is laid out as the graph is: a node's own is at its index, and those of its children
    are where its arcs are, so that the processor finds them together.
    """

    def __init__(self, graph: WordGraph) -> None:
        self.nodes, self.alphabet = graph.cells, graph.alphabet
        self.summaries = array("I", [0]) * len(graph.cells)
        self._summary(graph.root, 0)

    def need_of(self, letter: int, count: int) -> int:
        """Return the bits that say that a letter, unless it is 0, and so many in all can follow.

        A large alphabet's letters share bits, and so do all lengths from six up.
        """
        one = 1
        length = one << _LETTER_BITS - 1 + min(count, 32 - _LETTER_BITS)
        return length | one << (letter - 1) % _LETTER_BITS if letter else length

    def _summary(self, node: int, depth: int) -> int:
        """Work out a node's summary once. The cell after it marks that, even in a looped graph."""
        if self.summaries[node + 1] or depth > LINES:
            return self.summaries[node]
        self.summaries[node + 1] = 1
        mask, summary = mask_of(self.nodes, node), 0
        letters = mask & self.alphabet
        while letters:
            letter = lowest_bit(letters)
            arc = arc_of(node, mask, letter)
            letters &= letters - 1
            own = self.summaries[arc] = self._summary(self.nodes[arc], depth + 1)
            longer = (own >> _LETTER_BITS << 1 & 63) << _LETTER_BITS
            summary |= own | longer | self.need_of(letter, 1)
        self.summaries[node] = summary
        return summary
