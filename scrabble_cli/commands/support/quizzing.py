"""Runs a quiz on a terminal or on piped answers, and saves each answer as it is marked."""

import contextlib
import itertools
import sys
import time
from collections.abc import Iterator
from datetime import UTC, datetime

from ...engine.findings import ScrabbleError
from ...files.text import open_input, split_lines, stream_text, tidy
from ...lexicon.grounds import GlossedReading, likeliest_reading
from ...lexicon.lexicon import Lexicon
from ...quiz.lesson import questions
from ...quiz.progress import Answer, Progress, progress_file
from ...quiz.questions import Deck, Mark, Question
from ...render.language import _
from ...render.messages.sentences import error_text
from ...render.objects import Json, meaning_object
from ...render.style import say
from ...render.text.grounds import credit_lines
from ...tui import quiz_text
from .output import NO, YES, complain, emit, warn


def run_quiz(deck: Deck, lexicon: Lexicon, learner: str, count: int | None, as_json: bool) -> int:
    """Ask up to `count` questions until the answers end. Return `NO` if there is none to ask."""
    progress = Progress(progress_file(learner, lexicon))
    asked = itertools.islice(questions(deck, progress, datetime.now(UTC)), count)
    if (first := next(asked, None)) is None:
        complain(_("There is nothing to ask: no word or turn meets these conditions."))
        return NO
    is_a_person = bool(sys.stdin and sys.stdin.isatty())
    lines = _typed_lines() if is_a_person else _piped_lines(lexicon.edition.encoding)
    tell = say if not as_json else _tell_aside if is_a_person else lambda *_lines: None
    tell(*quiz_text.instructions(deck.kind)[: 2 if is_a_person else 1])
    marks: list[Mark] = []
    shown: list[GlossedReading | None] = []
    for number, question in enumerate(itertools.chain([first], asked), 1):
        tell(*quiz_text.question_lines(deck.kind, number, question))
        if (mark := _next_mark(deck, question, lines, is_a_person)) is None:
            break
        progress.record(Answer(deck.kind, question.card, mark.correct, int(time.time())))
        readings = [likeliest_reading(lexicon, word) for word in question.words]
        marks.append(mark)
        shown += readings
        tell(*quiz_text.mark_lines(lexicon, question, mark, readings))
        if as_json:
            emit({"kind": deck.kind} | _object(lexicon, question, mark, readings))
    if marks:
        right = sum(mark.correct for mark in marks)
        tell("", quiz_text.tally_line(right, len(marks)), *credit_lines(shown))
    return YES


def _tell_aside(*lines: str) -> None:
    complain("\n".join(lines))


def _typed_lines() -> Iterator[str]:
    from ...tui.dialogue import asker

    ask = asker()
    with contextlib.suppress(EOFError):
        while True:
            yield tidy(ask("> "))


def _piped_lines(encoding: str) -> Iterator[str]:
    """Yield every line of standard input. An empty one is an answer too."""
    for piece in stream_text(open_input("-"), encoding):
        yield from (line.strip() for line in split_lines(tidy(piece)))


def _next_mark(
    deck: Deck, question: Question, lines: Iterator[str], asks_again: bool
) -> Mark | None:
    """Mark the next answer, or return None at the end. A person may mend a slip, and a pipe not."""
    for typed in lines:
        try:
            return deck.mark(question, typed)
        except ScrabbleError as error:
            if not asks_again:
                warn([error.finding])
                return Mark(False)
            complain(f"{error_text(error)} {_('Try again.')}")
    return None


def _object(
    lexicon: Lexicon, question: Question, mark: Mark, readings: list[GlossedReading | None]
) -> Json:
    words = map(lexicon.edition.alphabet.text, question.words)
    row: Json = {
        "question": question.text,
        "answers": question.answers,
        "correct": mark.correct,
        "wrong": list(mark.wrong),
        "missed": list(mark.missed),
        "meanings": [
            {"word": word} | meaning_object(reading.meaning)
            for word, reading in zip(words, readings, strict=True)
            if reading and reading.meaning
        ],
    }
    if turn := question.turn:
        row |= {"file": turn.file, "turn": turn.past.entry.turn, "score": mark.score}
        row |= {"top_score": turn.best[0].score, "played_score": turn.past.points}
    return row
