"""The `replay` command audits games, and can also analyse or convert them."""

import os
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

import click

from ..engine.audit.report import Report
from ..engine.findings import ScrabbleError, UnreadableError, finding
from ..files.listing import expand
from ..referee.equipment import Equipment
from ..referee.game_files import OpenedGame, open_bytes
from ..render.account import account_line, account_object
from ..render.language import N_, _
from ..render.objects import analysis_object, message, report_object
from ..render.style import say
from .support.base import FILE, SECONDS, at_most_one, command, common_option
from .support.destination import Destination, format_of, output_option
from .support.directions import columns_option, directions_of, points_option
from .support.inputs import whole_input
from .support.output import (
    CANNOT_JUDGE,
    NO,
    YES,
    complain,
    emit,
    progress_bar,
    remind_of_hints,
    report_error,
    warn,
)

if TYPE_CHECKING:
    from ..search.analysis import Analysis
    from ..sheets.model import Account, Directions, Points

_FORMATS = ("log", "gcg", "board", "cgp", "csv", "svg", "html")
_EXTENSIONS = {".txt": "log", ".htm": "html"} | {f".{to}": to for to in _FORMATS}


class Replayed(NamedTuple):
    """One audited game, with its analysis if requested, and how it was read if it is a sheet."""

    path: str
    report: Report
    lexicon: str | None
    analysis: "Analysis | None"
    account: "Account | None"


@command(
    "replay",
    N_(
        "Rescore games and report every mistake. A file may be a game log, a score sheet, a"
        " spreadsheet or GCG; a folder stands for the games in it."
    ),
    """
    scrabble replay game.txt
    scrabble replay game.txt --step
    scrabble replay points.txt --board photo.jpg
    scrabble replay game.txt --analyse --output game.html
    scrabble replay tournament/ --json
    """,
)
@click.argument("files", nargs=-1, required=True, type=FILE, metavar=N_("FILE..."))
@click.option(
    "-b",
    "--board",
    type=FILE,
    metavar=N_("BOARD"),
    help=N_("The real last board, as a file or a photograph, to check the game against."),
)
@click.option("--turn", type=click.IntRange(min=0), metavar="N", help=N_("Stop after turn N."))
@click.option("--step", is_flag=True, help=N_("Page through the game, turn by turn."))
@click.option("--strict", is_flag=True, help=N_("Count words that the lexicon lacks as problems."))
@click.option("--analyse", "--analyze", is_flag=True, help=N_("Compare each move with the best."))
@common_option
@click.option(
    "--player",
    "players",
    multiple=True,
    metavar=N_("NAME"),
    help=N_("Analyse this player's turns. It may be repeated. Default: those of the people."),
)
@click.option(
    "--time",
    "seconds",
    type=SECONDS,
    default=5.0,
    metavar="N",
    help=N_("Seconds for analysing a game's endgame. Default: 5."),
)
@click.option(
    "--to",
    type=click.Choice(_FORMATS),
    metavar=N_("FORMAT"),
    help=N_("Convert to log, gcg, board, cgp, csv, svg or html."),
)
@output_option
@columns_option
@points_option
def replay(
    equipment: Equipment,
    files: tuple[str, ...],
    board: str | None,
    turn: int | None,
    step: bool,
    strict: bool,
    analyse: bool,
    common: bool,
    players: tuple[str, ...],
    seconds: float,
    to: str | None,
    output: str | None,
    columns: str | None,
    points: "Points | None",
    as_json: bool,
) -> int:
    at_most_one(output=output, step=step, json=as_json)
    at_most_one(to=to, step=step, json=as_json)
    to = to or (format_of(output, _EXTENSIONS) if output else None)
    if common and not analyse:
        raise click.UsageError(_("--common goes with --analyse."))
    if players and not analyse:
        raise click.UsageError(_("--player goes with --analyse."))
    if analyse and to not in (None, "html"):
        warn([finding("assumed/no-analysis", format=to)])
        analyse = False
    paths = expand(files)
    if len(paths) > 1 and (step or to not in (None, "cgp")):
        raise click.UsageError(_("--step and --to take one game at a time."))
    if board and len(paths) > 1:
        raise click.UsageError(_("--board takes one game at a time."))
    if board == "-" in paths:
        raise click.UsageError(_("Standard input can be read only once."))
    destination = Destination(output, inputs=[*paths, *filter(None, [board])])
    tally: Counter[str] = Counter()
    many = len(paths) > 1
    for path in progress_bar(paths, len(paths)) if many else paths:
        try:
            opened = _opened(path, board, equipment, directions_of(columns, points))
            game = _replayed(opened, turn, strict, seconds if analyse else None, common)
            if players or not as_json:
                game = _of_players(game, players, is_one_of_many=many)
            if as_json:
                _emit(game)
            elif to:
                destination.write(_converted(game, to))
            elif many:
                _brief(game)
            else:
                _show(game, step)
        except ScrabbleError as error:
            tally["unreadable"] += 1
            report_error(error.located(path))
            if as_json:
                emit({"file": path, "error": message(error)})
            continue
        tally["faulty" if game.report.problems else "clean"] += 1
        if game.report.winner_changes:
            tally["winner"] += 1
        tally.update(f"reason {problem.reason}" for problem in game.report.problems)
    destination.close()
    if many and not (as_json or to):
        from ..render.text.report import summary_text

        say(summary_text(tally), "", _("“scrabble standings” ranks the players of these games."))
    return CANNOT_JUDGE if tally["unreadable"] else NO if tally["faulty"] else YES


