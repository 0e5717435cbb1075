"""Which tiles a player can be holding, by all that the record has shown.

A rack is known in part from `rack=`, from a move challenged off, and at the end from the count.
"""

from .alphabet import tiles_not_in
from .ending import counted_racks
from .findings import Finding, finding
from .moves.placement import missing_from
from .state import State


def known_racks(state: State) -> dict[int, bytes]:
    """The tiles that each player at the table is known to hold."""
    shown = {seat: state.known[seat] for seat in state.present}
    return shown | counted_racks(state, {})


def holding_fault(state: State, seat: int, tiles: bytes) -> Finding | None:
    """Why a player cannot hold these tiles: the rack has no room for them, or others have them."""
    if state.deal and state.header.level_of(seat):
        return None  # any answer would tell of the computer's rack
    if state.deal:
        return next(iter(missing_from(state.header.edition, state.deal.racks[seat], tiles)), None)
    if not (state.counted and any(state.known)) or seat in state.gone:
        return None
    if len(tiles) > state.held[seat]:
        return None  # that is a fault of the count, whatever the tiles are
    others = known_racks(state)
    own = others.pop(seat)
    new = tiles_not_in(tiles, own)
    no_room = len(own) + len(new) > state.held[seat]
    if not no_room:
        if state.board.overdrawn(new + own + b"".join(others.values())) is None:
            return None  # as nearly always, and quicker to see than what follows
        in_play = tiles_not_in(
            new, tiles_not_in(new, state.board.unseen(own))
        )  # the rest is not in the set
        new = tiles_not_in(in_play, state.board.unseen(own + b"".join(others.values())))
    if not new:
        return None
    players, text = state.header.players, state.header.edition.alphabet.text
    facts = {"player": players[seat], "tiles": text(new)}
    if no_room:
        whole = len(own) == state.held[seat]
        fault = finding(
            "not-in-rack/held" if whole else "not-in-rack/room", rack=text(own), **facts
        )
    else:
        fault = finding("not-in-rack/elsewhere", **facts)
    owners = {other: tiles_not_in(new, tiles_not_in(new, rack)) for other, rack in others.items()}
    return fault.adding(owners={players[s]: text(held) for s, held in owners.items() if held})
