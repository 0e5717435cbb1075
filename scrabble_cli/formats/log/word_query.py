"""A word typed without its square, with whatever narrows down where it goes.

`8 KOVA` is in row 8, `E KOVA` and `KOVA E` in column E, and `KOVA 14` scores 14. After the word, a
row needs a score behind it, as in `KOVA 8 14`.
"""

from typing import NamedTuple

from .line import QUOTES, parse_number


class WordQuery(NamedTuple):
    """A word with any clues to its place. The row and the column count from 0."""

    word: str
    score: int | None = None
    row: int | None = None
    column: int | None = None
    down: bool | None = None


def parse_word_query(words: list[str], size: int) -> WordQuery | None:
    """Parse a word and its clues for a board of this size, or return None for any other shape."""
    index = next((n for n, word in enumerate(words) if not _is_clue(word)), None)
    if index is None:
        return WordQuery(words[0]) if len(words) == 1 else None
    before, after = words[:index], words[index + 1 :]
    score = parse_number(after[-1]) if after else None
    query = WordQuery(words[index].strip(QUOTES), score)
    for clue in before + (after if score is None else after[:-1]):
        row, column = parse_number(clue), ord(clue[0].upper()) - ord("A")
        if row is not None and 1 <= row <= size and query.row is None:
            query = query._replace(row=row - 1)
        elif len(clue) == 1 and 0 <= column < size and query.column is None:
            query = query._replace(column=column)
        else:
            return None
    return query


def _is_clue(word: str) -> bool:
    """Return whether a word could be a row, a score or a column's letter."""
    return parse_number(word) is not None or (len(word) == 1 and word.isascii() and word.isalpha())
