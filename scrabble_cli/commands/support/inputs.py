"""Words and moves, from the arguments or from standard input."""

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
"""In a pipe of the older Windows shells."""


def _require_free_input(taken: bool) -> None:
    if taken:
        raise click.UsageError(_("Standard input can be read only once."))


def word_batches(arguments: Sequence[str], encoding: str, input_taken: bool) -> Iterator[list[str]]:
    """Words as they arrive. None at all is an error."""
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
    data = read_bytes(path)
    if _ACCENTS_BECOME_QUESTION_MARKS and path == "-" and b"?" in data and data.isascii():
        line = data.count(b"\n", 0, data.index(b"?")) + 1
        warn([finding("windows-pipe").at(line)], "-")
    return data


def piped_lines(encoding: str) -> Iterator[tuple[int, str]]:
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
    """Judge piped lines, going on past bad ones. Returns the worst exit code; None for no lines."""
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
    """Judge the move in the arguments, or each line of standard input for `-`."""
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
