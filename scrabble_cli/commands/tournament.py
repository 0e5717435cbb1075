"""The `tournament` commands pair the rounds of an event and record its results."""

import os
import sys
from typing import TYPE_CHECKING

import click

from ..club.results import MOST_ROUNDS, Participant
from ..referee.equipment import Equipment
from ..render.language import LANGUAGES, N_, _, current_language
from ..render.style import say
from .support.base import FILE, TranslatedGroup, at_most_one, command, language_option
from .support.destination import Destination
from .support.directions import columns_option, points_option
from .support.output import YES, complain, emit, warn

if TYPE_CHECKING:
    from ..referee.organiser import Done, Organiser
    from ..sheets.model import Points
    from ..tournament.event import Pairing, System, Tournament


class _DeskByDefault(TranslatedGroup):
    """This group takes a file in the place of a subcommand to mean `desk FILE`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words = (a for a in args if not (a.startswith("-") or a.isdigit() or a in LANGUAGES))
        first = next(words, "")
        if first not in self.commands and ("." in first or os.path.exists(first)):
            args = ["desk", *args]
        return super().parse_args(ctx, args)


@click.group(
    cls=_DeskByDefault,
    help=N_(
        "Run a tournament: pair its rounds and record its results. With only a file, open the desk."
    ),
    epilog="""
    scrabble tournament new cup.txt --players Ona,Jonas,Rūta,Petras --rounds 3
    scrabble tournament cup.txt
    scrabble tournament pair cup.txt
    scrabble tournament result cup.txt Ona 400 Rūta 335
    scrabble standings cup.txt
    """,
)
@language_option
def tournament() -> None:
    pass


_file_argument = click.argument("file", type=FILE, metavar=N_("FILE"))
_SYSTEMS = click.Choice(["swiss", "round-robin", "king"])
_page_option = click.option(
    "-o",
    "--output",
    type=FILE,
    metavar=N_("FILE"),
    help=N_("Write the pairings by name as a web page, to print or to show."),
)
_round_option = click.option(
    "--round",
    "number",
    type=click.IntRange(min=1),
    metavar="N",
    help=N_("An earlier round. Default: the latest."),
)


def _organiser(file: str) -> "Organiser":
    from ..referee.organiser import Organiser

    return Organiser(file, current_language())


@command(
    "new",
    N_("Start a tournament's file."),
    """
    scrabble tournament new cup.txt --players Ona,Jonas,Rūta,Petras
    scrabble tournament new cup.txt --roster players.xlsx --rounds 6 --cap 150
    """,
)
@_file_argument
@click.option("--players", metavar="A,B,…", help=N_("The players' names, between commas."))
@click.option(
    "--roster",
    type=FILE,
    metavar=N_("FILE"),
    help=N_("A list or spreadsheet of players, with any ratings, teams and divisions."),
)
@click.option(
    "--system", type=_SYSTEMS, default="swiss", help=N_("How rounds are paired. Default: swiss.")
)
@click.option(
    "--rounds", type=click.IntRange(1, MOST_ROUNDS), metavar="N", help=N_("How many rounds.")
)
@click.option(
    "--cap",
    type=click.IntRange(1, 9999),
    metavar="N",
    help=N_("The most spread that a game gives."),
)
@click.option("--mix-teams", is_flag=True, help=N_("Let team-mates meet like anyone else."))
@click.option("--title", default="", metavar=N_("TEXT"), help=N_("The tournament's name."))
def new(
    _equipment: Equipment,
    file: str,
    players: str | None,
    roster: str | None,
    system: "System",
    rounds: int | None,
    cap: int | None,
    mix_teams: bool,
    title: str,
    as_json: bool,
) -> int:
    from ..engine.findings import ScrabbleError
    from ..files.text import one_line, read_bytes
    from ..formats.dates import today
    from ..formats.log.players import typed_names
    from ..render.tournament import opening_lines
    from ..tournament.event import Settings
    from ..tournament.roster import read_roster

    at_most_one(players=players, roster=roster)
    if not (players or roster):
        raise click.UsageError(_("Name the players with --players or --roster."))
    settings = Settings(one_line(title.replace("#", " ")), today(), system, rounds, cap, mix_teams)
    entered: list[tuple[int | None, Participant]] = []
    entered += [(None, Participant(name)) for name in typed_names(players or "")]
    try:
        if roster:
            listed = read_roster(read_bytes(roster))
            warn(listed.warnings, roster)
            entered += listed.players
        done = _organiser(file).create(settings, entered)
    except ScrabbleError as error:
        raise error.located(roster) from None
    warn(done.warnings)
    if as_json:
        emit(*(player._asdict() for player in done.event.players.values()))
    else:
        following = _("Next: scrabble tournament {file}").format(file=file)
        say(*opening_lines(done.event), "", following)
    return YES


@command(
    "pair",
    N_("Pair and record the next round. It is refused while results are missing."),
    """
    scrabble tournament pair cup.txt --output round.html
    scrabble tournament pair cup.txt --system king
    """,
)
@_file_argument
@click.option("--system", type=_SYSTEMS, help=N_("How to pair this one round."))
@_page_option
def pair(
    _equipment: Equipment, file: str, system: "System | None", output: str | None, as_json: bool
) -> int:
    from ..render.tournament import round_lines

    page = _page(output, file)
    done = _organiser(file).pair(system)
    games = list(done.games)
    _report(done, round_lines(done.event, games, with_results=False), as_json)
    _write_page(page, done.event, games)
    return YES


def _page(output: str | None, file: str) -> Destination | None:
    if output and not output.lower().endswith((".html", ".htm")):
        raise click.UsageError(_("The pairings are a web page, so end the name with .html."))
    return Destination(output, [file]) if output else None


def _write_page(page: Destination | None, event: "Tournament", games: "list[Pairing]") -> None:
    from ..render.tournament import pairings_html

    if page:
        page.write(pairings_html(event, games))
        page.close()


def _report(done: "Done", lines: list[str], as_json: bool) -> None:
    from ..render.tournament import pairing_object

    warn(done.warnings)
    if not as_json:
        say(*lines)
    elif done.player:
        player = done.event.players[done.player]
        emit(player._asdict() | {"present": done.player not in done.event.absent})
    else:
        emit(*(pairing_object(done.event, game) for game in done.games))


@command(
    "result",
    N_(
        "Record a game's result. Give each name with its score, a name and “forfeit”, or the game's"
        " log or sheet, which is audited first. The start of a name will do."
    ),
    """
    scrabble tournament result cup.txt Ona 400 Rūta 335
    scrabble tournament result cup.txt Jonas forfeit
    scrabble tournament result cup.txt game.txt
    scrabble tournament result cup.txt Ona 410 Rūta 335 --round 1 --replace
    """,
)
@_file_argument
@click.argument("words", nargs=-1, required=True, type=FILE, metavar=N_("RESULT"))
@_round_option
@click.option("--replace", is_flag=True, help=N_("Change a result that is recorded already."))
@columns_option
@points_option
def result(
    equipment: Equipment,
    file: str,
    words: tuple[str, ...],
    number: int | None,
    replace: bool,
    columns: str | None,
    points: "Points | None",
    as_json: bool,
) -> int:
    from ..files.text import one_line
    from ..render.tournament import progress_line, result_line

    typed = one_line(" ".join(words))
    if len(words) == 1 and (os.path.exists(words[0]) or " " not in typed):
        from ..referee.game_result import audited_game
        from ..render.account import accounts_text
        from ..sheets.model import Directions

        game = audited_game(words[0], equipment, Directions.parse(columns, points))
        typed, number = game.typed, number or game.round
        warn(game.warnings, words[0])
        if game.accounts:
            complain(accounts_text(game.accounts))
    done = _organiser(file).enter(typed, number, replaces=replace)
    _report(done, [result_line(done.games[0]), progress_line(done.event)], as_json)
    return YES


@command(
    "join",
    N_("Add a late arrival, or take back a player who left."),
    "scrabble tournament join cup.txt Eglė --team Kaunas",
)
@_file_argument
@click.argument("name", nargs=-1, required=True, metavar=N_("NAME"))
@click.option("--rating", type=click.IntRange(0, 9999), metavar="N", help=N_("Their rating."))
@click.option("--team", default="", metavar=N_("TEXT"), help=N_("Their team."))
@click.option("--division", default="", metavar=N_("TEXT"), help=N_("Their division."))
def join(
    _equipment: Equipment,
    file: str,
    name: tuple[str, ...],
    rating: int | None,
    team: str,
    division: str,
    as_json: bool,
) -> int:
    from ..files.text import one_line
    from ..render.tournament import arrival_line
    from ..tournament.roster import label_of

    player = Participant(one_line(" ".join(name)), rating, label_of(team), label_of(division))
    done = _organiser(file).join(player)
    _report(done, [arrival_line(done.event, done.player)], as_json)
    return YES


@command(
    "leave",
    N_("Stop pairing a player. Their results stay."),
    "scrabble tournament leave cup.txt Petras",
)
@_file_argument
@click.argument("name", nargs=-1, required=True, metavar=N_("NAME"))
def leave(_equipment: Equipment, file: str, name: tuple[str, ...], as_json: bool) -> int:
    from ..files.text import one_line
    from ..render.tournament import arrival_line

    done = _organiser(file).leave(one_line(" ".join(name)))
    _report(done, [arrival_line(done.event, done.player)], as_json)
    return YES


@command(
    "desk",
    N_(
        "Show the round's games and the standings, and at a terminal ask for results. The word"
        " “desk” may be left out."
    ),
    """
    scrabble tournament cup.txt
    scrabble tournament cup.txt --round 2 --output round.html
    """,
)
@_file_argument
@_round_option
@_page_option
def desk(
    _equipment: Equipment, file: str, number: int | None, output: str | None, as_json: bool
) -> int:
    from ..referee.organiser import Done
    from ..render.tournament import round_lines
    from ..tui.desk import overview, run_desk

    organiser, page = _organiser(file), _page(output, file)
    event = organiser.read()
    if number or page or as_json:
        games = event.round_numbered(number) if event.rounds or not as_json else []
        lines = round_lines(event, games, with_results=True)
        _report(Done(event, [], tuple(games)), lines, as_json)
        _write_page(page, event, games)
    elif sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        run_desk(organiser)
    else:
        say(*overview(event, 0))
    return YES


for subcommand in (new, pair, result, join, leave, desk):
    tournament.add_command(subcommand)
