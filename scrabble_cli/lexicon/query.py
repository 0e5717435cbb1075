"""Searches over a lexicon. Words come in alphabet order, as they are found."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..engine.alphabet import BLANK, MAX_LETTERS
from ..engine.findings import IllegalError, UnreadableError
from .lexicon import Headword, Lexicon, Verdict

Guide = Callable[[bytes, int], bool]
"""Given the letters so far and their node: could a wanted word lie this way?"""


class Wanted(NamedTuple):
    """Conditions on a word, as typed. A word must meet all that are given."""

    anagram: str | None = None
    from_tiles: str | None = None
    match: str | None = None
    length: int | None = None
    hooks: str | None = None


def search(lexicon: Lexicon, wanted: Wanted) -> Iterator[bytes]:
    """The narrowest condition lists the candidates, and the others filter them."""
    alphabet = lexicon.edition.alphabet
    try:
        stocks = [alphabet.rack(tiles) for tiles in (wanted.anagram, wanted.from_tiles) if tiles]
        hooked = alphabet.spell(wanted.hooks or "")
    except IllegalError as error:
        raise UnreadableError(error.finding) from None
    shortest, longest = 2, lexicon.edition.layout.size
    for length in (wanted.length, len(stocks[0]) if wanted.anagram else None):
        if length is not None:
            shortest, longest = max(shortest, length), min(longest, length)
    pattern = None
    if wanted.match:
        from .pattern import Pattern

        pattern = Pattern(lexicon, wanted.match, longest)
    found: Iterable[bytes]
    if hooked:
        found = (word for word in hooks(lexicon, hooked) if shortest <= len(word) <= longest)
    elif stocks:
        found = from_tiles(lexicon, stocks.pop(0), shortest, longest)
    else:
        found = walk(lexicon, shortest, longest, pattern.guide if pattern else None)
    if stocks:
        found = (word for word in found if all(fits_tiles(word, tiles) for tiles in stocks))
    return filter(pattern.matches, found) if pattern else iter(found)


def walk(lexicon: Lexicon, shortest: int, longest: int, guide: Guide | None) -> Iterator[bytes]:
    graph = lexicon.words
    stack = [(b"", graph.root)]
    while stack:
        word, node = stack.pop()
        if guide is None or guide(word, node):
            if len(word) >= shortest and graph.is_final(node):
                yield word
            if len(word) < longest:
                stack += [(word + bytes([c]), child) for c, child in graph.branches(node)[::-1]]


def from_tiles(lexicon: Lexicon, tiles: bytes, shortest: int, longest: int) -> Iterator[bytes]:
    """Words made of some of the tiles. Each two-letter start is a batch, so that output streams."""
    graph = lexicon.words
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
    tile = letter if stock[letter] else BLANK
    if not stock[tile]:
        return False
    stock[tile] -= 1
    return True


def fits_tiles(word: bytes, tiles: bytes) -> bool:
    short = sum(max(0, word.count(letter) - tiles.count(letter)) for letter in set(word))
    return short <= tiles.count(BLANK)


def hooks(lexicon: Lexicon, word: bytes) -> list[bytes]:
    """The words made by one more letter in front or behind."""
    letters = [bytes([tile]) for tile in range(1, len(lexicon.edition.alphabet.letters))]
    longer = {letter + word for letter in letters} | {word + letter for letter in letters}
    return sorted(filter(lexicon.words.has, longer))


def near_spellings(lexicon: Lexicon, word: bytes, limit: int = 5) -> list[bytes]:
    """Words that differ in their marks alone (Ą for A), or failing that by one slip of the hand."""
    names = lexicon.edition.alphabet.letters
    base = [[unicodedata.name(c, c).partition(" WITH ")[0] for c in name] for name in names]

    def same_but_for_marks(start: bytes, _node: int) -> bool:
        return not start or base[start[-1]] == base[word[len(start) - 1]]

    found = [w for w in walk(lexicon, len(word), len(word), same_but_for_marks) if w != word]
    if not found:
        letters = [bytes([tile]) for tile in range(1, len(names))]
        cuts = [(word[:index], word[index:]) for index in range(len(word), -1, -1)]
        slips = [a + b[1::-1] + b[2:] for a, b in cuts] + [a + b[1:] for a, b in cuts]
        slips += [a + c + b[skip:] for skip in (1, 0) for a, b in cuts for c in letters]
        found = [w for w in dict.fromkeys(slips) if w != word and lexicon.words.has(w)]
    return [w for w in found if len(w) <= lexicon.edition.layout.size][:limit]


def grounds(lexicon: Lexicon, verdict: Verdict) -> tuple[list[Headword], list[str]]:
    """The headwords behind a verdict, and for a word that is unknown, its near spellings."""
    alphabet = lexicon.edition.alphabet
    letters = alphabet.try_spell(verdict.word)
    if not letters or verdict.reason in ("too-short", "too-long"):
        return [], []
    headwords = [h for h in lexicon.headwords(letters) if bool(h.refusal) != verdict.valid]
    near = near_spellings(lexicon, letters) if verdict.reason == "not-a-word" else []
    return headwords, [alphabet.text(word) for word in near]
