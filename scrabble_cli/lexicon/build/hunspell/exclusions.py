"""Decides which dictionary entries the rules exclude from play, and why."""

import os
from typing import Literal, NamedTuple

from ....engine.edition import Edition
from ....files.folders import bundled_lexicons
from .dictionary import Stem

_LISTS = {
    "conjunctions.txt": "conjunction",
    "abbreviations.txt": "abbreviation",
    "names.txt": "proper-noun",
    "foreign.txt": "not-a-word/foreign",
}
Case = Literal["lower", "capital", "inner-capital"]


def case_of(text: str) -> Case:
    """Return whether a text has no capital, one only at its start, or one further in."""
    if text == text.lower():
        return "lower"
    return "capital" if text[1:] == text[1:].lower() else "inner-capital"


class Exclusions(NamedTuple):
    """A language's lists of entries that may not be played.

    `entries` maps a headword to its reason. In it and in `non_words`, a `*` after a headword means
    the entry that takes endings.
    """

    entries: dict[str, str]
    non_words: list[str]
    bans_conjunctions: bool

    def drops(self, stem: Stem) -> bool:
        """Return whether an entry that takes endings is a non-word, to drop with all its forms."""
        return bool(stem.flags) and stem.text + "*" in self.non_words

    def reason(self, stem: Stem, edition: Edition, case: Case | None = None) -> str:
        """Return why an entry, or its forms in this letter case, are refused; "" if playable."""
        text, tag = stem.text, stem.part_of_speech
        case = case or case_of(text)
        if listed := self.entries.get(text + "*" if stem.flags else text):
            return listed
        if tag.startswith("conjunction") and self.bans_conjunctions:
            return "conjunction"
        if tag.startswith(("abbreviation", "acronym", "numeral_roman")) or text.endswith("."):
            return "abbreviation"
        if case == "inner-capital":
            return "abbreviation"
        if "_name" in tag or (case == "capital" and not edition.capital_nouns):
            return "proper-noun"
        return ""


def read_list(path: str) -> list[str]:
    """Return the words of a bundled list without its `#` comments, or none if it is missing."""
    if not os.path.exists(path):
        return []
    with open(path, encoding="utf-8") as file:
        return [word for line in file for word in line.partition("#")[0].split()]


def load_exclusions(edition: Edition) -> Exclusions:
    folder = os.path.join(bundled_lexicons(), edition.language or "none")
    entries = {
        word: reason
        for name, reason in _LISTS.items()
        for word in read_list(os.path.join(folder, name))
    }
    non_words = read_list(os.path.join(folder, "non-words.txt"))
    return Exclusions(entries, non_words, "conjunction" in entries.values())
