"""A position with no record of play, as a search needs it."""

from ..engine.alphabet import tiles_not_in
from ..engine.findings import Finding, finding
from ..formats.cgp import Position
from ..search.situation import Situation


def situation_at(position: Position, rack: bytes = b"") -> Situation:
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
    """The search goes by the unseen tiles, so a rack that is not among them must be pointed out."""
    edition, racks = position.board.edition, position.racks[1:]
    text, size = edition.alphabet.text, edition.rack_size
    faults = [finding("wrong-rack/size", rack=text(r), limit=size) for r in racks if len(r) > size]
    held = b"".join(racks)
    if missing := tiles_not_in(held, situation.unseen):
        faults.append(finding("wrong-rack/opposing", rack=text(held), tiles=text(missing)))
    return faults
