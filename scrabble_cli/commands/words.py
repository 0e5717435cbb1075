"""The `words` command lists the words of a lexicon that meet some conditions."""

import itertools
import sys
import time
from collections.abc import Callable, Iterator

import click

from ..engine.findings import UnreadableError
from ..lexicon.lexicon import Lexicon
from ..lexicon.query import WordFilter, highest_first, points_of, search
from ..referee.equipment import Equipment
from ..render.language import N_, _
from ..render.style import say
from .support.base import at_most_one, command, game_lexicon, open_subject
from .support.conditions import condition_options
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
    scrabble words --length 7 --common --sort probability --top 100 --details
    scrabble words --length 2 --to html > two.html
    """,
)
@condition_options
@click.option(
    "--sort",
    type=click.Choice(["points", "length", "probability"]),
    help=N_("Put first the most points, the longest words, or the likeliest to be drawn."),
)
@click.option("--top", type=click.IntRange(min=1), metavar="N", help=N_("Give only the first N."))
@click.option(
    "--details", is_flag=True, help=N_("Add each word's hooks, tiles, draws and meaning.")
)
@click.option("--to", type=click.Choice(["html"]), help=N_("Make a sheet to print."))
def words(
    equipment: Equipment,
    wanted: WordFilter,
    sort: str | None,
    top: int | None,
    details: bool,
    to: str | None,
    as_json: bool,
) -> int:
    if wanted == WordFilter():
        raise click.UsageError(_("Give --anagram, --from, --match, --length or --hooks."))
    at_most_one(to=to, json=as_json)
    lexicon = game_lexicon(open_subject(equipment))
    found, text = search(lexicon, wanted), lexicon.edition.alphabet.text
    points = points_of(lexicon.edition, wanted)
    if sort == "probability":
        from ..lexicon.study import combinations_in

        found = highest_first(found, combinations_in(lexicon.edition))
    elif sort:
        found = highest_first(found, points if sort == "points" else len)
    found = itertools.islice(found, top and min(top, sys.maxsize))
    if to:
        return _print_sheet(lexicon, found)
    if details:
        return _print_details(lexicon, found, wanted, points if as_json else None)
    code = NO
    for batch in _in_batches(found):
        code = YES
        if as_json:
            emit(*({"word": text(word), "points": points(word)} for word in batch))
        else:
            write_lines(map(text, batch))
    return code


def _print_details(
    lexicon: Lexicon,
    found: Iterator[bytes],
    wanted: WordFilter,
    points: Callable[[bytes], int] | None,
) -> int:
    """Print each word's details, as JSON if there is a function for its `points`."""
    from ..lexicon.grounds import GlossedReading
    from ..lexicon.study import details_in
    from ..render.objects import details_object
    from ..render.text.grounds import credit_lines
    from ..render.text.study import details_heading, details_line

    edition, details_of, code = lexicon.edition, details_in(lexicon), NO
    longest = min(wanted.lengths.stop - 1, edition.layout.size) if wanted.lengths else 8
    width = max(longest, len(_("Tiles")), len(_("Word")))
    by_source: dict[str, GlossedReading] = {}
    for batch in _in_batches(found):
        listed = list(map(details_of, batch))
        if points:
            emit(*(details_object(edition, own) | {"points": points(own.word)} for own in listed))
        elif listed:
            heading = [details_heading(width)] if code == NO else []
            say(*heading, *(details_line(edition, own, width) for own in listed))
            readings = (own.reading for own in listed if own.reading)
            by_source |= {
                reading.meaning.source: reading for reading in readings if reading.meaning
            }
        code = YES
    write_lines(credit_lines(by_source.values()))
    return code


def _print_sheet(lexicon: Lexicon, found: Iterator[bytes]) -> int:
    from ..lexicon.study import details_in
    from ..render.export.study_sheet import MOST_WORDS, study_sheet

    listed = list(itertools.islice(found, MOST_WORDS + 1))
    if len(listed) > MOST_WORDS:
        raise UnreadableError("limit/found", limit=MOST_WORDS)
    if listed:
        sys.stdout.write(study_sheet(lexicon, list(map(details_in(lexicon), listed))))
    return YES if listed else NO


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
