"""Works out which tiles a player can be holding, from all that the record has shown.

A rack is known in part from `rack=`, from a move challenged off, and at the end from the count.
"""

from .alphabet import tiles_not_in
from .ending import counted_racks
from .findings import Finding, finding
from .moves.placement import missing_from
from .state import State


def known_racks(state: State) -> dict[int, bytes]:
    """Return the tiles that each player at the table is known to hold."""
    shown = {seat: state.known[seat] for seat in state.present}
    return shown | counted_racks(state, {})


def holding_fault(state: State, seat: int, tiles: bytes) -> Finding | None:
    """Return why a player cannot hold these tiles, or None if they can.

    The reason is that their rack has no room for the tiles, or that other players have them.
    """
    if state.deal and state.header.level_of(seat):
        return None  # any answer would reveal something of the computer's rack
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
            return None  # this is the usual case, and is quicker to test than what follows
        # Tiles that the set itself has run out of are a different fault, so they are left out.
        in_play = tiles_not_in(new, tiles_not_in(new, state.board.unseen(own)))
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
