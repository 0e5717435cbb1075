"""Turns an audited game into the lines of a GCG, before they are fitted to other programs."""

import re
from dataclasses import dataclass, field

from ...engine.alphabet import tiles_not_in
from ...engine.audit.report import Report
from ...engine.events import HOUSE_KINDS, OVERTIME, RACK_POINTS, TURNS, Entry
from ...engine.moves.board import Board
from .notes import quote_note
from .racks import racks_before, stand_in_tiles
from .spelling import gcg_tiles


@dataclass(eq=False)
class GcgLine:
    """One line of a GCG that is being written.

    `kind` is an event's kind, or `withdrawal`, `time` or `remark`. `notes` are ready to write.
    """

    seat: int
    kind: str
    board: Board
    """The board as the line leaves it."""
    rack: bytes = b""
    text: str = ""
    """A square and a word, the tiles or the number exchanged, or an adjustment's reason."""
    points: int = 0
    notes: list[str] = field(default_factory=list)
    rack_recorded: bool = True
    kept: bytes = b""
    """The tiles that a move is known to leave on the rack."""
    withdrawn: bool = False
    played: bool = True
    """Whether it really happened. It is False for a line that only other programs need."""
    shown: bool = True
    """Whether other programs see it. It is False for an event that only we read, from a note."""


def game_lines(report: Report) -> list[GcgLine]:
    """Return the lines of an audited game.

    Scores stand as they were recorded, so that an audit of the result finds the same slips.
    """
    return _Lines(report).made()


def line_without_rack(seat: int, kind: str, board: Board, known: bytes, points: int = 0) -> GcgLine:
    """Return a line whose rack was not recorded, with the `known` tiles or a stand-in for one.

    Other programs need a rack on the line.
    """
    recorded = bool(known) and kind not in TURNS
    return GcgLine(
        seat, kind, board, known or stand_in_tiles(board), points=points, rack_recorded=recorded
    )


