"""Compile a word list into the bytes of a lexicon file."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from ...engine.edition import MAX_BOARD, Edition
from ...engine.findings import UnreadableError
from .. import container
from ..lexicon import REFUSALS
from ..meanings import pack_line
from .automaton import NOTHING, Automaton

ProgressBar = Callable[[Iterable[Any], int | None], Iterable[Any]]
"""A progress bar wraps the entries, and is told how many there are if that is known."""

MAX_DEFINITIONS = 64 << 20
"""Once this many bytes of a list's definitions are kept, the rest are skipped."""
_LONGEST_DEFINITION = 1000
_BATCH = 1_000_000


def no_progress(entries: Iterable[Any], _total: int | None) -> Iterable[Any]:
    return entries


def refusal_mark(reason: str) -> bytes:
    """Return the symbol that comes before a word in the graph of refused words, for a reason."""
    return bytes([REFUSALS.index(reason) + 1])


class SkippedWords:
    """Counts what is skipped, to tell a list in the wrong language or encoding from a good one."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.entries = 0
        self.accented = 0
        self.accented_lost = 0
        self.skipped: Counter[str] = Counter()
        self.example = ""

    def spell(self, entry: str) -> bytes | None:
        """Count an entry and return its tiles, or None if the edition cannot spell it."""
        letters = self.edition.alphabet.try_spell(entry) if "[" not in entry else None
        self.entries += 1
        accented = not entry.isascii()
        self.accented += accented
        if letters is None:
            self.skipped["letters"] += 1
            self.accented_lost += accented
            if not self.example or (accented and self.example.isascii()):
                self.example = entry[:40]
        return letters

    def check_language(self) -> None:
        """Refuse a list that seems to be in the wrong language or encoding.

        That is when most entries cannot be spelled, or when over a tenth are accented and most of
        those cannot be.
        """
        lost = self.skipped["letters"]
        garbled = 10 * self.accented > self.entries and 2 * self.accented_lost > self.accented
        if garbled or 2 * lost > self.entries:
            facts = {"lost": lost, "total": self.entries, "word": self.example}
            raise UnreadableError("lexicon/foreign", edition=self.edition.code, **facts)


class _Definitions:
    """Collects the text that a list has after its words.

    A bare number, such as a frequency, is not kept as a definition.
    """

    def __init__(self, edition: Edition) -> None:
        self._text = edition.alphabet.text
        self.packed = bytearray()

    def add(self, letters: bytes, rest: str, tally: SkippedWords) -> None:
        if not any(map(str.isalpha, rest)):
            return
        if len(self.packed) > MAX_DEFINITIONS:
            tally.skipped["definitions"] += 1
            return
        definition = rest.strip(' \t,;"#')[:_LONGEST_DEFINITION]
        self.packed += pack_line(self._text(letters), definition)


def compile_list(entries: Iterable[str], edition: Edition, **about: str) -> bytes:
    """Compile words that have no definitions, and return the bytes of the lexicon file."""
    return compile_defined(((entry, "") for entry in entries), edition, Counter(), **about)


def compile_defined(
    entries: Iterable[tuple[str, str]], edition: Edition, ignored: Counter[str], **about: str
) -> bytes:
    """Compile a word list, and return the bytes of the lexicon file.

    Each entry is a word and the rest of its line, which may define it. `ignored` counts what the
    reader of the entries has left out, and is complete once they are all read. Words are added a
    million at a time, so that memory holds the graph and never the whole list.
    """
    definitions = _Definitions(edition)
    automaton, tally = Automaton(), SkippedWords(edition)
    words = refused = NOTHING
    name_mark = refusal_mark("proper-noun")
    batch: list[bytes] = []
    names: list[bytes] = []

    def merge() -> None:
        nonlocal automaton, words, refused
        words = automaton.union(words, automaton.of_words(batch))
        refused = automaton.union(refused, automaton.of_words(names))
        batch.clear()
        names.clear()

    for entry, rest in entries:
        letters = tally.spell(entry)
        if letters is None:
            pass
        elif not 2 <= len(letters) <= MAX_BOARD:
            tally.skipped["length"] += 1
        elif entry.islower() or entry.replace("ß", "").isupper() or _is_noun(entry, edition):
            batch.append(letters)
            if rest:
                definitions.add(letters, rest, tally)
        else:
            tally.skipped["capitals"] += 1
            names.append(name_mark + letters)
        if not tally.entries % _BATCH:
            tally.check_language()
            merge()
            old, automaton = automaton, Automaton()
            words, refused = automaton.adopt(old, words), automaton.adopt(old, refused)
            del old
    merge()
    tally.check_language()
    graphs = words, refused, NOTHING
    sections = sections_of(automaton, graphs, [], edition, tally.skipped + ignored, about)
    if definitions.packed:
        sections["meanings"] = bytes(definitions.packed)
    return container.pack(sections)


def _is_noun(entry: str, edition: Edition) -> bool:
    """Return whether an entry has no case at all, or is capitalised as the edition's nouns are."""
    caseless = entry.lower() == entry.upper()
    return caseless or (edition.capital_nouns and entry[1:].islower())


def _unused_letters(automaton: Automaton, words: int, edition: Edition) -> Iterator[str]:
    used = automaton.symbols(words)
    for tile, letter in enumerate(edition.alphabet.letters):
        if tile and edition.counts[tile] and not used >> tile & 1:
            yield letter


def sections_of(
    automaton: Automaton,
    graphs: tuple[int, int, int],
    notes: list[tuple[Any, ...]],
    edition: Edition,
    skipped: Counter[str],
    about: Mapping[str, object],
) -> dict[str, bytes]:
    """Return the sections that every lexicon has. Refuse a lexicon with no words.

    `graphs` are the sets of its words, its refused words and its stems.
    """
    count = automaton.count(graphs[0], edition.layout.size)
    if not count:
        raise UnreadableError("lexicon/empty", capitals=skipped["capitals"])
    words, refused, stems = map(automaton.pack, graphs)
    described = {
        "edition": edition.language or edition.code,
        "letters": edition.alphabet.letters[1:],
        "words": count,
        "fingerprint": hashlib.sha256(words).hexdigest()[:12],
        "source": "",
        "licence": "",
        "skipped": dict(sorted(skipped.items())),
        "unexpanded": (),
        "unused_letters": " ".join(_unused_letters(automaton, graphs[0], edition)),
        **about,
    }
    texts = [json.dumps(part, separators=(",", ":")).encode() for part in (described, notes)]
    sections = {"about": texts[0], "words": words, "refused": refused}
    return sections | {"stems": stems, "notes": texts[1]}
