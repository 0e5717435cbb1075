"""Lays out a list of words to study, with their hooks and meanings."""

from ...engine.edition import Edition
from ...lexicon.study import WordDetails
from ..language import _
from .grounds import short_meaning

_HOOKS_WIDTH = 12


def hook_text(edition: Edition, letters: bytes) -> str:
    """Write hooks in lower case, with spaces between them if a tile may have several letters."""
    alphabet = edition.alphabet
    return (" " if alphabet.widest > 1 else "").join(
        alphabet.lower(alphabet.letters[t]) for t in letters
    )


def _line(front: str, word: str, back: str, alphagram: str, draws: object, width: int) -> str:
    hooked = f"{front:>{_HOOKS_WIDTH}} {word:{width}} {back:{_HOOKS_WIDTH}}"
    return f"{hooked} {alphagram:{width}} {draws:>7}  "


def details_heading(width: int) -> str:
    """Return the heading over words of up to `width` characters."""
    line = _line(_("Before"), _("Word"), _("After"), _("Tiles"), _("Draws"), width)
    return line + _("Meaning")


def details_line(edition: Edition, details: WordDetails, width: int) -> str:
    text = edition.alphabet.text
    front, back = (hook_text(edition, letters) for letters in details.hooks)
    word = text(details.word)
    line = _line(front, word, back, text(details.alphagram), details.combinations, width)
    return (line + short_meaning(word, details.reading)).rstrip()
