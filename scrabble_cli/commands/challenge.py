import click

from ..engine.state import State
from ..lexicon.lexicon import Lexicon, Verdict
from ..referee.settings import Settings
from ..render.language import N_, _, current_language
from ..render.messages import overrule_hint
from ..render.style import say
from ..render.verdicts import ruling_line, verdict_line
from .base import Context, command, game_option
from .inputs import word_batches
from .output import NO, YES, emit


@command(
    "challenge",
    N_(
        "Judge a challenge. All the words get one verdict, which names none of them. With a game,"
        " its last move is judged (every word, or those named) and the outcome is recorded."
    ),
    """
    scrabble challenge kova kinas
    scrabble challenge -g game.txt
    scrabble challenge -g game.txt --by Ona --dry-run
    """,
)
@click.argument("words", nargs=-1, metavar=N_("[WORD]..."))
@game_option
@click.option("--by", metavar=N_("NAME"), help=N_("The challenger. Default: the player on turn."))
@click.option("--dry-run", is_flag=True, help=N_("Give the verdict, and record nothing."))
@click.option("--reveal", is_flag=True, help=N_("Name the words that are not allowed."))
def challenge(
    settings: Settings,
    words: tuple[str, ...],
    game: str | None,
    by: str | None,
    dry_run: bool,
    reveal: bool,
    as_json: bool,
) -> int:
    if by and not game:
        raise click.UsageError(_("--by goes with --game."))
    context = Context(settings, game)
    lexicon, after = context.lexicon(), None
    words = tuple(word.replace(",", " ") for word in words)
    batches = word_batches(words, context.edition.encoding, context.uses_input)
    if game:
        named = " ".join(word for batch in batches for word in batch) if words else ""
        invalid, after = _on_game(context, lexicon, None if dry_run else game, by, named)
    else:
        refused: dict[str, Verdict] = {}
        for batch in batches:
            for word in batch:
                if (reveal or not refused) and not lexicon.accepts(word, {}):
                    verdict = lexicon.verdict(word)
                    refused[verdict.word] = verdict
        invalid = list(refused.values())
    if as_json:
        _emit(lexicon, invalid, reveal, after)
    else:
        _say(lexicon, invalid, reveal, after)
    return NO if invalid else YES


def _on_game(
    context: Context, lexicon: Lexicon, path: str | None, by: str | None, words: str
) -> tuple[list[Verdict], State | None]:
    from ..formats.line import format_event
    from ..formats.log import seat_of
    from ..referee.judging import rule_on
    from ..referee.logbook import Logbook

    invalid: list[Verdict] = []

    def judged_line(state: State) -> str:
        seat = seat_of(by, state.header) if by else None
        ruling = rule_on(state, lexicon, seat, words)
        invalid.extend(ruling.invalid)
        return format_event(ruling.event, None if seat is None else state.header.players[seat])

    if path is None:
        judged_line(context.state)
        return invalid, None
    return invalid, Logbook(path, context.settings, current_language()).append(judged_line).state


def _emit(lexicon: Lexicon, invalid: list[Verdict], reveal: bool, after: State | None) -> None:
    from ..render.objects import standing_object

    row: dict[str, object] = {"acceptable": not invalid, "lexicon": lexicon.name}
    if reveal:
        row["invalid"] = [verdict.word for verdict in invalid]
    emit(row | (standing_object(after) if after else {}))


def _say(lexicon: Lexicon, invalid: list[Verdict], reveal: bool, after: State | None) -> None:
    from ..render.moves import entry_lines, standing_lines

    say(ruling_line(not invalid, lexicon.name))
    if reveal and invalid:
        say(*(verdict_line(verdict, lexicon.name) for verdict in invalid))
    if after:
        say(*entry_lines(after), *standing_lines(after))
    if invalid and after:
        say(_("If the table's dictionary disagrees: undo, then play “challenge lost”."))
    elif invalid:
        say(overrule_hint())
