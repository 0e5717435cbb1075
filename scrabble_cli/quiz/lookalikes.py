"""Makes up believable false words, which are one slip away from a real one."""

import math
import random
from collections import Counter
from collections.abc import Iterator

from ..lexicon.lexicon import Lexicon

_EDGE = b"\0"
_MOST_MODELS = 20_000
_LIKELIEST = 3
"""A false word is chosen among this many, so that it does not always have the same few letters."""


def _runs(word: bytes) -> Iterator[bytes]:
    """Yield each run of two and of three symbols, with the word's edges as symbols too."""
    padded = _EDGE + word + _EDGE
    for length in (2, 3):
        yield from (padded[n : n + length] for n in range(len(padded) - length + 1))


class Lookalikes:
    """Judges a false word by how usual its runs of letters are among some real `models`."""

    def __init__(self, lexicon: Lexicon, models: list[bytes]) -> None:
        self._lexicon = lexicon
        spread = models[:: 1 + len(models) // _MOST_MODELS]
        self._counts = Counter(run for word in spread for run in _runs(word))

    def of(self, word: bytes) -> bytes | None:
        """Return the word with a letter changed or two swapped, or None if all those are words.

        A spelling that the lexicon knows as a name or the like is not used.
        """
        lexicon, counts = self._lexicon, self._lexicon.edition.counts
        letters = [bytes([tile]) for tile in range(1, len(counts)) if counts[tile]]
        slips = {word[:n] + letter + word[n + 1 :] for n in range(len(word)) for letter in letters}
        slips |= {word[:n] + word[n : n + 2][::-1] + word[n + 2 :] for n in range(len(word) - 1)}
        false = [
            s for s in slips if not lexicon.has(s) and lexicon.reason_against(s) == "not-a-word"
        ]
        false.sort(key=lambda slip: (-self._usualness(slip), slip))
        return random.Random(word).choice(false[:_LIKELIEST]) if false else None

    def _usualness(self, word: bytes) -> float:
        return sum(math.log(self._counts[run] + 0.1) for run in _runs(word))
