"""Stores and finds meanings: a list's own definitions, or those of a bundled lexicon's headwords.

Each line of the section is a key, a tab and the meaning, then perhaps a tab and its Lithuanian.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Meaning(NamedTuple):
    """The definition of a word or a headword.

    One from a user's list has no `lithuanian`. Those that have it are bundled, and model-written.
    """

    text: str
    lithuanian: str = ""


def pack_meaning(key: str, meaning: Meaning) -> bytes:
    """Return one line of the section, with its newline in front so that its key can be found."""
    fields = (" ".join(field.split()) for field in (key, *meaning) if field)
    return ("\n" + "\t".join(fields)).encode()


def pack_meanings(meanings: Iterable[tuple[str, Meaning]]) -> bytes:
    return b"".join(pack_meaning(key, meaning) for key, meaning in meanings)


def find_meanings(section: memoryview, key: str) -> list[Meaning]:
    """Return the distinct meanings that the section has for a key."""
    lines = re.finditer(re.escape(f"\n{key}\t".encode()) + b"([^\n]*)", section)
    found = (Meaning(*line[1].decode(errors="replace").split("\t")[:2]) for line in lines)
    return list(dict.fromkeys(found))
