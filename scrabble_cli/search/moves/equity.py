"""Values each way of keeping tiles. A list of worths is indexed by the leave's bit mask."""

from collections.abc import Sequence

from ...engine.edition import Edition
from ..situation import Situation
from .leaves import LeaveValues, subset_sums
from .move import POINT


def leave_worths(situation: Situation, leaves: LeaveValues | None) -> Sequence[int]:
    """Return the worth of each subset of the rack as a leave, in hundredths of a point."""
    if not situation.in_bag:
        return rack_burden(situation.board.edition, situation.rack)
    if leaves is None:
        return [0] * 2 ** len(situation.rack)
    return leaves.table(situation.rack)


def rack_burden(edition: Edition, rack: bytes) -> list[int]:
    """Return the worth of each leave when the bag is empty: minus twice its face value.

    With nothing to draw, a kept tile is worth only what it may cost at the end.
    """
    return subset_sums([-2 * POINT * edition.values[tile] for tile in rack])


def leave_mask(rack: bytes, leave: bytes) -> int:
    """Return a leave as the bit mask of its tiles on a sorted rack."""
    return sum(((1 << leave.count(tile)) - 1) << rack.index(tile) for tile in set(leave))


def exchanges(situation: Situation, worth: Sequence[int]) -> dict[bytes, int]:
    """Return the leave of each exchange that the rules allow, with its worth."""
    rack, bag = situation.rack, situation.in_bag
    if situation.rules.exchange_needs_full_bag and bag < situation.board.edition.rack_size:
        return {}
    leaves = [b""]
    for tile in rack:
        leaves += [leave + bytes([tile]) for leave in leaves]
    pairs = zip(leaves, worth, strict=True)
    return {leave: value for leave, value in pairs if 0 < len(rack) - len(leave) <= bag}
