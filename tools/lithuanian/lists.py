"""Read the lists of `lexicons/lt/`, where a [heading] names a paradigm and its headwords follow."""

from collections.abc import Iterator
from pathlib import Path

from ..lexicon_parts.glossary import sections
from .entries import Headword, ListError

FOLDER = Path(__file__).resolve().parents[2] / "lexicons" / "lt"


def read_headwords(path: Path) -> Iterator[Headword]:
    """Yield the headwords of a list.

    Under [prefixes], the line `auginti: pasi` yields `auginti` with the paradigm `+pasi`.
    """
    for heading, line in sections(path):
        if heading == "prefixes":
            verb, _, prefixes = line.partition(":")
            yield from (Headword(verb.strip(), f"+{prefix}") for prefix in prefixes.split())
        elif heading == "verb":
            yield from map(read_verb, line.split())
        else:
            yield from (Headword(word, heading) for word in line.split())


def read_verb(text: str) -> Headword:
    """Parse a verb's infinitive, presents and pasts, written as `kristi,krinta/krenta,krito`."""
    if text.count(",") != 2:
        raise ListError(f"{text} needs its infinitive, present and past, between commas")
    infinitive, presents, pasts = text.split(",")
    return Headword(infinitive, "verb", tuple(presents.split("/")), tuple(pasts.split("/")))
