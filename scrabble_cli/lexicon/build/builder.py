"""Compile a word list or a Hunspell dictionary into the bytes of a lexicon file."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from ...engine.edition import MAX_BOARD, Edition
from ...engine.findings import UnreadableError
from .. import container
from ..lexicon import REFUSALS, Lexicon
from ..meanings import Meaning, pack_meaning
from ..morphology import NOTE_BASE, NOTE_DIGITS, note_symbols
from .automaton import END, NOTHING, Automaton
from .exclusions import Exclusions
from .hunspell import Dictionary, Endings, Expander, Forms, Stem

Progress = Callable[[Iterable[Any], int | None], Iterable[Any]]
"""Wraps the entries, given how many there are if that is known."""

MAX_WORDS = 50_000_000
MAX_DEFINITIONS = 64 << 20
"""Bytes of a list's definitions that are kept."""
_LONGEST_DEFINITION = 1000
_BATCH = 1_000_000
_LONGEST_ENTRY = 2 * MAX_BOARD


def no_progress(entries: Iterable[Any], _total: int | None) -> Iterable[Any]:
    return entries


def refusal_mark(reason: str) -> bytes:
    return bytes([REFUSALS.index(reason) + 1])


class _Tally:
    """Counts what is skipped, to tell a list in the wrong language or encoding from a good one."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.entries = 0
        self.accented = 0
        self.accented_lost = 0
        self.skipped: Counter[str] = Counter()
        self.example = ""

    def spell(self, entry: str) -> bytes | None:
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
        lost = self.skipped["letters"]
        garbled = 10 * self.accented > self.entries and 2 * self.accented_lost > self.accented
        if garbled or 2 * lost > self.entries:
            facts = {"lost": lost, "total": self.entries, "word": self.example}
            raise UnreadableError("lexicon/foreign", edition=self.edition.code, **facts)


class _Definitions:
    """What a list says after its words. A bare number, such as a frequency, defines nothing."""

    def __init__(self, edition: Edition) -> None:
        self._text = edition.alphabet.text
        self.packed = bytearray()

    def add(self, letters: bytes, rest: str, tally: _Tally) -> None:
        if not any(map(str.isalpha, rest)):
            return
        if len(self.packed) > MAX_DEFINITIONS:
            tally.skipped["definitions"] += 1
            return
        definition = rest.strip(' \t,;"#')[:_LONGEST_DEFINITION]
        self.packed += pack_meaning(self._text(letters), Meaning(definition))


def compile_list(entries: Iterable[str], edition: Edition, **about: str) -> bytes:
    return compile_defined(((entry, "") for entry in entries), edition, **about)


def compile_defined(entries: Iterable[tuple[str, str]], edition: Edition, **about: str) -> bytes:
    """Each word comes with the rest of its line, which may define it.

    Words go in by the million, so that memory holds the graph and never the whole list.
    """
    definitions = _Definitions(edition)
    automaton, tally = Automaton(), _Tally(edition)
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
        if tally.entries > MAX_WORDS:
            raise UnreadableError("limit/words")
    merge()
    tally.check_language()
    graphs = words, refused, NOTHING
    sections = sections_of(automaton, graphs, [], edition, tally.skipped, about)
    if definitions.packed:
        sections["meanings"] = bytes(definitions.packed)
    return container.pack(sections)


def _is_noun(entry: str, edition: Edition) -> bool:
    caseless = entry.lower() == entry.upper()
    return caseless or (edition.capital_nouns and entry[1:].islower())


def compile_dictionary(
    dictionary: Dictionary,
    edition: Edition,
    exclusions: Exclusions,
    progress: Progress = no_progress,
    known: Lexicon | None = None,
    **about: str,
) -> bytes:
    """`known` is the edition's bundled lexicon, for a second opinion on the dictionary's tags."""
    compiler = _DictionaryCompiler(dictionary, edition, exclusions)
    listed = [Stem(entry) for entry in exclusions.entries if not entry.endswith("*")]
    for stem in progress(dictionary.stems, len(dictionary.stems)):
        compiler.add(stem)
    for stem in listed:
        compiler.add_refused(stem)
    graphs, notes = compiler.finish(known), list(compiler.notes)
    compiler.tally.check_language()
    described = {"unexpanded": dictionary.unexpanded, **about}
    skipped = compiler.tally.skipped
    return container.pack(
        sections_of(compiler.automaton, graphs, notes, edition, skipped, described)
    )


class _DictionaryCompiler:
    def __init__(self, dictionary: Dictionary, edition: Edition, exclusions: Exclusions) -> None:
        self.dictionary, self.edition, self.exclusions = dictionary, edition, exclusions
        self.alphabet = edition.alphabet
        self.automaton, self.tally = Automaton(), _Tally(edition)
        self.expander = Expander(dictionary)
        self.words: dict[bytes, int] = {}
        self.refused: dict[bytes, int] = {}
        self.tagged: dict[bytes, int] = {}
        """The forms of entries that have a part of speech, and are refused."""
        self.forbidden: dict[bytes, int] = {}
        self.stems: dict[bytes, int] = {}
        self.notes: dict[tuple[Any, ...], bytes] = {}
        self._sets: dict[tuple[str, int], tuple[Endings, int]] = {}
        self._joining = {c for letter in self.alphabet.letters for c in letter[:-1]}

    def add(self, stem: Stem) -> None:
        if self.tally.spell(stem.text.rstrip(".")) is None or self.exclusions.drops(stem):
            return
        if reason := self.exclusions.reason(stem, self.edition):
            self.tally.skipped["exceptions"] += 1
        mark = refusal_mark(reason) if reason else b""
        for forms in self.expander.forms(stem._replace(text=stem.text.rstrip("."))):
            trunk, endings = self._spell(forms)
            if endings == NOTHING:
                continue
            if self.dictionary.forbidden in stem.flags:
                if not reason:
                    self._join(self.forbidden, trunk, endings)
                continue
            self._join(self.refused if reason else self.words, mark + trunk, endings)
            if reason and stem.part_of_speech:
                self._join(self.tagged, trunk, endings)
            note = self._note(trunk, forms, stem.part_of_speech, reason)
            self._join(self.stems, trunk + note, endings)

    def add_refused(self, stem: Stem) -> None:
        """Give a listed exception its reason, whether or not the dictionary has it."""
        mark = refusal_mark(self.exclusions.entries[stem.text])
        if letters := self.alphabet.try_spell(stem.text):
            self._join(self.refused, mark + letters, END)

    def _join(self, stems: dict[bytes, int], key: bytes, endings: int) -> None:
        stems[key] = self.automaton.union(stems.get(key, NOTHING), endings)

    def _spell(self, forms: Forms) -> tuple[bytes, int]:
        """The trunk as tiles and the endings as a set, never parted inside a tile like CH."""
        trunk, moved = forms.trunk, ""
        while self._joining and trunk and self.alphabet.upper(trunk[-1]) in self._joining:
            trunk, moved = trunk[:-1], trunk[-1] + moved
        letters = self.alphabet.try_spell(trunk)
        if letters is None or len(letters) > _LONGEST_ENTRY:
            return b"", NOTHING
        key = (moved, id(forms.endings))  # the stored tuple keeps its id from being reused
        if key not in self._sets:
            spelled = (self.alphabet.try_spell(moved + ending) for ending in forms.endings)
            usable = (s for s in spelled if s is not None and len(s) <= _LONGEST_ENTRY)
            self._sets[key] = forms.endings, self.automaton.of_words(usable)
        return letters, self._sets[key][1]

    def _note(self, trunk: bytes, forms: Forms, part_of_speech: str, reason: str) -> bytes:
        """The number of the recipe that turns this trunk into its headword."""
        alphabet = self.alphabet
        shown = alphabet.lower("".join([alphabet.letters[tile] for tile in trunk]))
        lemma = alphabet.lower(forms.lemma)
        front = min(forms.front, len(shown))
        rest = shown[front:]
        kept = len(rest) if lemma.startswith(rest) else len(os.path.commonprefix([rest, lemma]))
        capital = len(lemma) if forms.lemma.isupper() else int(forms.lemma[:1].isupper())
        note = (front, len(rest) - kept, lemma[kept:], capital, part_of_speech, reason)
        if note not in self.notes:
            number = len(self.notes)
            if number == NOTE_BASE**NOTE_DIGITS:
                raise UnreadableError("limit/words")
            self.notes[note] = note_symbols(number)
        return self.notes[note]

    def _also_ordinary(self, known: Lexicon) -> int:
        """Spellings that the dictionary has only as names or conjunctions, but that are words too.

        The rules exclude entries, not spellings: Gražutė is a lake, and gražutė an adjective.
        """
        automaton = self.automaton
        ordinary = automaton.of_graph(known.words)
        if known.formed_words:
            ordinary = automaton.without(ordinary, automaton.of_graph(known.formed_words))
        return automaton.shared(automaton.of_stems(self.tagged), ordinary)

    def finish(self, known: Lexicon | None) -> tuple[int, int, int]:
        automaton = self.automaton
        too_short = [b"", *(bytes([tile]) for tile in range(1, len(self.alphabet.letters)))]
        non_words = filter(None, map(self.alphabet.try_spell, self.exclusions.non_words))
        words = automaton.of_stems(self.words)
        if known and self.tagged:
            words = automaton.union(words, self._also_ordinary(known))
        words = automaton.without(words, automaton.of_words([*too_short, *non_words]))
        words = automaton.without(words, automaton.of_stems(self.forbidden))
        return words, automaton.of_stems(self.refused), automaton.of_stems(self.stems)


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
    """The sections that every lexicon has. `graphs` are its words, refused words and stems."""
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