class _Lines:
    """Builds the lines of a game, one entry at a time."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.header = report.state.header
        self.edition = self.header.edition
        self.racks = racks_before(report)
        self.lines: list[GcgLine] = []
        self.board = Board.empty(self.edition)
        self.mover: int | None = None
        self.skipped: tuple[int, ...] = ()
        plays = [entry.turn for entry, off in report.turns() if entry.move and not off]
        self.last_turn_played = max(plays, default=0)

    def made(self) -> list[GcgLine]:
        for index, entry in enumerate(self.report.entries):
            self._entry(index, entry)
        self._ending()
        return self.lines

    def _add(self, seat: int, kind: str, rack: bytes, text: str, points: int = 0) -> GcgLine:
        self.lines.append(GcgLine(seat, kind, self.board, rack, text, points))
        return self.lines[-1]

    def _rackless(self, index: int, seat: int, kind: str, points: int = 0) -> GcgLine:
        """Add and return a line whose rack is what the seat is known to hold at entry `index`."""
        known = self.racks[index].get(seat, b"")
        self.lines.append(line_without_rack(seat, kind, self.board, known, points))
        return self.lines[-1]

    def _remark(self, *notes: str) -> None:
        if notes:
            remark = GcgLine(
                0, "remark", self.board, notes=list(map(quote_note, notes)), shown=False
            )
            self.lines.append(remark)

    def _entry(self, index: int, entry: Entry) -> None:
        """Add an entry's lines, and a pass for each turn that a player missed."""
        event, seat, points = entry.event, entry.payee, entry.written_points
        if event.kind in TURNS and seat == self.mover and len(entry.totals) == 2:
            self._rackless(index, 1 - seat, "pass").played = not self.header.transcript
        self.board = entry.board
        if event.kind in TURNS:
            self.mover = seat
            self._turn(index, entry)
        elif event.won:
            play = next(line for line in reversed(self.lines) if line.kind == "play")
            self._add(seat, "withdrawal", play.rack, "", -play.points)
        elif event.kind == "challenge" and points < 0:  # Others read only a bonus there.
            self._add(seat, "adjust", b"", "challenge", points).shown = False
        elif event.kind == "challenge":
            self._rackless(index + 1, seat, "challenge", points)
        elif event.kind in RACK_POINTS:
            self._add(seat, event.kind, entry.rack or b"", "", points)
        elif event.kind == "adjust":
            self._adjustment(entry)
        elif event.kind == "resign":
            self._remark(f"{self.header.players[seat]}: resign")
        elif event.kind in HOUSE_KINDS:
            self._remark(f"{event.kind} = {event.text}")
        self._remark(*event.notes)
        self.skipped += entry.lost_turns
        later = self.report.entries[index + 1 : index + 2]
        if not later or later[0].event.kind != "challenge":  # a challenge must follow its move
            for skipped in self.skipped:
                self._rackless(index + 1, skipped, "pass")
                self.mover = skipped
            self.skipped = ()

    def _turn(self, index: int, entry: Entry) -> None:
        event, seat = entry.event, entry.seat
        rack = self.racks[index][seat]
        if entry.move:
            self._play(entry, rack)
        elif not (entry.rack or event.text):
            self._rackless(index, seat, event.kind).text = str(event.amount or "")
        else:
            tiles = self._tiles(self.edition.alphabet.rack(event.text))
            self._add(seat, event.kind, rack, tiles or str(event.amount or ""))

    def _play(self, entry: Entry, rack: bytes) -> None:
        """Add a move's line, with an extra tile on its rack if it would wrongly seem to go out."""
        move, seat = entry.move, entry.seat
        assert move
        main = move.words[0]
        pairs = zip(main.squares, main.tiles, strict=True)
        spelled = bytes(tile if square in move.placed else 0 for square, tile in pairs)
        word = ".".join(map(self._tiles, spelled.split(b"\0")))
        square = self.edition.layout.name(move.start, move.down)
        line = self._add(seat, "play", rack, f"{square} {word}", entry.written_points)
        line.withdrawn = entry.turn in self.report.withdrawn
        line.kept = tiles_not_in(rack, move.from_rack)
        last_tiles = 0 < len(self.board.unseen()) <= self.edition.rack_size
        looks_out = last_tiles and len(rack) == len(move.placed) < self.edition.rack_size
        if looks_out and not line.withdrawn and not self._goes_out(entry):
            line.rack, line.rack_recorded = bytes(sorted(rack + stand_in_tiles(self.board))), False

    def _goes_out(self, entry: Entry) -> bool:
        state = self.report.state
        has_none = not state.held[entry.seat] or not state.counted
        return entry.turn == self.last_turn_played and has_none

    def _tiles(self, tiles: bytes) -> str:
        return gcg_tiles(self.edition.alphabet, tiles)

    def _adjustment(self, entry: Entry) -> None:
        """Add an adjustment as points for a rack, as a time penalty, or else as a note."""
        reason, points, alphabet = entry.event.text, entry.points, self.edition.alphabet
        bracketed = re.fullmatch(r"\((\S+)\)", reason)
        if bracketed and alphabet.try_spell(bracketed[1].replace("?", "")) is not None:
            tiles = alphabet.rack(bracketed[1])
            value = self.edition.value(tiles)
            if self.header.recorded_ending and points in (-value, value, 2 * value):
                kind = "out-bonus" if points >= 0 else "rack-penalty"
                self._add(entry.seat, kind, tiles, "", points)
                return
        if reason == OVERTIME and points < 0:
            self._rackless(len(self.racks) - 1, entry.seat, "time", points)
        else:
            self._add(entry.seat, "adjust", b"", reason, points).shown = False

    def _ending(self) -> None:
        """Add the lines for the leftover racks and the overtime that the rules settled."""
        result, state = self.report.outcome, self.report.state
        count = len(state.totals)
        seats = [(self.report.first_seat + offset) % count for offset in range(count)]
        settled = result.finished and not self.header.recorded_ending and result.racks
        if settled and state.ending != "resigned":
            out = [seat for seat, rack in result.racks.items() if not rack]
            for seat in seats:
                if result.racks.get(seat) and not (out and self.header.rules.doubles_leftovers):
                    self._add(seat, "rack-penalty", result.racks[seat], "", result.settlement[seat])
            for seat in out:
                others = bytes(sorted(b"".join(result.racks.values())))
                self._add(seat, "out-bonus", others, "", result.settlement[seat])
        for seat in seats:
            if result.overtime[seat]:
                self._rackless(len(self.racks) - 1, seat, "time", result.overtime[seat])
