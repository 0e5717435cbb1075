"""Cuts a line or a cell into words, figures and squares, whatever punctuation is between them."""

import functools
import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..engine.moves.notation import parse_square
from ..formats.log.keywords import plain

_UNIT = r"t|p|tsk|task|pts?"
_UNIT_WORD = r"task(as|ai|u|o|us)|points?"
_REMARKS = re.compile(
    r"""
    \([^()0-9]{1,60}\ [^()0-9]{1,60}\)                # several words in brackets
    | (?<=[^\W\d])\ ?\+\ ?[^\W\d]+\b                  # a cross word: "kinas + kovas"
    | (?<!\S)[0-9+ ]{1,30}[x×*][0-9+x×* ]{1,30}=      # working, before its answer
    | (?<=\ )(played|plays|scored|padėjo|sudėjo|dėjo)(?=\ +[^\W\d]|\ +[0-9]+[A-O]\b)
    | (?<=[A-ZĄČĘĖĮŠŲŪŽ]\ )(for|scored|už|gavo)(?=\ +[0-9]) | (?<=challenged\ )off
    | [._]{5,} | \.{2,4}(?=\ ?[0-9]) | …              # a row of dots
    """,
    re.VERBOSE,
)
_CAME_OFF_IN_BRACKETS = re.compile(
    r"\([^()0-9]{0,30}?(?<!not )\b(challenged off|withdrawn|nuimtas?)\b[^()0-9]{0,30}\)"
)
"""This is the one remark that changes a score, so it is kept."""
_FIGURE_IN_BRACKETS = re.compile(r"[(\[]([^()\[\]]{0,20}[0-9][^()\[\]]{0,20})[)\]]")
_WITH_BINGO = re.compile(r"(?<![0-9])([0-9]{1,3}) ?\+ ?50(?![0-9])(?: ?= ?([0-9]+))?")
_MINUS = re.compile(r"(?<![\w.])[-−–—](?=[0-9])")
_SEPARATORS = re.compile(r"[−–—,;:|=/]|-+>|-(?![^\W\d])|(?<![^\W\d])-")


class Part(NamedTuple):
    """A word, a figure, a square or a name. Only the parts of a typed line can be names.

    A figure keeps its sign as it was written.
    """

    kind: Literal["text", "number", "square", "name"]
    text: str


@functools.lru_cache(maxsize=1 << 14)
def parts_of(text: str) -> tuple[Part, ...]:
    """Return the parts of a text, without its units, remarks and punctuation."""
    text = _CAME_OFF_IN_BRACKETS.sub(r" \1 ", text)
    text = _REMARKS.sub(" ", _FIGURE_IN_BRACKETS.sub(r" \1 ", text))
    text = _WITH_BINGO.sub(lambda found: found[2] or str(int(found[1]) + 50), text)
    if re.search(r"[^\W\d]-[0-9]", text):  # then its other hyphens are separators too
        text = re.sub(r"(?<=\w)-", " ", text)
    text = " -".join(_SEPARATORS.sub(" ", piece) for piece in _MINUS.split(text))
    text = re.sub(r"([→↓])", r" \1 ", re.sub(r"\+ ?", " +", text))
    parts: list[Part] = []
    for word in text.split():
        if part := _part(word, parts):
            parts.append(part)
    return tuple(parts)


def _part(word: str, before: list[Part]) -> Part | None:
    """Return a word as a part, or None if it only explains the figure before it."""
    if re.fullmatch(r"\([^()]+\)", word):
        word = word[1:-1]
    bare = unicodedata.normalize("NFKC", word).strip('"').rstrip(".!")
    if re.fullmatch("[+-]?[0-9]+", bare):
        return Part("number", bare)
    has_text = any(part.kind == "text" for part in before[:4])
    if parse_square(bare) and not (has_text and bare[-1] in "tp"):
        return Part("square", bare)
    if with_unit := re.fullmatch(rf"([+-]?[0-9]{{1,6}})({_UNIT}|{_UNIT_WORD})", plain(bare)):
        return Part("number", with_unit[1])
    explanations = f"{_UNIT}|{_UNIT_WORD}|is|viso|suma|total" if has_text else _UNIT
    follows_a_figure = bool(before) and before[-1].kind == "number" and not bare[1:].isupper()
    if follows_a_figure and re.fullmatch(explanations, plain(bare)):
        return None
    return Part("text", word) if re.search(r"[\w→↓?]", word) else None


def texts_of(parts: Sequence[Part], kind: str = "text") -> list[str]:
    """Return the text of each part of one kind, by default the words."""
    return [part.text for part in parts if part.kind == kind]


def has_a_score(parts: Sequence[Part]) -> bool:
    """Return whether the parts have a figure that is too small to be a year."""
    return any(len(figure.lstrip("+-")) < 4 for figure in texts_of(parts, "number"))
