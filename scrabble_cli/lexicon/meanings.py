"""What words mean: a list's own definitions, or those written for a bundled lexicon's headwords.

The section is lines of a key, a tab and the meaning, then perhaps a tab and its Lithuanian.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Meaning(NamedTuple):
    """A list's definition has no `lithuanian`. Those that have one are ours, and model-written."""

    text: str
    lithuanian: str = ""


def pack_meaning(key: str, meaning: Meaning) -> bytes:
    fields = (" ".join(field.split()) for field in (key, *meaning) if field)
    return ("\n" + "\t".join(fields)).encode()


def pack_meanings(meanings: Iterable[tuple[str, Meaning]]) -> bytes:
    return b"".join(pack_meaning(key, meaning) for key, meaning in meanings)


def find_meanings(section: memoryview, key: str) -> list[Meaning]:
    lines = re.finditer(re.escape(f"\n{key}\t".encode()) + b"([^\n]*)", section)
    found = (Meaning(*line[1].decode(errors="replace").split("\t")[:2]) for line in lines)
    return list(dict.fromkeys(found))
