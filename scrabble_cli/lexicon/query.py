"""Searches a lexicon for words, which are yielded in alphabet order as they are found."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..engine.alphabet import BLANK, MAX_LETTERS, tiles_not_in
from ..engine.edition import Edition
from ..engine.findings import IllegalError, UnreadableError
from .graphs.graph import WordGraph
from .graphs.walk import walk
from .lexicon import Lexicon


class WordFilter(NamedTuple):
    """The conditions of a search, as they were typed. A word must meet all that are given."""

    anagram: str | None = None
    from_tiles: str | None = None
    patterns: tuple[str, ...] = ()
    lengths: range | None = None
    hooks: str | None = None
    common: bool = False


def search(lexicon: Lexicon, wanted: WordFilter) -> Iterator[bytes]:
    """Return the words that meet every condition.

    The narrowest condition lists the candidates, and the others filter them.
    """
    edition, graph = lexicon.edition, lexicon.searched(wanted.common)
    stocks = _stocks(edition, wanted)
    shortest, longest = 2, edition.layout.size
    if wanted.lengths is not None:
        shortest, longest = (
            max(shortest, wanted.lengths.start),
            min(longest, wanted.lengths.stop - 1),
        )
    if wanted.anagram:
        shortest, longest = max(shortest, len(stocks[0])), min(longest, len(stocks[0]))
    patterns = []
    for text in wanted.patterns:
        from .pattern import Pattern

        patterns.append(Pattern(graph, edition.alphabet, text, longest))
    found: Iterable[bytes]
    if wanted.hooks:
        longer = hooks(graph, _letters(edition.alphabet.spell, wanted.hooks))
        found = (word for word in longer if shortest <= len(word) <= longest)
    elif stocks:
        found = from_tiles(graph, stocks.pop(0), shortest, longest)
    elif patterns:
        found = max(patterns, key=lambda pattern: pattern.narrowness).candidates(shortest)
    else:
        found = walk(graph, shortest, longest, None)
    if stocks:
        found = (word for word in found if all(fits_tiles(word, tiles) for tiles in stocks))
    for pattern in patterns:
        found = filter(pattern.matches, found)
    return iter(found)


def _letters(read: Callable[[str], bytes], typed: str) -> bytes:
    """Read typed letters as tiles. A letter with no tile is bad input here, not a broken rule."""
    try:
        return read(typed)
    except IllegalError as error:
        raise UnreadableError(error.finding) from None


def _stocks(edition: Edition, wanted: WordFilter) -> list[bytes]:
    """Return each set of tiles that a word must be made from, with the anagram's first."""
    typed = (wanted.anagram, wanted.from_tiles)
    return [_letters(edition.alphabet.rack, tiles) for tiles in typed if tiles]


def points_of(edition: Edition, wanted: WordFilter) -> Callable[[bytes], int]:
    """Return a function that gives a word's face value.

    If the search gives tiles, a letter that they lack is played by a blank and is worth nothing.
    """
    stocks = _stocks(edition, wanted)
    if not stocks:
        return edition.value
    return lambda word: edition.value(word) - edition.value(tiles_not_in(word, stocks[0]))


def highest_first(words: Iterable[bytes], rank: Callable[[bytes], int]) -> Iterator[bytes]:
    """Yield words from the highest rank down. Words of equal rank keep their order.

    Until then the words are packed end to end, so that each takes only a few bytes.
    """
    ranks: dict[int, bytearray] = defaultdict(bytearray)
    for word in words:
        ranks[rank(word)] += word + b"\0"
    for _rank, packed in sorted(ranks.items(), reverse=True):
        yield from (bytes(word[0]) for word in re.finditer(b"[^\0]+", packed))


def from_tiles(graph: WordGraph, tiles: bytes, shortest: int, longest: int) -> Iterator[bytes]:
    """Yield the words that can be made from some of the tiles.

    Each two-letter start is searched separately, so that words are yielded before the search ends.
    """
    longest = min(longest, len(tiles))
    if longest < max(shortest, 2):
        return
    for first, parent in graph.branches(graph.root):
        for second, node in graph.branches(parent):
            stock = bytearray(min(255, tiles.count(tile)) for tile in range(MAX_LETTERS + 1))
            if _take(stock, first) and _take(stock, second):
                start = bytearray([first, second])
                yield from graph.spelled_from(node, stock, start, shortest, longest)


def _take(stock: bytearray, letter: int) -> bool:
    """Take a letter from the stock, or else a blank, and return whether there was either."""
    tile = letter if stock[letter] else BLANK
    if not stock[tile]:
        return False
    stock[tile] -= 1
    return True


def fits_tiles(word: bytes, tiles: bytes) -> bool:
    """Return whether the tiles can spell a word, with blanks for the letters that they lack."""
    short = sum(max(0, word.count(letter) - tiles.count(letter)) for letter in set(word))
    return short <= tiles.count(BLANK)


def hooks(graph: WordGraph, word: bytes) -> list[bytes]:
    """Return the words made by adding one letter before or after a word."""
    letters = [bytes([tile]) for tile in range(1, graph.alphabet.bit_length())]
    longer = {letter + word for letter in letters} | {word + letter for letter in letters}
    return sorted(filter(graph.has, longer))
