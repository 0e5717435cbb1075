"""The end of a game: whose racks are known, what they cost, and who wins."""

from collections.abc import Sequence
from typing import NamedTuple

from .events import OVERTIME
from .rules import overtime_penalty
from .state import State


class Outcome(NamedTuple):
    """`racks` holds the leftovers known so far. They count once the game is `finished`."""

    scores: tuple[int, ...]
    settlement: tuple[int, ...]
    racks: dict[int, bytes]
    finished: bool
    winners: list[int]


def counted_racks(state: State, racks: dict[int, bytes]) -> dict[int, bytes]:
    """Add to `racks` those that the count of tiles gives away."""
    if not state.counted:
        return racks
    present = state.present
    full = {s: state.known[s] for s in present if len(state.known[s]) == state.held[s]}
    racks = full | racks
    unknown = [seat for seat in present if seat not in racks]
    if len(unknown) == 1 and state.bag == 0:
        unseen = state.board.unseen(b"".join(racks.values()))
        if len(unseen) == state.held[unknown[0]]:
            racks[unknown[0]] = unseen
    return racks


def outcome(state: State) -> Outcome:
    header, present = state.header, state.present
    settlement = [0] * len(state.totals)
    racks = state.given_racks
    if state.ending in ("resigned", "recorded"):
        finished = True
    elif state.ending is None or header.recorded_ending:
        finished = bool(racks)  # with nothing to settle, one leftover line is the end
    else:
        racks = counted_racks(state, racks)
        if finished := len(racks) == len(present):
            _settle(state, racks, settlement)
    scores = tuple(map(sum, zip(state.totals, settlement, strict=True)))
    winners = leaders(scores, present) if finished else []
    return Outcome(scores, tuple(settlement), racks, finished, winners)


def _settle(state: State, racks: dict[int, bytes], settlement: list[int]) -> None:
    values = {seat: state.header.edition.value(rack) for seat, rack in racks.items()}
    out = [seat for seat, rack in racks.items() if not rack]
    doubled = bool(out) and state.header.rules.doubles_leftovers
    for seat, value in values.items():
        settlement[seat] = 0 if doubled else -value
    if len(out) == 1:
        settlement[out[0]] = sum(values.values()) * (2 if doubled else 1)


def unpaid_overtime(state: State) -> dict[int, int]:
    """The penalties that the clock readings call for, and that no `adjust` has charged."""
    minutes = state.header.clock
    if not minutes:
        return {}
    entries, used = state.entries(), state.clock_readings()
    paid = {e.seat for e in entries if e.event.kind == "adjust" and e.event.text == OVERTIME}
    due = {s: overtime_penalty(used.get(s, 0), minutes) for s in state.present if s not in paid}
    return {seat: points for seat, points in due.items() if points}


def leaders(scores: Sequence[int], seats: list[int]) -> list[int]:
    best = max(scores[seat] for seat in seats)
    return [seat for seat in seats if scores[seat] == best]
