"""Gives `words` and `quiz` the options that choose words from a lexicon."""

import functools
import re
from collections.abc import Callable
from typing import Any

import click

from ...engine.edition import MAX_BOARD
from ...engine.findings import finding
from ...lexicon.query import WordFilter
from ...render.language import N_, _
from .base import common_option
from .output import warn

_OPTIONS = [
    click.option(
        "--anagram", metavar=N_("TILES"), help=N_("Words of all these tiles; ? is a blank.")
    ),
    click.option("--from", "rack", metavar=N_("TILES"), help=N_("Words of any of these tiles.")),
    click.option(
        "--match",
        multiple=True,
        metavar="REGEX",
        help=N_("Words that match this pattern whole. It may be repeated."),
    ),
    click.option("--length", metavar="N", help=N_("Words of N tiles, or of a range such as 2-3.")),
    click.option(
        "--hooks", metavar=N_("WORD"), help=N_("Words made by one letter before or after this.")
    ),
    common_option,
]


def condition_options(function: Callable[..., int]) -> Callable[..., int]:
    """Add the options to a command, whose function gets them together as `wanted`."""

    @functools.wraps(function)
    def with_filter(
        *arguments: Any,
        anagram: str | None,
        rack: str | None,
        match: tuple[str, ...],
        length: str | None,
        hooks: str | None,
        common: bool,
        **others: Any,
    ) -> int:
        patterns, lengths = tuple(filter(None, match)), _lengths(length) if length else None
        for pattern in patterns:
            _hint_if_wildcards(pattern)
        wanted = WordFilter(anagram or None, rack or None, patterns, lengths, hooks or None, common)
        return function(*arguments, wanted=wanted, **others)

    return functools.reduce(lambda built, option: option(built), reversed(_OPTIONS), with_filter)


def _lengths(typed: str) -> range:
    """Parse a length or a range of lengths, such as `7`, `2-3`, `7-` or `-4`."""
    match = re.fullmatch(r"\s*([0-9]{0,4})\s*(?:([-–]|\.\.)\s*([0-9]{0,4}))?\s*", typed)
    if match and (match[1] or match[3]):
        shortest = int(match[1] or 1)
        longest = int(match[3] or max(shortest, MAX_BOARD)) if match[2] else shortest
        if 0 < shortest <= longest:
            return range(shortest, longest + 1)
    raise click.UsageError(_("--length takes a number of tiles, or a range such as 2-3."))


def _hint_if_wildcards(pattern: str) -> None:
    """Warn of a pattern that has only letters, ? and *, as the wildcards of a file's name do."""
    if re.fullmatch(r"[\w?*]+", pattern) and not pattern.isalnum():
        meant = pattern.replace("?", ".").replace("*", ".*")
        warn([finding("pattern/wildcards", text=pattern, pattern=meant)])
