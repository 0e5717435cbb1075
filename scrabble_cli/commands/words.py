import time
from collections.abc import Iterable, Iterator

import click

from ..engine.findings import IllegalError, UnreadableError
from ..lexicon import query
from ..lexicon.lexicon import Lexicon
from ..referee.settings import Settings
from ..render.language import N_, _
from .base import Context, command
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
    settings: Settings,
    anagram: str | None,
    rack: str | None,
    match: str | None,
    length: int | None,
    hooks: str | None,
    as_json: bool,
) -> int:
    if not (anagram or rack or match or length or hooks):
        raise click.UsageError(_("Give --anagram, --from, --match, --length or --hooks."))
    lexicon = Context(settings, None).lexicon()
    try:
        found = _search(lexicon, anagram, rack, match, length, hooks)
    except IllegalError as error:
        raise UnreadableError(error.finding) from None
    code = NO
    for batch in _in_batches(map(lexicon.edition.alphabet.text, found)):
        code = YES
        if as_json:
            emit(*({"word": word} for word in batch))
        else:
            write_lines(batch)
    return code


def _search(
    lexicon: Lexicon,
    anagram: str | None,
    rack: str | None,
    match: str | None,
    length: int | None,
    hooks: str | None,
) -> Iterable[bytes]:
    """The narrowest condition lists the candidates, and the others filter them."""
    alphabet, size = lexicon.edition.alphabet, lexicon.edition.layout.size
    stocks = [alphabet.rack(tiles) for tiles in (anagram, rack) if tiles]
    lengths = [n for n in (length, len(stocks[0]) if anagram else None) if n is not None]
    shortest, longest = max([2, *lengths]), min([size, *lengths])
    pattern = None
    if match:
        from ..lexicon.pattern import Pattern

        pattern = Pattern(lexicon, match, longest)
    found: Iterable[bytes]
    if hooks:
        found = (
            w for w in query.hooks(lexicon, alphabet.spell(hooks)) if shortest <= len(w) <= longest
        )
    elif stocks:
        found = query.from_tiles(lexicon, stocks.pop(0), shortest, longest)
    else:
        found = query.walk(lexicon, shortest, longest, pattern.guide if pattern else None)
    if stocks:
        found = (word for word in found if all(query.fits_tiles(word, tiles) for tiles in stocks))
    return filter(pattern.matches, found) if pattern else found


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
