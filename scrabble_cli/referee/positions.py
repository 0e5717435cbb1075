"""Turns a position with no record of play into the situation that a search needs."""

from ..engine.alphabet import tiles_not_in
from ..engine.findings import Finding, finding
from ..formats.cgp import Position
from ..search.situation import Situation


def situation_at(position: Position, rack: bytes = b"") -> Situation:
    """Return the situation of the player to move. A given `rack` replaces the position's own."""
    opponents = max(1, len(position.racks) - 1)
    return Situation(
        board=position.board,
        rack=rack or position.racks[0],
        rules=position.rules,
        opponents=opponents,
        passes_to_end=position.passes_to_end,
        known=position.racks[1:],
        scores=position.scores if len(position.scores) == opponents + 1 else None,
    )


def opposing_rack_faults(position: Position, situation: Situation) -> list[Finding]:
    """Return the faults of opposing racks that are too large or are not among the unseen tiles.

    The search goes by the unseen tiles, so a rack that disagrees with them must be pointed out.
    """
    edition, racks = position.board.edition, position.racks[1:]
    text, size = edition.alphabet.text, edition.rack_size
    faults = [finding("wrong-rack/size", rack=text(r), limit=size) for r in racks if len(r) > size]
    held = b"".join(racks)
    if missing := tiles_not_in(held, situation.unseen):
        faults.append(finding("wrong-rack/opposing", rack=text(held), tiles=text(missing)))
    return faults
