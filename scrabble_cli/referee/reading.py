"""What a line typed at the table means, before anything is done about it."""

from typing import NamedTuple

from ..engine.board import Move
from ..engine.edition import Edition
from ..engine.events import Event
from ..engine.findings import IllegalError
from ..engine.notation import parse_square, parse_word
from ..engine.placement import places
from ..engine.state import State
from ..files.text import tidy
from ..formats.keywords import ACTIONS, FIELDS, OUTCOMES, TABLE_COMMANDS, recognise
from ..formats.line import parse_entered, split_header, split_name
from .keyboard import as_digits, as_letters, as_move
from .mending import Correction, Mode

_CORRECTIONS: dict[str, Mode] = {"fix": "replace", "insert": "insert", "delete": "delete"}
_MAX_DIGITS = 6


class Line(NamedTuple):
    """A line of the log. For a word alone, `places` has every fit, and `event` the picked one."""

    event: Event
    places: tuple[Move, ...] = ()


class Challenge(NamedTuple):
    """A challenge with no outcome, for the referee to judge."""

    by: str | None
    words: list[str]


class Hint(NamedTuple):
    rack: str


class Restore(NamedTuple):
    number: int | None = None


class Order(NamedTuple):
    """A word of TABLE_COMMANDS on its own."""

    word: str


Reading = Line | Challenge | Correction | Hint | Restore | Order


def read_typed(state: State, typed: str, *, forgiving: bool, pick: int = 0) -> Reading:
    """A `forgiving` reading, for where a preview shows it, takes a word alone and either layout."""
    edition = state.header.edition
    body, mark, comment = f"{tidy(typed)} ".partition(" #" if forgiving else "#")
    if split_header(body):
        return Line(parse_entered(typed))
    name, rest = split_name(body)
    words = rest.split()
    if order := _order(edition, words, forgiving):
        return order
    action = recognise(words[0], ACTIONS) if words else None
    if action == "challenge" and not (words[1:] and recognise(words[1], OUTCOMES)):
        return Challenge(name, _challenged(state, words[1:]))
    if not forgiving:
        return Line(parse_entered(typed))
    prefix = "" if name is None else f"{name}: "
    line = prefix + " ".join(_in_either_layout(edition, action, words)) + mark + comment
    event = parse_entered(line, word_alone=True)
    if event.kind != "play" or event.square:
        return Line(event)
    found = _places(state, event.text)
    return Line(event.placed_as(edition, found[pick % len(found)]), found)


def _order(edition: Edition, words: list[str], forgiving: bool) -> Reading | None:
    """What a line asks of the table, if it is not a line of the log."""
    first, *rest = words or [""]
    word = "help" if first == "?" else recognise(first, TABLE_COMMANDS)
    digits = as_digits(edition, rest[0]) if rest else ""
    number = int(digits[:_MAX_DIGITS]) if digits.isdecimal() else None
    if word is None:
        return None
    if word in _CORRECTIONS:
        turn = as_move(edition, rest[1:]) if forgiving else rest[1:]
        return None if number is None else Correction(_CORRECTIONS[word], number, " ".join(turn))
    if word == "hint":
        return Hint(as_letters(edition, "".join(rest)))
    if word == "restore" and rest in (["--list"], ["list"]):
        return Order("versions")
    if word == "restore" and (not rest or (number is not None and len(rest) == 1)):
        return Restore(number)
    return None if rest else Order(word)


def _challenged(state: State, words: list[str]) -> list[str]:
    """Digits are the letters on their keys, if that gives a word of the move: `a6` may be AŠ."""
    edition = state.header.edition
    formed = [word.letters for word in state.last.move.words] if state.last else []
    respelled = [as_letters(edition, word) for word in words]
    return [
        letters if edition.alphabet.try_spell(letters) in formed else word
        for word, letters in zip(words, respelled, strict=True)
    ]


def _in_either_layout(edition: Edition, action: str | None, words: list[str]) -> list[str]:
    first, *rest = words or [""]
    if action == "adjust" and rest:
        return [first, as_digits(edition, rest[0].replace("Ž", "+")), *rest[1:]]
    if rest and (action == "leftover" or (action == "exchange" and not rest[0].isdigit())):
        return [first, as_letters(edition, rest[0]), *rest[1:]]
    field, equals, _value = first.partition("=")
    if action or (equals and recognise(field, FIELDS)):
        return words
    if rest and parse_square(as_digits(edition, first)):
        return as_move(edition, words)
    return [as_letters(edition, first), *rest]


def _places(state: State, word: str) -> tuple[Move, ...]:
    alphabet = state.header.edition.alphabet
    tiles = parse_word(alphabet, word).tiles
    if len(tiles) < 2:
        raise IllegalError("too-short", word=alphabet.upper(word))
    if not (found := tuple(places(state.board, tiles))):
        raise IllegalError("no-placement/nowhere", word=alphabet.upper(word))
    return found
