"""Reads the tiles that a player types in answer to the table's question at the end of a game."""

from ..engine.alphabet import tiles_not_in
from ..engine.ending import counted_racks
from ..engine.findings import UnreadableError, finding
from ..engine.moves.notation import parse_square
from ..engine.state import State
from ..formats.log.keywords import ACTIONS, TABLE_COMMANDS, recognise
from ..formats.log.line import QUOTES, parse_entered
from .input import TypedTurn
from .keyboard import as_digits, as_letters


def deduced_rack(state: State, seat: int) -> str | None:
    """Return the tiles that a player must hold by the count, or None if they are not known."""
    rack = counted_racks(state, state.given_racks).get(seat)
    return state.header.edition.alphabet.text(rack) if rack else None


def unclaimed_tiles(state: State) -> bytes:
    """Return the tiles that are neither on the board nor on a rack that has been given."""
    return tiles_not_in(state.board.unseen(), b"".join(state.given_racks.values()))


def could_be_tiles(typed: str) -> bool:
    """Return whether a line is no command, move, named line or setting."""
    first, *rest = typed.split() or [""]
    is_a_line = recognise(first, ACTIONS | TABLE_COMMANDS) or (rest and parse_square(first))
    return not (is_a_line or ":" in typed or " =" in typed)


def read_rack_answer(state: State, seat: int, typed: str) -> TypedTurn:
    """Return a player's `leftover` line. An empty answer accepts the tiles that were deduced.

    Where only points are kept, a number is the tiles' value. Elsewhere it is the letters on its
    keys, which is in doubt.
    """
    edition, text = state.header.edition, typed.strip().strip(QUOTES)
    answer = as_letters(edition, text) or deduced_rack(state, seat)
    if not answer:
        raise UnreadableError("table/which-tiles", player=state.header.players[seat])
    doubts = []
    if text == "0" or (state.header.keeps_points and text.lstrip("-").isdecimal()):
        answer = text
    elif state.header.keeps_points and as_digits(edition, text).isdecimal():
        doubts = [finding("supposed/not-number", text=text, number=as_digits(edition, text))]
    elif any(word.isdecimal() for word in text.split()):
        doubts = [finding("supposed/keys", text=text, tiles=edition.alphabet.upper(answer))]
    event = parse_entered(f"{state.header.players[seat]}: leftover {answer}")
    return TypedTurn(event, doubts=doubts, is_bare_rack=True)
