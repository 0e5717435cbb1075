"""Words that match a regular expression, found without walking the whole lexicon.

A branch is left as soon as no word in it could match: `regex` says so from a partial match, and
a run of plain letters that the pattern needs is looked for in the graph beforehand.
"""

import functools
import math
import time
from collections.abc import Iterator

import regex

from ..engine.alphabet import Alphabet
from ..engine.findings import UnreadableError
from ..files.text import tidy
from .graphs.graph import WordGraph
from .graphs.walk import walk

TIME_LIMIT = 10.0
_EARNED = 0.001
"""The limit is for runaway patterns, so each word found adds this to the time."""
_MAX_REPEATS = 100_000


class Pattern:
    def __init__(self, graph: WordGraph, alphabet: Alphabet, text: str, longest: int) -> None:
        self._graph, self._alphabet, self._longest = graph, alphabet, longest
        self._names = dict(enumerate(alphabet.letters))
        self._deadline = time.process_time() + TIME_LIMIT  # waiting on a pipe costs nothing
        text = tidy(text)
        counts = regex.findall(r"\{(\d{1,9})", text)
        if math.prod(max(1, int(count)) for count in counts) > _MAX_REPEATS:
            raise UnreadableError("pattern/repeats", limit=_MAX_REPEATS)
        if alphabet.lower_case:  # Turkish i and ı defeat case-blind matching
            upper = alphabet.upper
            text = regex.sub(r"\\.|\(\?\w+|(\w)", lambda m: upper(m[1]) if m[1] else m[0], text)
        flags = 0 if alphabet.lower_case else regex.IGNORECASE
        try:
            self._regex = regex.compile(text, flags)
        except (regex.error, RecursionError, ValueError, KeyError) as error:
            raise UnreadableError("pattern/syntax", cause=str(error)) from None
        self._prunes = not regex.search(r"\(\?[^:i]|\(\*|\\[^dws1-9]", text)
        self._needed, self._at_end = self._needed_run(text)
        self._ways_on = functools.cache(self._find_ways_on)

    def _needed_run(self, text: str) -> tuple[bytes, bool]:
        """The longest run of letters after an open-ended start, and whether it ends the word."""
        alphabet = self._alphabet
        if alphabet.widest > 1 or not regex.fullmatch(r"\.[*+](?:\w|[.*+?]|\[\^?\w+\])*", text):
            return b"", False
        plain = regex.sub(r"\[[^]]*\]|\w(?=[*+?])", ".", text)
        run = max(reversed(regex.findall(r"\w+", plain)), key=len, default="")
        return alphabet.try_spell(run) or b"", plain.endswith(run)

    def _find_ways_on(self, node: int, matched: int) -> list[tuple[bytes, int, int, int]]:
        """Each letter that leads to a word with the needed run, `matched` of which is in already.

        It comes with its node, the new `matched`, and the fewest letters to such a word's end.
        The last letter is first, for a stack.
        """
        ways = []
        for letter, child in reversed(self._graph.branches(node)):
            now_matched = self._advance(matched, letter)
            if now_matched == len(self._needed) and self._graph.is_final(child):
                ways.append((bytes([letter]), child, now_matched, 1))
            elif further := self._ways_on(child, now_matched):
                ways.append(
                    (bytes([letter]), child, now_matched, 1 + min(way[3] for way in further))
                )
        return ways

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
            text = word.decode("latin-1").translate(self._names)
            return bool(self._regex.fullmatch(text, partial=partial, timeout=left))
        except (TimeoutError, MemoryError):
            raise UnreadableError("limit/pattern", seconds=int(TIME_LIMIT)) from None

    def matches(self, word: bytes) -> bool:
        found = self._match(word, partial=False)
        if found:
            self._deadline += _EARNED
        return found

    def candidates(self, shortest: int) -> Iterator[bytes]:
        """The words that are not ruled out on the way down the graph, in alphabet order."""
        if self._needed:
            try:
                self._ways_on(self._graph.root, 0)
            except RecursionError:  # only a graph with a loop is so deep
                raise UnreadableError("lexicon/damaged") from None
            return self._with_needed_run(shortest)
        return walk(
            self._graph, shortest, self._longest, self._could_match if self._prunes else None
        )

    def _could_match(self, start: bytes, _node: int) -> bool:
        return self._match(start, partial=True)

    def _with_needed_run(self, shortest: int) -> Iterator[bytes]:
        stack = [(b"", self._graph.root, 0)]
        while stack:
            word, node, matched = stack.pop()
            if (
                matched == len(self._needed)
                and len(word) >= shortest
                and self._graph.is_final(node)
            ):
                yield word
            for letter, child, now_matched, distance in self._ways_on(node, matched):
                if len(word) + distance <= self._longest:
                    stack.append((word + letter, child, now_matched))
