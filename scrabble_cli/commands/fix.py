import click

from ..engine.ending import outcome
from ..engine.findings import IllegalError
from ..referee.logbook import Logbook
from ..referee.mending import Mode, mend
from ..referee.settings import Settings
from ..render.language import N_, _, current_language
from ..render.moves import mended_lines, result_line
from ..render.objects import standing_object
from ..render.style import say
from .base import at_most_one, command, game_argument
from .output import YES, emit, report_refusal, warn


@command(
    "fix",
    N_(
        "Correct an earlier turn. The later turns are kept and rescored. If one of them would no"
        " longer fit, nothing is changed."
    ),
    """
    scrabble fix game.txt 1 8E KOvA
    scrabble fix game.txt 3 --insert pass
    scrabble fix game.txt 3 --delete
    scrabble fix game.txt 7 --line E8 KINAS
    scrabble fix game.txt 1 --shift 8F KOVA
    """,
)
@game_argument
@click.argument("number", type=click.IntRange(min=1), metavar="N")
@click.argument("line", nargs=-1, metavar=N_("[LINE]"))
@click.option("--insert", is_flag=True, help=N_("Put a forgotten turn before turn N."))
@click.option("--delete", is_flag=True, help=N_("Remove turn N."))
@click.option("--shift", is_flag=True, help=N_("Slide every other move as far as this one moves."))
@click.option("--line", "by_line", is_flag=True, help=N_("N is a line of the file, not a turn."))
def fix(
    settings: Settings,
    game: str,
    number: int,
    line: tuple[str, ...],
    insert: bool,
    delete: bool,
    shift: bool,
    by_line: bool,
    as_json: bool,
) -> int:
    at_most_one(insert=insert, delete=delete, shift=shift)
    text = " ".join(word.strip() for word in line).strip()
    if bool(text) == delete:
        raise click.UsageError(_("Give either the corrected line or --delete."))
    mode: Mode = "insert" if insert else "delete" if delete else "shift" if shift else "replace"
    try:
        mended = mend(Logbook(game, settings, current_language()), number, text, mode, by_line)
    except IllegalError as error:
        return report_refusal(text, error, as_json)
    before, after, reseated, warnings = mended
    warn(warnings)
    if as_json:
        row = {"legal": True, "reseated": reseated} | (standing_object(after) if after else {})
        emit(row | {"before": standing_object(before)["players"] if before else None})
    else:
        say(
            *mended_lines(before, after, reseated),
            *([result_line(after, outcome(after))] if after else []),
        )
    return YES
