"""What a line typed at the table means, before anything is done about it."""

from typing import NamedTuple

from ..engine.board import Move
from ..engine.findings import IllegalError
from ..engine.notation import format_move, parse_square, parse_word
from ..engine.placement import places
from ..engine.state import State
from ..files.text import tidy
from ..formats.keywords import ACTIONS, OUTCOMES, TABLE_COMMANDS, plain, recognise
from ..formats.line import split_header, split_name
from .keyboard import as_digits, as_letters, as_move

NUMBERED = ("fix", "insert", "delete")


class Reading(NamedTuple):
    """`kind` is a word of TABLE_COMMANDS, `judge` for a challenge with no outcome, or `line`.

    For a word typed alone, `places` holds every place where it fits, and `text` the picked one.
    """

    kind: str
    text: str
    name: str | None = None
    number: int = 0
    places: tuple[Move, ...] = ()


def read_typed(state: State, typed: str, *, forgiving: bool, pick: int = 0) -> Reading:
    """A `forgiving` reading, for where a preview shows it, takes a word alone and either layout."""
    edition = state.header.edition
    body, mark, comment = f"{tidy(typed)} ".partition(" #" if forgiving else "#")
    if split_header(body):
        return Reading("line", typed)
    name, rest = split_name(body)
    words = rest.split()
    first = words[0] if words else ""
    action, order = recognise(first, ACTIONS), recognise(first, TABLE_COMMANDS)
    if (
        order in NUMBERED
        and len(words) > 1
        and (digits := as_digits(edition, words[1])).isdecimal()
    ):
        turn = as_move(edition, words[2:]) if forgiving else words[2:]
        return Reading(order or "", " ".join(turn), number=int(digits[:6]))
    if order == "hint" or (order and order not in NUMBERED and len(words) == 1) or words == ["?"]:
        return Reading(order or "help", as_letters(edition, "".join(words[1:])))
    if action == "challenge" and not (words[1:] and recognise(words[1], OUTCOMES)):
        return Reading("judge", " ".join(as_letters(edition, word) for word in words[1:]), name)
    if not forgiving:
        return Reading("line", typed)
    found: tuple[Move, ...] = ()
    if action == "adjust":
        words[1:2] = [as_digits(edition, word.replace("Ž", "+")) for word in words[1:2]]
    elif action == "leftover" or (action == "exchange" and not "".join(words[1:2]).isdigit()):
        words[1:2] = [as_letters(edition, word) for word in words[1:2]]
    elif action is None and words and _is_word_alone(as_move(edition, words)):
        found = _places(state, as_letters(edition, first.strip('"„“')))
        words[0] = format_move(edition, found[pick % len(found)])
    elif action is None:
        words = as_move(edition, words)
    line = " ".join([f"{name}:"] * bool(name) + words) + mark + comment
    return Reading("line", line.strip(), places=found)


def _is_word_alone(words: list[str]) -> bool:
    """A score, fields and `anyway` may follow it, as they may follow any move."""
    if words[0].partition("=")[0].lower() in ("rack", "laikiklis") and "=" in words[0]:
        return False
    if len(words) > 1 and parse_square(words[0]):
        return False
    rest = words[2:] if "".join(words[1:2]).isdigit() else words[1:]
    return all("=" in w[4:] or plain(w) in ("anyway", "vis", "tiek", "vistiek") for w in rest)


def _places(state: State, word: str) -> tuple[Move, ...]:
    alphabet = state.header.edition.alphabet
    tiles = parse_word(alphabet, word).tiles
    if len(tiles) < 2:
        raise IllegalError("too-short", word=alphabet.upper(word))
    if not (found := tuple(places(state.board, tiles))):
        raise IllegalError("no-placement/nowhere", word=alphabet.upper(word))
    return found
