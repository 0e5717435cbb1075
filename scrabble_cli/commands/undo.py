"""The `undo` command takes back the last line of a game or a tournament."""

from ..referee.equipment import Equipment
from ..referee.storage.logbook import Logbook
from ..render.language import N_
from ..render.objects import standing_object
from ..render.style import say
from ..render.text.changes import hide_dealt_racks, undone_lines
from ..render.text.moves import standing_lines
from .support.base import command, game_argument
from .support.output import YES, emit, warn


@command("undo", N_("Take back the last line of a game or a tournament."), "scrabble undo game.txt")
@game_argument
def undo(equipment: Equipment, game: str, as_json: bool) -> int:
    book = Logbook(game, equipment)
    if book.read().is_tournament():
        return _undo_in_a_tournament(game, as_json)
    with book.latest() as revision:
        undone = book.undo(revision)
    after = undone.revision.game_if_sound()
    warn(undone.warnings)
    if as_json:
        row = {"undone": undone.line, "after_fix": undone.after_fix}
        emit(row | (standing_object(after.state) if after else {}))
        return YES
    lines = undone_lines([undone.line, *undone.replies], undone.after_fix)
    say(*hide_dealt_racks(after.state if after else None, lines))
    if after:
        say(*standing_lines(after.state))
    return YES


def _undo_in_a_tournament(path: str, as_json: bool) -> int:
    from ..referee.organiser import Organiser
    from ..render.tournament import progress_line

    done = Organiser(path).undo()
    warn(done.warnings)
    if as_json:
        emit({"undone": "\n".join(done.lines), "after_fix": False})
    else:
        say(*undone_lines(list(done.lines), after_fix=False), progress_line(done.event))
    return YES
