"""Finds the places to offer for a word that was typed without its square, and picks one."""

from collections.abc import Container
from typing import NamedTuple, NoReturn

from ..engine.alphabet import AS_BLANK, LETTER
from ..engine.findings import Finding, IllegalError, finding
from ..engine.held_tiles import holding_fault
from ..engine.moves.accents import added_accents, places_through_accents
from ..engine.moves.board import Move
from ..engine.moves.fits import Fits, Supply, fits, with_blanks, with_each_blank
from ..engine.moves.notation import format_move, parse_word
from ..engine.moves.respellings import Respellings
from ..engine.state import State
from ..formats.log.word_query import WordQuery


class Pick(NamedTuple):
    """The user's input so far in choosing a place."""

    place: int = 0
    """The arrow keys have moved this many steps through the offered places."""
    blank: int = 0
    """The key that moves the blank has been pressed this many times."""
    square: int | None = None
    """This square was clicked."""


class PlacePreference(NamedTuple):
    """This says which places and spellings to favour or avoid."""

    own_place: tuple[int, bool] | None = None
    """The corrected turn started on this square, and ran down if the flag is true."""
    taken_later: Container[int] = ()
    """Other turns' tiles lie on these squares, so a place that needs one is offered last."""
    supposes_accents: bool = False
    """The word may have been typed on a keyboard that has no accents."""


class PlaceChoice(NamedTuple):
    """The places offered for a word, and the one that is picked.

    `move` is `places[picked]`, with its blank wherever the user has moved it.
    """

    places: list[Move]
    picked: int
    move: Move
    supposed_blanks: bytes
    """These letters were not typed as blanks, but are taken to be blanks."""
    supposed_accents: bytes
    """These letters were typed without their accents."""
    shortfall: Finding | None
    """This is set if a score was announced and the move does not earn it."""

    @property
    def other_spellings(self) -> list[bytes]:
        """Return the words among the places that have other accents than the picked one."""
        spellings = dict.fromkeys(place.words[0].letters for place in self.places)
        return [word for word in spellings if word != self.move.words[0].letters]


def offered_places(
    state: State, query: WordQuery, supply: Supply, preference: PlacePreference = PlacePreference()
) -> list[Move]:
    """Return the places for a word, likeliest first. Raises IllegalError if there are none.

    With an announced score, return the places that earn it. If none does, return them all, with the
    nearest score first.
    """
    alphabet, size = state.header.edition.alphabet, state.header.edition.layout.size
    tiles = parse_word(alphabet, query.word).tiles
    if len(tiles) < 2:
        raise IllegalError("too-short", word=alphabet.upper(query.word))
    found = Fits(*(_on_the_line(moves, query, size) for moves in fits(state, tiles, supply)))
    respelled = Respellings(state, tiles, supply)
    if preference.supposes_accents:
        crossing = _on_the_line(list(places_through_accents(state.board, tiles)), query, size)
        respelled = Respellings(state, tiles, supply, found.as_typed + found.unsupplied, crossing)
    possible = [*found.as_typed, *respelled.needed(), *found.with_blanks]
    unsupplied = found.unsupplied + respelled.unsupplied()
    if not (possible or unsupplied):
        key = "no-placement/nowhere" if query.row is query.column is None else "no-placement/line"
        raise IllegalError(key, word=alphabet.upper(query.word))
    if supply.is_dealt and not possible:
        _refuse(state, unsupplied[0])
    every = possible if supply.is_dealt else possible + unsupplied
    if query.score is not None:
        earning = _earning(state, found, respelled, supply, query.score)
        every = earning or _nearest(every, query.score, size)
    return sorted(every, key=lambda move: _against(move, preference))


def _refuse(state: State, likeliest: Move) -> NoReturn:
    """Raise IllegalError with the reason why the player on turn cannot make the move."""
    fault = holding_fault(state, state.on_turn, likeliest.from_rack)
    raise IllegalError(fault or finding("game-over"))


