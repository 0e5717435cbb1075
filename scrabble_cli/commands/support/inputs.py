"""Reads words and moves from the arguments or from standard input."""

import os
from collections.abc import Callable, Iterator, Sequence

import click

from ...engine.findings import IllegalError, ScrabbleError, UnreadableError, finding
from ...files.text import (
    one_line,
    open_input,
    read_bytes,
    stream_lines,
    stream_text,
    tidy,
    without_number,
)
from ...render.language import _
from .output import CANNOT_JUDGE, emit, report_error, report_refusal, warn

_ACCENTS_BECOME_QUESTION_MARKS = os.name == "nt"
"""The older Windows shells replace an accented letter in a pipe with `?`, which means a blank."""


def _require_free_input(taken: bool) -> None:
    if taken:
        raise click.UsageError(_("Standard input can be read only once."))


def word_batches(arguments: Sequence[str], encoding: str, input_taken: bool) -> Iterator[list[str]]:
    """Yield lists of words as they arrive, and raise a usage error if there are no words at all.

    The argument `-` reads standard input, unless `input_taken` says that it is already in use.
    """
    count = 0
    for argument in arguments:
        pieces: Iterator[str] = iter([argument])
        if argument == "-":
            _require_free_input(input_taken)
            pieces = stream_text(open_input("-"), encoding, whole_lines=False)
        try:
            for piece in pieces:
                words = tidy(piece, compose=False).split()
                if argument == "-" and ("." in piece or ")" in piece):
                    words = [word for word in words if not _is_line_number(word)]
                count += len(words)
                yield words
        except ScrabbleError as error:
            raise error.located("-") from None
    if not count:
        raise click.UsageError(_("Give at least one word, or - to read them from standard input."))


def _is_line_number(word: str) -> bool:
    return word[-1] in ".)" and word[:-1].isdigit()


def whole_input(path: str) -> bytes:
    """Return the bytes of a file or of `-`, and warn if a piped `?` may be a lost accent."""
    data = read_bytes(path)
    if _ACCENTS_BECOME_QUESTION_MARKS and path == "-" and b"?" in data and data.isascii():
        line = data.count(b"\n", 0, data.index(b"?")) + 1
        warn([finding("windows-pipe").at(line)], "-")
    return data


def piped_lines(encoding: str) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines of standard input, and warn if a `?` may be a lost accent."""
    try:
        for number, line in stream_lines(open_input("-"), encoding):
            if _ACCENTS_BECOME_QUESTION_MARKS and "?" in line:
                warn([finding("windows-pipe").at(number)], "-")
            yield number, line
    except ScrabbleError as error:
        raise error.located("-") from None


def judge_each(
    lines: Iterator[tuple[int, str]], judge: Callable[[str], None], as_json: bool
) -> int | None:
    """Judge each line that is not a comment, reporting the bad ones and going on past them.

    Return the worst exit code, or None if there was no line to judge.
    """
    worst = None
    for number, line in lines:
        if line.startswith("#"):
            continue
        worst = worst or 0
        try:
            judge(line)
        except IllegalError as error:
            worst = max(worst, report_refusal(line, error, as_json))
        except UnreadableError as error:
            if as_json:
                from ...render.objects import refusal_object

                emit(refusal_object(line, error.finding) | {"reason": "unreadable"})
            report_error(error if error.source else error.located("-", number))
            worst = CANNOT_JUDGE
    return worst


def judge_moves(
    arguments: Sequence[str],
    judge: Callable[[str], None],
    as_json: bool,
    encoding: str,
    input_taken: bool,
) -> int:
    """Judge the move in the arguments, or each piped line for `-`, and return the exit code."""
    text = one_line(" ".join(arguments))
    code = None
    if text == "-":
        _require_free_input(input_taken)
        code = judge_each(piped_lines(encoding), lambda line: judge(without_number(line)), as_json)
    elif text:
        try:
            judge(text)
            code = 0
        except IllegalError as error:
            code = report_refusal(text, error, as_json)
    if code is None:
        raise click.UsageError(
            _("Give a move, such as 8D WORD, or - to read moves from standard input.")
        )
    return code
