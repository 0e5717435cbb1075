"""What happens where a stem meets an ending, and how many syllables a stem has."""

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
"""Borrowed stems in which what looks like one syllable is two: di-e-ta."""


def join(stem: str, ending: str) -> str:
    """Before a softening i, t and d become č and dž (kat-ė, kač-ių), and j swallows the i."""
    if _SOFT_ENDING.match(ending):
        if stem.endswith("j"):
            return stem + ending[1:]
        if stem[-1:] in _SOFTENED:
            return stem[:-1] + _SOFTENED[stem[-1]] + ending
    return stem + ending


def hardened(stem: str) -> str:
    """The stem of a word whose ending begins with a softening i: sveč-ias, svet-yje."""
    for hard, soft in _SOFTENED.items():
        if stem.endswith(soft):
            return stem.removesuffix(soft) + hard
    return stem


def syllables(stem: str) -> int:
    """Two vowels that make no diphthong are two syllables: te-atr-as."""
    count = len(_NUCLEUS.findall(stem))
    return count + 1 if stem in _HIATUS else count


def future_stem(root: str) -> str:
    """The s of the future merges with a sibilant: mes-ti, mes; vež-ti, veš."""
    if root.endswith(("š", "ž")):
        return root[:-1] + "š"
    return root[:-1] + "s" if root.endswith(("s", "z")) else root + "s"


def imperative_stem(root: str) -> str:
    """bėg-ti, bėk"""
    return root[:-1] + "k" if root.endswith(("k", "g")) else root + "k"


def prefixed(prefix: str, stem: str) -> str:
    """ati-duoti, api-bėgti"""
    if (prefix == "at" and stem[0] in "dt") or (prefix == "ap" and stem[0] in "bp"):
        return f"{prefix}i{stem}"
    return prefix + stem
