"""Moves a dealt game's tiles for each event, and detects an event that contradicts the deal."""

from .deal import Deal
from .events import TURNS, Entry
from .findings import Finding, finding
from .moves.placement import missing_from
from .state import State


def dealt_after(before: State, deal: Deal, entry: Entry) -> Deal | Finding:
    """Return the deal after an entry, or a finding if the entry contradicts it.

    The finding never names another player's rack, or the computer's.
    """
    event, seat, edition = entry.event, entry.seat, before.header.edition
    rack, player = deal.racks[seat], before.header.players[seat]
    if entry.rack is not None and entry.rack != rack:
        return finding("wrong-rack/deal", player=player)
    if event.kind == "resign":
        return deal.after_leaving(seat, before.turns)
    if event.won and (last := before.last) and last.deal:
        return _before_the_move(before, last.deal.having_shown(last.seat, last.move.from_rack))
    if event.kind not in TURNS or event.kind == "pass":
        return deal
    tiles = entry.move.from_rack if entry.move else edition.alphabet.rack(event.text)
    if not tiles and event.amount != len(rack):
        return finding("wrong-rack/unnamed")
    for fault in missing_from(edition, rack, tiles):
        return finding("wrong-rack/deal", player=player) if before.header.level_of(seat) else fault
    if entry.move:
        return deal.after_move(seat, tiles)
    return deal.after_exchange(seat, tiles or rack, entry.turn)


def _before_the_move(state: State, deal: Deal) -> Deal:
    """Return the deal from before a withdrawn move, in which whoever has since left leaves again.

    The tiles that the move drew are thus back in the bag as they lay.
    """
    for seat in sorted(state.gone):
        deal = deal.after_leaving(seat, state.turns)
    return deal
