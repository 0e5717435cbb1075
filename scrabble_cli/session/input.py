"""Works out what a line typed at the table means, without acting on it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.events import Event, Header
from ..engine.findings import Finding, UnreadableError
from ..engine.moves.accents import without_accents
from ..engine.moves.notation import parse_square
from ..engine.settings import Setting
from ..engine.state import State
from ..files.text import tidy
from ..formats.log.header import parse_setting
from ..formats.log.keywords import ACTIONS, LEVELS, OUTCOMES, STEPS, TABLE_COMMANDS, recognise
from ..formats.log.line import parse_entered, split_fields, split_header, split_name
from ..formats.log.reader import check_scoring
from ..formats.log.word_query import WordQuery, parse_word_query
from ..referee.storage.edits import Mode
from .doubts import doubts_of_points, doubts_of_word
from .keyboard import (
    as_digits,
    as_letters,
    as_move,
    as_word_alone,
    index_of_word,
    with_keys_as_letters,
)

_CORRECTIONS: dict[str, Mode] = {"fix": "replace", "insert": "insert", "delete": "delete"}
_WITH_TILES = ("hint", "unseen", "draw", "explain")

_MAX_DIGITS = 6


class TypedTurn(NamedTuple):
    """This is a line for the log. A word typed with no square is `query`; `event` has the rest."""

    event: Event
    query: WordQuery | None = None
    doubts: Sequence[Finding] = ()
    """These say what else the line may have meant."""
    may_lack_accents: bool = False
    is_bare_rack: bool = False
    """Letters alone were typed, and are taken for the rack that was asked for."""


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
    if order := _order(state.header, typed, forgiving):
        return order
    action = recognise(words[0], ACTIONS) if words else None
    if action == "challenge" and not (words[1:] and recognise(words[1], OUTCOMES)):
        return Challenge(name, _challenged(state, words[1:]))
    return _line(state.header, typed) if forgiving else TypedTurn(parse_entered(typed))


def _order(header: Header, typed: str, forgiving: bool) -> TableInput | None:
    """Parse a table command, a correction or a restore, or return None for any other line."""
    edition = header.edition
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
        if not turn and header.points_alone:
            raise UnreadableError("log/not-points")
        line = _line(header, turn) if forgiving else TypedTurn(parse_entered(turn, word_alone=True))
        return Correct(_CORRECTIONS[word], number, line)
    if word in _WITH_TILES:
        return TableCommand(word, tuple(as_letters(edition, tiles) for tiles in rest))
    if (
        word == "rematch"
        and len(rest) == 1
        and (digits.isdecimal() or recognise(rest[0], STEPS | LEVELS))
    ):
        return TableCommand(word, (digits if digits.isdecimal() else rest[0],))
    if word == "restore" and rest in (["--list"], ["list"]):
        return TableCommand("versions")
    if word == "restore" and (not rest or (number is not None and len(rest) == 1)):
        return Restore(number)
    return None if rest and not rest[0].startswith("#") else TableCommand(word)


def _challenged(state: State, words: list[str]) -> list[str]:
    """Return the challenged words, each as the last move spells it if it is a word of that move.

    Such a word may lack its accents, or have the digits of their keys: `as` and `a6` may be AŠ.
    """
    edition = state.header.edition
    if state.header.points_alone:
        return with_keys_as_letters(edition, words)
    formed = [word.letters for word in state.last.move.words] if state.last else []
    spellings = {without_accents(edition, word): word for word in formed} | {w: w for w in formed}
    meant = (
        spellings.get(edition.alphabet.try_spell(as_letters(edition, w)) or b"") for w in words
    )
    return [
        edition.alphabet.text(tiles) if tiles else word
        for word, tiles in zip(words, meant, strict=True)
    ]


def _line(header: Header, typed: str) -> TypedTurn:
    """Parse a line for the log in either keyboard layout. Its move may lack a square."""
    edition = header.edition
    body, mark, comment = tidy(typed).partition(" #")
    name, rest = split_name(body)
    words, fields = split_fields(rest.split())

    def turn(respelled: list[str]) -> TypedTurn:
        prefix = [] if name is None else [f"{name}:"]
        line = " ".join(prefix + respelled + fields) + mark + comment
        return TypedTurn(parse_entered(line, word_alone=True), may_lack_accents=True)

    first, *others = words or [""]
    if action := recognise(first, ACTIONS):
        return turn([first, *_after_action(header, action, others)])
    if not words:
        return turn([])
    if header.points_alone:
        points = turn([first if others else as_digits(edition, first), *others])
        check_scoring(header, points.event)
        return points._replace(doubts=doubts_of_points(points.event.score or 0))
    if len(words) > 1 and parse_square(words[1]) and len(first) > 1 and not parse_square(first):
        words = [words[1], first, *words[2:]]  # The square was typed after its word.
    if move := as_move(edition, words):
        return turn(move)
    word = words[index_of_word(edition, words)]
    if not any(map(str.isalpha, word)) and any(map(str.isdigit, word)):
        raise UnreadableError("log/only-points")
    query = parse_word_query(as_word_alone(edition, words), edition.layout.size)
    if query is None:
        return turn(words)
    doubts = doubts_of_word(header, word, has_score=query.score is not None)
    return turn([f'"{query.word}"'])._replace(query=query, doubts=doubts)


def _after_action(header: Header, action: str, words: list[str]) -> list[str]:
    """Respell an action's argument: an adjustment's points as digits, and tiles as letters."""
    edition = header.edition
    if words and action == "adjust":
        return [as_digits(edition, words[0].replace("Ž", "+")), *words[1:]]
    takes_a_number = action == "exchange" or header.keeps_points
    if words and action in ("leftover", "exchange") and not (takes_a_number and words[0].isdigit()):
        return [as_letters(edition, words[0]), *words[1:]]
    return words
