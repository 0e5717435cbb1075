"""The `score` command scores a move, without looking up its words or recording it."""

import click

from ..engine.alphabet import RACK_TILES_OF
from ..engine.edition import Edition
from ..engine.findings import IllegalError, UnreadableError
from ..engine.moves.board import Board, Move, Word
from ..engine.moves.notation import THROUGH, format_word, parse_word, split_move
from ..engine.moves.placement import missing_from, read_rack
from ..referee.equipment import Equipment
from ..referee.game import Game
from ..render.language import N_, _
from ..render.style import say
from .support.base import (
    board_option,
    command,
    game_option,
    open_subject,
    rack_option,
    warn_of_doubts,
)
from .support.inputs import judge_moves
from .support.output import emit, warn


@command(
    "score",
    N_(
        "Score a move, word by word. The placement is checked, the dictionary is not, and"
        " nothing is recorded. 8D WORD runs across and D8 WORD down; a lower-case letter is a"
        " blank. A word with no square gets its face value."
    ),
    """
    scrabble score 8D ŠILAS
    scrabble score 8D ŠiLAS --show
    scrabble score -g game.txt I4 KINAS
    scrabble score -g game.txt --places kinas 14
    scrabble score - --json < moves.txt
    """,
)
@click.argument("move", nargs=-1, metavar=N_("MOVE"))
@game_option
@board_option
@rack_option
@click.option("--show", is_flag=True, help=N_("Draw the move on the board."))
@click.option(
    "--places",
    is_flag=True,
    help=N_("List where a word fits, likeliest first. A score after it keeps those that earn it."),
)
def score(
    equipment: Equipment,
    move: tuple[str, ...],
    game: str | None,
    board: str | None,
    rack: str | None,
    show: bool,
    places: bool,
    as_json: bool,
) -> int:
    subject = open_subject(equipment, game, board)
    state, edition = subject.state, subject.header.edition
    tiles = None if rack is None else read_rack(edition, rack)

    def judge(text: str) -> None:
        if places:
            warn_of_doubts(subject, lambda other: _places(other, text, tiles))
            for found in _places(subject, text, tiles):
                _print(state.board, found, show, as_json)
        elif split_move(text)[0] is None:
            _face_value(edition, text, tiles, as_json)
        else:
            warn_of_doubts(subject, lambda other: other.score(text, tiles).move)
            scored, warnings = subject.score(text, tiles)
            warn(warnings)
            _print(state.board, scored, show, as_json)

    return judge_moves(move, judge, as_json, edition.encoding, "-" in (game, board))


def _print(board: Board, move: Move, show: bool, as_json: bool) -> None:
    if as_json:
        from ..render.objects import move_object

        emit(move_object(board.edition, move))
        return
    from ..render.text.moves import move_text

    if show:
        from ..render.text.board import board_text

        say(board_text(board.after(move), move.placed), "")
    say(move_text(board.edition, move))


def _places(game: Game, text: str, rack: bytes | None) -> list[Move]:
    """Return the places where a word fits, in the order in which the table offers them.

    If a score is given and no place earns it, raise a refusal that names the nearest.
    """
    from ..engine.moves.fits import Supply
    from ..formats.log.word_query import parse_word_query
    from ..referee.places import Pick, place

    query = parse_word_query(text.split(), game.header.edition.layout.size)
    if query is None:
        raise UnreadableError("unreadable/query", text=text)
    placing = place(game.state, query, Supply(game.state, game.state.on_turn, rack), Pick())
    if placing.shortfall:
        raise IllegalError(placing.shortfall)
    return placing.places


def _face_value(edition: Edition, text: str, rack: bytes | None, as_json: bool) -> None:
    """Print the value of a word's tiles with no premiums, for a word typed without a square."""
    tiles = parse_word(edition.alphabet, text).tiles
    if not tiles or any(tile & THROUGH for tile in tiles):
        raise IllegalError("no-placement/no-square", word=text)
    if rack is not None:
        for fault in missing_from(edition, rack, tiles.translate(RACK_TILES_OF)):
            raise IllegalError(fault)
    name, value = format_word(edition.alphabet, tiles), edition.value(tiles)
    if as_json:
        words = [{"word": name, "score": value}]
        emit({"move": name, "legal": True, "score": value, "bingo": False, "words": words})
    else:
        from ..render.text.moves import headline, word_sum

        letters = word_sum(edition, None, Word(range(len(tiles)), tiles))
        say(headline(name, value), f"  {letters} ({_('face value, with no premiums')})")
