"""Decides when one of the computer's seats has something to do, and what it does."""

from typing import TYPE_CHECKING

from ..engine.deal import luck
from ..engine.events import Entry, Event, House
from ..engine.findings import Finding, finding
from ..engine.levels import best_pace, is_for_a_child, plays_like_a_person, points_a_turn
from ..engine.moves.notation import Square, format_word
from ..engine.state import State
from .game import Game

if TYPE_CHECKING:
    from ..lexicon.grounds import GlossedReading
    from ..search.repertoire import Repertoire

_ROUNDS_OF_EXCHANGES = 3
"""The computer stops exchanging after this many scoreless rounds, so that a blocked game ends."""


def is_due(game: Game) -> bool:
    """Return whether the computer has a turn to take or a word to challenge."""
    state = game.state
    if not (state.deal and game.header.computers):
        return False
    is_on_turn = not state.ending and game.header.level_of(state.on_turn)
    return bool(is_on_turn) or _challenger(game) is not None


def _challenger(game: Game) -> int | None:
    """Return the next of the computer's seats that would challenge the last move, if any.

    The computer challenges only a person's unacceptable move, and never at a child's level.
    """
    state, last = game.state, game.state.last
    if not last or game.header.level_of(last.seat) or game.header.rules.challenge.is_void:
        return None
    seats = state.order_from(last.seat)
    levels = {seat: level for seat in seats if (level := game.header.level_of(seat))}
    strict = [seat for seat, level in levels.items() if not is_for_a_child(points_a_turn(level))]
    if strict and not game.judge(word.letters for word in last.move.words).acceptable:
        return strict[0]
    return None


def is_reviewed_by_common_words(game: Game) -> bool:
    """Return whether a review of the game should keep to common words.

    It should if the computer is seated, all its seats play like people, and the lexicon marks its
    common words.
    """
    levels = game.header.levels
    is_gentle = bool(levels) and all(map(plays_like_a_person, levels))
    return is_gentle and game.lexicon().common_words is not None


def seating_warnings(game: Game) -> list[Finding]:
    """Warn of a level that cannot be reached, or that lacks a lexicon with common words.

    Raises UnreadableError if the computer is seated and has no lexicon to play with.
    """
    levels = game.header.levels
    if not levels:
        return []
    lexicon, best, found = game.lexicon(), best_pace(game.header.edition.language), []
    if lexicon.common_words is None and any(map(plays_like_a_person, levels)):
        found.append(finding("no-common", name=lexicon.name))
    if any((points_a_turn(level) or 0) > best for level in levels):
        found.append(finding("assumed/best-pace", points=best))
    return found


def meaning_of(game: Game, entry: Entry) -> "tuple[str, GlossedReading] | None":
    """Return an entry's word with its reading, if the computer played it and it has one."""
    if not (entry.event.kind == "play" and entry.move and game.header.level_of(entry.seat)):
        return None
    from ..lexicon.grounds import likeliest_reading

    word = entry.move.words[0].letters
    reading = likeliest_reading(game.lexicon(), word)
    return (game.header.edition.alphabet.text(word), reading) if reading else None


class Computer:
    """The computer player. It sees its own rack, the board and the scores, but no other tiles."""

    def __init__(self) -> None:
        self._kept: Repertoire | None = None

    def decide(self, game: Game) -> Event:
        """Return the computer's next turn or challenge. Call this only when `is_due` is true."""
        from ..search.levels import choose

        if (challenger := _challenger(game)) is not None:
            return Event("challenge", challenger, won=True)
        state, edition, seat = game.state, game.header.edition, game.state.on_turn
        level = game.header.level_of(seat)
        if not (state.deal and level):
            raise LookupError("the computer is not on turn")
        turn = choose(
            level,
            self._repertoire(game),
            state,
            state.deal.racks[seat],
            luck(state.deal.seed, "turn", state.turns),
            may_exchange=state.scoreless < _ROUNDS_OF_EXCHANGES * len(state.present),
        )
        if move := turn.move:
            square = Square(*divmod(move.start, edition.layout.size), move.down)
            return Event("play", seat, square=square, text=format_word(edition.alphabet, move.word))
        if turn.exchanged:
            return Event(
                "exchange", seat, text=edition.alphabet.text(turn.exchanged, brackets=True)
            )
        return Event("pass", seat)

    def answer(self, game: Game) -> Game:
        """Play the computer's seats, and return the game once a person is on turn or it is over."""
        while is_due(game):
            game = game.enter(self.decide(game))
        return game

    def _repertoire(self, game: Game) -> "Repertoire":
        """Return the searches, reused while the lexicon, edition and house words stay the same."""
        from ..search.repertoire import Repertoire

        house = {**_taken_off(game.state), **game.state.house}
        wanted = game.lexicon(), game.header.edition, house
        if self._kept is None or self._kept.made_for != wanted:
            self._kept = Repertoire(*wanted)
        return self._kept


def _taken_off(state: State) -> House:
    """Return the computer's words that were challenged off, as forbidden so it retries none."""
    from ..engine.fold import challenged_words

    return {
        word: False
        for entry in state.entries()
        if entry.event.won and entry.move and state.header.level_of(entry.payee)
        for word in challenged_words(state, entry.move, entry.event.text)
    }
