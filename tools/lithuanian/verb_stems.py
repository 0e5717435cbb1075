"""The source lists a verb's three stems as unrelated words. This finds which belong together.

If a root ends in a vowel or a suffix, the other stems follow from the infinitive. Any other may
change its vowel and its last consonant (kristi, krinta, krito), so those are matched by a pattern.
Where several stems match, prefixes decide: the source gives each stem of a verb the same ones.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .sounds import join, syllables

_SUFFIXES = {
    "uo": ("uoja", "avo uojo"),
    "au": ("auja auna", "avo ovė"),
    "y": ("o ija", "ė ijo"),
    "ė": ("ėja i a ia", "ėjo"),
    "o": ("oja o", "ojo"),
    "in": ("ina", "ino"),
    "en": ("ena", "eno"),
}
"""This maps the end of an infinitive's stem to the possible ends of its present and its past."""
_OPEN_ROOTS = {
    "uo": ("uoja uoda", "avė"),
    "au": ("auja auna", "avo avė ovė"),
    "ie": ("ieja iena", "iejo"),
    "ei": ("eina", "ėjo"),
    "ui": ("uja uina", "ujo"),
    "ū": ("ūva ūna ūsta uva", "uvo"),
    "y": ("yja eja", "ijo"),
    "ė": ("ėja eda", "ėjo"),
    "o": ("oja", "ojo"),
}
_VOWEL_CHANGES = {
    "a": ("ą an am", "o"),
    "ą": ("an", "an"),
    "e": ("ę en em", "ė"),
    "ę": ("en", "en"),
    "ė": ("e", ""),
    "i": ("e y į in im ie", "y"),
    "į": ("in", "in"),
    "o": ("a", ""),
    "u": ("ū ų un um", "ū"),
    "ų": ("un", "un"),
    "ū": ("u", ""),
}
"""This maps a root's vowel to what it may become in the present, and in the past."""
_VOWELS = "aąeęėiįyouųū"
_ROOT = re.compile(f"(.*?)(i?[{_VOWELS}]+)([^{_VOWELS}]+)")
_NEAR = 0.7
"""A verb gets a second present or past only if its `_distance` is at most this."""


class Stem(NamedTuple):
    """One stem of a verb. `marks` are the source's flags for its prefixes and its reflexive."""

    text: str
    marks: frozenset[str]


class Linked(NamedTuple):
    """An infinitive with the present and past stems that belong to it."""

    infinitive: Stem
    presents: list[Stem]
    pasts: list[Stem]


def link(infinitives: list[Stem], presents: list[Stem], pasts: list[Stem]) -> list[Linked]:
    """Return each infinitive with its presents and pasts.

    A stem that fits no infinitive is left out, and so is an infinitive that lacks a stem.
    """
    chosen = [
        _choose(infinitives, stems, past) for stems, past in ((presents, False), (pasts, True))
    ]
    verbs = (Linked(verb, chosen[0][verb], chosen[1][verb]) for verb in infinitives)
    return [verb for verb in verbs if verb.presents and verb.pasts]


def _choose(infinitives: list[Stem], stems: list[Stem], past: bool) -> dict[Stem, list[Stem]]:
    """Return the presents, or the pasts, of each infinitive.

    Each infinitive takes its best stem. A stem left over joins its best infinitive, if that is near
    enough.
    """
    by_text, by_start = defaultdict(list), defaultdict(list)
    for stem in stems:
        by_text[stem.text].append(stem)
        by_start[_onset(stem.text)].append(stem)
    chosen: dict[Stem, list[Stem]] = defaultdict(list)
    suitors: dict[Stem, list[tuple[float, Stem]]] = defaultdict(list)
    for verb in infinitives:
        fitting = [stem for text in _suffixed(verb.text, past) for stem in by_text[text]]
        if not fitting and (pattern := _root_pattern(verb.text, past)):
            fitting = [stem for stem in by_start[_onset(verb.text)] if pattern.fullmatch(stem.text)]
        ranked = sorted((_distance(verb, stem), stem.text, stem) for stem in fitting)
        chosen[verb] += [stem for _, _, stem in ranked[:1]]
        for distance, _, stem in ranked:
            suitors[stem].append((distance, verb))
    taken = {stem for own in chosen.values() for stem in own}
    for stem, verbs in suitors.items():
        distance, verb = min(verbs, key=lambda pair: (pair[0], pair[1].text))
        if stem not in taken and distance <= _NEAR:
            chosen[verb].append(stem)
    return chosen


def _onset(text: str) -> str:
    """Return the consonants before the first vowel."""
    return re.split(f"[{_VOWELS}]", text)[0]


def _suffixed(infinitive: str, past: bool) -> Iterable[str]:
    """Return the possible presents or pasts of a verb whose root ends in a vowel or a suffix."""
    root = infinitive[:-2]
    for suffix, endings in (_SUFFIXES if syllables(root) > 1 else _OPEN_ROOTS).items():
        if root.endswith(suffix):
            base = root.removesuffix(suffix)
            return [join(base, ending) for ending in endings[past].split()]
    return []


def _root_pattern(infinitive: str, past: bool) -> re.Pattern[str] | None:
    """Return a pattern for the presents or pasts of a root that ends in a consonant, or None."""
    if not (match := _ROOT.fullmatch(infinitive[:-2])):
        return None
    onset, vowel, coda = match.groups()
    softening = "i" if vowel in ("iu", "ių", "iū") else ""
    changes = _VOWEL_CHANGES.get(vowel.removeprefix(softening), ("", ""))[past].split()
    vowels = [vowel, *(softening + change for change in changes)]
    codas = [coda]
    if coda.endswith("s"):  # mes-ti, met-a; ves-ti, ved-a; vers-ti, verč-ia
        codas.append(f"{coda[:-1]}(?:t|d|č|dž)")
    if coda.endswith(("s", "š", "z", "ž")):  # šnypš-ti, šnypšt-ė; grimz-ti, grimzd-o
        codas.append(f"{coda}(?:t|d|č|dž)")
    if coda[-2:] in ("kš", "ks", "gz", "gž"):  # blokš-ti, blošk-ia
        codas.append(coda[:-2] + coda[-1] + coda[-2])
    endings = "[oė]" if past else "(?:a|ia|sta)"
    return re.compile(f"{onset}(?:{'|'.join(vowels)})(?:{'|'.join(codas)}){endings}")


def _distance(verb: Stem, stem: Stem) -> float:
    """Return how badly a stem fits an infinitive, where 0 is best.

    This is mostly the share of their prefixes that differ, plus a little for each letter of the
    root from the first difference in spelling.
    """
    differing = len(verb.marks ^ stem.marks) / (len(verb.marks | stem.marks) + 1)
    pairs = zip(verb.text[:-2], stem.text, strict=False)
    shared = next((n for n, (a, b) in enumerate(pairs) if a != b), len(verb.text) - 2)
    return differing + 0.1 * (len(verb.text) - 2 - shared)
