"""Reads Scrabble3D's dictionaries, which end in `.dic` but are not in Hunspell's format.

They are sections of `key=value` lines. `[Replace]` names the digits that stand for tiles of several
letters, and `[Words]` has `WORD`, `WORD=definition` or `WORD=definition;category`.
"""

import re
from collections.abc import Iterable, Iterator

from ...engine.findings import UnreadableError

_START = re.compile(r"\s*+(?:[;#].*+\s*+)*+\[(?:Header|Replace|Categories|Words)\]", re.IGNORECASE)
_KEY = re.compile(r"^[ \t]*Key[ \t]*=[ \t]*[^\r\n \t]", re.IGNORECASE | re.MULTILINE)
_WORDS = re.compile(r"\[Words\]", re.IGNORECASE)
_CATEGORY = re.compile(r";\d*$")


def is_sectioned(head: str) -> bool:
    """Return whether a file's first text opens one of Scrabble3D's sections, after any comments."""
    return _START.match(head) is not None


def refuse_encrypted(head: str) -> None:
    """Refuse a dictionary whose header has a key: it is encrypted, and may not even be text."""
    if _KEY.search(_WORDS.split(head, maxsplit=1)[0]):
        raise UnreadableError("lexicon/encrypted")


def entries(pieces: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield each word with its definition, from pieces of text that hold whole lines."""
    section = ""
    tiles: dict[int, str] = {}
    for piece in pieces:
        for line in map(str.strip, piece.split("\n")):
            if not line or line.startswith((";", "#")):
                continue
            key, _, value = line.partition("=")
            key = key.rstrip()
            if line.startswith("[") and "]" in key:
                section = key[1 : key.index("]")].lower()
            elif section == "replace" and len(key) == 1:
                tiles[ord(key)] = value.strip()
            elif section == "words":
                word = key.partition(";")[0]
                spelled = word.translate(tiles)
                yield spelled.lower() if word.islower() else spelled, _CATEGORY.sub("", value)
