"""Makes one graph from others: the words of two lexicons, or those of one without some."""

import hashlib
from collections.abc import Callable, Iterable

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
    graphs = first, second, *refusals
    return _cached("merged", graphs, lambda: _merge(first, second, refusals), edition)


def without_marked(graph: WordGraph, marked: WordGraph, mark: int, edition: Edition) -> WordGraph:
    """Return a graph's words, but for those that follow `mark` in `marked`. It is cached too."""

    def subtract() -> bytes:
        automaton = Automaton()
        unwanted = automaton.after(automaton.of_graph(marked), mark)
        return automaton.pack(automaton.without(automaton.of_graph(graph), unwanted))

    return _cached(f"without {mark}", (graph, marked), subtract, edition)


def _cached(
    name: str, sources: Iterable[WordGraph | None], make: Callable[[], bytes], edition: Edition
) -> WordGraph:
    """Return the graph that `make` packs from the sources, from the cache if it is there."""
    key = hashlib.sha256(name.encode())
    for graph in sources:
        key.update(hashlib.sha256(bytes(graph.cells) if graph else b"").digest())
    if (found := cache.load_cached(key.hexdigest())) is None:
        data = container.pack({"words": make()})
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
