import time
from collections.abc import Iterator

import click

from ..engine.findings import UnreadableError
from ..lexicon.query import Wanted, search
from ..referee.equipment import Equipment
from ..render.language import N_, _
from .base import command, game_lexicon, open_subject
from .output import NO, YES, emit, write_lines

_FLUSH_SECONDS = 0.05


@command(
    "words",
    N_("Search the lexicon. Words come one a line, in alphabet order, and meet every condition."),
    """
    scrabble words --anagram 'LAAS?'
    scrabble words --from AIKNSTU --length 6
    scrabble words --match 'ŽĄS.*'
    scrabble words --hooks kova
    scrabble words --length 2
    """,
)
@click.option("--anagram", metavar=N_("TILES"), help=N_("Words of all these tiles; ? is a blank."))
@click.option("--from", "rack", metavar=N_("TILES"), help=N_("Words of any of these tiles."))
@click.option("--match", metavar="REGEX", help=N_("Words that match this pattern whole."))
@click.option("--length", type=click.IntRange(min=1), metavar="N", help=N_("Words of N tiles."))
@click.option(
    "--hooks", metavar=N_("WORD"), help=N_("Words made by one letter before or after this.")
)
def words(
    equipment: Equipment,
    anagram: str | None,
    rack: str | None,
    match: str | None,
    length: int | None,
    hooks: str | None,
    as_json: bool,
) -> int:
    if not (anagram or rack or match or length or hooks):
        raise click.UsageError(_("Give --anagram, --from, --match, --length or --hooks."))
    lexicon = game_lexicon(open_subject(equipment))
    found = search(lexicon, Wanted(anagram, rack, match, length, hooks))
    code = NO
    for batch in _in_batches(map(lexicon.edition.alphabet.text, found)):
        code = YES
        if as_json:
            emit(*({"word": word} for word in batch))
        else:
            write_lines(batch)
    return code


def _in_batches(found: Iterator[str]) -> Iterator[list[str]]:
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
