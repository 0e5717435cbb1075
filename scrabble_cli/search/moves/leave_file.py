"""Reads the learned leave values of a language from `lexicons/<code>/leaves.txt`."""

import os

from ...engine.edition import Edition
from ...files.folders import bundled_lexicons
from .leaves import LeaveValues


def leaves_path(edition: Edition) -> str:
    return os.path.join(bundled_lexicons(), edition.language or "none", "leaves.txt")


def load_leaves(edition: Edition) -> LeaveValues | None:
    """Return the leave values of an edition's language, or None if it has none."""
    if not os.path.exists(path := leaves_path(edition)):
        return None
    with open(path, encoding="utf-8") as file:
        return parse_leaves(file.read(), edition)


def parse_leaves(text: str, edition: Edition) -> LeaveValues:
    """Parse the text of a file of leave values.

    Lines are `vowels TILES`, `TILE points`, `TILETILE points` or `VOWELS/CONSONANTS points`.
    """
    singles, pairs, mixes = {}, {}, {}
    vowels = b""
    for line in text.splitlines():
        if not line or line.startswith("#"):
            continue
        name, value = line.split()
        if name == "vowels":
            vowels = edition.alphabet.rack(value)
        elif "/" in name:
            mixes[int(name[0]), int(name[2])] = round(float(value) * 100)
        elif len(tiles := edition.alphabet.rack(name)) == 1:
            singles[tiles[0]] = round(float(value) * 100)
        else:
            pairs[tiles[0], tiles[1]] = round(float(value) * 100)
    return LeaveValues(singles, pairs, mixes, vowels)
