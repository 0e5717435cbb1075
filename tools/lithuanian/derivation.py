"""Derive the words that the language forms freely from any noun or adjective.

The lexicon marks these words as `formed`, unless a list has them too. All other derived words must
be listed one by one.
"""

import re
from collections.abc import Iterator

from ..lexicon_parts.entries import Entry
from .entries import Headword, part
from .nominals import NEGATED, noun_parts, stem_and_table
from .sounds import hardened, join, syllables

_NO_DIMINUTIVE = re.compile("(izm|yst|..[^i]um)$")
"""This matches the stems of abstract nouns (-izmas, -ystė, -umas), which have no diminutives."""
_SUFFIXED_ADJECTIVE = re.compile("(išk|ing|[aio]m|t[iy]n|[oėuy]t|yv|al|ar|av|ok)$")
_NOMINATIVES = {"noun-as": ("as", "ai"), "noun-is": ("is", "iai"), "noun-ė": ("ė", "ės")}
IRREGULAR_STEMS = {
    "šuo": ("šun", "noun-is"),
    "sesuo": ("seser", "noun-ė"),
    "duktė": ("dukter", "noun-ė"),
    "moteris": ("moter", "noun-ė"),
    "obelis": ("obel", "noun-ė"),
    "mėnuo": ("mėnes", "noun-is"),
    "žmogus": ("žmog", "noun-us"),
    "brolis": ("brol", "noun-is"),
    "petys": ("pet", "noun-is"),
}


def formed_from(headword: Headword) -> Iterator[Entry]:
    """Yield the entries that are regularly derived from a headword, unless it is refused."""
    if headword.refusal:
        return
    if headword.text in IRREGULAR_STEMS and headword.paradigm == "irregular":
        yield from _noun_diminutives(headword.text, *IRREGULAR_STEMS[headword.text])
    elif headword.paradigm.startswith("noun") and headword.paradigm != "noun-indeclinable":
        yield from _noun_diminutives(
            headword.text, *stem_and_table(headword.text, headword.paradigm)
        )
    elif headword.paradigm == "adjective":
        yield from _from_adjective(headword.text, *stem_and_table(headword.text, "adjective"))


def _noun_diminutives(noun: str, stem: str, table: str) -> Iterator[Entry]:
    plural = table.endswith("/Plur") or table == "plural-iai"
    table = table.removesuffix("/Plur")
    if table == "noun-uo":
        stem += "en"
    elif table == "noun-a" and stem.endswith("i"):
        stem = hardened(stem[:-1])  # vyšni-a, vyšn-elė
    if _NO_DIMINUTIVE.search(stem) or stem[-1] in "aąeęėiįyouųū":
        return
    feminine = table in ("noun-a", "noun-i", "noun-ė") or table.endswith("feminine")
    suffixes = _feminine_suffixes(stem) if feminine else _masculine_suffixes(stem, table)
    for suffix in suffixes:
        if stem.endswith(suffix[-2:]) and syllables(stem) > 1:
            continue  # no suffix is doubled: namukas, but no namukukas
        declined = "noun-ė" if feminine else "noun-as" if suffix.endswith("uk") else "noun-is"
        small = join(stem, suffix)
        lemma = join(small, _NOMINATIVES[declined][plural])
        parts = (part(small, f"{declined}/Plur"),) if plural else noun_parts(small, declined)
        yield Entry(lemma, "noun", parts, formed_from=noun)


def _el(stem: str) -> str:
    """Return the suffix -el- for a stem of one syllable, or else -ėl-: namelis, teatrėlis."""
    return "el" if syllables(stem) == 1 else "ėl"


def _uk(stem: str, soft: bool) -> list[str]:
    """Return which of the suffixes -uk- and -iuk- a stem takes.

    -iuk- follows a soft stem, and some consonants of a hard one: broliukas, vilkiukas.
    """
    if stem.endswith("j"):
        return ["uk"]
    if soft:
        return ["iuk", "uk"] if stem.endswith(("t", "d")) else ["iuk"]
    if stem.endswith(("k", "l")):
        return ["iuk"]
    return ["uk", "iuk"] if stem.endswith(("g", "n", "r", "š")) else ["uk"]


def _masculine_suffixes(stem: str, table: str) -> list[str]:
    soft = table not in ("noun-as", "noun-jas", "noun-us", "noun-uo")
    suffixes = [_el(stem), *_uk(stem, soft)]
    if syllables(stem) <= 2:
        suffixes += ["yt", "ut", "ul", f"{_el(stem)}iuk"]
    return suffixes


def _feminine_suffixes(stem: str) -> list[str]:
    suffixes = [_el(stem), "yt", "ut"]
    if syllables(stem) <= 2:
        suffixes += ["ul", *_uk(stem, soft=False), f"{_el(stem)}yt"]
    return suffixes


def _from_adjective(adjective: str, stem: str, table: str) -> Iterator[Entry]:
    """Yield an adjective's -umas, -okas and -okai, and for a short stem its diminutives and -yn."""

    def formed(suffix: str, ending: str, part_of_speech: str, declined: str) -> Entry:
        new = join(stem, suffix)
        parts = (part(new, declined),)
        return Entry(new + ending, part_of_speech, parts, fronts=NEGATED, formed_from=adjective)

    soft = "" if table == "graded-as" else "i"
    yield formed("um", "as", "noun", "noun-as")  # gerumas
    yield formed("ok", "as", "adjective", "adjective-as")  # gerokas
    yield formed("ok", "ai", "adverb", "adverb-okai")
    if syllables(stem) > 2 or (syllables(stem) == 2 and _SUFFIXED_ADJECTIVE.search(stem)):
        return
    small = [
        formed(s, "is", "adjective", "adjective-is") for s in ("ut", "yt", "ul", "utėl", _el(stem))
    ]
    for suffix in (*_uk(stem, soft=bool(soft)), "učiuk"):
        small.append(formed(suffix, "as", "adjective", "adjective-ukas"))
    for entry in (*small, formed("yn", "", "adverb", "uninflected")):  # mažutis, mažyn
        yield entry._replace(fronts=("",))
