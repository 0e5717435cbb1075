"""The `validate` command checks words, a move or a whole position."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import click

from ..engine.events import House
from ..lexicon.lexicon import Lexicon, Verdict
from ..referee.equipment import Equipment
from ..referee.game import Game
from ..render.language import N_, _
from ..render.style import say
from .support.base import (
    at_most_one,
    board_option,
    command,
    game_lexicon,
    game_option,
    open_subject,
    rack_option,
    warn_of_doubts,
)
from .support.inputs import judge_moves, word_batches
from .support.output import NO, YES, emit, warn, write_lines

if TYPE_CHECKING:
    from ..lexicon.grounds import GlossedReading


@command(
    "validate",
    N_(
        "Check words, a move or a whole position. Each word gets a verdict and a reason. With"
        " --move, the placement, the tiles and every word it makes are checked. With a board and"
        " no words, the position is."
    ),
    """
    scrabble validate ąžuolas bet vilnius
    scrabble validate --explain žąsį azuolas
    scrabble validate - --only valid < words.txt
    scrabble validate -g game.txt --move I4 KINAS
    scrabble validate -b board.txt
    """,
)
@click.argument("words", nargs=-1, metavar=N_("[WORD]..."))
@click.option("--move", metavar=N_("MOVE"), help=N_("Check this move."))
@click.option(
    "--only",
    type=click.Choice(["valid", "invalid"]),
    help=N_("Print just these words, as they were typed, like grep."),
)
@click.option(
    "--explain", is_flag=True, help=N_("Add each word's headword and grammar, or near spellings.")
)
@game_option
@board_option
@rack_option
def validate(
    equipment: Equipment,
    words: tuple[str, ...],
    move: str | None,
    only: str | None,
    explain: bool,
    game: str | None,
    board: str | None,
    rack: str | None,
    as_json: bool,
) -> int:
    at_most_one(move=move is not None, only=only)
    if rack is not None and move is None:
        raise click.UsageError(_("--rack goes with --move."))
    subject, input_taken = open_subject(equipment, game, board), "-" in (game, board)
    lexicon, house = game_lexicon(subject), subject.state.house
    encoding = subject.header.edition.encoding
    if move is not None:
        judge = _move_judge(subject, rack, as_json)
        return judge_moves((move, *words), judge, as_json, encoding, input_taken)
    if (game or board) and not words:
        return _position(subject, as_json)
    batches = word_batches(words, encoding, input_taken)
    if only and not as_json:
        return _filter(batches, lexicon, house, only == "valid")
    return _words(batches, lexicon, house, only, explain, as_json)


def _filter(batches: Iterator[list[str]], lexicon: Lexicon, house: House, valid: bool) -> int:
    """Print just the valid or just the invalid words, as typed. Return `YES` if there were any."""
    code = NO
    for batch in batches:
        if chosen := [word for word in batch if lexicon.accepts(word, house) == valid]:
            write_lines(chosen)
            code = YES
    return code


def _words(
    batches: Iterator[list[str]],
    lexicon: Lexicon,
    house: House,
    only: str | None,
    explain: bool,
    as_json: bool,
) -> int:
    """Print each word's verdict, and return the exit code.

    The code is `YES` if every word is valid, or with `only`, if any verdict was printed.
    """
    printed = refused = 0
    disputable = None
    glossed: dict[str, GlossedReading] = {}
    for batch in batches:
        verdicts = [lexicon.verdict(word, house) for word in batch]
        verdicts = [v for v in verdicts if only in (None, "valid" if v.valid else "invalid")]
        for verdict in verdicts:
            printed += 1
            if not verdict.valid:
                refused += 1
            if verdict.refusal and "lexicon" in verdict.refusal.facts:
                disputable = disputable or verdict.word
        if as_json:
            emit(*(_verdict_object(verdict, lexicon, explain) for verdict in verdicts))
        elif verdicts:
            say(*(_verdict_text(verdict, lexicon, explain, glossed) for verdict in verdicts))
    if glossed:
        from ..render.text.grounds import credit_lines

        for line in credit_lines(glossed.values()):
            say(line)
    if disputable and not as_json:
        from ..render.messages.sentences import overrule_hint

        say(overrule_hint(disputable))
    return YES if (printed if only else not refused) else NO


def _verdict_object(verdict: Verdict, lexicon: Lexicon, explain: bool) -> dict[str, object]:
    row: dict[str, object] = {
        "word": verdict.word,
        "valid": verdict.valid,
        "reason": verdict.reason,
        "lexicon": lexicon.name,
        "usage": verdict.usage,
    }
    if verdict.usage == "formed":
        row["formed_from"] = lexicon.formed_from(verdict.word)
    if explain:
        from ..lexicon.grounds import grounds
        from ..render.objects import grounds_object

        row |= grounds_object(grounds(lexicon, verdict))
    return row


def _verdict_text(
    verdict: Verdict, lexicon: Lexicon, explain: bool, glossed: "dict[str, GlossedReading]"
) -> str:
    """Return a verdict's lines, and note in `glossed` a reading for each source of meanings."""
    from ..render.text.verdicts import verdict_lines

    reasons = None
    if explain:
        from ..lexicon.grounds import grounds

        reasons = grounds(lexicon, verdict)
        glossed |= {entry.meaning.source: entry for entry in reasons.entries if entry.meaning}
    return "\n".join(verdict_lines(verdict, lexicon, reasons))


def _move_judge(game: Game, rack: str | None, as_json: bool) -> Callable[[str], None]:
    """Return a function that prints a typed move if it is legal, and raises if it is not."""
    from ..engine.moves.placement import read_rack
    from ..render.objects import move_object
    from ..render.style import paint
    from ..render.text.moves import move_text

    edition, lexicon = game.header.edition, game.lexicon()
    tiles = None if rack is None else read_rack(edition, rack)

    def judge(text: str) -> None:
        warn_of_doubts(game, lambda other: other.validate(text, tiles).move)
        move, warnings = game.validate(text, tiles)
        warn(warnings)
        if as_json:
            emit(move_object(edition, move) | {"lexicon": lexicon.name})
        else:
            legal = _("The move is legal (lexicon {lexicon}).").format(lexicon=lexicon.name)
            say(f"{paint('✓', 'good')} {legal}", move_text(edition, move))

    return judge


def _position(game: Game, as_json: bool) -> int:
    """Print the board's faults or say that it is legal, and return the exit code."""
    from ..render.messages.sentences import overrule_hint, sentence
    from ..render.objects import message
    from ..render.style import paint

    warn_of_doubts(game, lambda other: other.position_faults())
    faults, lexicon = game.position_faults(), game.lexicon()
    if as_json:
        problems = [{"reason": fault.reason, "message": message(fault)} for fault in faults]
        emit({"legal": not faults, "problems": problems, "lexicon": lexicon.name})
    elif faults:
        say(*(f"{paint('✗', 'bad')} {sentence(fault)}" for fault in faults))
        if any("lexicon" in fault.facts for fault in faults):
            say(overrule_hint())
    else:
        legal = _("The position is legal (lexicon {lexicon}).").format(lexicon=lexicon.name)
        say(f"{paint('✓', 'good')} {legal}")
    return NO if faults else YES
