"""Opens lexicons and searches them for the library."""

import os
from collections.abc import Iterator, Sequence

from ..engine.edition import Edition
from ..engine.events import Header
from ..lexicon import query
from ..lexicon.lexicon import Lexicon
from ..referee.equipment import Equipment


def load_lexicon(name: str | os.PathLike[str] = "lt", edition: Edition | None = None) -> Lexicon:
    """Open a lexicon by name, or a word list or Hunspell `.dic` in the language of `edition`."""
    equipment = Equipment(lexicon=os.fspath(name))
    return equipment.lexicon(Header(edition or equipment.edition(), ()))


def find_words(
    lexicon: Lexicon,
    *,
    anagram: str | None = None,
    from_tiles: str | None = None,
    match: str | Sequence[str] | None = None,
    length: int | range | None = None,
    hooks: str | None = None,
    common: bool = False,
) -> Iterator[str]:
    """Yield the words that meet every condition given, in alphabet order, as they are found."""
    lengths = range(length, length + 1) if isinstance(length, int) else length
    patterns = tuple(filter(None, [match] if isinstance(match, str) else match or ()))
    wanted = query.WordFilter(anagram, from_tiles, patterns, lengths, hooks, common)
    return map(lexicon.edition.alphabet.text, query.search(lexicon, wanted))
