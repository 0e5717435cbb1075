"""Lists the turns of a recorded game that can be judged, each as its player saw it."""

from typing import NamedTuple

from ..engine.audit.report import Report
from ..engine.events import TURNS, Entry
from ..engine.fold import step
from ..engine.state import State
from .situation import Situation


class PastTurn(NamedTuple):
    """A turn, with the game just before it. Its `points` are 0 if it was challenged off."""

    before: State
    entry: Entry
    situation: Situation
    points: int
    has_whole_rack: bool
    """If this is false, the situation's rack is only the tiles that were played."""


def states_before_turns(report: Report) -> list[tuple[State, Entry]]:
    """Return each turn's entry, after the state in which it was taken."""
    state, turns = State(report.state.header), []
    for entry in report.entries:
        if entry.event.kind in TURNS:
            turns.append((state, entry))
        state = step(state, entry.event)
    return turns


def past_turns(report: Report) -> list[PastTurn]:
    """Return the lawful turns of which the rack, or at least the tiles played, are known.

    Until a game ends the computer's turns are left out, since the tiles that it kept are secret.
    """
    turns, last = [], report.state
    for before, entry in states_before_turns(report):
        is_whole = bool(entry.rack) and len(entry.rack or b"") == before.held[entry.seat]
        rack = entry.rack if is_whole else entry.move and bytes(sorted(entry.move.from_rack))
        if rack and not entry.problems and (last.ending or not last.header.level_of(entry.seat)):
            points = 0 if entry.turn in report.withdrawn else entry.points
            situation = Situation.in_game(before, rack, entry.seat)
            turns.append(PastTurn(before, entry, situation, points, is_whole))
    return turns
