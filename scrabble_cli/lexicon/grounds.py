"""Explains a verdict by a word's headwords and their meanings, or by its near spellings."""

import unicodedata
from typing import NamedTuple

from .graphs.walk import walk
from .lexicon import Lexicon, Verdict
from .meanings import Meaning
from .morphology import Reading


class GlossedReading(NamedTuple):
    """One reading of a word, with its headword's meaning if the lexicon has one."""

    reading: Reading
    meaning: Meaning | None


class Grounds(NamedTuple):
    """The explanation of a verdict: the readings behind it, and valid words spelled like it."""

    entries: list[GlossedReading]
    near: list[str]


def grounds(lexicon: Lexicon, verdict: Verdict) -> Grounds:
    """Return the readings that support a verdict, and near spellings if the word is unknown."""
    alphabet = lexicon.edition.alphabet
    letters = alphabet.try_spell(verdict.word)
    if not letters or verdict.reason in ("too-short", "too-long"):
        return Grounds([], [])
    readings = [r for r in lexicon.readings(letters) if bool(r.refusal) != verdict.valid]
    readings = _without_listed_formations(readings)
    entries = [GlossedReading(reading, _meaning(lexicon, reading)) for reading in readings]
    if verdict.valid:  # a plain list has no headwords, but may define the word itself
        own = Reading(alphabet.lower(verdict.word), "", "")
        entries += [GlossedReading(own, meaning) for meaning in lexicon.meanings(verdict.word)]
    near = near_spellings(lexicon, letters) if verdict.reason == "not-a-word" else []
    return Grounds(entries, [alphabet.text(word) for word in near])


def _without_listed_formations(readings: list[Reading]) -> list[Reading]:
    """Drop the readings that derive a headword which is also listed in its own right.

    For example, butelis is listed, so it is not also explained as formed from butas.
    """
    listed = {reading.lemma for reading in readings if not reading.formed_from}
    return [r for r in readings if not (r.formed_from and r.lemma in listed)]


def _meaning(lexicon: Lexicon, reading: Reading) -> Meaning | None:
    return next(iter(lexicon.meanings(f"{reading.lemma} {reading.part_of_speech}")), None)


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
