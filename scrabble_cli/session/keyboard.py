"""Lets either keyboard layout work at the table: Ą to Ū and Ž share keys with 1 to 8 and `=`."""

from ..engine.edition import Edition
from ..engine.moves.notation import parse_square

_KEYS, _SHIFTED = "12345678=", "!@#$%^&*+"


def as_digits(edition: Edition, text: str) -> str:
    """Replace each letter that shares a key with a digit by that digit."""
    letters = edition.keyboard[:8]
    return text.translate(str.maketrans(letters + letters.lower(), _KEYS[: len(letters)] * 2))


def as_letters(edition: Edition, word: str) -> str:
    """Replace each digit or sign by the letter that shares its key.

    The letter is a capital, unless the word around it is written in lower case.
    """
    capitals = edition.keyboard
    if not capitals:
        return word
    ordinary = any(map(str.islower, word)) and not any(map(str.isupper, word[1:]))
    plain = capitals.lower() if ordinary else capitals
    return word.translate(str.maketrans(_KEYS + _SHIFTED, plain + plain))


def as_move(edition: Edition, words: list[str]) -> list[str] | None:
    """Respell a square, a word and a score, each in its own layout, or return None if no move.

    AŠ and IŠ are also the squares A6 and I6, so a square must be followed by a word, and not by a
    clue such as a row, a column or a score.
    """
    if len(words) < 2 or not parse_square(square := as_digits(edition, words[0])):
        return None
    second = words[1]
    could_be_clue = len(second) == 1 or as_digits(edition, second).isdigit()
    if second.isdigit() or (could_be_clue and square != words[0]):
        return None
    return [square, as_letters(edition, second), *(_as_number(edition, w) for w in words[2:])]


def index_of_word(edition: Edition, words: list[str]) -> int:
    """Return which part of a line is its word: the first that is not plainly a clue."""
    longer = [n for n, word in enumerate(words) if len(word) > 1]
    unmistakable = [n for n in longer if not as_digits(edition, words[n]).lstrip("+").isdigit()]
    lettered = [n for n in longer if not words[n].lstrip("+").isdigit()]
    return [*unmistakable, *lettered, *longer, 0][0]


def as_word_alone(edition: Edition, words: list[str]) -> list[str]:
    """Return a word in letters, with its row, column or score in digits."""
    index = index_of_word(edition, words)
    return [
        as_letters(edition, word) if n == index else _as_number(edition, word)
        for n, word in enumerate(words)
    ]


def with_keys_as_letters(edition: Edition, words: list[str]) -> list[str]:
    """Return words to be judged, with digits read as letters but in a square or a bare number.

    With no other word beside it, what looks like a square is the word: `a6` is AŠ.
    """
    has_word = not all(parse_square(word.strip(",;")) for word in words)
    return [
        word
        if word.isdigit() or (has_word and parse_square(word.strip(",;")))
        else as_letters(edition, word.rstrip("!"))
        for word in words
    ]


def _as_number(edition: Edition, word: str) -> str:
    digits = as_digits(edition, word)
    return digits if digits.isdigit() else word
