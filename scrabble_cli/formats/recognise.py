"""Which edition a file from another program was played with."""

import re

from ..engine.board import Board
from ..engine.edition import Edition
from ..engine.events import Header, Record
from ..engine.findings import IllegalError
from ..engine.notation import parse_word
from ..engine.scoring import lay
from .edition import edition_codes, load_edition

_FIRST_LOOK, _SECOND_LOOK = 4, 30
_LEXICON_PREFIXES = {
    "en": "ENGLISH CSW NWL TWL OWL OTCWL OSW OSPD SOWPODS ENABLE ECWL CEL NSWL WOW COLLINS",
    "de": "RD DEUTSCH",
    "pl": "OSPS",
    "fr": "FRA ODS",
    "es": "FILE FISE",
    "ca": "DISC",
    "no": "NSF",
    "nl": "DSW",
    "sv": "SAOL",
}


def public_names(header: Header) -> tuple[str | None, str | None]:
    """A game's tile set and lexicon as other programs name them; None for a file of one's own."""
    edition = header.edition
    tile_set = edition.name.lower() if edition.code == edition.language else None
    return tile_set, header.lexicon if re.fullmatch(r"[\w+-]+", header.lexicon or "") else None


def named_edition(tile_set: str = "", lexicon: str = "") -> str | None:
    """The code of the edition that a tile set's or a lexicon's name gives away."""
    for name in filter(None, (tile_set.lower(), lexicon.lower())):
        stem = re.split("[^a-z]", name)[0].upper()
        for code, prefixes in _LEXICON_PREFIXES.items():
            if stem in prefixes.split():
                return code
        for code in edition_codes():
            if stem.lower() in (code, load_edition(code).name.lower()):
                return code
    return None


def likeliest_edition(record: Record) -> Edition:
    """The edition that has the record's letters and explains most of its scores.

    English is taken at once if its opening moves score right. Otherwise another edition must
    explain two more moves, or all of them, so that a slip is not put down to the language.
    """
    english = load_edition("en")
    if not _misfit(record, english, _FIRST_LOOK):
        return english
    rivals = map(load_edition, dict.fromkeys(["en", "lt", "de", "pl", *edition_codes()]))
    misfits = [(_misfit(record, edition, _SECOND_LOOK), edition) for edition in rivals]
    least, best = min(misfits, key=lambda pair: pair[0])
    plays = sum(event.kind == "play" for event in record.events)
    clear = misfits[0][0] - least >= 2 or (not least and (plays > 2 or best.code == "lt"))
    return best if clear else english


def _misfit(record: Record, edition: Edition, moves: int) -> int:
    """How many of the first moves score wrongly, and twice as much for each missing letter."""
    typed = "".join([(e.rack or "") + e.text for e in record.events if e.square])
    tiles = "".join(edition.alphabet.codes)
    missing = sum(char.isalpha() and char not in tiles for char in set(typed))
    board = before = Board.empty(edition)
    wrong = 0
    for event in record.events:
        if event.won:
            board = before
        elif event.square and (moves := moves - 1) >= 0:
            try:
                word = parse_word(edition.alphabet, event.text, exact_case=True)
                move = lay(board, event.square, word.tiles)
            except IllegalError:
                break
            wrong += event.score not in (None, move.score)
            before, board = board, board.after(move)
    return 2 * missing + wrong
