"""Detects a record that was typed without its accents."""

from ..alphabet import LETTER
from ..edition import Edition
from ..events import Event, Record
from ..findings import IllegalError
from ..moves.accents import accented_letters
from ..moves.notation import THROUGH, parse_word

_FEW_ACCENTS = 0.1
"""The largest share of accented words that counts as none. Nearly half is the usual share."""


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
