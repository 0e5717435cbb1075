"""Writes results to standard output, and warnings, errors and progress to standard error."""

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

import click

from ...engine.findings import Finding, IllegalError, ScrabbleError
from ...render.language import _, ngettext
from ...render.style import harmless, paint, say

if TYPE_CHECKING:
    from ...engine.state import State
    from ...lexicon.lexicon import Lexicon

YES, NO, CANNOT_JUDGE = 0, 1, 2
"""These are the exit codes."""


def emit(*objects: dict[str, Any]) -> None:
    """Print each object as one line of JSON."""
    from ...render.objects import dumps

    write_lines(map(dumps, objects))


def write_lines(lines: Iterable[str]) -> None:
    """Print plain lines and flush them together, so that a pipe's reader gets the batch at once."""
    sys.stdout.write("".join([f"{line}\n" for line in lines]))
    sys.stdout.flush()


def complain(text: str) -> None:
    """Print text to standard error, without colour or control characters."""
    sys.stderr.write(f"{harmless(click.unstyle(text))}\n")


def warn(warnings: Iterable[Finding], source: str | None = None) -> None:
    for warning in warnings:
        from ...render.messages.sentences import located_sentence

        complain(_("Warning: {message}").format(message=located_sentence(warning, source)))


def remind_of_hints(state: "State") -> None:
    """Remind the user that the rules forbid aids in play, or refuse if the game bans hints."""
    from ...referee.game import hint_reminder

    if reminder := hint_reminder(state):
        from ...render.messages.sentences import sentence

        complain(sentence(reminder))


def report_error(error: ScrabbleError) -> int:
    """Print an error, and return its exit code."""
    from ...render.messages.sentences import error_text

    complain(_("Error: {message}").format(message=error_text(error)))
    return NO if isinstance(error, IllegalError) else CANNOT_JUDGE


def report_refusal(typed: str, error: IllegalError, as_json: bool) -> int:
    """Print why the rules refuse what was typed, and return `NO`.

    A refusal is a result and not an error, so it goes to standard output.
    """
    from ...render.messages.sentences import error_text, overrule_hint
    from ...render.objects import refusal_object

    facts, lead = error.finding.facts, f"{typed}: " if typed else ""
    if as_json:
        emit(refusal_object(typed, error.finding))
    else:
        say(f"{paint('✗', 'bad')} {lead}{error_text(error)}")
        if "lexicon" in facts and error.reason != "forbidden":
            say(overrule_hint(facts["word"]))
    return NO


def progress_bar(items: Iterable[Any], total: int | None) -> Iterable[Any]:
    """Wrap items in a progress bar, which shows on a terminal if the work takes over a moment."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, total=total, delay=0.2, leave=False, unit="", unit_scale=total is None)


@contextlib.contextmanager
def progress_by_share() -> Iterator[Callable[[float], None]]:
    """Provide a function to call with the share of work done. Its first call starts the bar."""
    bars: list[Any] = []

    def advance(share: float) -> None:
        if not bars and sys.stderr.isatty():
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # Start no thread, since workers may be forked.
            bars.append(tqdm(total=1, delay=0.2, leave=False, bar_format="{l_bar}{bar}|"))
        for bar in bars:
            bar.update(min(1, share) - bar.n)

    try:
        yield advance
    finally:
        for bar in bars:
            bar.close()


def word_count(count: int) -> str:
    """Return a count such as "12 345 words", with its thousands set apart by spaces."""
    return ngettext("{n} word", "{n} words", count).replace(
        str(count), f"{count:,}".replace(",", " ")
    )


def report_compiled(lexicon: "Lexicon") -> None:
    """Report a newly compiled lexicon's size, what was left out, and any sign of trouble."""
    about = lexicon.about
    complain(
        _("Compiled {name}: {words}.").format(name=lexicon.name, words=word_count(about["words"]))
    )
    reasons = {
        "capitals": _("Entries skipped as names, for their capital: {count}."),
        "letters": _("Entries skipped for a character that has no tile: {count}."),
        "length": _("Entries skipped as too short or too long: {count}."),
        "definitions": _("Definitions left out, past the limit of 64 MB: {count}."),
        "exceptions": _("Entries refused as names, abbreviations and the like: {count}."),
        "marks": _("Words taken without the mark after them, such as # or +: {count}."),
        "further-words": _(
            "Only the first word of a line is playable. Further words, read as its definition:"
            " {count}."
        ),
    }
    for reason, count in about["skipped"].items():
        complain(reasons[reason].format(count=count))
    if about["unexpanded"]:
        message = _("Warning: words that need these Hunspell features are missing: {features}.")
        complain(message.format(features=", ".join(about["unexpanded"])))
    if about["words"] >= 1000 and len(about["unused_letters"].split()) >= 3:
        message = _(
            "Warning: no word has any of {letters}. Is the list in another language than the"
            " edition {edition}? Choose its own with --edition."
        )
        complain(message.format(letters=about["unused_letters"], edition=lexicon.edition.code))
