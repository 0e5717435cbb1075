"""Stores and finds meanings: a list's own definitions, and a bundled lexicon's glossary.

Each line of either section is a key and some fields, with tabs between them.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..engine.events import LABELS, Label

_SCANS_BEFORE_AN_INDEX = 30


class Meaning(NamedTuple):
    """The definition of a word or a headword, and who wrote it. Only ours are in Lithuanian too."""

    text: str
    lithuanian: str = ""
    source: Literal["list", "model", "wordnet"] = "list"


class Gloss(NamedTuple):
    """What a bundled lexicon knows of a headword, besides its forms."""

    meaning: Meaning | None = None
    labels: tuple[Label, ...] = ()
    frequency: int = 1
    """The headword is used about this many times in a hundred million words."""
    full_form: str = ""
    """A clipped headword is short for this."""


def pack_line(key: str, *fields: str) -> bytes:
    """Return one line of a section, with its newline in front so that its key can be found."""
    return ("\n" + "\t".join(" ".join(field.split()) for field in (key, *fields))).encode()


def pack_glossary(glosses: Iterable[tuple[str, Gloss]]) -> bytes:
    """Return the `glossary` section. A key is a headword, a space and its part of speech."""
    lines = []
    for key, (meaning, labels, frequency, full_form) in glosses:
        written = (meaning.source[0], meaning.text, meaning.lithuanian) if meaning else ()
        lines.append(pack_line(key, str(frequency), " ".join(labels), full_form, *written))
    return b"".join(lines)


def read_gloss(fields: list[str]) -> Gloss:
    """Return the gloss that a line's fields give. Missing ones are taken as empty."""
    frequency, labels, full_form, source, text, lithuanian = [*fields, *[""] * 6][:6]
    meaning = Meaning(text, lithuanian, "wordnet" if source == "w" else "model") if text else None
    known = tuple(label for label in LABELS if label in labels.split())
    return Gloss(meaning, known, int(frequency[:12]) if frequency.isdecimal() else 1, full_form)


class KeyedLines:
    """Finds a section's lines by their key. A few keys are scanned for, and many get an index."""

    def __init__(self, section: memoryview) -> None:
        self._section, self._scans = section, 0
        self._index: dict[bytes, list[bytes]] = defaultdict(list)

    def find(self, key: str) -> list[list[str]]:
        """Return the fields of each distinct line that has the key."""
        self._scans += 1
        if self._scans == _SCANS_BEFORE_AN_INDEX:
            for line in bytes(self._section).split(b"\n"):
                own_key, _tab, fields = line.partition(b"\t")
                self._index[own_key].append(fields)
        if self._scans < _SCANS_BEFORE_AN_INDEX:
            lines = re.findall(re.escape(f"\n{key}\t".encode()) + b"([^\n]*)", self._section)
        else:
            lines = self._index.get(key.encode(), [])
        return [line.decode(errors="replace").split("\t") for line in dict.fromkeys(lines)]
