"""Shows a board that was read from a photograph, and lets a person correct any square."""

import sys

import click

from ..engine.findings import ScrabbleError, UnreadableError
from ..engine.moves.notation import parse_square
from ..files.text import tidy
from ..formats.board import read_squares
from ..lexicon.lexicon import Lexicon
from ..real_board.seen import SeenBoard, with_squares_settled
from ..render.language import _
from ..render.messages.sentences import error_text, sentence
from ..render.style import use_colour
from ..render.text.board import board_lines
from ..session.keyboard import as_digits, as_letters


def _tell(*lines: str) -> None:
    """Write to standard error, since standard output may be on its way to a file."""
    click.echo("\n".join(lines), err=True, color=use_colour(sys.stderr))


def corrected(seen: SeenBoard, lexicon: Lexicon | None) -> SeenBoard:
    """Ask for corrections until an empty line, which accepts the board as it is shown."""
    while True:
        marks = {square: "!" for square in seen.doubts if not seen.board.cells[square]}
        _tell("", *board_lines(seen.as_written(), seen.doubts, arrows=marks))
        if seen.doubts:
            _tell(sentence(seen.doubt("assumed/scanned", seen.doubts)))
        _tell(_("Correct a square with “H8 A”, “H8 ?a” for a blank, or “H8 .”. Enter accepts."))
        while True:
            click.echo("> ", err=True, nl=False)
            if not (typed := tidy(sys.stdin.readline()).strip()):
                return _accepted(seen)
            try:
                seen = with_corrections(seen, typed, lexicon)
                break
            except ScrabbleError as error:
                _tell(f"✗ {error_text(error)}")


def _accepted(seen: SeenBoard) -> SeenBoard:
    """Return the board with no doubt but those about the letters of its blanks."""
    return seen._replace(
        doubts={at: t for at, t in seen.doubts.items() if seen.is_unnamed_blank(at)}
    )


def with_corrections(seen: SeenBoard, typed: str, lexicon: Lexicon | None) -> SeenBoard:
    """Apply pairs of a square and a tile. Letter case does not matter, and `?` marks a blank."""
    edition, words = seen.board.edition, typed.replace(",", " ").split()
    settled, size = {}, edition.layout.size
    if len(words) % 2:
        raise UnreadableError("photo/correction")
    for place, text in zip(words[::2], words[1::2], strict=True):
        square = parse_square(as_digits(edition, place))
        tiles = read_squares(edition, edition.alphabet.upper(as_letters(edition, text)))
        if not (square and 0 <= square.row < size and square.column < size and len(tiles) == 1):
            raise UnreadableError("photo/correction")
        settled[square.row * size + square.column] = tiles[0]
    return with_squares_settled(seen, settled, lexicon)
