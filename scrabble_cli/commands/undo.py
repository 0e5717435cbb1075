from ..referee.logbook import Logbook
from ..referee.settings import Settings
from ..render.language import N_, _
from ..render.moves import standing_lines
from ..render.objects import standing_object
from ..render.style import say
from .base import command, game_argument
from .output import YES, emit


@command("undo", N_("Take back the last line of a game."), "scrabble undo game.txt")
@game_argument
def undo(settings: Settings, game: str, as_json: bool) -> int:
    removed, state = Logbook(game, settings).undo()
    if as_json:
        emit({"undone": removed} | (standing_object(state) if state else {}))
    else:
        say(_("Taken back: {line}").format(line=removed), *(standing_lines(state) if state else ()))
    return YES
