"""Words that match a regular expression, found without walking the whole lexicon.

A branch is left as soon as no word in it could match: `regex` says so from a partial match, and
a run of plain letters that the pattern needs is looked for in the graph beforehand.
"""

import functools
import math
import time

import regex

from ..engine.findings import UnreadableError
from ..files.text import tidy
from .lexicon import Lexicon

TIME_LIMIT = 10.0
_MAX_REPEATS = 100_000
_FAR = 1000


class Pattern:
    def __init__(self, lexicon: Lexicon, text: str, longest: int) -> None:
        self._lexicon, self._longest = lexicon, longest
        self._names = lexicon.edition.alphabet.letters
        self._deadline = time.process_time() + TIME_LIMIT  # waiting on a pipe costs nothing
        text = tidy(text)
        counts = regex.findall(r"\{(\d{1,9})", text)
        if math.prod(max(1, int(count)) for count in counts) > _MAX_REPEATS:
            raise UnreadableError("pattern/repeats", limit=_MAX_REPEATS)
        if lexicon.edition.alphabet.lower_case:  # Turkish i and ı defeat case-blind matching
            upper = lexicon.edition.alphabet.upper
            text = regex.sub(r"\\.|\(\?\w+|(\w)", lambda m: upper(m[1]) if m[1] else m[0], text)
        flags = 0 if lexicon.edition.alphabet.lower_case else regex.IGNORECASE
        try:
            self._regex = regex.compile(text, flags)
        except (regex.error, RecursionError, ValueError, KeyError) as error:
            raise UnreadableError("pattern/syntax", cause=str(error)) from None
        self._prunes = not regex.search(r"\(\?[^:i]|\(\*|\\[^dws1-9]", text)
        self._needed, self._at_end = self._needed_run(text)
        self._distance = functools.cache(self._distance_to_needed)

    def _needed_run(self, text: str) -> tuple[bytes, bool]:
        """The longest run of letters after an open-ended start, and whether it ends the word."""
        alphabet = self._lexicon.edition.alphabet
        if alphabet.widest > 1 or not regex.fullmatch(r"\.[*+](?:\w|[.*+?]|\[\^?\w+\])*", text):
            return b"", False
        plain = regex.sub(r"\[[^]]*\]|\w(?=[*+?])", ".", text)
        run = max(reversed(regex.findall(r"\w+", plain)), key=len, default="")
        return alphabet.try_spell(run) or b"", plain.endswith(run)

    def _distance_to_needed(self, node: int, matched: int, depth: int) -> int:
        """The fewest letters that finish a word with the needed run, `matched` of which are in."""
        graph, needed = self._lexicon.words, self._needed
        if matched == len(needed) and graph.is_final(node):
            return 0
        best = _FAR
        for letter, child in graph.branches(node) if depth else ():
            best = min(best, 1 + self._distance(child, self._advance(matched, letter), depth - 1))
        return best

    def _advance(self, matched: int, letter: int) -> int:
        needed = self._needed
        if matched == len(needed) and not self._at_end:
            return matched
        seen = needed[:matched] + bytes([letter])
        while not needed.startswith(seen):
            seen = seen[1:]
        return len(seen)

    def _match(self, word: bytes, partial: bool) -> bool:
        try:
            if (left := self._deadline - time.process_time()) <= 0:
                raise TimeoutError
            text = "".join([self._names[tile] for tile in word])
            return bool(self._regex.fullmatch(text, partial=partial, timeout=left))
        except (TimeoutError, MemoryError):
            raise UnreadableError("limit/pattern", seconds=int(TIME_LIMIT)) from None

    def matches(self, word: bytes) -> bool:
        return self._match(word, partial=False)

    def guide(self, word: bytes, node: int) -> bool:
        if self._needed:
            matched = functools.reduce(self._advance, word, 0)
            return self._distance(node, matched, self._longest - len(word)) < _FAR
        return not self._prunes or self._match(word, partial=True)