def _on_the_line(moves: list[Move], query: WordQuery, size: int) -> list[Move]:
    """Keep the moves that start in the query's row or column, with those along it first."""
    if query.down is not None:
        moves = [move for move in moves if move.down == query.down]
    if query.row is not None:
        moves = sorted((m for m in moves if m.start // size == query.row), key=lambda m: m.down)
    if query.column is not None:
        moves = sorted(
            (m for m in moves if m.start % size == query.column), key=lambda m: not m.down
        )
    return moves


def _earning(
    state: State, found: Fits, respelled: Respellings, supply: Supply, score: int
) -> list[Move]:
    """Return the moves that earn a score: as typed, then with accents, and then with a blank.

    A blank is supposed only if the word as typed earns the score nowhere. Unless the game is dealt,
    moves whose tiles the player seems not to hold are included last.
    """
    as_typed = [move for move in found.as_typed if move.score == score]
    with_blank = []
    if not as_typed:
        for move in [*found.as_typed, *found.unsupplied, *respelled.crossing]:
            if first := next(with_each_blank(state.board, move, supply, score), None):
                with_blank.append(first)
        with_blank.sort(key=lambda move: len(_blanks(move)))
    earning = respelled.in_order(as_typed, respelled.earning(score), with_blank)
    if not as_typed:
        earning += respelled.of_blanks(with_blank) + respelled.earning(score, with_blank=True)
    if supply.is_dealt:
        return earning
    return earning + [move for move in found.unsupplied if move.score == score]


def _nearest(moves: list[Move], score: int, size: int) -> list[Move]:
    """Sort moves by how near they come to a score.

    The number may have been meant as a row, so moves along that row come right after the nearest.
    """
    least = min(abs(move.score - score) for move in moves)

    def distance(move: Move) -> tuple[bool, bool, int]:
        along_the_row = not move.down and move.start // size == score - 1
        return abs(move.score - score) > least, not along_the_row, abs(move.score - score)

    return sorted(moves, key=distance)


def _against(move: Move, preference: PlacePreference) -> tuple[bool, bool]:
    """Return a sort key that puts the turn's old place first, and places that collide last."""
    collides = any(square in preference.taken_later for square in move.placed)
    return (move.start, move.down) != preference.own_place, collides


def place(
    state: State,
    query: WordQuery,
    supply: Supply,
    pick: Pick,
    preference: PlacePreference = PlacePreference(),
) -> PlaceChoice:
    """Return the places offered for a word, with the move that the user's input picks."""
    places = offered_places(state, query, supply, preference)
    if pick.square is not None:
        places.sort(key=lambda move: nearness_to(pick.square, move))
    index = pick.place % len(places)
    typed = parse_word(state.header.edition.alphabet, query.word).tiles
    move = places[index]
    if pick.blank:
        move = _with_blank_moved(state, move, typed, query.score, pick.blank)
    supposed = bytes(move.placed[square] & LETTER for square in _supposed(move, typed))
    shortfall = None
    if query.score not in (None, move.score):
        facts = {"move": format_move(state.header.edition, move), "points": move.score}
        shortfall = finding("no-placement/nearest", score=query.score, **facts)
    return PlaceChoice(places, index, move, supposed, added_accents(move, typed), shortfall)


def nearness_to(square: int | None, move: Move) -> int:
    """Return 0 if the word starts on the square, 1 if it covers it, and otherwise 2."""
    if move.start == square:
        return 0
    return 1 if square in move.words[0].squares else 2


def _blanks(move: Move) -> list[int]:
    return [square for square, tile in move.placed.items() if tile & AS_BLANK]


def _supposed(move: Move, typed: bytes) -> list[int]:
    """Return the squares of the move's blanks that were not typed as blanks."""
    as_typed = dict(zip(move.words[0].squares, typed, strict=False))
    return [square for square in _blanks(move) if not as_typed.get(square, 0) & AS_BLANK]


def _with_blank_moved(
    state: State, move: Move, typed: bytes, score: int | None, steps: int
) -> Move:
    """Step the last supposed blank along the new tiles, then off the word, and round again.

    If the move earns the announced score and other positions of the blank do too, it keeps to
    those.
    """
    supposed = _supposed(move, typed)
    moving = supposed[-1:]
    main = move.words[0]
    pairs = zip(main.squares, main.tiles, strict=True)
    plain = bytes(tile & LETTER if square in moving else tile for square, tile in pairs)
    bare = with_blanks(state.board, move._replace(words=(main._replace(tiles=plain),)), ())
    letters = [square for square, tile in bare.placed.items() if not tile & AS_BLANK]
    cycle = [*(with_blanks(state.board, bare, [square]) for square in letters), bare]
    if len(earning := [other for other in cycle if other.score == score]) > 1 and move in earning:
        cycle = earning
    return cycle[(cycle.index(move) + steps) % len(cycle)]
