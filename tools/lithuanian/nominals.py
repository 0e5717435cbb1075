"""Inflect everything but verbs, by finding a headword's stem and the table for its ending."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..lexicon_parts.entries import Entry, Part
from .entries import Headword, ListError, part
from .sounds import hardened, join, syllables

NEGATED = ("", "ne")
NEGATED_OR_NO_LONGER = ("", "ne", "nebe")


class Paradigm(NamedTuple):
    """The way in which the headwords under one heading of the lists inflect.

    `tables` maps a pattern for a headword's ending to its table. The first that fits is taken.
    """

    part_of_speech: str
    tables: dict[str, str]
    fronts: tuple[str, ...] = ("",)
    features: str = ""


def _i_stem(table: str) -> Paradigm:
    return Paradigm("noun", {"is": table, "ys": f"{table}/Plur"})


_NOUN = {
    "ias": "noun-ias",
    "(?<=j)as": "noun-jas",
    "as": "noun-as",
    "is": "noun-is",
    "ys": "noun-ys",
    "ius|(?<=j)us": "noun-ius",
    "us": "noun-us",
    "uo": "noun-uo",
    "a": "noun-a",
    "ė": "noun-ė",
    "(?<=t)i": "noun-i",
}
_PLURAL = {
    "iai": "plural-iai",
    "ai": "noun-as/Plur",
    "os": "noun-a/Plur",
    "ės": "noun-ė/Plur",
    "ūs": "noun-us/Plur",
}
_UNINFLECTED = ("adverb", "particle", "preposition", "interjection", "conjunction", "abbreviation")
PARADIGMS = {
    "noun": Paradigm("noun", _NOUN),
    "noun-masculine": Paradigm("noun", {"a": "noun-a", "ė": "noun-ė"}, features="Gender=Masc"),
    "noun-plural": Paradigm("noun", _PLURAL),
    "noun-ies-ių": _i_stem("noun-ies-ių-feminine"),
    "noun-ies-ų": _i_stem("noun-ies-ų-feminine"),
    "noun-ies-ių-masculine": _i_stem("noun-ies-ių-masculine"),
    "noun-ies-ų-masculine": _i_stem("noun-ies-ų-masculine"),
    "noun-indeclinable": Paradigm("noun", {"": "uninflected"}),
    "adjective": Paradigm(
        "adjective",
        {"ias": "graded-ias", "as": "graded-as", "us": "graded-us", "ys": "graded-ys"},
        NEGATED_OR_NO_LONGER,
    ),
    "adjective-relative": Paradigm(
        "adjective",
        {
            "(?<=uk)as": "adjective-ukas",
            "ias": "adjective-ias",
            "as": "adjective-as",
            "us": "adjective-us",
            "is": "adjective-is",
        },
        NEGATED,
        "Degree=Pos",
    ),
    "adjective-definite": Paradigm(
        "adjective",
        {"(?<=esn)is": "both-is-i", "is": "both-is", "ias": "both-ias", "as": "both-as"},
        NEGATED,
    ),
    "adjective-indeclinable": Paradigm("adjective", {"": "uninflected"}),
    "adverb-graded": Paradigm(
        "adverb", {"iai": "adverb-iai", "ai": "adverb-ai"}, NEGATED_OR_NO_LONGER
    ),
    "numeral": Paradigm(
        "numeral",
        {
            "(?<=lik)a": "numeral-teen",
            "(?<=dešimt)": "numeral-ten",
            "(?:(?<=er)|(?<=ej))i": "numeral-collective",
            "i": "numeral-plural",
            "o": "numeral-half",
            "as": "noun-as",
            "is": "noun-is",
        },
    ),
    "numeral-ordinal": Paradigm(
        "numeral", {"ias": "with-illative-ias", "as": "with-illative-as"}, features="NumType=Ord"
    ),
    "pronoun": Paradigm(
        "pronoun",
        {
            "(?<=ok)s": "pronoun-oks",
            "(?<=k)as": "pronoun-kas",
            "(?<=katr)as": "pronoun-tas",
            "as": "pronoun-as",
            "is": "pronoun-is",
            "i": "numeral-plural",
        },
    ),
    "pronoun-possessive": Paradigm("pronoun", {"as": "with-illative-as"}),
    **{name: Paradigm(name, {"": "uninflected"}) for name in _UNINFLECTED},
}
_CALLED_SHORT = re.compile("(uk|yt|ut|ul|[eė]l|ait)$")


def stem_and_table(text: str, paradigm: str) -> tuple[str, str]:
    """Return a headword's stem and its table's name, or raise ListError if no ending fits."""
    for ending, table in PARADIGMS[paradigm].tables.items():
        if match := re.search(f"(?<=.)(?:{ending})$", text):
            stem = text[: match.start()]
            return hardened(stem) if re.match("i[au]", match[0]) else stem, table
    raise ListError(f"{text} has no ending of [{paradigm}]")


def noun_parts(stem: str, table: str) -> tuple[Part, ...]:
    """Return a noun's parts, with a short vocative if it ends like a diminutive: broliuk, mamyt."""
    called = _CALLED_SHORT.search(stem) and syllables(stem) > 1
    if called and (table == "noun-ė" or table == ("noun-as" if stem.endswith("uk") else "noun-is")):
        return (part(stem, f"called-{table}"),)
    return (part(stem, table),)


def entries(headword: Headword) -> Iterator[Entry]:
    """Yield the headword's own entry, and for a graded adjective its adverb's entry too."""
    paradigm = PARADIGMS[headword.paradigm]
    stem, table = stem_and_table(headword.text, headword.paradigm)
    stem = stem.lower()
    fronts = ("",) if headword.refusal else paradigm.fronts
    parts = noun_parts(stem, table) if paradigm.part_of_speech == "noun" else (part(stem, table),)
    entry = Entry(headword.text, paradigm.part_of_speech, parts, paradigm.features, fronts)
    yield entry._replace(refusal=headword.refusal)
    if headword.paradigm == "adjective":
        ending = "ai" if table == "graded-as" else "iai"
        adverb = (part(stem, f"adverb-{ending}"),)
        yield Entry(join(stem, ending), "adverb", adverb, fronts=fronts, refusal=headword.refusal)
