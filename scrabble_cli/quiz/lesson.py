"""Chooses the order of a quiz's questions, and sums up a learner's progress."""

import itertools
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from .progress import Progress
from .questions import Deck, Question


class Stats(NamedTuple):
    """A learner's cards and those of them that are due, each counted by kind."""

    cards: Counter[str]
    due: Counter[str]
    answers: int
    correct: int
    next_due: datetime | None
    """This is when the first card that is not due yet will be."""


def questions(deck: Deck, progress: Progress, now: datetime) -> Iterator[Question]:
    """Yield the cards that are due, then the new ones, and then the rest, soonest due first."""
    times = {card: due for (kind, card), due in progress.due_times().items() if kind == deck.kind}
    cards = itertools.chain(
        (card for card, due in times.items() if due <= now),
        (card for card in deck.cards() if card not in times),
        (card for card, due in times.items() if due > now),
    )
    return filter(None, map(deck.question, cards))


def stats_of(progress: Progress, now: datetime) -> Stats:
    times = progress.due_times()
    return Stats(
        Counter(kind for kind, _card in times),
        Counter(kind for (kind, _card), due in times.items() if due <= now),
        len(progress.answers),
        sum(answer.correct for answer in progress.answers),
        next((due for due in times.values() if due > now), None),
    )
