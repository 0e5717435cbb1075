"""The `restore` command lists the earlier versions of a game's file, or brings one back."""

import click

from ..referee.equipment import Equipment
from ..referee.storage import restore as stored
from ..referee.storage.logbook import Logbook
from ..render.language import N_, _
from ..render.objects import change_object, standing_object, version_object
from ..render.style import say
from ..render.text.changes import hide_dealt_racks, restored_lines, version_line, versions_footer
from ..render.text.moves import standing_lines
from .support.base import command, game_argument
from .support.output import YES, emit


@command(
    "restore",
    N_(
        "Take back the last change to a game's file, whoever made it. Repeated, it goes further"
        " back. With N, that version is brought back. What is replaced is kept too."
    ),
    """
    scrabble restore game.txt
    scrabble restore game.txt --list
    scrabble restore game.txt 12
    """,
)
@game_argument
@click.argument("number", type=click.IntRange(min=1), required=False, metavar="[N]")
@click.option("--list", "listing", is_flag=True, help=N_("Show the versions that are kept."))
def restore(
    equipment: Equipment, game: str, number: int | None, listing: bool, as_json: bool
) -> int:
    if listing and number:
        raise click.UsageError(_("Give either a version's number or --list."))
    book = Logbook(game, equipment)
    if listing:
        _list(book, as_json)
        return YES
    version, replaced, change, revision = stored.restore(book, number)
    after = revision.game_if_sound()
    if as_json:
        row = {"version": version.number, "replaced": replaced} | change_object(change)
        emit(row | (standing_object(after.state) if after else {}))
        return YES
    say(
        *hide_dealt_racks(after.state if after else None, restored_lines(version, replaced, change))
    )
    if after:
        say(*standing_lines(after.state))
    return YES


def _list(book: Logbook, as_json: bool) -> None:
    versions = stored.versions(book)
    if as_json:
        emit(*(version_object(*listed) for listed in versions))
    else:
        game = book.read().game_if_sound() if any(v.is_current for v in versions) else None
        lines = [version_line(*listed) for listed in versions]
        say(*hide_dealt_racks(game.state if game else None, lines), versions_footer())
