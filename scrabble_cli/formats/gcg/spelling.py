"""Spells tiles as Macondo and MAGPIE do, who refuse a single letter in brackets.

So a bare CH is a C and an H in the files that we write, though in others it may be one tile.
"""

import re

from ...engine.alphabet import Alphabet
from ...engine.events import Event


def gcg_tiles(alphabet: Alphabet, tiles: bytes) -> str:
    """Return tiles as text, with brackets round each tile of several letters and no other."""
    names = (alphabet.names[tile] for tile in tiles)
    return "".join(f"[{name}]" if len(name.lstrip("?")) > 1 else name for name in names)


def with_letters_apart(alphabet: Alphabet, event: Event) -> Event:
    """Return an event of such a file, with brackets on each letter that could join the next."""
    starts = {letter[0] for letter in alphabet.letters if len(letter) > 1}

    def bracketed(found: re.Match[str]) -> str:
        return f"[{found[0]}]" if alphabet.upper(found[0]) in starts else found[0]

    def apart(text: str) -> str:
        return re.sub(r"\[[^]]*]|.", bracketed, text)

    text = event.text if event.kind in ("adjust", "challenge") else apart(event.text)
    return event._replace(text=text, rack=event.rack and apart(event.rack))
