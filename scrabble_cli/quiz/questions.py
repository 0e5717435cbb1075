"""Defines a quiz's questions, their marks, and the decks that they come from."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from .moves import MissedTurn

Kind = Literal["anagrams", "hooks", "words", "moves"]


class Question(NamedTuple):
    """One question. Its `card` names it in a learner's progress, and stays the same for ever."""

    card: str
    text: str
    answers: list[str]
    words: list[bytes]
    """These words' meanings are shown with the answers."""
    turn: "MissedTurn | None" = None


class Mark(NamedTuple):
    """The verdict on an answer, with what was `wrong` in it and which answers were `missed`."""

    correct: bool
    wrong: Sequence[str] = ()
    missed: Sequence[str] = ()
    score: int | None = None
    """A move that was given as an answer scores this much."""


class Deck(Protocol):
    """All the questions of one kind that some conditions allow."""

    @property
    def kind(self) -> Kind: ...

    def cards(self) -> Iterator[str]:
        """Yield the cards in the order in which they are first asked."""

    def question(self, card: str) -> Question | None:
        """Return a card's question, or None if the card is not in this deck."""

    def mark(self, question: Question, typed: str) -> Mark:
        """Mark an answer. Raises ScrabbleError for one that is no answer, such as a slip."""
