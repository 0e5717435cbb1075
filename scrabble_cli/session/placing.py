"""Turns a typed turn into the event to record, and says what had to be supposed on the way."""

import contextlib
from typing import NamedTuple

from ..engine.alphabet import LETTER
from ..engine.events import Event
from ..engine.findings import Finding, IllegalError, finding
from ..engine.moves.accents import rack_with_accents
from ..engine.moves.fits import Supply, with_needed_blanks
from ..engine.moves.placement import attempt
from ..engine.state import State
from ..formats.log.players import with_seat
from ..formats.log.word_query import WordQuery
from ..referee.places import Pick, PlaceChoice, PlacePreference, place
from .input import TypedTurn


class Placed(NamedTuple):
    """An event that is ready to be recorded, once its `suppositions` have been confirmed."""

    event: Event
    choice: PlaceChoice | None
    suppositions: list[Finding]


def place_turn(
    state: State, line: TypedTurn, pick: Pick, preference: PlacePreference = PlacePreference()
) -> Placed:
    """Give a word its square, and give a word or a rack any accents or blanks that it needs."""
    event, preference = line.event, preference._replace(supposes_accents=line.may_lack_accents)
    if line.query:
        placed = _at_a_place(state, event, line.query, pick, preference)
    elif event.square:
        placed = _with_accents(state, event, pick, preference) or _with_needed_blanks(state, event)
    elif event.kind in ("leftover", "exchange") and event.text and line.may_lack_accents:
        placed = _tiles_with_accents(state, event)
    else:
        placed = Placed(event, None, [])
    return placed._replace(suppositions=[*line.doubts, *placed.suppositions])


def _supply(state: State, event: Event) -> Supply:
    seat = state.on_turn
    if event.name is not None and not (state.header.open_seats or state.deal):
        seat = with_seat(event, state.header).player or 0
    rack = state.header.edition.alphabet.rack(event.rack) if event.rack else None
    return Supply(state, seat, rack)


def _at_a_place(
    state: State, event: Event, query: WordQuery, pick: Pick, preference: PlacePreference
) -> Placed:
    """Put a word at the picked place. An announced score that it does not earn is left out."""
    alphabet = state.header.edition.alphabet
    choice = place(state, query, _supply(state, event), pick, preference)
    event = event.placed_as(state.header.edition, choice.move)
    suppositions = [choice.shortfall] if choice.shortfall else []
    if choice.supposed_accents:
        letters = [alphabet.names[tile] for tile in choice.supposed_accents]
        suppositions.append(finding("supposed/accents", word=event.text, letters=letters))
    if choice.supposed_blanks and not pick.blank:
        letters = [alphabet.names[tile] for tile in choice.supposed_blanks]
        suppositions.append(finding("supposed/blank", letters=letters))
    return Placed(
        event._replace(score=None if choice.shortfall else query.score), choice, suppositions
    )


def _with_accents(
    state: State, event: Event, pick: Pick, preference: PlacePreference
) -> Placed | None:
    """Return a move on its own square with accents added, if only they let it fit and add up."""
    if not (preference.supposes_accents and (square := event.square)):
        return None
    query = WordQuery(event.text, event.score, square.row, square.column, square.down)
    with contextlib.suppress(IllegalError):
        first = _at_a_place(state, event, query, Pick(), preference).choice
        if first and first.supposed_accents and not first.shortfall:
            return _at_a_place(state, event, query, pick, preference)
    return None


def _with_needed_blanks(state: State, event: Event) -> Placed:
    """In a dealt game, let the player's blanks stand for the letters that their rack lacks."""
    if not (state.deal and event.square):
        return Placed(event, None, [])
    move, supply = attempt(state.board, event.square, event.text).move, Supply(state, state.on_turn)
    completed = None if supply.covers(move) else with_needed_blanks(state.board, move, supply)
    if completed is None:
        return Placed(event, None, [])
    edition = state.header.edition
    changed = [tile for square, tile in completed.placed.items() if tile != move.placed[square]]
    letters = [edition.alphabet.names[tile & LETTER] for tile in changed]
    supposed = finding("supposed/needed-blank", letters=letters)
    return Placed(event.placed_as(edition, completed), None, [supposed])


def _tiles_with_accents(state: State, event: Event) -> Placed:
    """Put accents on those tiles of a rack or an exchange that the player can hold only so."""
    edition, supply = state.header.edition, _supply(state, event)
    typed = edition.alphabet.rack(event.text)
    rack = rack_with_accents(edition, typed, supply.at_hand)
    if rack == bytes(sorted(typed)):
        return Placed(event, None, [])
    tiles = edition.alphabet.text(rack)
    supposed = finding("supposed/tiles", text=event.text, tiles=tiles)
    return Placed(event._replace(text=tiles), None, [supposed])
