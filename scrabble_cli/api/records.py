"""Reads files of games and results for the library: one game's audit, or many games' standings."""

import datetime
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..club.standings import Standing
from ..engine.findings import ScrabbleError
from ..formats.dates import parse_bound
from ..lexicon.lexicon import Lexicon
from ..referee import game as referee
from ..referee.equipment import Equipment
from ..referee.game_files import open_game
from .game import Game
from .values import Problem, as_problem

if TYPE_CHECKING:
    from ..sheets.model import Points


class _AuditPair(NamedTuple):
    game: Game
    problems: list[Problem]


class Audit(_AuditPair):
    """The game, as far as its record could be replayed, and the record's problems.

    `warnings` holds what is in doubt. It is not in the tuple, which programs unpack into two names.
    """

    warnings: Sequence[Problem] = ()


def audit(
    path: str | os.PathLike[str],
    *,
    strict: bool = False,
    lexicon: Lexicon | None = None,
    columns: str | None = None,
    points: "Points | None" = None,
) -> Audit:
    """Rescore a game. With `strict`, unlisted words are problems too.

    A `lexicon` outranks the game's own. `columns` and `points` settle how a sheet is read, as the
    options of `replay` do.
    """
    from ..sheets.model import Directions

    equipment = Equipment() if lexicon is None else Equipment().with_lexicon(lexicon)
    opened = open_game(os.fspath(path), equipment, Directions.parse(columns, points))
    try:
        report = opened.audit(strict=strict)[0]
    except ScrabbleError as error:
        raise error.located(opened.path) from None
    game = referee.Game(report.state, opened.equipment, opened.folder, opened.ambiguities)
    result = Audit(Game(game), [as_problem(problem) for problem in report.problems])
    result.warnings = [as_problem(warning) for warning in report.warnings]
    return result


class Standings(NamedTuple):
    """The players in order of rank.

    `notes` pairs a file's name, which may be empty, with what was left out or is in doubt.
    """

    players: list[Standing]
    notes: list[tuple[str, Problem]]


def standings(
    *paths: str | os.PathLike[str],
    since: str | datetime.date | None = None,
    until: str | datetime.date | None = None,
    event: str = "",
    columns: str | None = None,
    points: "Points | None" = None,
) -> Standings:
    """Rank the players of these files and folders. An unreadable file is a note, not an error."""
    from ..club.selection import Choice
    from ..files.listing import expand
    from ..referee.season import SEASON_FILES, gather
    from ..sheets.model import Directions

    first, last = (str(date or "") for date in (since, until))
    choice = Choice(parse_bound(first), parse_bound(last, is_end=True), event)
    files = expand([os.fspath(path) for path in paths], SEASON_FILES)
    gathered = gather(files, Equipment(), choice, Directions.parse(columns, points))
    unread = [
        (error.source or "", as_problem(error.finding)._replace(reason="unreadable"))
        for error in gathered.errors
    ]
    notes = [(file, as_problem(note)) for file, note in gathered.notes]
    return Standings(gathered.season.table, unread + notes)
