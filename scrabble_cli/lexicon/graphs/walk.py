"""Lists the words of a graph in alphabet order, leaving out the branches that a guide rejects."""

from collections.abc import Callable, Iterator

from .graph import WordGraph

Guide = Callable[[bytes, int], bool]
"""A guide is given the letters so far and their node, and says whether to go on from there."""


def walk(graph: WordGraph, shortest: int, longest: int, guide: Guide | None) -> Iterator[bytes]:
    stack = [(b"", graph.root)]
    while stack:
        word, node = stack.pop()
        if guide is None or guide(word, node):
            if len(word) >= shortest and graph.is_final(node):
                yield word
            if len(word) < longest:
                stack += [(word + bytes([c]), child) for c, child in graph.branches(node)[::-1]]
