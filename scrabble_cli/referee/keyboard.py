"""Either keyboard layout works at the table: Ą to Ū and Ž share their keys with 1 to 8 and `=`."""

from ..engine.edition import Edition
from ..engine.notation import parse_square

_KEYS, _SHIFTED = "12345678=", "!@#$%^&*+"


def as_digits(edition: Edition, text: str) -> str:
    letters = edition.keyboard[:8]
    return text.translate(str.maketrans(letters + letters.lower(), _KEYS[: len(letters)] * 2))


def as_letters(edition: Edition, word: str) -> str:
    """A key becomes a capital, unless the word around it is written in lower case."""
    capitals = edition.keyboard
    if not capitals:
        return word
    ordinary = any(map(str.islower, word)) and not any(map(str.isupper, word[1:]))
    plain = capitals.lower() if ordinary else capitals
    return word.translate(str.maketrans(_KEYS + _SHIFTED, plain + plain))


def as_move(edition: Edition, words: list[str]) -> list[str]:
    """A square, a word and a score, each in the layout that suits it."""
    if len(words) > 1 and parse_square(square := as_digits(edition, words[0])):
        scores = [as_digits(edition, word) for word in words[2:3]]
        score = scores if all(map(str.isdigit, scores)) else words[2:3]
        return [square, as_letters(edition, words[1]), *score, *words[3:]]
    return words
