"""The words of a challenge, as people type them or copy them from a log."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from ...engine.edition import Edition
from ...engine.findings import IllegalError, UnreadableError
from ...engine.moves.notation import parse_square

_NOT_LETTERS = str.maketrans("", "", "?()")
"""A blank's mark, and the parentheses around letters that were on the board."""


def parse_challenged_words(edition: Edition, typed: Iterable[str]) -> Iterator[bytes]:
    """Yield the letters of each word, skipping quotes, punctuation, blank marks and squares.

    A slip of the hand must not decide a challenge, so anything else that the tiles cannot spell
    raises UnreadableError, and so does having no word at all.
    """
    count, piece, after_square = 0, "", False
    for piece in typed:
        if word := edition.alphabet.try_spell(piece):
            count, after_square = count + 1, False
            yield word
            continue
        for part in re.split("[,;]", piece):
            if _is_square(edition, part):
                after_square = True
            elif word := _word(edition, part, after_square):
                count, after_square = count + 1, False
                yield word
    if not count:
        raise UnreadableError("challenge/no-word", text=piece)


def _is_square(edition: Edition, typed: str) -> bool:
    size, square = edition.layout.size, parse_square(_unwrapped(typed.translate(_NOT_LETTERS)))
    return square is not None and 0 <= square.row < size and square.column < size


def _word(edition: Edition, typed: str, after_square: bool) -> bytes:
    """Return a word's letters, or none for punctuation on its own.

    A dot that may stand for a letter is refused: in a move such as `E5 LAU.`, it is no full stop.
    """
    text = _unwrapped(typed.translate(_NOT_LETTERS))
    dots = typed.count(".")
    if text and ("." in text or dots == 2 or (dots and after_square)):
        raise UnreadableError("challenge/dot", text=typed)
    if re.fullmatch(r"\[[^][]+\]", text):  # a whole word in brackets, and not just one tile
        text = text[1:-1]
    try:
        return edition.alphabet.spell(text)
    except IllegalError as error:
        letter = error.finding.facts["letter"]
        raise UnreadableError("challenge/letter", letter=letter, text=typed) from None


def _unwrapped(text: str) -> str:
    """Return the text without the punctuation around it.

    A dot in front stays, since it stands for a letter on the board that was not spelled out.
    """
    marks = {c for c in text if unicodedata.category(c)[0] == "P" or c in "`´<>"} - set("[]")
    return text.rstrip("".join(marks)).lstrip("".join(marks - set(".…")))
