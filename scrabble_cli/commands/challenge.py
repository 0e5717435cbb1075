import itertools

import click

from ..engine.state import State
from ..formats.challenged import challenged
from ..lexicon.lexicon import Verdict
from ..referee.equipment import Equipment
from ..render.language import N_, _, current_language
from ..render.messages import overrule_hint
from ..render.style import say
from ..render.verdicts import ruling_line, verdict_line
from .base import command, game_lexicon, game_option, open_subject
from .inputs import word_batches
from .output import NO, YES, emit, warn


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
    equipment: Equipment,
    words: tuple[str, ...],
    game: str | None,
    by: str | None,
    dry_run: bool,
    reveal: bool,
    as_json: bool,
) -> int:
    if by and not game:
        raise click.UsageError(_("--by goes with --game."))
    book = revision = after = None
    if game and not dry_run:
        from ..referee.logbook import Logbook

        book = Logbook(game, equipment, current_language())
        revision = book.read()
    subject = revision.game if revision else open_subject(equipment, game)
    lexicon, edition = game_lexicon(subject).name, subject.header.edition
    typed = itertools.chain.from_iterable(word_batches(words, edition.encoding, game == "-"))
    if not game:
        invalid = subject.refused_among(challenged(edition, typed), first_only=not reveal)
    else:
        ruling = subject.rule_on(typed if words else (), by)
        invalid = ruling.invalid
        if book and revision:
            saved = book.append(ruling.event, revision)
            warn(saved.warnings)
            after = saved.revision.game.state
    if as_json:
        _emit(lexicon, invalid, reveal, after)
    else:
        _say(lexicon, invalid, reveal, after)
    return NO if invalid else YES


def _emit(lexicon: str, invalid: list[Verdict], reveal: bool, after: State | None) -> None:
    from ..render.objects import standing_object

    row: dict[str, object] = {"acceptable": not invalid, "lexicon": lexicon}
    if reveal:
        row["invalid"] = [verdict.word for verdict in invalid]
    emit(row | (standing_object(after) if after else {}))


def _say(lexicon: str, invalid: list[Verdict], reveal: bool, after: State | None) -> None:
    from ..render.moves import entry_lines, standing_lines

    say(ruling_line(not invalid, lexicon))
    if reveal and invalid:
        say(*(verdict_line(verdict, lexicon) for verdict in invalid))
    if after:
        say(*entry_lines(after), *standing_lines(after))
    if invalid and after:
        say(_("If the table's dictionary disagrees: undo, then play “challenge lost”."))
    elif invalid:
        say(overrule_hint())
