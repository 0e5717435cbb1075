"""Finds what Quackle, Macondo and MAGPIE cannot hold of a game, even after it is fitted to them."""

from collections.abc import Iterator

from ...engine.alphabet import tiles_not_in
from ...engine.audit.report import Report
from ...engine.events import TURNS
from ...engine.findings import Finding, finding
from .compatibility import SCORELESS_LIMIT, is_passed_out, scoreless_runs, shown_lines
from .lines import GcgLine
from .spelling import gcg_tiles

_TILE_SETS = {
    "Quackle": ("en", "en-super", "el", "fr", "no", "pl", "sv", "tr"),
    "MAGPIE": ("en", "en-super", "ca", "de", "fr", "nl", "pl"),
    "Macondo": ("en", "en-super", "ca", "de", "es", "fr", "nl", "no", "pl", "sl"),
}
_MAGPIE_LINES = 200
_HARMLESS = ("wrong-total", "out-of-turn", "bag-too-small", "ambiguous")
"""Problems that the written lines no longer have."""


def peer_limits(report: Report, lines: list[GcgLine]) -> Iterator[Finding]:
    """Yield a warning for each thing that another program will refuse or get wrong."""
    header = report.state.header
    if without := [name for name, codes in _TILE_SETS.items() if header.edition.code not in codes]:
        yield finding("peer/tiles", programs=without)
    tiles = (
        gcg_tiles(header.edition.alphabet, line.rack) + line.text for line in lines if line.shown
    )
    if header.edition.code == "ca" and any("[" in text for text in tiles):
        yield finding("peer/brackets")
    if len(header.players) > 2:
        yield finding("peer/players")
        return
    if shown_lines(lines, "time"):
        yield finding("peer/time")
    if report.state.gone:
        yield finding("peer/resigned")
    if _lost_spread(lines):
        yield finding("peer/adjust")
    if _ends_too_soon(lines):
        yield finding("peer/scoreless")
    if is_passed_out(lines) and report.state.board.is_empty:
        yield finding("peer/empty-board")
    if not _is_usual_ending(lines):
        yield finding("peer/ending")
    faults = [p for p in report.problems if p.reason not in _HARMLESS]
    if faults or any(warning.reason == "not-in-set" for warning in report.warnings):
        yield finding("peer/slips")
    if _hides_an_exchange_of_known_tiles(lines):
        yield finding("peer/exchange")
    if sum(line.shown for line in lines) > _MAGPIE_LINES:
        yield finding("peer/long", limit=_MAGPIE_LINES)


def _lost_spread(lines: list[GcgLine]) -> int:
    """Return by how much the spread that other programs add up differs from the true one."""
    return sum(line.points * (line.played - line.shown) * (1 - 2 * line.seat) for line in lines)


def _ends_too_soon(lines: list[GcgLine]) -> bool:
    """Return whether other programs would end the game early, after six scoreless turns.

    To Quackle, a move of blanks alone is a scoreless turn too.
    """
    bonuses = {id(line.board) for line in shown_lines(lines, "challenge") if line.points}
    turns, run = shown_lines(lines, *TURNS), 0
    for line in turns[:-1] if is_passed_out(lines) else turns:
        scores = line.kind == "play" and (line.points or id(line.board) in bonuses)
        run = 0 if scores and not line.withdrawn else run + 1
        if run >= SCORELESS_LIMIT:
            return True
    return False


def _hides_an_exchange_of_known_tiles(lines: list[GcgLine]) -> bool:
    """Return whether an exchange that is only in a note leaves MAGPIE short of a later rack.

    MAGPIE keeps tiles that were challenged off on their rack until it sees them go.
    """
    known, hidden = [b"", b""], [False, False]
    for line in lines:
        seat, other = line.seat, 1 - line.seat
        if line.kind == "exchange":
            known[seat], hidden[seat] = (b"", False) if line.shown else (known[seat], True)
        used = tiles_not_in(line.rack, line.kept) if line.kind == "play" else b""
        if line.withdrawn:
            known[seat] += tiles_not_in(used, known[seat])
        else:
            known[seat] = tiles_not_in(known[seat], used)
        is_drawn = line.shown and line.kind in (*TURNS, "rack-penalty") and hidden[other]
        if is_drawn and tiles_not_in(line.rack + known[other], line.board.unseen() + used):
            return True
    return False


def _is_usual_ending(lines: list[GcgLine]) -> bool:
    """Return whether the ending is one that other programs know.

    That is none at all, both whole racks deducted, or twice the last tiles after going out.
    """
    penalties, bonuses = shown_lines(lines, "rack-penalty"), shown_lines(lines, "out-bonus")
    turns = shown_lines(lines, *TURNS)
    if not (penalties or bonuses):
        return True
    board = lines[-1].board
    if not bonuses:
        in_hand = min(len(board.unseen()), 2 * board.edition.rack_size)
        whole = sum(len(line.rack) for line in penalties) == in_hand
        return len(penalties) == 2 and whole and len(scoreless_runs(lines)[-1]) >= SCORELESS_LIMIT
    bonus = bonuses[0]
    went_out = bool(turns) and turns[-1].kind == "play" and turns[-1].seat == bonus.seat
    doubled = bonus.rack == board.unseen() and bonus.points == 2 * board.edition.value(bonus.rack)
    return went_out and doubled and len(penalties + bonuses) == 1
