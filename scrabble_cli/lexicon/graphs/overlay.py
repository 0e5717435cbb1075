"""Applies a table's house words to a word graph, so that searches obey them too."""

from array import array

from ...engine.edition import MAX_BOARD
from ...engine.events import House
from .graph import FINAL, WordGraph


def with_house_words(graph: WordGraph, house: House) -> WordGraph:
    """Return a copy of the graph with the allowed words added and the forbidden ones removed.

    Each word gets new copies of the nodes on its path; all other nodes are shared.
    """
    graph.verify()
    cells = array("I", bytes(graph.cells))

    def changed(node: int, word: bytes, allowed: bool) -> int:
        mask = cells[node] | cells[node + 1] << 32
        letters = [letter for letter in range(63) if mask >> letter & 1]
        children = dict(zip(letters, cells[node + 2 : node + 2 + len(letters)], strict=False))
        if word:
            children[word[0]] = changed(children.get(word[0], 0), word[1:], allowed)
            mask |= 1 << word[0]
        else:
            mask = mask | FINAL if allowed else mask & ~FINAL
        copy = len(cells)
        cells.extend((mask & 0xFFFFFFFF, mask >> 32, *(children[c] for c in sorted(children))))
        return copy

    root = graph.root
    for word, allowed in house.items():
        if 2 <= len(word) <= MAX_BOARD:
            root = changed(root, word, allowed)
    return WordGraph(cells, root, graph.alphabet.bit_count())
