"""Works out which edition a file from another program was played with."""

import re

from ..engine.alphabet import AS_BLANK
from ..engine.edition import Edition
from ..engine.events import Header, Record
from ..engine.findings import IllegalError, UnreadableError
from ..engine.fold import replay
from ..engine.moves.board import Board
from ..engine.moves.notation import parse_word
from ..engine.moves.scoring import lay
from .edition import SUPER_EDITION, edition_codes, load_edition

_FIRST_LOOK, _SECOND_LOOK = 4, 30
_SUPER_BOARD, _SUPER_TILES = "SuperCrosswordGame", "english_super"
_STANDARD_BOARDS = ("", "standard", "standard15", "crosswordgame")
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
    """Return a game's tile set and lexicon as other programs name them.

    Either is None if it is a user's own file, and the lexicon also if the game names none.
    """
    edition = header.edition
    tile_set = edition.name.lower() if edition.code == edition.language else None
    if edition.code == SUPER_EDITION:
        tile_set = _SUPER_TILES
    return tile_set, header.lexicon if re.fullmatch(r"[\w+-]+", header.lexicon or "") else None


def board_name(edition: Edition) -> str | None:
    """Return what other programs call the edition's board, or None if it needs or has no name."""
    return _SUPER_BOARD if edition.code == SUPER_EDITION else None


def named_edition(tile_set: str = "", lexicon: str = "", board: str = "") -> str | None:
    """Return the code of the edition that a tile set, lexicon or board name implies, or None."""
    language = _named_language(tile_set, lexicon)
    is_super = board.lower() in (_SUPER_BOARD.lower(), "standard21")
    if language in ("en", None) and (is_super or (not board and tile_set.lower() == _SUPER_TILES)):
        return SUPER_EDITION
    return language


def _named_language(tile_set: str, lexicon: str) -> str | None:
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
    """Return the edition that has the record's letters and explains most of its scores.

    English is taken at once if its opening moves score right. Otherwise another edition must
    explain two more moves, or all of them, so that a slip is not put down to the language.
    """
    english = load_edition("en")
    if not _misfit(record, english, _FIRST_LOOK) and _spells(record, english):
        return english
    editions = list(map(load_edition, dict.fromkeys(["en", "lt", "de", "pl", *edition_codes()])))
    rivals = [edition for edition in editions if _spells(record, edition)] or editions
    misfits = [(_misfit(record, edition, _SECOND_LOOK), edition) for edition in rivals]
    least, best = min(misfits, key=lambda pair: pair[0])
    plays = sum(event.kind == "play" for event in record.events)
    clear = misfits[0][0] - least >= 2 or (not least and (plays > 2 or best.code == "lt"))
    return best if clear or rivals[0] is not english else english


def require_board(record: Record, name: str) -> None:
    """Refuse a record that names a board we lack, unless it plays as if on the standard one.

    Its moves can be judged only if they fit the standard board and score there as recorded.
    """
    if name.lower() in _STANDARD_BOARDS:
        return
    if record.header.edition.layout.symbols != load_edition("en").layout.symbols:
        return  # the edition has brought its own board
    state, stopped = replay(record)
    misfits = [
        entry.event.line
        for entry in state.entries()
        if entry.event.kind == "play"
        and (
            entry.written_points != entry.points
            or any(problem.reason != "wrong-rack" for problem in entry.problems)
        )
    ]
    if misfits or stopped:
        line = misfits[0] if misfits else stopped and stopped.line
        raise UnreadableError("gcg/board", name=name).located(line=line or None)


def _spells(record: Record, edition: Edition) -> bool:
    """Return whether the edition has a tile for each letter played, or the letter for a blank."""
    words = ".".join({event.text for event in record.events if event.square})
    try:
        tiles = parse_word(edition.alphabet, words, exact_case=True).tiles
    except IllegalError:
        return False
    return all(edition.counts[tile] for tile in set(tiles) if 0 < tile < AS_BLANK)


def _misfit(record: Record, edition: Edition, moves: int) -> int:
    """Return how many of the first moves score wrongly, plus two for each missing letter."""
    typed = "".join([(e.rack or "") + e.text for e in record.events if e.square])
    tiles = "".join(edition.alphabet.codes)
    missing = sum(char.isalpha() and char not in tiles for char in set(typed))
    board = before = Board.empty(edition)
    wrong = 0
    for index, event in enumerate(record.events):
        if event.won:
            board = before
        elif event.square and (moves := moves - 1) >= 0:
            try:
                word = parse_word(edition.alphabet, event.text, exact_case=True)
                move = lay(board, event.square, word.tiles)
            except IllegalError:  # none of the later moves is explained either
                later = sum(bool(e.square) for e in record.events[index + 1 :])
                wrong += 1 + min(moves, later)
                break
            wrong += event.score not in (None, move.score)
            before, board = board, board.after(move)
    return 2 * missing + wrong
