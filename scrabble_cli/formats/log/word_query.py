"""A word typed without its square, with whatever narrows down where it goes.

`8 KOVA` is in row 8, `E KOVA` and `KOVA E` in column E, and `KOVA 14` scores 14. After the word, a
row needs a score behind it, as in `KOVA 8 14`.
"""

from typing import NamedTuple

from .line import QUOTES, number


class Sought(NamedTuple):
    """The row and the column count from 0."""

    word: str
    score: int | None = None
    row: int | None = None
    column: int | None = None


def parse_sought(words: list[str], size: int) -> Sought | None:
    """None if the words are not of that shape."""
    index = next((n for n, word in enumerate(words) if not _is_clue(word)), None)
    if index is None:
        return Sought(words[0]) if len(words) == 1 else None
    before, after = words[:index], words[index + 1 :]
    score = number(after[-1]) if after else None
    sought = Sought(words[index].strip(QUOTES), score)
    for clue in before + (after if score is None else after[:-1]):
        row, column = number(clue), ord(clue[0].upper()) - ord("A")
        if row is not None and 1 <= row <= size and sought.row is None:
            sought = sought._replace(row=row - 1)
        elif len(clue) == 1 and 0 <= column < size and sought.column is None:
            sought = sought._replace(column=column)
        else:
            return None
    return sought


def _is_clue(word: str) -> bool:
    return number(word) is not None or (len(word) == 1 and word.isascii() and word.isalpha())