def _opened(
    path: str, board: str | None, equipment: Equipment, directions: "Directions | None"
) -> OpenedGame:
    """Open a game's file. A path that is still a folder after `expand` has no games in it."""
    if os.path.isdir(path):
        raise UnreadableError("file/no-games")
    if board:
        from ..referee.last_board import open_with_board

        return open_with_board(path, whole_input(path), board, equipment, directions)
    return open_bytes(path, whole_input(path), equipment, directions)


def _replayed(
    game: OpenedGame, turn: int | None, strict: bool, seconds: float | None, common: bool
) -> Replayed:
    """Audit a game, and analyse it too unless `seconds` is None."""
    report, lexicon = game.audit(turn, strict)
    analysis = None
    if seconds is not None:
        from ..engine.fold import replay as to_the_end
        from ..search.analysis import analyse

        remind_of_hints(to_the_end(game.record)[0])
        header = game.record.header
        lexicon = lexicon or game.equipment.lexicon(header, game.folder)
        analysis = analyse(report, lexicon, seconds, common)
        warn(analysis.warnings, game.path)
    return Replayed(game.path, report, lexicon.name if lexicon else None, analysis, game.account)


def _of_players(game: Replayed, names: tuple[str, ...], is_one_of_many: bool) -> Replayed:
    """Keep the analysis to the named players or else to the people. A lone game must have them."""
    if game.analysis is None:
        return game
    from ..formats.log.players import name_key
    from ..render.text.analysis import shown_seats

    header = game.report.state.header
    seats = {name_key(name): seat for seat, name in enumerate(header.players)}
    for name in names:
        if name_key(name) not in seats and not is_one_of_many:
            raise UnreadableError("season/player", name=name, known=list(header.players))
    named = [seats[key] for key in map(name_key, names) if key in seats]
    return game._replace(analysis=game.analysis.of_seats(named if names else shown_seats(header)))


def _emit(game: Replayed) -> None:
    row = report_object(game.path, game.report, game.lexicon)
    row["reading"] = account_object(game.account) if game.account else None
    if game.analysis:
        row["analysis"] = analysis_object(game.report, game.analysis)
    emit(row)


def _brief(game: Replayed) -> None:
    """Print the problems and the analysis of a game that is one of many."""
    from ..render.text.report import audit_lines

    warn(filter(None, [game.report.unsettled]), game.path)
    if not game.report.problems:
        warn((found for found in game.report.warnings if "text" in found.facts), game.path)
    lines = audit_lines(game.report, None, game.path) if game.report.problems else []
    if game.analysis:
        from ..render.text.analysis import analysis_text

        lines += [game.path, analysis_text(game.report, game.analysis, with_boards=False), ""]
    if lines:
        say(*lines)


def _show(game: Replayed, step: bool) -> None:
    """Print a game's full report. With `step`, let the user page through its turns first."""
    from ..render.text.report import report_text

    others = [found for found in game.report.warnings if found is not game.report.unsettled]
    warn((found for found in others if found.reason != "assumed"), game.path)
    if step:
        from ..tui.pager import step_through

        step_through(game.report, game.analysis.reviews if game.analysis else ())
    say(report_text(game.report, game.lexicon))
    if game.account:
        say(account_line(game.account))
    if game.analysis:
        from ..render.text.analysis import analysis_text

        say("", analysis_text(game.report, game.analysis))


def _converted(game: Replayed, to: str) -> str:
    """Return a game in another format, and print its problems to standard error."""
    from ..render.export.game import export
    from ..render.messages.sentences import located_sentence

    report = game.report
    text = export(report, to, game.lexicon, game.analysis)
    warn((found for found in report.warnings if found.reason == "assumed"), game.path)
    warn(filter(None, [report.unsettled]), game.path)
    for problem in report.problems:
        complain(located_sentence(problem, game.path))
    if to == "gcg":
        from ..formats.gcg.writer import gcg_warnings

        warn(gcg_warnings(report), game.path)
    return text
