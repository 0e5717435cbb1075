from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from ..engine.findings import ScrabbleError, UnreadableError
from ..engine.placement import supply_faults
from ..engine.state import State
from ..lexicon.lexicon import Lexicon
from ..referee.settings import Settings
from ..render.language import N_, _
from ..render.objects import suggestion_object
from ..render.style import say
from ..search.advice import DEFAULT_SECONDS, Adviser, Situation, Suggestion, check_rack
from .base import (
    FILE,
    Context,
    at_most_one,
    board_option,
    check_hints,
    command,
    game_lexicon,
    game_option,
)
from .output import CANNOT_JUDGE, NO, YES, complain, emit, report_error, warn

if TYPE_CHECKING:
    from ..formats.cgp import Position

Ask = Callable[[Adviser, Situation], list[Suggestion]]


@command(
    "suggest",
    N_(
        "Find the best moves for a rack. A blank is ?. Equity is the score plus the worth of the"
        " tiles kept; with an empty bag and two players, it is searched to the end of the game."
    ),
    """
    scrabble suggest AIKNST?
    scrabble suggest -g game.txt UŽSASĖI --sort equity --show
    scrabble suggest --batch positions.cgp --top 1 --json
    """,
)
@click.argument("rack", nargs=-1, metavar=N_("RACK"))
@game_option
@board_option
@click.option("--batch", type=FILE, metavar=N_("FILE"), help=N_("Answer each CGP line of a file."))
@click.option(
    "--top",
    type=click.IntRange(min=1),
    default=10,
    metavar="N",
    help=N_("How many moves. Default: 10."),
)
@click.option("--all", "every", is_flag=True, help=N_("List every move."))
@click.option(
    "--sort",
    type=click.Choice(["score", "equity"]),
    default="score",
    help=N_("What to rank by. Default: score."),
)
@click.option(
    "--time",
    "seconds",
    type=click.FloatRange(min=0),
    default=DEFAULT_SECONDS,
    metavar="N",
    help=N_("Seconds for searching an endgame. Default: 5."),
)
@click.option("--show", is_flag=True, help=N_("Draw the best move on the board."))
def suggest(
    settings: Settings,
    rack: tuple[str, ...],
    game: str | None,
    board: str | None,
    batch: str | None,
    top: int,
    every: bool,
    sort: str,
    seconds: float,
    show: bool,
    as_json: bool,
) -> int:
    at_most_one(game=game, board=board, batch=batch)
    count = 0 if every else top

    def ask(adviser: Adviser, situation: Situation) -> list[Suggestion]:
        if sort == "score":
            return adviser.by_score(situation, count)
        return adviser.by_equity(situation, count, seconds)

    if batch:
        if rack:
            raise click.UsageError(_("With --batch, each line gives its own rack."))
        return _batch(settings, batch, ask, sort, show, as_json)
    context = Context(settings, game, board)
    if game:
        check_hints(context.state)
    situation = _situation(context, " ".join(rack), bool(game))
    warn(supply_faults(situation.board, situation.rack))
    adviser = _adviser(context.lexicon(), context.state, sort)
    suggestions = ask(adviser, situation)
    _print(situation, suggestions, show, as_json)
    return YES if suggestions else NO


def _adviser(lexicon: Lexicon, state: State, sort: str) -> Adviser:
    adviser = Adviser(lexicon, state.header.edition, state.house)
    if sort == "equity" and not adviser.leaves:
        message = _("Warning: the edition {edition} has no leave values, so kept tiles count as 0.")
        complain(message.format(edition=adviser.edition.code))
    return adviser


def _situation(context: Context, typed: str, in_game: bool) -> Situation:
    """With no rack typed, the game's or the position's own serves."""
    from ..engine.ending import counted_racks
    from ..engine.placement import read_rack

    state, position = context.state, context.position
    if typed == "-":
        from ..files.text import decode, read_bytes

        typed = decode(read_bytes("-")).text
    rack = read_rack(context.edition, typed)
    if in_game:
        rack = rack or counted_racks(state, {}).get(state.on_turn, b"")
        situation = Situation.in_game(state, rack)
    elif position:
        situation = _from_position(position)._replace(rack=rack or position.racks[0])
    else:
        situation = Situation(state.board, rack)
    check_rack(state.board, situation.rack)
    return situation


def _from_position(position: "Position") -> Situation:
    board, racks, scoreless, rules = position
    last_pass = scoreless + 1 >= (rules.scoreless_limit or 2 * len(racks))
    return Situation(board, racks[0], rules, max(1, len(racks) - 1), None, last_pass)


def _print(
    situation: Situation, suggestions: list[Suggestion], show: bool, as_json: bool, **extra: int
) -> None:
    if as_json:
        emit(*(suggestion_object(suggestion) | extra for suggestion in suggestions))
    else:
        from ..render.advice import advice_text

        heading = [_("Position {number}").format(number=number) for number in extra.values()]
        say(*heading, advice_text(situation, suggestions, show), *[""] * len(heading))


def _batch(settings: Settings, path: str, ask: Ask, sort: str, show: bool, as_json: bool) -> int:
    """The first line decides the edition and the lexicon."""
    from ..files.text import open_input, stream_lines
    from ..formats.cgp import CgpReader
    from ..referee.games import position_header

    reader = adviser = None
    number, found, failed = 0, False, False
    try:
        with open_input(path) as stream:
            for line, text in stream_lines(stream):
                if text.startswith("#"):
                    continue
                number += 1
                if not reader or not adviser:
                    header = position_header(text, settings)
                    reader = CgpReader(header.edition)
                    lexicon = game_lexicon(settings, header, source=path)
                    adviser = _adviser(lexicon, State(header), sort)
                try:
                    situation = _from_position(reader.read(text))
                    check_rack(situation.board, situation.rack)
                except UnreadableError as error:
                    failed = bool(report_error(error.located(path, line)))
                    continue
                suggestions = ask(adviser, situation)
                found = found or bool(suggestions)
                _print(situation, suggestions, show, as_json, position=number)
    except ScrabbleError as error:
        raise error.located(None if error.reason == "lexicon" else path) from None
    if not number:
        raise UnreadableError("cgp/fields").located(path)
    return CANNOT_JUDGE if failed else YES if found else NO
