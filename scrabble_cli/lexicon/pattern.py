"""Finds the words that match a regular expression, without walking the whole lexicon.

A branch of the graph is abandoned as soon as no word in it could match. Either `regex` shows this
by a failed partial match, or the branch lacks a run of plain letters that the pattern needs.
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
"""Each word found adds this many seconds to the limit, which is only for runaway patterns."""
_MAX_REPEATS = 100_000


class Pattern:
    """A regular expression, compiled for one search of a word graph within a time limit."""

    def __init__(self, graph: WordGraph, alphabet: Alphabet, text: str, longest: int) -> None:
        self._graph, self._alphabet, self._longest = graph, alphabet, longest
        self._names = dict(enumerate(alphabet.letters))
        self._deadline = time.process_time() + TIME_LIMIT  # Waiting on a pipe does not count.
        text = tidy(text)
        counts = regex.findall(r"\{(\d{1,9})", text)
        if math.prod(max(1, int(count)) for count in counts) > _MAX_REPEATS:
            raise UnreadableError("pattern/repeats", limit=_MAX_REPEATS)
        if alphabet.lower_case:  # Turkish i and ı defeat case-insensitive matching.
            upper = alphabet.upper
            text = regex.sub(r"\\.|\(\?\w+|(\w)", lambda m: upper(m[1]) if m[1] else m[0], text)
        flags = 0 if alphabet.lower_case else regex.IGNORECASE
        try:
            self._regex = regex.compile(text, flags)
        except (regex.error, RecursionError, ValueError, KeyError) as error:
            raise UnreadableError("pattern/syntax", cause=str(error)) from None
        self._prunes = not regex.search(r"\(\?[^:i]|\(\*|\\[^dws1-9]", text)
        self._needed, self._at_end = self._needed_run(text)
        self.narrowness = 2 * len(regex.findall(r"^\w*", text)[0]) + len(self._needed)
        """Of several patterns, the one with most of this lists the fewest candidates."""
        self._ways_on = functools.cache(self._find_ways_on)

    def _needed_run(self, text: str) -> tuple[bytes, bool]:
        """Return the longest run of letters that a match needs, and whether it ends the word.

        The run is empty unless the pattern is a simple one that starts with `.*` or `.+`, and every
        tile is one character.
        """
        alphabet = self._alphabet
        if alphabet.widest > 1 or not regex.fullmatch(r"\.[*+](?:\w|[.*+?]|\[\^?\w+\])*", text):
            return b"", False
        plain = regex.sub(r"\[[^]]*\]|\w(?=[*+?])", ".", text)
        run = max(reversed(regex.findall(r"\w+", plain)), key=len, default="")
        return alphabet.try_spell(run) or b"", plain.endswith(run)

    def _find_ways_on(self, node: int, matched: int) -> list[tuple[bytes, int, int, int]]:
        """Return the branches from a node that lead to a word with the needed run.

        `matched` counts the run's letters that are already matched. Each branch is a tuple of its
        letter, its node, the new `matched`, and the fewest letters to the end of such a word. They
        come in reverse alphabet order, ready to be pushed on a stack.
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
        """Return how many letters of the needed run are matched after one more letter."""
        needed = self._needed
        if matched == len(needed) and not self._at_end:
            return matched
        seen = needed[:matched] + bytes([letter])
        while not needed.startswith(seen):
            seen = seen[1:]
        return len(seen)

    def _match(self, word: bytes, partial: bool) -> bool:
        """Return whether a word matches, or with `partial`, whether it could begin a match.

        Raise UnreadableError once the time or the memory has run out.
        """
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
        """Return the words that may match, in alphabet order. Each must still pass `matches`."""
        if self._needed:
            try:
                self._ways_on(self._graph.root, 0)
            except RecursionError:  # Only a graph with a loop can be so deep.
                raise UnreadableError("lexicon/damaged") from None
            return self._with_needed_run(shortest)
        return walk(
            self._graph, shortest, self._longest, self._could_match if self._prunes else None
        )

    def _could_match(self, start: bytes, _node: int) -> bool:
        return self._match(start, partial=True)

    def _with_needed_run(self, shortest: int) -> Iterator[bytes]:
        """Yield the words of an allowed length that have the needed run, in alphabet order."""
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
