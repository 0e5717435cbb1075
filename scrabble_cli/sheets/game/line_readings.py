"""Lists the ways to read one line of a paper sheet on one board, and gives each a cost."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from ...engine.alphabet import AS_BLANK, LETTER
from ...engine.audit.accents import lacks_accents, typed_tiles
from ...engine.audit.causes import find_slip
from ...engine.edition import Edition
from ...engine.events import Event, Record
from ...engine.findings import IllegalError
from ...engine.moves.accents import accented_letters
from ...engine.moves.board import Move
from ...engine.moves.fits import Supply, likelihood, with_each_blank
from ...engine.moves.placement import distinct_moves, places
from ...engine.moves.scoring import lay
from ...engine.state import State
from ...lexicon.lexicon import Lexicon

SLIP = 3.0
_SLIP_PER_POINT = 0.1
_CARRIED_TEN = 0.3
"""A score that is out by exactly ten is likelier than its size says."""
_LARGEST_SLIP = 6.0
UNLISTED_WORD = 4.0
_BLANK = 2.0
_BLANK_WHERE_OTHERS_ARE_MARKED = 5.0
_BLANK_FOR_A_SPENT_LETTER = 0.5
_ACCENTS = 0.25
_ACCENTS_WHERE_OTHERS_ARE_TYPED = 1.0
_LETTER_PAST_THE_SET = 2.5
_RARE_WORD, _ODD_SHAPE, _MOST_ODDNESS = 0.7, 0.2, 2.0
_MOST_SPELLINGS = 6


class Option(NamedTuple):
    """One way to read a line, as a move on the board.

    `cost` is the price of what must be supposed, such as a wrong score or an unmarked blank.
    `oddness` measures an unusual shape and rare cross words: it helps to rank readings, but is not
    counted against the limit on cost.
    """

    cost: float
    oddness: float
    move: Move
    respelled: bool
    supposed_blanks: bytes


def _is_beyond_a_slip(score: int | None, move: Move) -> bool:
    """Return whether a written score is too high to be a miscount of this move.

    The limit allows for a premium counted once too often, and a bonus or two on top.
    """
    return score is not None and score > 3 * move.score + 100


def cost_of_slip(edition: Edition, move: Move, written: int) -> float:
    """Return the cost of supposing that a move was miscounted. A known kind of slip costs least."""
    size = abs(written - move.score)
    if size <= 2 or find_slip(edition, move, written):
        return SLIP + _SLIP_PER_POINT * min(size, 2)
    return min(SLIP + (_CARRIED_TEN if size == 10 else _SLIP_PER_POINT * size), _LARGEST_SLIP)


class Handwriting:
    """Reads lines by one sheet's habits, such as marking blanks, and by the lexicon, if any."""

    def __init__(self, record: Record, lexicon: Lexicon | None) -> None:
        self._edition, self._lexicon = record.header.edition, lexicon
        plays = [event for event in record.events if event.kind == "play"]
        typed = b"".join(typed_tiles(self._edition, event) for event in plays)
        marks_blanks = any(tile & AS_BLANK for tile in typed)
        self._blank = _BLANK_WHERE_OTHERS_ARE_MARKED if marks_blanks else _BLANK
        self._lacks_accents = lacks_accents(record)
        self._has_squares = any(event.square for event in plays)
        self._is_paper = 2 * sum(event.is_unplaced for event in plays) > len(plays)
        self._spellings = functools.cache(self._find_spellings)
        self._usage = functools.cache(self._find_usage)

    def may_differ(self, event: Event) -> bool:
        """Return whether there may be more than one way to read the line."""
        is_loose = self._is_paper or self._lacks_accents
        return event.is_unplaced or (event.kind == "play" and bool(event.square) and is_loose)

    def options(self, state: State, event: Event, withdrawn: bool, most: float) -> Iterator[Option]:
        """Yield the readings of a line, skipping any whose words alone cost more than `most`.

        The words of a `withdrawn` move cost nothing, since they may be anything.
        """
        edition, board = self._edition, state.board
        seat = state.on_turn if event.player is None else event.player
        supply, typed = Supply(state, seat), typed_tiles(edition, event)
        recent = state.last.move.placed if state.last else {}
        score = None if withdrawn and not event.score else event.score
        for spelling, tiles in self._spellings(typed) if typed else ():
            moves = list(self._moves(state, event, tiles))
            shapes = [likelihood(move, recent) for move in moves]
            for move, shape in zip(moves, shapes, strict=True):
                usages = [self._house_usage(word.letters, state) for word in move.words[1:]]
                cost = 0 if withdrawn else spelling + UNLISTED_WORD * usages.count(None)
                if cost > most or (event.is_unplaced and _is_beyond_a_slip(score, move)):
                    continue
                oddness = _RARE_WORD * usages.count("rare") + _ODD_SHAPE * (max(shapes) - shape)
                option = Option(cost, min(oddness, _MOST_ODDNESS), move, tiles != typed, b"")
                spent = board.overdrawn(move.from_rack) is not None
                against = _LETTER_PAST_THE_SET * spent + self._slip_cost(option, score, most)
                yield option._replace(cost=cost + against)
                affords_a_blank = spent or cost + self._blank <= most
                if score is not None and score < move.score and affords_a_blank:
                    for other in with_each_blank(board, move, supply, score):
                        yield self._with_blanks(option, other, spent)

    def _moves(self, state: State, event: Event, tiles: bytes) -> Iterator[Move]:
        """Yield the move at the written square, or every placement if no square is written."""
        if event.square is None:  # A first word's direction matters only if there are squares.
            yield from distinct_moves(places(state.board, tiles, both_ways=self._has_squares))
            return
        try:
            yield lay(state.board, event.square, tiles)
        except IllegalError:
            return

    def _slip_cost(self, option: Option, score: int | None, most: float) -> float:
        """Return the cost of supposing that the written score is a miscount; 0 if it is right."""
        if score is None or score == option.move.score:
            return 0
        if option.cost + SLIP > most:
            return SLIP  # That is too much already, so the kind of slip is not sought.
        return cost_of_slip(self._edition, option.move, score)

    def _with_blanks(self, option: Option, move: Move, spent: bool) -> Option:
        """Return the option with `move`, in which some tiles are blanks, and their cost added.

        `spent` says that the set has run out of one of the letters, which makes a blank likelier.
        """
        before = option.move.placed
        letters = bytes(tile & LETTER for at, tile in move.placed.items() if tile != before[at])
        cost = self._blank * len(letters)
        if spent:
            cost += _BLANK_FOR_A_SPENT_LETTER - self._blank
        return option._replace(cost=option.cost + cost, move=move, supposed_blanks=letters)

    def _house_usage(self, letters: bytes, state: State) -> str | None:
        """Return a word's usage as `_find_usage` does, unless a house ruling decides it."""
        ruling = state.house.get(letters)
        if ruling is None:
            return self._usage(letters)
        return "common" if ruling else None

    def _find_usage(self, letters: bytes) -> str | None:
        """Return `common` or `rare`, or None for an unlisted word."""
        lexicon = self._lexicon
        if lexicon and not lexicon.has(letters):
            return None
        is_rare = lexicon and lexicon.common_words and not lexicon.common_words.has(letters)
        return "rare" if is_rare else "common"

    def _find_spellings(self, typed: bytes) -> list[tuple[float, bytes]]:
        """Return the word as typed and its likely spellings with accents, each with its cost."""
        is_listed = self._usage(bytes(tile & LETTER for tile in typed)) is not None
        if not self._lexicon or (is_listed and not self._lacks_accents):
            return [(0, typed)]
        graph, accented = self._lexicon.words, accented_letters(self._edition.alphabet.letters)
        paths = [(graph.root, b"")]
        for tile in typed:
            letters = [tile & LETTER, *accented.get(tile & LETTER, [])]
            paths = [
                (child, word + bytes([letter | (tile & ~LETTER)]))
                for node, word in paths
                for letter in letters
                if (child := graph.walk(node, bytes([letter])))
            ]
        others = [word for node, word in paths if graph.is_final(node) and word != typed]
        if self._lacks_accents and not (others or is_listed):
            # No spelling is in the lexicon, but the score may still show which one was played.
            guesses = (
                typed[:at] + bytes([letter]) + typed[at + 1 :]
                for at, tile in enumerate(typed)
                for letter in accented.get(tile, [])
            )
            return [(0, typed), *((_ACCENTS_WHERE_OTHERS_ARE_TYPED, word) for word in guesses)]
        cost = _ACCENTS if self._lacks_accents else _ACCENTS_WHERE_OTHERS_ARE_TYPED
        as_typed = UNLISTED_WORD / 2 if others and not is_listed and self._lacks_accents else 0
        return [(as_typed, typed), *((cost, word) for word in others[:_MOST_SPELLINGS])]
