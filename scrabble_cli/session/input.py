"""Works out what a line typed at the table means, without acting on it."""

from typing import NamedTuple

from ..engine.edition import Edition
from ..engine.events import Event
from ..engine.moves.notation import parse_square
from ..engine.settings import Setting
from ..engine.state import State
from ..files.text import tidy
from ..formats.log.header import parse_setting
from ..formats.log.keywords import ACTIONS, OUTCOMES, TABLE_COMMANDS, recognise
from ..formats.log.line import parse_entered, split_fields, split_header, split_name
from ..formats.log.word_query import WordQuery, parse_word_query
from ..referee.storage.edits import Mode
from .keyboard import as_digits, as_letters, as_move, as_word_alone

_CORRECTIONS: dict[str, Mode] = {"fix": "replace", "insert": "insert", "delete": "delete"}
_WITH_TILES = ("hint", "unseen", "draw", "explain")
_MAX_DIGITS = 6


class TypedTurn(NamedTuple):
    """This is a line for the log. A word typed with no square is `query`; `event` has the rest."""

    event: Event
    query: WordQuery | None = None


class Correct(NamedTuple):
    """This asks to delete turn `number`, or to put `line` in its place or before it."""

    mode: Mode
    number: int
    line: TypedTurn | None


class Challenge(NamedTuple):
    """This is a challenge typed with no outcome, which the referee is to judge."""

    by: str | None
    words: list[str]


class Restore(NamedTuple):
    """This asks to bring back an earlier version of the file, which `number` may name."""

    number: int | None = None


class TableCommand(NamedTuple):
    """This is a word of `TABLE_COMMANDS`, with the tiles or words that follow it."""

    word: str
    rest: tuple[str, ...] = ()


TableInput = TypedTurn | Correct | Challenge | Restore | Setting | TableCommand


def read_typed(state: State, typed: str, *, forgiving: bool) -> TableInput:
    """Parse a typed line as a setting, a command, a challenge or a line for the log.

    A `forgiving` reading also takes a word with no square, and a move in either keyboard layout. It
    is for tables that preview each line before Enter.
    """
    body = tidy(typed).partition(" #" if forgiving else "#")[0]
    if split_header(body):
        return parse_setting(typed) or TypedTurn(parse_entered(typed))
    name, rest = split_name(body)
    words = rest.split()
    if order := _order(state.header.edition, typed, forgiving):
        return order
    action = recognise(words[0], ACTIONS) if words else None
    if action == "challenge" and not (words[1:] and recognise(words[1], OUTCOMES)):
        return Challenge(name, _challenged(state, words[1:]))
    return _line(state.header.edition, typed) if forgiving else TypedTurn(parse_entered(typed))


def _order(edition: Edition, typed: str, forgiving: bool) -> TableInput | None:
    """Parse a table command, a correction or a restore, or return None for any other line."""
    first, *rest = tidy(typed).split() or [""]
    word = "help" if first == "?" else recognise(first, TABLE_COMMANDS)
    digits = as_digits(edition, rest[0]) if rest else ""
    number = int(digits[:_MAX_DIGITS]) if digits.isdecimal() else None
    if word is None:
        return None
    if word in _CORRECTIONS:
        if number is None:
            return None
        if word == "delete":
            return Correct("delete", number, None)
        turn = " ".join(rest[1:])
        line = (
            _line(edition, turn) if forgiving else TypedTurn(parse_entered(turn, word_alone=True))
        )
        return Correct(_CORRECTIONS[word], number, line)
    if word in _WITH_TILES:
        return TableCommand(word, tuple(as_letters(edition, tiles) for tiles in rest))
    if word == "restore" and rest in (["--list"], ["list"]):
        return TableCommand("versions")
    if word == "restore" and (not rest or (number is not None and len(rest) == 1)):
        return Restore(number)
    return None if rest and not rest[0].startswith("#") else TableCommand(word)


def _challenged(state: State, words: list[str]) -> list[str]:
    """Return the challenged words, with digits read as the letters on their keys where that fits.

    It fits if it gives a word of the last move: `a6` may be AŠ.
    """
    edition = state.header.edition
    formed = [word.letters for word in state.last.move.words] if state.last else []
    respelled = [as_letters(edition, word) for word in words]
    return [
        letters if edition.alphabet.try_spell(letters) in formed else word
        for word, letters in zip(words, respelled, strict=True)
    ]


def _line(edition: Edition, typed: str) -> TypedTurn:
    """Parse a line for the log in either keyboard layout. Its move may lack a square."""
    body, mark, comment = tidy(typed).partition(" #")
    name, rest = split_name(body)
    words, fields = split_fields(rest.split())

    def event(respelled: list[str]) -> Event:
        prefix = [] if name is None else [f"{name}:"]
        return parse_entered(
            " ".join(prefix + respelled + fields) + mark + comment, word_alone=True
        )

    first, *others = words or [""]
    if action := recognise(first, ACTIONS):
        return TypedTurn(event([first, *_after_action(edition, action, others)]))
    if not words:
        return TypedTurn(event([]))
    if len(words) > 1 and parse_square(words[1]) and len(first) > 1 and not parse_square(first):
        words = [words[1], first, *words[2:]]  # The square was typed after its word.
    if move := as_move(edition, words):
        return TypedTurn(event(move))
    query = parse_word_query(as_word_alone(edition, words), edition.layout.size)
    return TypedTurn(event([f'"{query.word}"']), query) if query else TypedTurn(event(words))


def _after_action(edition: Edition, action: str, words: list[str]) -> list[str]:
    """Respell an action's argument: an adjustment's points as digits, and tiles as letters."""
    if words and action == "adjust":
        return [as_digits(edition, words[0].replace("Ž", "+")), *words[1:]]
    if words and (action == "leftover" or (action == "exchange" and not words[0].isdigit())):
        return [as_letters(edition, words[0]), *words[1:]]
    return words
