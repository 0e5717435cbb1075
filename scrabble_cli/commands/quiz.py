"""The `quiz` commands ask about words and moves, and report a learner's progress."""

from datetime import UTC, datetime

import click

from ..engine.findings import UnreadableError
from ..lexicon.query import WordFilter
from ..referee.equipment import Equipment
from ..render.language import N_, _
from ..render.style import say
from .support.base import (
    FILE,
    TranslatedGroup,
    command,
    common_option,
    game_lexicon,
    language_option,
    open_subject,
)
from .support.conditions import condition_options
from .support.output import YES, complain, emit, remind_of_hints

_USUAL_LENGTHS = {"anagrams": range(4, 6), "hooks": range(2, 4), "words": range(2, 5)}
"""With no condition, a quiz asks about words of these lengths."""
_learner_option = click.option(
    "--learner",
    "--player",
    default="",
    metavar=N_("NAME"),
    help=N_("Keep this person's progress apart from the others'."),
)
_count_option = click.option(
    "--count",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help=N_("Ask N questions. Default: until you stop."),
)


@click.group(
    cls=TranslatedGroup,
    help=N_("Practise words and moves. What you miss comes back until you know it."),
    epilog="""
    scrabble quiz words --length 2
    scrabble quiz anagrams --length 5 --common --count 10
    scrabble quiz moves game.txt --learner Ona
    scrabble quiz stats
    """,
)
@language_option
def quiz() -> None:
    pass


def _word_quiz(kind: str, text: str, examples: str) -> click.Command:
    """Return the command for one kind of question about words."""

    @command(kind, text, examples)
    @condition_options
    @click.option(
        "--top",
        type=click.IntRange(min=1),
        metavar="N",
        help=N_("Keep to the N words that are likeliest to be drawn."),
    )
    @_count_option
    @_learner_option
    def ask(
        equipment: Equipment,
        wanted: WordFilter,
        top: int | None,
        count: int | None,
        learner: str,
        as_json: bool,
    ) -> int:
        from ..quiz.decks import DECKS
        from .support.quizzing import run_quiz

        lexicon = game_lexicon(open_subject(equipment))
        if wanted._replace(common=False) == WordFilter():
            lengths = _USUAL_LENGTHS[kind]
            wanted = WordFilter(lengths=lengths, common=wanted.common or bool(lexicon.common_words))
            usual = _("common words") if wanted.common else _("words")
            chosen = _(
                "The quiz is on {words} of {least} to {most} letters. --length changes that."
            )
            complain(chosen.format(words=usual, least=lengths[0], most=lengths[-1]))
        return run_quiz(DECKS[kind](lexicon, wanted, top), lexicon, learner, count, as_json)

    return ask


@command(
    "moves",
    N_(
        "Play your costliest turns again, against the best move. Where a game has no racks, the"
        " tiles that were played are given. --learner keeps to that player's turns."
    ),
    "scrabble quiz moves game.txt --learner Ona --common",
)
@click.argument("games", nargs=-1, required=True, type=FILE, metavar=N_("GAME..."))
@common_option
@_count_option
@_learner_option
def moves(
    equipment: Equipment,
    games: tuple[str, ...],
    common: bool,
    count: int | None,
    learner: str,
    as_json: bool,
) -> int:
    from ..files.listing import expand
    from ..quiz.moves import Moves, missed_turns, seats_of
    from ..referee.game_files import open_game
    from .support.quizzing import run_quiz

    if "-" in games:
        raise click.UsageError(_("Standard input can be read only once."))
    opened = [open_game(path, equipment) for path in expand(games)]
    own = [game for game in opened if seats_of(game.record.header, learner)]
    if learner and not own:
        players = dict.fromkeys(name for game in opened for name in game.record.header.players)
        raise UnreadableError("season/player", name=learner, known=list(players)[:30])
    with_boards = [game for game in own if not game.record.header.points_alone] or own or opened
    lexicon = game_lexicon(with_boards[0].game())
    for game in with_boards:
        remind_of_hints(game.game().state)
    turns = [turn for game in with_boards for turn in missed_turns(game, learner, common)]
    return run_quiz(Moves(turns), lexicon, learner, count, as_json)


@command("stats", N_("Show how many cards you have, and how many are due."), "scrabble quiz stats")
@_learner_option
def stats(equipment: Equipment, learner: str, as_json: bool) -> int:
    from ..quiz.lesson import stats_of
    from ..quiz.progress import Progress, progress_file
    from ..tui.quiz_text import stats_lines

    lexicon = game_lexicon(open_subject(equipment))
    path = progress_file(learner, lexicon)
    found = stats_of(Progress(path), datetime.now(UTC))
    if as_json:
        counts = {"cards": found.cards.total(), "due": found.due.total()}
        counts |= {"answered": found.answers, "correct": found.correct}
        emit({"learner": learner or None, "lexicon": lexicon.name, **counts, "file": path})
    else:
        say(*stats_lines(found, path))
    return YES


for subcommand in (
    _word_quiz(
        "anagrams",
        N_("Find every word of some tiles. The likeliest racks come first."),
        "scrabble quiz anagrams --length 5 --common",
    ),
    _word_quiz(
        "hooks",
        N_("Say which letters go before or after a word."),
        "scrabble quiz hooks --length 2",
    ),
    _word_quiz("words", N_("Tell real words from false ones."), "scrabble quiz words --length 2-3"),
    moves,
    stats,
):
    quiz.add_command(subcommand)
