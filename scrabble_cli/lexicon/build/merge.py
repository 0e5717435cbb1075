"""Merges the words of two lexicons into one graph."""

import hashlib

from ...engine.edition import Edition
from .. import container
from ..graphs.graph import WordGraph
from ..lexicon import REFUSALS, graph_in
from . import cache
from .automaton import NOTHING, Automaton


def merge_graphs(
    first: WordGraph | None, second: WordGraph, refusals: list[WordGraph], edition: Edition
) -> WordGraph:
    """Return a graph of the first's words, and those of the second that no `refusals` hold.

    The result is cached under a hash of the graphs.
    """
    key = hashlib.sha256(b"merged")
    for graph in (first, second, *refusals):
        key.update(hashlib.sha256(bytes(graph.cells) if graph else b"").digest())
    if (found := cache.load_cached(key.hexdigest())) is None:
        data = container.pack({"words": _merge(first, second, refusals)})
        cache.save_cached(key.hexdigest(), data)
        found = container.Container(data, "")
    return graph_in(found, "words", edition)


def _merge(first: WordGraph | None, second: WordGraph, refusals: list[WordGraph]) -> bytes:
    automaton = Automaton()
    added = automaton.of_graph(second)
    for graph in refusals:
        refused = automaton.of_graph(graph)
        for reason in range(1, len(REFUSALS) + 1):
            added = automaton.without(added, automaton.after(refused, reason))
    return automaton.pack(automaton.union(automaton.of_graph(first) if first else NOTHING, added))
