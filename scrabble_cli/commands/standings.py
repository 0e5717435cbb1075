"""The `standings` command ranks the players of many games."""

import os

import click

from ..club.rating_files import write_tou, write_tsh
from ..club.selection import Choice
from ..club.standings import Season
from ..club.teams import TeamStanding, team_totals
from ..engine.findings import UnreadableError
from ..files.listing import expand
from ..files.processes import cores
from ..formats.dates import parse_bound
from ..referee.equipment import Equipment
from ..referee.season import SEASON_FILES, GatheredSeason, gather
from ..render.account import accounts_text
from ..render.export.season import season_csv, season_html, season_objects, wall_csv, wall_objects
from ..render.export.spreadsheet import csv_text
from ..render.language import N_, _
from ..render.messages.sentences import located_sentence
from ..render.standings import season_text, teams_table, wall_text
from ..render.style import say
from ..render.text.report import table
from ..sheets.model import Directions, Points
from .support.base import FILE, at_most_one, command
from .support.destination import Destination, format_of, output_option
from .support.directions import columns_option, points_option
from .support.output import CANNOT_JUDGE, NO, YES, complain, emit, progress_bar, report_error, warn

_EXTENSIONS = {
    ".csv": "csv",
    ".html": "html",
    ".htm": "html",
    ".tou": "tou",
    ".t": "tsh",
    ".tsh": "tsh",
}


@command(
    "standings",
    N_(
        "Rank the players of many games. It reads all that replay does, tables with a row for each"
        " game, tournaments, and tsh and TOU files; a folder stands for the files in it."
    ),
    """
    scrabble standings games/
    scrabble standings games/ --player Ona --since 2026-09
    scrabble standings results.xlsx --output season.html
    scrabble standings cup.txt --round 3 --wall
    scrabble standings cup.txt --output cup.tou
    """,
)
@click.argument("files", nargs=-1, required=True, type=FILE, metavar=N_("FILE..."))
@click.option(
    "--player", metavar=N_("NAME"), help=N_("One player's games, and their record against each.")
)
@click.option("--since", metavar=N_("DATE"), help=N_("From this day, month or year on."))
@click.option("--until", metavar=N_("DATE"), help=N_("Up to the end of this day, month or year."))
@click.option("--event", default="", metavar=N_("TEXT"), help=N_("Only the games of this event."))
@click.option(
    "--round", "last_round", type=click.IntRange(min=1), metavar="N", help=N_("As after round N.")
)
@click.option(
    "--cap", type=click.IntRange(min=1), metavar="N", help=N_("The most spread that a game gives.")
)
@click.option("--wall", is_flag=True, help=N_("A wall chart of players by rounds."))
@click.option("--teams", is_flag=True, help=N_("Only the teams' totals."))
@click.option(
    "--to",
    type=click.Choice(["csv", "html", "tou", "tsh"]),
    metavar=N_("FORMAT"),
    help=N_("Write csv, html for one page with a chart, or tou or tsh for a rating program."),
)
@output_option
@columns_option
@points_option
def standings(
    equipment: Equipment,
    files: tuple[str, ...],
    player: str | None,
    since: str | None,
    until: str | None,
    event: str,
    last_round: int | None,
    cap: int | None,
    wall: bool,
    teams: bool,
    to: str | None,
    output: str | None,
    columns: str | None,
    points: Points | None,
    as_json: bool,
) -> int:
    at_most_one(output=output, json=as_json)
    at_most_one(to=to, json=as_json)
    to = to or (format_of(output, _EXTENSIONS) if output else None)
    is_for_rating = to in ("tou", "tsh")
    at_most_one(player=player, wall=wall, teams=teams, to=is_for_rating)
    at_most_one(teams=teams, to=to == "html")
    at_most_one(cap=cap, to=is_for_rating)
    dates = parse_bound(since), parse_bound(until, is_end=True)
    choice = Choice(*dates, event, last_round, cap, keeps_spreads=is_for_rating)
    paths = expand(files, SEASON_FILES)
    gathered = gather(
        paths, equipment, choice, Directions.parse(columns, points), cores(), progress_bar
    )
    destination = Destination(output, inputs=gathered.sources)
    for error in gathered.errors:
        report_error(error)
    for file, note in gathered.notes:
        warn([note], file)
    season = gathered.season
    if not season.table:
        complain(_("There is no finished game to count."))
        return CANNOT_JUDGE if gathered.errors else NO
    standing = season.standing_of(player) if player else None
    if is_for_rating:
        text, warnings = write_tou(season) if to == "tou" else write_tsh(season)
        warn(warnings)
        destination.write(text)
    elif to == "html":
        destination.write(season_html(season, standing, _notes(gathered), wall))
    elif teams:
        _print_teams(season, destination if to else None, as_json)
    elif wall:
        _print_wall(season, destination if to else None, as_json)
    elif as_json:
        emit(*season_objects(season, standing))
    elif to == "csv":
        destination.write(season_csv(season, standing))
    else:
        say(season_text(season, standing))
        if gathered.accounts:
            say("", accounts_text(gathered.accounts))
    destination.close()
    return CANNOT_JUDGE if gathered.errors else YES


def _print_teams(season: Season, spreadsheet: Destination | None, as_json: bool) -> None:
    if not (teams := team_totals(season)):
        raise UnreadableError("season/no-teams")
    if as_json:
        emit(*(team._asdict() for team in teams))
    elif spreadsheet:
        spreadsheet.write(csv_text(TeamStanding._fields, teams))
    else:
        say(table(*teams_table(teams)))


def _print_wall(season: Season, spreadsheet: Destination | None, as_json: bool) -> None:
    if as_json:
        emit(*wall_objects(season))
    elif spreadsheet:
        spreadsheet.write(wall_csv(season))
    else:
        say(wall_text(season))


def _notes(gathered: GatheredSeason) -> list[str]:
    """Return the errors, the warnings and how each sheet was read, as notes for the HTML page.

    The page is passed round, so files are named without the folders of whoever made it.
    """
    unread = [(error.source or "", error.finding) for error in gathered.errors]
    notes = []
    for file, note in (*unread, *gathered.notes):
        if note.reason == "repeated":
            note = note.adding(other=os.path.basename(note.facts.get("other", "")))
        notes.append(located_sentence(note, os.path.basename(file)))
    accounts = [(os.path.basename(file), account) for file, account in gathered.accounts]
    return notes + accounts_text(accounts).splitlines()
