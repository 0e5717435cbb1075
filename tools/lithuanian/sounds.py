"""Apply the sound changes where a stem meets an ending, and count a stem's syllables."""

import re

_SOFT_ENDING = re.compile("i[aąouųū]")
_SOFTENED = {"t": "č", "d": "dž"}
_NUCLEUS = re.compile(
    """
    (?<=[dt])i(?=[ao])              # di-o-das: a native d or t would have become dž or č
    | i?(?:a[iu]|u[oi]|o[iu])       # diphthongs, after a softening i or not
    | e[iu] | ie
    | i?[aąouųū] | [eęėiįy]
    """,
    re.VERBOSE,
)
_HIATUS = ("diet", "klient", "lian", "pian", "ruin", "naiv", "trier", "hien")
"""In these borrowed stems, what looks like one syllable is two: di-e-ta."""


def join(stem: str, ending: str) -> str:
    """Return the stem joined to the ending.

    Before a softening i, t and d become č and dž (kat-ė, kač-ių). After j, that i is dropped.
    """
    if _SOFT_ENDING.match(ending):
        if stem.endswith("j"):
            return stem + ending[1:]
        if stem[-1:] in _SOFTENED:
            return stem[:-1] + _SOFTENED[stem[-1]] + ending
    return stem + ending


def hardened(stem: str) -> str:
    """Return the stem with a final č or dž turned back into t or d: sveč-ias, svet-yje."""
    for hard, soft in _SOFTENED.items():
        if stem.endswith(soft):
            return stem.removesuffix(soft) + hard
    return stem


def syllables(stem: str) -> int:
    """Count a stem's syllables. Two vowels that make no diphthong count as two: te-atr-as."""
    count = len(_NUCLEUS.findall(stem))
    return count + 1 if stem in _HIATUS else count


def future_stem(root: str) -> str:
    """Return the future stem, whose s merges with a sibilant: mes-ti, mes; vež-ti, veš."""
    if root.endswith(("š", "ž")):
        return root[:-1] + "š"
    return root[:-1] + "s" if root.endswith(("s", "z")) else root + "s"


def imperative_stem(root: str) -> str:
    """Return the imperative stem, whose k replaces a final k or g: bėg-ti, bėk."""
    return root[:-1] + "k" if root.endswith(("k", "g")) else root + "k"


def prefixed(prefix: str, stem: str) -> str:
    """Return the prefixed stem. At- and ap- gain an i before a like sound: ati-duoti, api-bėgti."""
    if (prefix == "at" and stem[0] in "dt") or (prefix == "ap" and stem[0] in "bp"):
        return f"{prefix}i{stem}"
    return prefix + stem
