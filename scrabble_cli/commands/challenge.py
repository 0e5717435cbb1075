"""The `challenge` command gives one verdict on some words, or on a game's last move."""

import contextlib
import itertools
import sys
from typing import TYPE_CHECKING

import click

from ..engine.findings import UnreadableError
from ..engine.state import State
from ..formats.log.challenge_words import parse_challenged_words
from ..referee.equipment import Equipment
from ..referee.game import Ruling
from ..render.language import N_, _, current_language
from ..render.messages.sentences import overrule_hint
from ..render.style import can_fill_the_screen, say
from ..render.text.verdicts import ruling_lines, verdict_line
from .support.base import at_most_one, command, game_lexicon, game_option, open_subject
from .support.inputs import word_batches
from .support.output import NO, YES, emit, warn

if TYPE_CHECKING:
    from ..referee.storage.logbook import Logbook
    from ..referee.storage.revision import Revision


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
    scrabble challenge --station
    """,
)
@click.argument("words", nargs=-1, metavar=N_("[WORD]..."))
@game_option
@click.option("--by", metavar=N_("NAME"), help=N_("The challenger. Default: the player on turn."))
@click.option("--dry-run", is_flag=True, help=N_("Give the verdict, and record nothing."))
@click.option("--reveal", is_flag=True, help=N_("Name the words that are not allowed."))
@click.option(
    "--station", is_flag=True, help=N_("Fill the screen, and judge one move after another.")
)
def challenge(
    equipment: Equipment,
    words: tuple[str, ...],
    game: str | None,
    by: str | None,
    dry_run: bool,
    reveal: bool,
    station: bool,
    as_json: bool,
) -> int:
    if station:
        at_most_one(station=station, by=by, reveal=reveal, json=as_json)
        return _station(equipment, game, words)
    if by and not game:
        raise click.UsageError(_("--by goes with --game."))
    book = revision = after = None
    if game and not dry_run:
        from ..referee.storage.logbook import Logbook

        book = Logbook(game, equipment, current_language())
        revision = book.read()
    subject = revision.game if revision else open_subject(equipment, game)
    edition = game_lexicon(subject).edition
    typed = itertools.chain.from_iterable(word_batches(words, edition.encoding, game == "-"))
    if game:
        ruling = subject.rule_on(typed if words else (), by)
    else:
        ruling = subject.judge(parse_challenged_words(edition, typed), first_only=not reveal)
    if subject.header.points_alone:
        book = None
    if book and revision:
        saved = book.append(ruling.event, revision)
        warn(saved.warnings)
        after = saved.revision.game.state
    if not as_json:
        _say(ruling, reveal, after)
    standing = _standing(book, saved.revision, ruling, as_json) if book else {}
    if as_json:
        emit(_row(ruling, reveal) | standing)
    return YES if ruling.acceptable else NO


def _station(equipment: Equipment, game: str | None, words: tuple[str, ...]) -> int:
    """Open the full screen that judges one challenge after another.

    If a game is given, its lexicon and its house words are used, but nothing is recorded in it.
    """
    if words:
        raise click.UsageError(_("With --station, the words are typed on the screen."))
    subject = open_subject(equipment, game)
    game_lexicon(subject)
    if not (can_fill_the_screen() and sys.stdin and sys.stdin.isatty()):
        raise UnreadableError("table/no-terminal")
    from ..tui.station import Station

    with contextlib.suppress(EOFError):
        Station(subject).application.run()
    return YES


def _row(ruling: Ruling, reveal: bool) -> dict[str, object]:
    row: dict[str, object] = {"acceptable": ruling.acceptable, "lexicon": ruling.lexicon}
    if ruling.rests_on_formed:
        row["formed"] = True
    if reveal:
        row["invalid"] = [verdict.word for verdict in ruling.invalid]
    return row


def _say(ruling: Ruling, reveal: bool, after: State | None) -> None:
    """Print a ruling. `after` is the game's state if the ruling was recorded, or else None."""
    from ..render.text.moves import entry_lines

    say(*ruling_lines(ruling.acceptable, ruling.lexicon, ruling.rests_on_formed))
    if reveal and ruling.invalid:
        say(*(verdict_line(verdict, ruling.lexicon) for verdict in ruling.invalid))
    if after:
        say(*entry_lines(after))
    elif ruling.invalid:
        say(overrule_hint())


def _standing(
    book: "Logbook", revision: "Revision", ruling: Ruling, as_json: bool
) -> dict[str, object]:
    """Let the computer take any turn that the challenge gave it, and report the standing.

    The standing is returned for JSON, and printed unless `as_json` is set.
    """
    from ..render.text.moves import standing_lines
    from .support.computer import report_replies, with_replies

    game, replies = report_replies(book, revision, as_json)
    if not as_json:
        say(*standing_lines(game.state))
        if ruling.invalid:
            say(_("If the table's dictionary disagrees: undo, then play “challenge lost”."))
    return with_replies(game, replies)
