"""Lets the computer reply after a command has written to a game, and reports what it did."""

from collections.abc import Iterable

from ...engine.state import State
from ...referee.computer import is_reviewed_by_common_words, meaning_of
from ...referee.game import Game
from ...referee.storage.logbook import Logbook
from ...referee.storage.revision import Revision
from ...render.language import _
from ...render.objects import Json, event_object, meaning_object, standing_object
from ...render.style import say
from ...render.text.moves import entry_lines
from ...render.text.verdicts import verdict_line


def report_replies(book: Logbook, revision: Revision, as_json: bool) -> tuple[Game, list[State]]:
    """Let the computer play while it is due. Return the final game and the state after each reply.

    Unless `as_json` is set, each reply is printed as it comes.
    """
    game, states = revision.game, []
    for reply in book.replies(revision):
        game = reply.game
        states.append(game.state)
        if not as_json:
            from ...render.text.grounds import meaning_lines

            meaning = meaning_lines(meaning_of(game, game.state.latest()))
            say(*entry_lines(game.state, meaning=meaning), *_grounds(game))
    return game, states


def _grounds(game: Game) -> list[str]:
    """Return a line for each invalid word if the latest entry is a won challenge, or else none."""
    entry = game.state.latest()
    if not (entry.event.won and entry.move):
        return []
    ruling = game.judge(word.letters for word in entry.move.words)
    return [verdict_line(verdict, ruling.lexicon) for verdict in ruling.invalid]


def with_replies(game: Game, replies: Iterable[State]) -> Json:
    """Return the game's standing for JSON, with the computer's replies if it has a seat."""
    if not game.header.computers:
        return standing_object(game.state)
    rows = [event_object(state) | meaning_keys(game, state) for state in replies]
    return standing_object(game.state) | {"replies": rows}


def meaning_keys(game: Game, state: State) -> Json:
    """Return the meaning of the word that the computer has just played in `state`, for JSON."""
    played = meaning_of(game, state.latest())
    return meaning_object(played[1].meaning) if played else {}


def review_offer(game: Game, path: str) -> list[str]:
    """Return a line that suggests `replay --analyse` if a dealt game has ended, or else none."""
    if not (game.state.deal and game.state.ending):
        return []
    common = is_reviewed_by_common_words(game)
    command = f"scrabble replay {path} --analyse{' --common' if common else ''}"
    return [_("“{command}” shows where most was missed.").format(command=command)]
