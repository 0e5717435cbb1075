"""The `suggest` command finds the best turns for a rack, in one position or a batch of them."""

from collections.abc import Iterable
from itertools import chain

import click

from ..engine.findings import ScrabbleError, UnreadableError
from ..referee.equipment import Equipment
from ..referee.game import Advised, Game
from ..render.language import N_, _
from ..render.objects import advice_object
from ..render.style import say
from ..search.advice import Advice, Request, Sort
from ..search.moves.move import FoundMove
from ..search.situation import Situation
from .support.base import (
    FILE,
    SECONDS,
    at_most_one,
    board_option,
    command,
    common_option,
    game_lexicon,
    game_option,
    open_subject,
    warn_of_doubts,
)
from .support.output import (
    CANNOT_JUDGE,
    NO,
    YES,
    emit,
    progress_by_share,
    remind_of_hints,
    report_error,
    warn,
)


@command(
    "suggest",
    N_(
        "Find the best moves for a rack. A blank is ?. Equity is the score plus the worth of the"
        " tiles kept; with an empty bag and two players, it is searched to the end of the game."
        " --sort win plays the best moves forward, and ranks them by the chance of winning."
    ),
    """
    scrabble suggest AIKNST?
    scrabble suggest -g game.txt UŽSASĖI --sort equity --show
    scrabble suggest -g game.txt UŽSASĖI --sort win --time 2
    scrabble suggest --batch positions.cgp --top 1 --json
    """,
)
@click.argument("rack", nargs=-1, metavar=N_("RACK"))
@game_option
@click.option(
    "--turn",
    type=click.IntRange(min=1),
    metavar="N",
    help=N_("Advise on turn N of the game, as its player saw it."),
)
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
    type=click.Choice(["score", "equity", "win"]),
    default="score",
    help=N_("What to rank by. Default: score."),
)
@click.option(
    "--time",
    "seconds",
    type=SECONDS,
    metavar="N",
    help=N_("Seconds for a simulation or an endgame. Default: 5, or no limit with --iterations."),
)
@click.option(
    "--iterations",
    type=click.IntRange(min=1, max=10**9),
    metavar="N",
    help=N_("Play each move forward at most N times. The result can then be repeated."),
)
@click.option("--seed", type=int, metavar="N", help=N_("Chooses the simulated racks. Default: 0."))
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help=N_("How many processes simulate. Default: one for each core."),
)
@common_option
@click.option("--show", is_flag=True, help=N_("Draw the best move on the board."))
def suggest(
    equipment: Equipment,
    rack: tuple[str, ...],
    game: str | None,
    turn: int | None,
    board: str | None,
    batch: str | None,
    top: int,
    every: bool,
    sort: Sort,
    seconds: float | None,
    iterations: int | None,
    seed: int | None,
    jobs: int | None,
    common: bool,
    show: bool,
    as_json: bool,
) -> int:
    at_most_one(game=game, board=board, batch=batch)
    if sort != "win" and (iterations or seed is not None):
        raise click.UsageError(_("--iterations and --seed go with --sort win."))
    if turn and not game:
        raise click.UsageError(_("--turn goes with --game."))
    request = Request(0 if every else top, sort, seconds, common, iterations, seed or 0, jobs)
    if batch:
        if rack:
            raise click.UsageError(_("With --batch, each line gives its own rack."))
        return _batch(equipment, batch, request, show, as_json)
    subject = open_subject(equipment, game, board)
    remind_of_hints(subject.state)
    game_lexicon(subject)
    tiles = _typed_rack(rack)
    if turn:
        from ..referee.hindsight import before_turn

        subject, recorded, warnings = before_turn(subject, turn)
        warn([] if tiles else warnings)
        tiles = tiles or recorded
    with progress_by_share() as progress:
        advised = subject.advise(tiles, request, progress)
    warn(advised.warnings)
    if subject.seen:
        adviser, by_score = subject.adviser(common), Request(request.top)
        warn_of_doubts(subject, lambda other: other.advise(tiles, by_score, adviser=adviser).turns)
    familiar = None if as_json or common else _familiar_move(subject, advised)
    _print(advised.situation, advised.turns, show, as_json, familiar=familiar)
    return YES if advised.turns else NO


def _familiar_move(game: Game, advised: Advised) -> FoundMove | None:
    """Return the best move in common words, if the best turn of all makes an uncommon one."""
    best, lexicon = advised.turns[0].move if advised.turns else None, game.lexicon()
    if best is None or lexicon.common_words is None:
        return None
    words = (word.letters for word in best.laid(advised.situation.board).words)
    if all(lexicon.usage(word) == "common" or game.state.house.get(word) for word in words):
        return None
    return game.best_common_move(advised.situation)


def _typed_rack(arguments: tuple[str, ...]) -> str:
    """Return the rack from the arguments, or from standard input for `-`."""
    if arguments != ("-",):
        return " ".join(arguments)
    from ..files.text import decode, read_bytes

    return decode(read_bytes("-")).text


def _print(
    situation: Situation,
    turns: list[Advice],
    show: bool,
    as_json: bool,
    number: int | None = None,
    familiar: FoundMove | None = None,
) -> None:
    """Print the suggested turns. In a batch, `number` says which position they are for."""
    if as_json:
        numbered = {} if number is None else {"position": number}
        emit(*(advice_object(situation.board.edition, turn) | numbered for turn in turns))
        return
    from ..render.text.advice import advice_text

    text = advice_text(situation, turns, show, familiar)
    if number is None:
        say(text)
    else:
        say(_("Position {number}").format(number=number), text, "")


def _batch(equipment: Equipment, path: str, request: Request, show: bool, as_json: bool) -> int:
    """Answer each line of a file. The first line decides the edition and the lexicon."""
    from ..engine.moves.board import Board
    from ..files.text import open_input, stream_lines
    from ..referee.game_files import game_on, position_header

    try:
        with open_input(path) as stream:
            lines = ((line, text) for line, text in stream_lines(stream) if text[0] != "#")
            if not (first := next(lines, None)):
                raise UnreadableError("cgp/fields")
            header = position_header(first[1], equipment)
            empty = game_on(Board.empty(header.edition), equipment, header.lexicon)
            game_lexicon(empty, path)
            return _answer_each(empty, path, chain([first], lines), request, show, as_json)
    except ScrabbleError as error:
        raise error.located(None if error.reason == "lexicon" else path) from None


def _answer_each(
    empty: Game,
    path: str,
    lines: Iterable[tuple[int, str]],
    request: Request,
    show: bool,
    as_json: bool,
) -> int:
    """Advise on each position, and return the exit code. Each kind of caveat is said once."""
    from ..formats.cgp import CgpReader

    reader, adviser = CgpReader(empty.header.edition), empty.adviser(request.common)
    found, failed, said = False, False, set[str]()
    for number, (line, text) in enumerate(lines, 1):
        try:
            game = empty._replace(position=reader.read(text))
            with progress_by_share() as progress:
                advised = game.advise("", request, progress, adviser)
        except UnreadableError as error:
            if error.reason == "lexicon":
                raise
            report_error(error.located(path, line))
            failed = True
            continue
        caveats = [caveat for caveat in advised.caveats if caveat.key not in said]
        said.update(caveat.key for caveat in caveats)
        warn((warning.at(line) for warning in advised.faults + caveats), path)
        found = found or bool(advised.turns)
        _print(advised.situation, advised.turns, show, as_json, number)
    if failed:
        return CANNOT_JUDGE
    return YES if found else NO
