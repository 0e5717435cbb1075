"""Explains a verdict by a word's headwords and their meanings, or by its near spellings."""

import unicodedata
from collections import defaultdict
from typing import NamedTuple

from ..engine.events import LABELS, Label
from .graphs.walk import walk
from .lexicon import Lexicon, Verdict
from .meanings import Meaning
from .morphology import Reading
from .plainness import UNLISTED, plainness


class GlossedReading(NamedTuple):
    """One reading of a word, with what the lexicon knows of its headword."""

    reading: Reading
    meaning: Meaning | None
    labels: tuple[Label, ...] = ()
    full_form: str = ""
    """A clipped word is short for this."""
    likelihood: float = 0.0
    """This is in proportion to how often the word is met in this reading."""


class Grounds(NamedTuple):
    """The explanation of a verdict: the readings behind it, and valid words spelled like it."""

    entries: list[GlossedReading]
    near: list[str]
    names: tuple[str, ...] = ()
    """An allowed word is also a form of these names."""


def grounds(lexicon: Lexicon, verdict: Verdict) -> Grounds:
    """Return the readings that support a verdict, and near spellings if the word is unknown."""
    alphabet = lexicon.edition.alphabet
    letters = alphabet.try_spell(verdict.word)
    if not letters or verdict.reason in ("too-short", "too-long"):
        return Grounds([], [])
    readings = lexicon.readings(letters)
    if verdict.refusal is None or verdict.refusal.key == "forbidden/kind":
        names = dict.fromkeys(r.lemma for r in readings if r.refusal == "proper-noun")
        return Grounds(_as_a_word(lexicon, letters, readings), [], tuple(names))
    entries = _glossed(lexicon, [reading for reading in readings if reading.refusal])
    near = near_spellings(lexicon, letters) if verdict.reason == "not-a-word" else []
    return Grounds(entries, [alphabet.text(word) for word in near])


def likeliest_reading(lexicon: Lexicon, letters: bytes) -> GlossedReading | None:
    """Return an allowed word's likeliest reading that has a meaning, or else its likeliest."""
    entries = _as_a_word(lexicon, letters, lexicon.readings(letters))
    return next((entry for entry in entries if entry.meaning), entries[0] if entries else None)


def _as_a_word(lexicon: Lexicon, letters: bytes, readings: list[Reading]) -> list[GlossedReading]:
    """Return the playable readings. A plain list has no headwords, but may define the word."""
    playable = _without_listed_formations([r for r in readings if not r.refusal])
    word = lexicon.edition.alphabet.text(letters)
    own = Reading(lexicon.edition.alphabet.lower(word), "", "")
    defined = [GlossedReading(own, meaning) for meaning in lexicon.definitions(word)]
    return _glossed(lexicon, playable) + defined


def _glossed(lexicon: Lexicon, readings: list[Reading]) -> list[GlossedReading]:
    """Gloss the readings, and put the likeliest headword first, with its plainest reading first.

    The readings under a lemma with ne- come last, and share their plain headword's labels.
    """
    entries = [_with_gloss(lexicon, reading) for reading in readings if not reading.has_front]
    headwords: dict[tuple[str, str], float] = defaultdict(float)
    for entry in entries:
        headwords[entry.reading[:2]] += entry.likelihood
    entries.sort(key=lambda e: (-headwords[e.reading[:2]], e.reading[:2], -e.likelihood))
    twins = {(e.reading.part_of_speech, e.reading.grammar): e for e in reversed(entries)}
    for reading in readings:
        if reading.has_front and (twin := twins.get((reading.part_of_speech, reading.grammar))):
            entries.append(twin._replace(reading=reading, meaning=None))
    return entries


def _with_gloss(lexicon: Lexicon, reading: Reading) -> GlossedReading:
    """Gloss one reading. A regular formation with no meaning of its own takes its source's."""
    gloss = lexicon.gloss(reading.lemma, reading.part_of_speech)
    meaning, labels = gloss.meaning, set(gloss.labels)
    likelihood = gloss.frequency * plainness(reading.grammar)
    if source := reading.formed_from:
        kinds = (lexicon.gloss(source, kind) for kind in ("adjective", "noun"))
        origin = max(kinds, key=lambda kind: kind.frequency)
        likelihood, labels = likelihood * UNLISTED, labels | set(origin.labels) - {"clipped"}
        if origin.meaning and not meaning:
            text, lithuanian, written_by = origin.meaning
            meaning = Meaning(f"from {source}: {text}", f"iš „{source}“: {lithuanian}", written_by)
    if "Variant=Short" in reading.grammar:
        labels.add("clipped")
    in_order = tuple(label for label in LABELS if label in labels)
    return GlossedReading(
        reading, meaning, in_order, reading.full_form or gloss.full_form, likelihood
    )


def _without_listed_formations(readings: list[Reading]) -> list[Reading]:
    """Drop the readings that derive a headword which is also listed in its own right.

    For example, butelis is listed, so it is not also explained as formed from butas.
    """
    listed = {reading.lemma for reading in readings if not reading.formed_from}
    return [r for r in readings if not (r.formed_from and r.lemma in listed)]


def near_spellings(lexicon: Lexicon, word: bytes, limit: int = 5) -> list[bytes]:
    """Return up to `limit` valid words that are spelled nearly like `word`, common ones first.

    They differ in their diacritics alone (Ą for A). If there are none such, they differ by one
    letter that is swapped with the next, dropped, changed or added.
    """
    names = lexicon.edition.alphabet.letters
    base = [[unicodedata.name(c, c).partition(" WITH ")[0] for c in name] for name in names]

    def same_but_for_marks(start: bytes, _node: int) -> bool:
        return not start or base[start[-1]] == base[word[len(start) - 1]]

    respelled = (
        walk(graph, len(word), len(word), same_but_for_marks) for graph in lexicon.graphs()
    )
    found = sorted(filter(lexicon.has, set().union(*respelled) - {word}))
    if not found:
        letters = [bytes([tile]) for tile in range(1, len(names))]
        cuts = [(word[:index], word[index:]) for index in range(len(word), -1, -1)]
        slips = [a + b[1::-1] + b[2:] for a, b in cuts] + [a + b[1:] for a, b in cuts]
        slips += [a + c + b[skip:] for skip in (1, 0) for a, b in cuts for c in letters]
        found = [w for w in dict.fromkeys(slips) if w != word and lexicon.has(w)]
    found.sort(key=lambda near: lexicon.usage(near) != "common")
    return [w for w in found if len(w) <= lexicon.edition.layout.size][:limit]
