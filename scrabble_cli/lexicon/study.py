"""Works out what a learner wants to know of a word: how likely its tiles are, and its hooks."""

import functools
import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ..engine.alphabet import BLANK
from ..engine.edition import Edition
from .graphs.graph import WordGraph
from .grounds import GlossedReading, likeliest_reading
from .lexicon import Lexicon

_REMEMBERED_RACKS = 1 << 16


class Hooks(NamedTuple):
    """The letters that make another word when one of them is put before a word, or after it."""

    front: bytes
    back: bytes

    def words(self, word: bytes) -> list[bytes]:
        """Return the longer words, those with a front hook first."""
        longer = [bytes([t]) + word for t in self.front] + [word + bytes([t]) for t in self.back]
        return list(dict.fromkeys(longer))


class WordDetails(NamedTuple):
    """A word, with its tiles in alphabet order and the number of draws that can spell it."""

    word: bytes
    alphagram: bytes
    combinations: int
    hooks: Hooks
    reading: GlossedReading | None


def alphagram(word: bytes) -> bytes:
    return bytes(sorted(word))


def combinations_in(edition: Edition) -> Callable[[bytes], int]:
    """Return a function that counts the draws from a full set that can spell a word.

    A draw has as many tiles as the word has letters, and any of them may be blanks.
    """
    blanks = edition.counts[BLANK]

    @functools.lru_cache(_REMEMBERED_RACKS)
    def count(rack: bytes) -> int:
        ways = [1] + [0] * blanks  # `ways[n]` counts the draws of the letters so far that lack n.
        for letter, needed in Counter(rack).items():
            stock = edition.counts[letter]
            for lacking in range(blanks, -1, -1):
                total = 0
                for short in range(min(lacking, needed) + 1):
                    total += ways[lacking - short] * math.comb(stock, needed - short)
                ways[lacking] = total
        return sum(math.comb(blanks, lacking) * draws for lacking, draws in enumerate(ways))

    return lambda word: count(alphagram(word))


def hooks_of(graph: WordGraph, word: bytes, longest: int) -> Hooks:
    """Return a word's hooks. A word that already has the `longest` length has none."""
    if len(word) >= longest:
        return Hooks(b"", b"")
    starts, ends = graph.branches(graph.root), graph.branches(graph.walk(graph.root, word))
    return Hooks(
        bytes(letter for letter, node in starts if graph.is_final(graph.walk(node, word))),
        bytes(letter for letter, node in ends if graph.is_final(node)),
    )


def details_in(lexicon: Lexicon) -> Callable[[bytes], WordDetails]:
    """Return a function that gives the details of an allowed word."""
    combinations, longest = combinations_in(lexicon.edition), lexicon.edition.layout.size

    def details(word: bytes) -> WordDetails:
        hooks, reading = hooks_of(lexicon.words, word, longest), likeliest_reading(lexicon, word)
        return WordDetails(word, alphagram(word), combinations(word), hooks, reading)

    return details
