"""Goes back to an earlier turn of a game, to advise on it as its player saw it."""

from typing import NamedTuple

from ..engine.audit.report import audit
from ..engine.findings import Finding, UnreadableError, finding
from ..search.past_turns import past_turns, states_before_turns
from .game import Game


class EarlierTurn(NamedTuple):
    """The game just before a turn, and the rack as it is written, which is empty if unknown."""

    game: Game
    rack: str
    warnings: list[Finding]
    """These say if the rack is only the tiles that were played."""


def before_turn(game: Game, number: int) -> EarlierTurn:
    """Return the game before a turn, which may also be the one that is still to be taken."""
    last = game.state
    if number == last.turns + 1 and not last.ending:
        return EarlierTurn(game, "", [])
    report = audit(last.record())
    found = (pair for pair in states_before_turns(report) if pair[1].turn == number)
    if (pair := next(found, None)) is None:
        raise UnreadableError("rack/no-turn", turn=number, count=last.turns)
    before, entry = pair[0].copy(), pair[1]
    if game.header.level_of(entry.seat) and not last.ending:
        raise UnreadableError("rack/secret")
    before.on_turn = entry.seat
    game = game._replace(state=before)
    past = next((past for past in past_turns(report) if past.entry.turn == number), None)
    if past is None:
        return EarlierTurn(game, "", [])
    warnings = [] if past.has_whole_rack else [finding("assumed/played-tiles", turn=number)]
    rack = game.header.edition.alphabet.text(past.situation.rack, brackets=True)
    return EarlierTurn(game, rack, warnings)
