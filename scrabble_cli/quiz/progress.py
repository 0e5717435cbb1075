"""Keeps a learner's answers in a file, and works out from them when each card is due.

The file is JSON Lines: a heading with the format's version, and then a line for each answer. No
schedule is stored, so the answers stay good whatever becomes of the lexicon or the scheduler.
"""

import hashlib
import json
import os
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from ..engine.findings import UnreadableError
from ..files.folders import data_folder, make_folder
from ..files.saving import locked, save
from ..files.text import file_error
from ..formats.log.players import name_key
from ..lexicon.lexicon import Lexicon

FORMAT = 1
_AT_ONCE = (timedelta(0),)
_SCHEDULER = Scheduler(learning_steps=_AT_ONCE, relearning_steps=_AT_ONCE, enable_fuzzing=False)
"""A card that was missed is due at once, and one that was known is due in some days."""


class Answer(NamedTuple):
    """One line of the file. Its `time` is in seconds since 1970."""

    kind: str
    card: str
    correct: bool
    time: int


def progress_file(learner: str, lexicon: Lexicon) -> str:
    """Return the file of a learner and a lexicon. A lexicon goes by its name, not by its words."""
    owner = name_key(learner), os.path.basename(lexicon.name).casefold(), lexicon.about["edition"]
    readable = "-".join(re.findall(r"[a-z0-9]+", " ".join(owner[:2])))[:60]
    digest = hashlib.sha256(json.dumps(owner).encode()).hexdigest()[:8]
    return os.path.join(data_folder(), "quiz", f"{readable}-{digest}.jsonl")


class Progress:
    """A learner's answers. If the file is damaged, methods raise UnreadableError and leave it."""

    def __init__(self, path: str) -> None:
        self.path, self._data = path, b""
        self.answers: list[Answer] = []
        self._cards: dict[tuple[str, str], Card] = {}
        self._catch_up()

    def due_times(self) -> dict[tuple[str, str], datetime]:
        """Return when each card is next due, soonest first, by its kind and its name."""
        return dict(sorted(((key, c.due) for key, c in self._cards.items()), key=lambda p: p[1]))

    def record(self, answer: Answer) -> None:
        """Save an answer, after any that another quiz has saved meanwhile."""
        make_folder(os.path.dirname(self.path))
        with locked(self.path):
            self._catch_up()
            earlier = self._data or _line({"format": FORMAT})
            save(self.path, earlier.removesuffix(b"\n") + b"\n" + _line(answer._asdict()))
            self._catch_up()

    def _catch_up(self) -> None:
        """Read the lines that are new in the file, or all of them if it has been replaced."""
        try:
            data = Path(self.path).read_bytes()
        except FileNotFoundError:
            data = b""
        except OSError as error:
            raise file_error(error, self.path) from None
        else:
            self._check_heading(data.partition(b"\n")[0])
        if not (self._data and data.startswith(self._data)):
            self._data, self.answers, self._cards = data.partition(b"\n")[0], [], {}
        lines = data[len(self._data) :].split(b"\n")
        for number, line in enumerate(lines, self._data.count(b"\n") + 1):
            if line.strip():
                self._take(line, number)
        self._data = data

    def _check_heading(self, line: bytes) -> None:
        match self._parsed(line, 1):
            case {"format": int(version)} if version > FORMAT:
                raise UnreadableError("newer-format", version=version).located(self.path)
            case {"format": 1}:
                return
        raise self._damaged(1)

    def _take(self, line: bytes, number: int) -> None:
        """Add a line's answer, and schedule its card."""
        match self._parsed(line, number):
            case {
                "kind": str(kind),
                "card": str(name),
                "correct": bool(correct),
                "time": int(time),
            } if 0 <= time < 2**34:
                self.answers.append(Answer(kind, name, correct, time))
            case _:
                raise self._damaged(number)
        card, when = self._cards.get((kind, name)) or Card(0), datetime.fromtimestamp(time, UTC)
        rating = Rating.Good if correct else Rating.Again
        self._cards[kind, name], _log = _SCHEDULER.review_card(card, rating, when)

    def _parsed(self, line: bytes, number: int) -> object:
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            raise self._damaged(number) from None

    def _damaged(self, line: int) -> UnreadableError:
        return UnreadableError("quiz/damaged").located(self.path, line)


def _line(fields: dict[str, object]) -> bytes:
    return json.dumps(fields, ensure_ascii=False).encode() + b"\n"
