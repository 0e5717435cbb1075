"""The `fix` command corrects an earlier turn of a game, and rescores the later ones."""

import click

from ..engine.ending import outcome
from ..engine.findings import IllegalError
from ..referee.equipment import Equipment
from ..referee.storage.corrections import apply_correction
from ..referee.storage.edits import Correction, Mode
from ..referee.storage.logbook import Logbook
from ..render.language import N_, _, current_language
from ..render.objects import standing_object
from ..render.style import say
from ..render.text.changes import corrected_lines, hide_dealt_racks
from ..render.text.moves import result_line
from .support.base import at_most_one, command, game_argument
from .support.output import YES, emit, report_refusal, warn


@command(
    "fix",
    N_(
        "Correct an earlier turn. The later turns are kept and rescored. If one of them would no"
        " longer fit, nothing is changed."
    ),
    """
    scrabble fix game.txt 1 8E KOvA
    scrabble fix game.txt 2 KINAS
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
@click.option(
    "--drop-challenge", is_flag=True, help=N_("Remove the challenge that took turn N off.")
)
@click.option("--line", "by_line", is_flag=True, help=N_("N is a line of the file, not a turn."))
def fix(
    equipment: Equipment,
    game: str,
    number: int,
    line: tuple[str, ...],
    insert: bool,
    delete: bool,
    shift: bool,
    drop_challenge: bool,
    by_line: bool,
    as_json: bool,
) -> int:
    at_most_one(insert=insert, delete=delete, shift=shift, **{"drop-challenge": drop_challenge})
    text = " ".join(word.strip() for word in line).strip()
    if bool(text) == (delete or drop_challenge):
        raise click.UsageError(_("Give the corrected line, or else --delete or --drop-challenge."))
    chosen: dict[Mode, bool] = {
        "insert": insert,
        "delete": delete,
        "shift": shift,
        "unchallenge": drop_challenge,
        "replace": True,
    }
    mode = next(mode for mode, is_chosen in chosen.items() if is_chosen)
    book = Logbook(game, equipment, current_language())
    try:
        with book.latest() as revision:
            corrected = apply_correction(book, Correction(mode, number, text, by_line), revision)
    except IllegalError as error:
        return report_refusal(text, error, as_json)
    before, after = corrected.before, corrected.after
    warn(corrected.warnings)
    if as_json:
        row = {"legal": True, "reseated": corrected.reseated, "removed": corrected.removed}
        row |= standing_object(after) if after else {}
        emit(row | {"before": standing_object(before)["players"] if before else None})
        return YES
    say(
        *hide_dealt_racks(
            after, corrected_lines(before, after, corrected.reseated, corrected.removed)
        )
    )
    if after:
        say(result_line(after, outcome(after)))
    if turn := corrected.challenged_turn:
        offer = _(
            "It is still challenged off. “scrabble fix {file} {turn} --drop-challenge” ends that."
        )
        say(offer.format(file=game, turn=turn))
    return YES
