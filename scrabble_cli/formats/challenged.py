"""The words of a challenge, as people type them or copy them from a log."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from ..engine.edition import Edition
from ..engine.findings import IllegalError, UnreadableError
from ..engine.notation import parse_square

_NOT_LETTERS = str.maketrans("", "", "?()")
"""A blank's mark, and the parentheses around letters that were on the board."""


def challenged(edition: Edition, typed: Iterable[str]) -> Iterator[bytes]:
    """Each word, past quotes, punctuation, blank marks and squares.

    A slip of the hand must not decide a challenge, so anything else that the tiles cannot spell
    raises UnreadableError, and so does having no word at all.
    """
    count, piece = 0, ""
    for piece in typed:
        if word := edition.alphabet.try_spell(piece):
            count += 1
            yield word
            continue
        for part in re.split("[,;]", piece):
            if word := _word(edition, part):
                count += 1
                yield word
    if not count:
        raise UnreadableError("challenge/no-word", text=piece)


def _word(edition: Edition, typed: str) -> bytes:
    """Empty for a square, and for punctuation on its own."""
    text = _unwrapped(typed.translate(_NOT_LETTERS))
    size, square = edition.layout.size, parse_square(text)
    if square and 0 <= square.row < size and square.column < size:
        return b""
    if re.fullmatch(r"\[[^][]+\]", text):  # a whole word in brackets, and not just one tile
        text = text[1:-1]
    try:
        return edition.alphabet.spell(text)
    except IllegalError as error:
        letter = error.finding.facts["letter"]
        raise UnreadableError("challenge/letter", letter=letter, text=typed) from None


def _unwrapped(text: str) -> str:
    """A dot in front stays, since it stands for a letter on the board that was not spelled out."""
    marks = {c for c in text if unicodedata.category(c)[0] == "P" or c in "`´<>"} - set("[]")
    return text.rstrip("".join(marks)).lstrip("".join(marks - set(".…")))
