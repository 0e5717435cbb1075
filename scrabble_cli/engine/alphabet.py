"""A language's letters, and the way its spelling maps to tiles.

A tile is a small integer, never a character: letters count from 1 in alphabet order, so a word
is `bytes` that sort correctly, and Š, İ and L·L need no special case.
"""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from .findings import IllegalError

BLANK = 0
"""An unplayed blank on a rack. The same number is an empty square on a board."""
AS_BLANK = 64
"""The flag that is added to a letter when a blank stands for it."""
LETTER = AS_BLANK - 1
"""The mask that leaves only a tile's letter."""
MAX_LETTERS = 62

LETTERS_OF = bytes(tile & LETTER for tile in range(256))
"""A table for `bytes.translate` that turns played tiles into plain letters."""
RACK_TILES_OF = bytes(BLANK if tile & AS_BLANK else tile for tile in range(256))
"""A table for `bytes.translate` that turns played tiles back into rack tiles."""

_SINGLE = [bytes([tile]) for tile in range(256)]
_LONGEST_FOLDED = 2000
"""Longer text is not folded: it is no word, and normalising a pile of accents is quadratic."""
_DOT_ABOVE = "\u0307"


class Alphabet:
    """A language's letters, with the conversions between text and tiles.

    `marks` are the combining marks that spelling may add to a letter; None allows any.
    """

    def __init__(
        self,
        letters: Sequence[str],
        *,
        spelling: Mapping[str, str] | None = None,
        lower_case: Mapping[str, str] | None = None,
        marks: str | None = None,
    ) -> None:
        self.letters = ("?", *letters)
        self.spelling = dict(spelling or {})
        self.lower_case = dict(lower_case or {})
        self.marks = marks
        self._to_lower = str.maketrans(self.lower_case)
        self._to_upper = str.maketrans({small: big for big, small in self.lower_case.items()})
        self.names = {BLANK: "?", AS_BLANK: "?"}
        self.codes: dict[str, int] = {}
        for tile, letter in enumerate(letters, 1):
            small = self.lower(letter)
            self.names[tile] = letter
            self.names[tile | AS_BLANK] = small if small != letter else "?" + letter
            self.codes[small] = tile | AS_BLANK
            self.codes[letter] = tile
        self.widest = max(map(len, letters))
        self._characters = set("".join(self.codes))
        self._quick = dict.fromkeys(range(256), 0x100)
        self._quick |= {ord(c): tile & LETTER for c, tile in self.codes.items() if len(c) == 1}
        self._quick_rack = self._quick | {ord("?"): BLANK}

    def upper(self, text: str) -> str:
        return text.translate(self._to_upper).upper()

    def lower(self, text: str) -> str:
        return text.translate(self._to_lower).lower()

    def fold(self, text: str) -> str:
        """Respell text with the characters that have tiles, keeping its case."""
        if self._characters.issuperset(text) or len(text) > _LONGEST_FOLDED:
            return text
        clusters: list[str] = []
        for char in unicodedata.normalize("NFD", text):
            if clusters and unicodedata.combining(char):
                clusters[-1] += char
            else:
                clusters.append(char)
        return "".join(map(self._fold_cluster, clusters))

    def _fold_cluster(self, cluster: str) -> str:
        """Respell one character with its combining marks, dropping those that no tile has."""
        whole = unicodedata.normalize("NFC", cluster)
        if whole in self._characters:
            return whole
        if (respelled := self.spelling.get(whole)) is not None:
            return respelled
        base, marks = cluster[0], cluster[1:]
        if base in "ij":  # dictionaries keep the dot under a stress mark
            marks = marks.replace(_DOT_ABOVE, "")
        for kept in (*marks, ""):
            letter = unicodedata.normalize("NFC", base + kept)
            dropped = marks.replace(kept, "", 1)
            if letter in self._characters and all(m in (self.marks or m) for m in dropped):
                return letter
        return whole

    def tile_at(self, text: str, index: int) -> tuple[int, int]:
        """Return the tile spelled at an index of folded text, and the index where it ends.

        A letter in lower case is a blank. Raises IllegalError if there is no such tile.
        """
        if text[index] == "[" and (close := text.find("]", index)) > 0:
            inside = text[index + 1 : close]
            tile = self.codes.get(inside) or self.codes.get(self.upper(inside))
            if tile:
                return tile, close + 1
            raise IllegalError("unknown-letter", letter=text[index : close + 1], word=text)
        for end in range(min(index + self.widest, len(text)), index, -1):
            if tile := self.codes.get(text[index:end]):
                return tile, end
        char = text[index]
        key = "unknown-letter/digit" if char.isdigit() else "unknown-letter"
        raise IllegalError(key, letter=self.upper(char), word=text)

    def spell(self, word: str) -> bytes:
        """Return a word's letters, whatever its case. Raises IllegalError if one has no tile."""
        if self.widest == 1:
            try:
                return word.translate(self._quick).encode("latin-1")
            except UnicodeEncodeError:
                pass
        text = self.fold(self.upper(word))
        tiles = bytearray()
        index = 0
        while index < len(text):
            tile, index = self.tile_at(text, index)
            tiles.append(tile & LETTER)
        return bytes(tiles)

    def spell_all(self, text: str) -> list[bytes]:
        """Return the letters of each word in a text, where spaces or commas separate them."""
        return [self.spell(word) for word in text.replace(",", " ").split()]

    def try_spell(self, word: str) -> bytes | None:
        """Return a word's letters, or None if one has no tile."""
        try:
            return self.spell(word)
        except IllegalError:
            return None

    def rack(self, text: str) -> bytes:
        """Parse loose tiles in any case, with `?` for a blank. Return them sorted, blanks first."""
        if self.widest == 1:
            try:
                return bytes(sorted(text.translate(self._quick_rack).encode("latin-1")))
            except UnicodeEncodeError:
                pass
        letters = b"".join(self.spell_all(text.replace("?", " ")))
        return bytes(text.count("?")) + bytes(sorted(letters))

    def text(self, tiles: Iterable[int], *, brackets: bool = False) -> str:
        """Return tiles as text that reads back as the same tiles.

        With `brackets`, every tile of several letters is put in brackets.
        """
        names = [self.names[tile] for tile in tiles]
        if self.widest == 1:
            return "".join(names)
        for index, name in enumerate(names):
            ahead = self.upper("".join(names[index : index + self.widest]))
            merges = any(ahead[:n] in self.codes for n in range(len(name) + 1, len(ahead) + 1))
            if merges or (brackets and len(name) > 1):
                names[index] = f"[{name}]"
        return "".join(names)


def tiles_not_in(tiles: bytes, rack: bytes) -> bytes:
    """Return the tiles that are left when those of `rack` are taken away, one for one."""
    for tile in rack:
        tiles = tiles.replace(_SINGLE[tile], b"", 1)
    return tiles
