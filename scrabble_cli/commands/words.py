"""The `words` command lists the words of a lexicon that meet some conditions."""

import re
import time
from collections.abc import Iterator

import click

from ..engine.edition import MAX_BOARD
from ..engine.findings import UnreadableError
from ..lexicon.query import WordFilter, highest_first, points_of, search
from ..referee.equipment import Equipment
from ..render.language import N_, _
from .support.base import command, common_option, game_lexicon, open_subject
from .support.output import NO, YES, emit, write_lines

_FLUSH_SECONDS = 0.05


@command(
    "words",
    N_("Search the lexicon. Words come one a line, in alphabet order, and meet every condition."),
    """
    scrabble words --anagram 'LAAS?'
    scrabble words --from AIKNSTU --length 6
    scrabble words --match 'ŽĄS.*'
    scrabble words --hooks kova
    scrabble words --length 2-3 --common --sort points
    """,
)
@click.option("--anagram", metavar=N_("TILES"), help=N_("Words of all these tiles; ? is a blank."))
@click.option("--from", "rack", metavar=N_("TILES"), help=N_("Words of any of these tiles."))
@click.option("--match", metavar="REGEX", help=N_("Words that match this pattern whole."))
@click.option("--length", metavar="N", help=N_("Words of N tiles, or of a range such as 2-3."))
@click.option(
    "--hooks", metavar=N_("WORD"), help=N_("Words made by one letter before or after this.")
)
@common_option
@click.option(
    "--sort",
    type=click.Choice(["points", "length"]),
    help=N_("Put the most points, or the longest words, first."),
)
def words(
    equipment: Equipment,
    anagram: str | None,
    rack: str | None,
    match: str | None,
    length: str | None,
    hooks: str | None,
    common: bool,
    sort: str | None,
    as_json: bool,
) -> int:
    if not (anagram or rack or match or length or hooks or common):
        raise click.UsageError(_("Give --anagram, --from, --match, --length or --hooks."))
    wanted = WordFilter(anagram, rack, match, _lengths(length) if length else None, hooks, common)
    lexicon = game_lexicon(open_subject(equipment))
    found, text = search(lexicon, wanted), lexicon.edition.alphabet.text
    points = points_of(lexicon.edition, wanted)
    if sort:
        found = highest_first(found, points if sort == "points" else len)
    code = NO
    for batch in _in_batches(found):
        code = YES
        if as_json:
            emit(*({"word": text(word), "points": points(word)} for word in batch))
        else:
            write_lines(map(text, batch))
    return code


def _lengths(typed: str) -> range:
    """Parse a length or a range of lengths, such as `7`, `2-3`, `7-` or `-4`."""
    match = re.fullmatch(r"\s*([0-9]{0,4})\s*(?:([-–]|\.\.)\s*([0-9]{0,4}))?\s*", typed)
    if match and (match[1] or match[3]):
        shortest = int(match[1] or 1)
        longest = int(match[3] or max(shortest, MAX_BOARD)) if match[2] else shortest
        if 0 < shortest <= longest:
            return range(shortest, longest + 1)
    raise click.UsageError(_("--length takes a number of tiles, or a range such as 2-3."))


def _in_batches(found: Iterator[bytes]) -> Iterator[list[bytes]]:
    """Group words into batches by time, so that output streams without a flush for each word.

    If the search fails, the words found so far are yielded before its error is raised.
    """
    batch, due = [], 0.0
    try:
        for word in found:
            batch.append(word)
            if time.monotonic() > due:
                yield batch
                batch, due = [], time.monotonic() + _FLUSH_SECONDS
    except UnreadableError:
        yield batch
        raise
    if batch:
        yield batch
