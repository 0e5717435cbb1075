"""Detects a record that was typed without its accents."""

import functools
import unicodedata

from ..alphabet import LETTER
from ..edition import Edition
from ..events import Event, Record
from ..findings import IllegalError
from ..moves.notation import THROUGH, parse_word

_FEW_ACCENTS = 0.1
"""The largest share of accented words that counts as none. Nearly half is the usual share."""


@functools.cache
def accented_letters(letters: tuple[str, ...]) -> dict[int, list[int]]:
    """Map the tile of each plain letter to the tiles that add an accent to it."""
    accented: dict[int, list[int]] = {}
    for tile, letter in enumerate(letters):
        base = unicodedata.normalize("NFD", letter)[0]
        if len(letter) == 1 and base != letter and base in letters:
            accented.setdefault(letters.index(base), []).append(tile)
    return accented


def typed_tiles(edition: Edition, event: Event) -> bytes:
    """Return the tiles of a move's word, or none if it cannot be spelled or is only dots."""
    try:
        tiles = parse_word(edition.alphabet, event.text).tiles
    except IllegalError:
        return b""
    return tiles if tiles.strip(bytes([THROUGH])) else b""


def lacks_accents(record: Record) -> bool:
    """Return whether the alphabet has accents, but hardly any word in the record has one."""
    edition = record.header.edition
    marked = {
        tile for tiles in accented_letters(edition.alphabet.letters).values() for tile in tiles
    }
    words = [typed_tiles(edition, event) for event in record.events if event.kind == "play"]
    with_one = sum(any(tile & LETTER in marked for tile in word) for word in words)
    return bool(marked) and with_one <= _FEW_ACCENTS * len(words)
