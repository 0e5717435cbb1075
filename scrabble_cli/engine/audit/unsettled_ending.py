"""Warns of a transcript whose game is over, but which counts only some of the racks, or none."""

from ..alphabet import BLANK
from ..ending import counted_racks, leaders, outcome, passes_to_end
from ..events import RACK_POINTS
from ..findings import Finding, finding
from ..state import State


def unsettled_ending(state: State) -> Finding | None:
    """Return a warning with the totals that the rules give, if the record's ending falls short."""
    entries, present = state.entries(), state.present
    closing = [entry for entry in entries if entry.event.kind in RACK_POINTS]
    deducted = {entry.seat: entry.rack or b"" for entry in closing}
    if len(deducted) == len(present) or any(e.event.kind == "out-bonus" for e in closing):
        return None
    out = [seat for seat in present if state.counted and not state.held[seat]]
    if not (closing or out or not passes_to_end(state, state.on_turn)):
        return None
    racks = counted_racks(state, deducted)
    if out:  # the rules take nothing from the others, so it does not matter who holds which tiles
        others = [seat for seat in present if seat != out[0]]
        racks = dict.fromkeys(others, bytes([BLANK])) | {
            out[0]: b"",
            others[0]: state.board.unseen(),
        }
    key = "wrong-ending/one-rack" if closing else "wrong-ending/missing"
    last, recorded = entries[-1], leaders(state.totals, present)
    if len(racks) < len(present):
        safe = not any(seat in recorded for seat in present if seat not in racks) and closing
        found = finding("wrong-ending/unknown", changes_winner=False if safe else None)
        return found.at(last.event.line, last.turn)
    totals = _by_the_rules(state, racks, {entry.seat: entry.points for entry in closing})
    scores = [f"{name} {total}" for name, total in zip(state.header.players, totals, strict=True)]
    changes = leaders(totals, present) != recorded
    found = finding(key, scores=scores, totals=totals, changes_winner=changes)
    return found.at(last.event.line, last.turn)


def _by_the_rules(state: State, racks: dict[int, bytes], taken: dict[int, int]) -> tuple[int, ...]:
    """Return the scores with `racks` settled by the rules, in place of the points `taken`."""
    ended = state.copy()
    ended.header = state.header._replace(recorded_ending=False)
    ended.totals = tuple(total - taken.get(seat, 0) for seat, total in enumerate(state.totals))
    ended.ending = "leftover"
    ended.leftovers = tuple(racks.get(seat) for seat in range(len(state.totals)))
    return outcome(ended).scores
