"""The `scan` command reads a board from a photograph."""

import os
import sys
from typing import TYPE_CHECKING

import click

from ..engine.findings import IllegalError
from ..referee.equipment import Equipment
from ..render.language import N_, _
from .support.base import FILE, at_most_one, command, game_option, open_subject
from .support.destination import Destination
from .support.output import YES, emit, report_error, report_refusal, warn, write_lines

if TYPE_CHECKING:
    from ..lexicon.lexicon import Lexicon
    from ..real_board.seen import SeenBoard
    from ..referee.game import Game


@command(
    "scan",
    N_(
        "Read the board in a photograph, and print it as a board file. Squares that are in doubt"
        " are named, and at a terminal you can correct them. With a game, print only the move that"
        " is new on the board."
    ),
    """
    scrabble scan photo.jpg --output board.txt
    scrabble scan photo.heic --show checked.png
    scrabble scan photo.jpg -g game.txt
    """,
)
@click.argument("photo", type=FILE, metavar=N_("PHOTO"))
@game_option
@click.option(
    "--show",
    type=FILE,
    metavar=N_("FILE"),
    help=N_("Save the straightened picture, with the letters read."),
)
@click.option(
    "-o", "--output", type=FILE, metavar=N_("FILE"), help=N_("Write the board to a file.")
)
@click.option("-y", "--yes", is_flag=True, help=N_("Ask for no corrections."))
def scan(
    equipment: Equipment,
    photo: str,
    game: str | None,
    show: str | None,
    output: str | None,
    yes: bool,
    as_json: bool,
) -> int:
    from ..formats.board import write_board
    from ..referee.photographs import read_photograph
    from ..render.objects import seen_object

    at_most_one(output=output, json=as_json)
    at_most_one(output=output, game=game)
    inputs = [photo, *filter(None, [game])]
    destination, picture_file = Destination(output, inputs), Destination(show, inputs)
    extension = os.path.splitext(show or "")[1].lower()
    if show and extension not in (".png", ".jpg", ".jpeg"):
        raise click.UsageError(_("The name after --show must end with .png or .jpg."))
    subject = open_subject(equipment, game)
    subject.require_board()
    lexicon = equipment.find_lexicon(subject.header, subject.folder)[0]
    seen, picture = read_photograph(photo, subject.header.edition, lexicon)
    if show:
        from ..photo.annotated import annotated

        picture_file.write_bytes(annotated(picture, seen, extension))
    has_a_person = bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())
    asks = has_a_person and not (yes or as_json)
    if game:
        return _print_move(subject, seen, lexicon, asks, as_json)
    if asks:
        from ..tui.corrections import corrected

        seen = corrected(seen, lexicon)
    if as_json:
        emit({"file": photo, "edition": subject.header.edition.code} | seen_object(seen))
        return YES
    warn([seen.doubt("assumed/scanned", seen.doubts)] if seen.doubts else [], photo)
    destination.write(write_board(seen.as_written()))
    destination.close()
    return YES


def _print_move(
    game: "Game", seen: "SeenBoard", lexicon: "Lexicon | None", asks: bool, as_json: bool
) -> int:
    """Print the new move. A person is asked for corrections only if there is doubt of it."""
    from ..engine.findings import ScrabbleError
    from ..engine.moves.notation import format_move
    from ..real_board.new_move import new_move
    from ..render.objects import message, move_object

    try:
        move, warnings = new_move(game.state.board, seen)
    except ScrabbleError as error:
        if not asks and isinstance(error, IllegalError):
            return report_refusal("", error, as_json) if as_json else report_error(error)
        if not asks:
            raise
        move, warnings = None, [error.finding]
    warn(warnings)
    if move is None or (asks and warnings):
        from ..tui.corrections import corrected

        return _print_move(game, corrected(seen, lexicon), lexicon, False, as_json)
    if as_json:
        emit(move_object(game.header.edition, move) | {"warnings": [*map(message, warnings)]})
    else:
        write_lines([format_move(game.header.edition, move)])
    return YES
