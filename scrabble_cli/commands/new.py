"""The `new` command starts a game log."""

import click

from ..engine.findings import IllegalError, finding
from ..engine.rules import CHALLENGES, RULES
from ..engine.state import State
from ..files.text import one_line
from ..formats.dates import parse_date
from ..formats.log.deal_header import named_levels, parse_seed, with_deal
from ..formats.log.header import parse_labels
from ..formats.log.players import name_key, split_teams, typed_names
from ..referee.equipment import Equipment
from ..referee.setup import new_seed, seated_by_draw
from ..referee.storage.logbook import Logbook
from ..render.language import N_, _, current_language
from ..render.style import say
from ..render.text.moves import standing_lines
from .support.base import command, game_argument
from .support.computer import report_replies, with_replies
from .support.output import YES, emit, report_refusal, warn


@command(
    "new",
    N_("Start a game log. An existing file is never overwritten."),
    """
    scrabble new game.txt --players Ona,Jonas,Rūta
    scrabble new game.txt --players Ona,Jonas --draw K,B
    scrabble new game.txt --players Ona,Bitė --computer Bitė=family
    scrabble new club.txt --players Ann,Bob -e en --rules wespa --clock 25
    """,
)
@game_argument
@click.option(
    "--players", required=True, metavar="A,B", help=N_("Two to four names, in seating order.")
)
@click.option(
    "--draw", metavar="A,B", help=N_("The tile that each player drew for the first move.")
)
@click.option(
    "--computer",
    "computers",
    multiple=True,
    metavar=N_("NAME=LEVEL"),
    help=N_(
        "A seat for the computer: beginner, family, club, expert, match, or its points a turn."
        " It may be repeated."
    ),
)
@click.option(
    "--deal",
    metavar=N_("SEED"),
    help=N_("The program deals the tiles, and the same seed deals the same ones."),
)
@click.option(
    "--rules", type=click.Choice(list(RULES)), default="box", help=N_("The rule set. Default: box.")
)
@click.option(
    "--challenge",
    type=click.Choice(list(CHALLENGES)),
    metavar=N_("RULE"),
    help=N_(
        "single, double, 5-point, 10-point, 5-point-word, 10-point-word, 10-point-penalty or void."
    ),
)
@click.option(
    "--ending", type=click.Choice(["recorded"]), help=N_("Settle no racks and declare no end.")
)
@click.option(
    "--exclude",
    default="",
    metavar=N_("KINDS"),
    help=N_("Refuse words of these kinds: slang, clipped, dated, vulgar."),
)
@click.option(
    "--scoring",
    type=click.Choice(["words", "points"]),
    default="words",
    help=N_("With points, a turn is only a number, and no words are typed."),
)
@click.option(
    "--allow", multiple=True, metavar=N_("WORDS"), help=N_("Words that this table allows.")
)
@click.option(
    "--forbid", multiple=True, metavar=N_("WORDS"), help=N_("Words that this table forbids.")
)
@click.option(
    "--tiles", default="", metavar=N_("TILES"), help=N_("Lost and extra tiles, as in “-A +Š”.")
)
@click.option(
    "--hints", type=click.Choice(["yes", "no"]), help=N_("Whether the table may ask for hints.")
)
@click.option(
    "--clock", type=click.IntRange(1, 999), metavar="N", help=N_("Minutes for each player.")
)
@click.option("--title", default="", metavar=N_("TEXT"), help=N_("A title for the game."))
@click.option(
    "--date", default="", metavar=N_("DATE"), help=N_("When it was played. Default: today.")
)
@click.option("--event", default="", metavar=N_("TEXT"), help=N_("The occasion or the tournament."))
@click.option("--round", "round_", default="", metavar="N", help=N_("The tournament's round."))
@click.option("--format", type=click.Choice(["1", "2"]), hidden=True, expose_value=False)
def new(
    equipment: Equipment,
    game: str,
    players: str,
    draw: str | None,
    computers: tuple[str, ...],
    deal: str | None,
    rules: str,
    challenge: str | None,
    ending: str | None,
    scoring: str,
    exclude: str,
    allow: tuple[str, ...],
    forbid: tuple[str, ...],
    tiles: str,
    hints: str | None,
    clock: int | None,
    title: str,
    date: str,
    event: str,
    round_: str,
    as_json: bool,
) -> int:
    book = Logbook(game, equipment, current_language())
    names, levels = typed_names(players), [pair for c in computers for pair in named_levels(c)]
    if len(names) == 1:
        names += [name for name, _level in levels if name_key(name) != name_key(names[0])]
    header = book.new_header(names)
    warn(finding("log/team", name=name) for name in header.players if split_teams([name]) != [name])
    if draw is not None:
        try:
            header = seated_by_draw(header, draw)
        except IllegalError as tie:
            return report_refusal(draw, tie, as_json)
    rule_set = RULES[rules]
    header = header._replace(
        rules=rule_set._replace(challenge=CHALLENGES.get(challenge or "", rule_set.challenge)),
        recorded_ending=bool(ending),
        box_changes=one_line(tiles),
        hints=None if hints is None else hints == "yes",
        clock=clock,
        title=one_line(title),
        date=parse_date(date) if date else header.date,
        event=one_line(event),
        round=one_line(round_),
        excluded=parse_labels(exclude),
    ).keeping_points(scoring == "points")
    if levels or deal is not None:
        header = with_deal(header, new_seed() if deal is None else parse_seed(deal), levels)
    house = {"allow": one_line(" ".join(allow)), "forbid": one_line(" ".join(forbid))}
    revision, warnings = book.create(header, **house)
    warn(warnings)
    if not as_json:
        started = _("Started {file}. Keep score with “scrabble play {file}”.")
        if header.seed:
            started = _("Started {file}. Play it with “scrabble play {file}”.")
        say(started.format(file=game))
    begun, replies = revision.game, list[State]()
    if begun.state.people:  # A game with only computer players waits for `play`.
        begun, replies = report_replies(book, revision, as_json)
    if as_json:
        emit({"file": game} | with_replies(begun, replies))
    else:
        say(*standing_lines(begun.state))
    return YES
