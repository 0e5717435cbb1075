"""Works out the racks for a GCG's lines, as far as later moves and leftover tiles reveal them."""

from collections import Counter

from ...engine.alphabet import tiles_not_in
from ...engine.audit.report import Report
from ...engine.events import TURNS, Entry
from ...engine.held_tiles import known_racks
from ...engine.moves.board import Board


def racks_before(report: Report) -> list[dict[int, bytes]]:
    """Return the tiles that each seat is known to hold before each entry, and after the last."""
    racks = [_last_racks(report)]
    for entry in reversed(report.entries):
        later = racks[-1]
        if entry.event.kind in TURNS:
            later = later | {entry.seat: _rack(report, entry, later.get(entry.seat, b""))}
        elif entry.event.kind == "rack" and entry.rack:
            later = later | {entry.seat: entry.rack}
        racks.append(later)
    return racks[::-1]


def stand_in_tiles(board: Board, count: int = 1, besides: bytes = b"") -> bytes:
    """Return tiles for an unknown rack: the commonest unseen, so that no other rack goes short."""
    left = Counter(board.unseen(besides))
    left[0] = 0
    tiles = []
    for _ in range(count):
        [(tile, _copies)] = left.most_common(1)
        left[tile] -= 1
        tiles.append(tile)
    return bytes(sorted(tiles))


def _last_racks(report: Report) -> dict[int, bytes]:
    racks = known_racks(report.state) | report.outcome.racks
    for entry in report.entries:
        if entry.event.kind == "rack-penalty" and entry.rack:
            racks[entry.seat] = entry.rack
        elif entry.event.kind == "out-bonus" and entry.rack and len(report.state.totals) == 2:
            racks |= {entry.seat: b"", 1 - entry.seat: entry.rack}
    return racks


def _rack(report: Report, entry: Entry, later: bytes) -> bytes:
    """Return a turn's rack, given what its player holds next. A recorded one is only added to."""
    edition, move = entry.board.edition, entry.move
    if entry.event.kind == "exchange":
        return entry.rack or edition.alphabet.rack(entry.event.text)
    played = move.from_rack if move else b""
    shown = entry.rack or bytes(sorted(played))
    unseen = entry.board.unseen() + played
    if not move or entry.turn in report.withdrawn:
        whole = shown + tiles_not_in(later, shown)
    elif len(unseen) <= edition.rack_size * len(entry.totals):  # there is nothing to draw
        whole = played + later
    else:
        return shown
    possible = len(whole) <= edition.rack_size and not tiles_not_in(whole, unseen)
    holds = possible and not tiles_not_in(shown, whole) and not tiles_not_in(played, shown)
    return bytes(sorted(whole)) if holds else shown
