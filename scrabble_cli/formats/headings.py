"""What the headings of a score sheet's columns mean, in either language."""

import re
from typing import Literal

from .keywords import plain

Role = Literal[
    "total", "score", "player", "square", "way", "word", "rack", "note", "number", "kind", "other"
]
_HEADINGS: dict[Role, str] = {
    "total": "total totals sum cumulative running suma viso bendra bendras",
    "score": "score scores points pts taskai tasku tsk",
    "player": "player players name who zaidejas zaideja zaidejai zaidejo vardas kas",
    "square": "square position coordinate coordinates place vieta langelis kvadratelis pozicija "
    "koordinate koordinates",
    "way": "direction kryptis",
    "word": "word words move play zodis zodziai zodzio",
    "rack": "rack tiles laikiklis plyteles",
    "note": "note notes comment comments pastaba pastabos komentaras",
    "number": "nr no turn round eil eile ratas ejimas ejimo numeris",
    "kind": "kind",
    "other": "recorded edition rules time laikas date data skirtumas persvara difference diff "
    "spread lead vidurkis average rank",
}
"""In the order in which they win: “total points” is a total."""
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_FILLERS = ("is", "uz", "ejima", "of", "played", "s")


def split_heading(cell: str) -> tuple[Role | None, str]:
    """The role of a column, and what else its heading says, such as the player's name."""
    if cell.strip() == "#":
        return "number", ""
    words = re.sub(r"['’]s\b|[().:,_/–-]", " ", cell).split()
    roles = {_ROLES.get(plain(word)) for word in words}
    rest = [word for word in words if plain(word) not in (*_ROLES, *_FILLERS)]
    if roles == {"player", None} and rest[0].isdigit():
        return None, cell  # “Player 1” is a name
    return next((role for role in _HEADINGS if role in roles), None), " ".join(rest)


def is_heading_line(body: str) -> bool:
    """Nothing but headings, as in “Žaidėjas Žodis Taškai”."""
    words = re.findall(r"\w+", plain(body))
    return len(words) > 1 and all(word in _ROLES or word in _FILLERS for word in words)
