"""Applies Hunspell's `ICONV` and `OCONV`, which let a dictionary use its own spelling."""

import re
from collections.abc import Iterable, Iterator

from ....engine.alphabet import Alphabet
from ....engine.findings import UnreadableError
from .dictionary import Dictionary
from .expander import Endings, Forms

_MAX_SPELLINGS = 4096


class Conversion:
    """A table of replacements, which converts a text when it is called.

    The longest pattern wins. An `_` ties a pattern to the start or the end of the word.
    """

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self._table = {old: new.replace("_", " ") for old, new in pairs if old.strip("_")}
        self.pairs = [(old.strip("_"), new) for old, new in self._table.items()]
        self.anchored = any(old != old.strip("_") for old in self._table)
        self._order = sorted(self._table, key=lambda old: (-len(old.strip("_")), -len(old), old))
        self._pattern = re.compile("|".join(map(self._expression, self._order)) or "(?!)")

    @staticmethod
    def _expression(old: str) -> str:
        start, end = "^" * old.startswith("_"), "$" * old.endswith("_")
        return f"{start}{re.escape(old.strip('_'))}{end}()"

    def __call__(self, text: str) -> str:
        return self._pattern.sub(lambda m: self._table[self._order[(m.lastindex or 1) - 1]], text)


class Respelling:
    """Turns stored forms into the words that, when typed, Hunspell would convert to them."""

    def __init__(self, dictionary: Dictionary, alphabet: Alphabet) -> None:
        self._stored = stored = Conversion(dictionary.input_conversion)
        self.shown = Conversion(dictionary.output_conversion)
        self._sources = [
            (typed, kept)
            for typed, kept in stored.pairs
            if (tiles := alphabet.try_spell(typed))
            and (tiles != alphabet.try_spell(kept) or stored(kept) != kept)
        ]
        """These are the conversions that make a difference on the board."""
        patterns = [typed for typed, _ in stored.pairs] + [kept for _, kept in self._sources]
        self._unfinished = tuple({text[:n] for text in patterns for n in range(1, len(text))})
        self._endings: dict[tuple[str, Endings], Endings] = {}

    def spellings(self, text: str) -> list[str]:
        """Return every typed word that the input conversion turns into this stored text."""
        if not self._stored.pairs:
            return [text]
        sources = [pair for pair in self._sources if pair[1] in text]
        if not sources:
            return [text] if self._stored(text) == text else []
        starts: list[set[str]] = [{""}, *(set() for _ in text)]
        for index, char in enumerate(text):
            if len(starts[index]) > _MAX_SPELLINGS:
                raise UnreadableError("limit/words")
            for typed, kept in [(char, char), *sources]:
                if text.startswith(kept, index):
                    starts[index + len(kept)].update(start + typed for start in starts[index])
        return sorted(word for word in starts[-1] if self._stored(word) == text)

    def __call__(self, forms: Forms) -> Iterator[Forms]:
        if not (self._stored.pairs or self.shown.pairs):
            yield forms
            return
        cut = 0 if self._stored.anchored else len(forms.trunk)
        while cut and forms.trunk.endswith(self._unfinished, 0, cut):  # never inside a pattern
            cut -= 1
        moved = forms.trunk[cut:]
        if (key := (moved, forms.endings)) not in self._endings:
            spelled = (word for end in forms.endings for word in self.spellings(moved + end))
            self._endings[key] = tuple(spelled)
        for trunk in self.spellings(forms.trunk[:cut]):
            yield Forms(trunk, self._endings[key], self.shown(forms.lemma), forms.front)
