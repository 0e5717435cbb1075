"""Asks a player's costliest turns again, and scores each answer against the best move."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.events import Header
from ..formats.log.players import name_key
from ..referee.game import Game
from ..referee.game_files import OpenedGame
from ..search.adviser import Adviser
from ..search.moves.move import FoundMove
from ..search.past_turns import PastTurn, past_turns
from ..session.keyboard import as_letters, as_move
from .questions import Kind, Mark, Question

_MOST_ANSWERS = 5


class MissedTurn(NamedTuple):
    """A turn that could have scored more. `game` is as it stood before the turn."""

    file: str
    game: Game
    past: PastTurn
    best: list[FoundMove]
    """These moves all have the best score."""

    @property
    def cost(self) -> int:
        return self.best[0].score - self.past.points


def seats_of(header: Header, learner: str) -> list[int]:
    """Return the learner's seat if they played, or with no name the seats of all the people."""
    return [
        seat
        for seat, name in enumerate(header.players)
        if (name_key(name) == name_key(learner) if learner else not header.level_of(seat))
    ]


def missed_turns(opened: OpenedGame, learner: str, common: bool) -> Iterator[MissedTurn]:
    """Yield the learner's turns in which the same tiles could have scored more."""
    report, _lexicon = opened.audit()
    game = Game(report.state, opened.equipment, opened.folder)
    game.require_board()
    house, seats = report.state.house, seats_of(game.header, learner)
    adviser = Adviser(game.lexicon(), game.header.edition, house, common)
    for past in past_turns(report):
        if past.entry.seat in seats and (moves := adviser.moves(past.situation, _MOST_ANSWERS)):
            before = past.before.copy()
            before.house = house
            best = [move for move in moves if move.score == moves[0].score]
            turn = MissedTurn(opened.path, game._replace(state=before), past, best)
            if turn.cost > 0:
                yield turn


class Moves:
    """A deck of turns, costliest first. A card is a position, so it outlives a file's name."""

    kind: Kind = "moves"

    def __init__(self, turns: list[MissedTurn]) -> None:
        self._turns = {_card(turn): turn for turn in sorted(turns, key=lambda turn: -turn.cost)}

    def cards(self) -> Iterator[str]:
        return iter(self._turns)

    def question(self, card: str) -> Question | None:
        if (turn := self._turns.get(card)) is None:
            return None
        edition = turn.game.header.edition
        answers = [move.notation(edition) for move in turn.best]
        words = dict.fromkeys(move.letters for move in turn.best)
        rack = edition.alphabet.text(turn.past.situation.rack)
        return Question(card, rack, answers, list(words), turn)

    def mark(self, question: Question, typed: str) -> Mark:
        """Score a move. A word with no square goes where it scores most."""
        turn, words = self._turns[question.card], typed.split()
        edition = turn.game.header.edition
        if not words:
            return Mark(False)
        move_typed = as_move(edition, words) or as_move(edition, words[1::-1])
        square, word, *_score = move_typed or ["", as_letters(edition, words[0])]
        if found := _best_play(turn, square, word):
            return Mark(found.score >= turn.best[0].score, score=found.score)
        if not square:
            return Mark(False, [edition.alphabet.upper(word)])
        move = turn.game.score(f"{square} {word}", turn.past.situation.rack).move
        if invalid := turn.game.judge(made.letters for made in move.words).invalid:
            return Mark(False, [verdict.word for verdict in invalid])
        return Mark(move.score >= turn.best[0].score, score=move.score)


def _best_play(turn: MissedTurn, square: str, word: str) -> FoundMove | None:
    """Return the best legal move that spells a word, with any blanks, from a square if given."""
    edition = turn.game.header.edition
    letters = edition.alphabet.try_spell(word.replace("?", ""))
    every = Adviser(turn.game.lexicon(), edition, turn.game.state.house).moves(
        turn.past.situation, 0
    )
    for move in every:
        if move.letters == letters and square.upper() in ("", move.notation(edition).split()[0]):
            return move
    return None


def _card(turn: MissedTurn) -> str:
    situation = turn.past.situation
    return hashlib.sha256(situation.board.cells + bytes(sorted(situation.rack))).hexdigest()[:16]
