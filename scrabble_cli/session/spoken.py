"""Reads what a person would say at the table: a name with no colon, or a command in other words."""

import re

from ..engine.state import State
from ..formats.log.keywords import ACTIONS, TABLE_COMMANDS, plain, recognise
from ..formats.log.line import name_prefix, split_header, split_name
from ..formats.log.players import name_key
from .keyboard import as_digits, as_letters

_SAYINGS = {
    "pass": "praleidziu praleidzia praleidziam praleido praleidau praleisiu praleisk pasuoju"
    " skip skips passes passed",
    "exchange": "keiciu keicia keiciam keite keiciau keisiu keisk keitimas keiciuosi"
    " swap swaps swapped change exchanges exchanged",
    "finish": "baigiam baigiame baigiu baigta baigem baigeme pabaiga done end stop finished",
    "challenge": "ginciju gincija gincijam gincyti uzginciju challenges",
    "resign": "pasiduodu pasiduoda pasitraukiu pasitraukia resigns",
    "undo": "atsaukiu atsauk oops",
    "quit": "iseinu iseit exit bye",
}
_COMMAND_OF = {word: command for command, words in _SAYINGS.items() for word in words.split()}
_COUNTS = (
    "viena one",
    "dvi two",
    "tris three",
    "keturias four",
    "penkias five",
    "sesias six",
    "septynias seven",
)
_COUNT_OF = {word: str(count) for count, words in enumerate(_COUNTS, 1) for word in words.split()}
_FILLERS = re.compile(r"ejima|zaidima|partija|raid(e|es|ziu)|plytel\w+|my|the|turn|game|tiles?")
_A_PLACE = re.compile(r"[0-9]+|[A-Za-z]|[0-9]+[A-Za-z]|[A-Za-z][0-9]+")


def with_colon(state: State, typed: str) -> str:
    """Return a line with a colon after the player's name that it starts with, if it has one.

    A name with only a score or a place after it is left alone, since it may be the word played.
    """
    if split_header(typed) or split_name(typed)[0] is not None:
        return typed
    header, words = state.header, typed.split()
    for name in sorted(header.players, key=len, reverse=True):
        length = len(name.split())
        said, rest = " ".join(words[:length]).rstrip(","), words[length:]
        if rest and name_key(as_letters(header.edition, said)) == name_key(name):
            is_a_place = all(_A_PLACE.fullmatch(word) for word in rest)
            if (header.keeps_points or not is_a_place) and not recognise(said, ACTIONS):
                return f"{name}: {' '.join(rest)}"
    return typed


def spoken_command(state: State, typed: str) -> str | None:
    """Return the command that a line says in other words, in English, or None if it says none.

    A score after the first word shows that it is the word played, and so do quotes.
    """
    edition = state.header.edition
    name, body = split_name(typed)
    first, *after = body.split() or [""]
    first = plain(as_letters(edition, first.rstrip("!.,")))
    rest = [word for word in after if not _FILLERS.fullmatch(plain(word))]
    command = _COMMAND_OF.get(first)
    if command is None and rest != after:
        command = recognise(first, ACTIONS | TABLE_COMMANDS)
    if command not in _SAYINGS:
        return None
    if command == "exchange":
        counts = _COUNT_OF | dict.fromkeys(("visas", "all"), str(edition.rack_size))
        rest = [counts.get(plain(word), word) for word in rest]
    numbers = [int(digits[:3]) for word in rest if (digits := as_digits(edition, word)).isdecimal()]
    if command == "exchange" and any(number > edition.rack_size for number in numbers):
        return None
    if (command == "challenge" and numbers) or (command not in ("exchange", "challenge") and rest):
        return None
    if command == "resign":
        name = name or state.header.players[state.on_turn]
    return (name_prefix(name) if command in ACTIONS else "") + " ".join([command, *rest])
