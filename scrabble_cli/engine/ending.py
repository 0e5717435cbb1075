"""The end of a game: whose racks are known, what they cost, and who wins."""

from collections.abc import Sequence
from typing import NamedTuple

from .events import OVERTIME
from .rules import PASSES_EACH, overtime_penalty
from .state import State


class Outcome(NamedTuple):
    """The scores of a game, and its winners once it is finished.

    A score is the state's total, plus its `settlement` for leftover racks and its `overtime`.
    `values` has the worth of each leftover rack that is known so far, and `racks` has those whose
    tiles are known too. They count once the game is `finished`.
    """

    scores: tuple[int, ...]
    settlement: tuple[int, ...]
    overtime: tuple[int, ...]
    racks: dict[int, bytes]
    values: dict[int, int]
    finished: bool
    winners: list[int]


def passes_to_end(state: State, seat: int) -> int:
    """Return how many passes in a row, starting with this seat's, would end the game.

    The result is 0 if there have been enough already.
    """
    limit = state.header.rules.scoreless_limit
    if limit is not None:
        return max(0, limit - state.scoreless)
    order = state.order_from(seat)
    needed = 0
    for place, other in enumerate(order, 1):
        owed = PASSES_EACH - state.passes[other]
        if owed > 0:
            needed = max(needed, place + (owed - 1) * len(order))
    return needed


def counted_racks(state: State, racks: dict[int, bytes]) -> dict[int, bytes]:
    """Return `racks`, plus those that the count of tiles reveals, or the deal once play is over."""
    if state.deal and state.ending:
        return {seat: state.deal.racks[seat] for seat in state.present} | racks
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
    """Return the scores, with leftover racks and overtime settled if the game is finished."""
    header, present = state.header, state.present
    settlement = [0] * len(state.totals)
    racks = state.given_racks
    is_settled = state.ending not in (None, "resigned", "recorded") and not header.recorded_ending
    if is_settled:
        racks = counted_racks(state, racks)
    values = {seat: header.edition.value(rack) for seat, rack in racks.items()} | state.given_values
    if is_settled:
        if finished := len(values) == len(present):
            _settle(state, racks, values, settlement)
    elif state.ending in ("resigned", "recorded") or (header.is_points_sheet and not state.ending):
        finished = True
    else:
        finished = bool(values)  # With nothing to settle, one leftover line is the end.
    overtime = [0] * len(state.totals)
    if finished and header.clock:
        _charge_overtime(state, header.clock, overtime)
    scores = tuple(map(sum, zip(state.totals, settlement, overtime, strict=True)))
    winners = leaders(scores, present) if finished else []
    return Outcome(scores, tuple(settlement), tuple(overtime), racks, values, finished, winners)


def _settle(
    state: State, racks: dict[int, bytes], values: dict[int, int], settlement: list[int]
) -> None:
    """Fill in `settlement` with what each player gains or loses for the leftover racks."""
    out = [seat for seat, rack in racks.items() if not rack]
    doubled = bool(out) and state.header.rules.doubles_leftovers
    for seat, value in values.items():
        settlement[seat] = 0 if doubled else -value
    if len(out) == 1:
        settlement[out[0]] = sum(values.values()) * (2 if doubled else 1)


def _charge_overtime(state: State, minutes: int, overtime: list[int]) -> None:
    """Fill in `overtime` with each player's penalty.

    An `adjust` for overtime stands in for that player's penalty, so it is never paid twice.
    """
    entries, used = state.entries(), state.clock_readings()
    paid = {e.seat for e in entries if e.event.kind == "adjust" and e.event.text == OVERTIME}
    for seat in state.present:
        if seat not in paid:
            overtime[seat] = overtime_penalty(used.get(seat, 0), minutes)


def leaders(scores: Sequence[int], seats: list[int]) -> list[int]:
    """Return those of the seats that have the highest score."""
    best = max(scores[seat] for seat in seats)
    return [seat for seat in seats if scores[seat] == best]
