"""Writing GCG in the form that both Quackle and Macondo read."""

import re

from ..engine.audit import Report, audit
from ..engine.events import HOUSE_KINDS, OVERTIME, RACK_POINTS, TURNS, Entry
from .gcg import ADJUSTMENT, NO_RACK, NOTE_SEPARATOR, read_gcg
from .recognise import public_names


def write_gcg(report: Report) -> str:
    return _Writer(report).text()


def reads_back(report: Report, text: str) -> bool:
    """GCG has no words for a player who left, a box that differs, or an edition of one's own."""
    again = audit(read_gcg(text))
    results = [(sorted(r.outcome.scores), r.outcome.finished) for r in (report, again)]
    intact = not report.state.gone and len(again.problems) <= len(report.problems)
    return intact and results[0] == results[1]


class _Writer:
    """Scores stand as they were recorded, so that the audit of the result finds the same slips."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.header = header = report.state.header
        self.alphabet = header.edition.alphabet
        count = len(header.players)
        first = report.first_seat
        self.seats = [(first + offset) % count for offset in range(count)]
        nicks = ["_".join(name.split()) for name in header.players]
        distinct = len({nick.lower() for nick in nicks}) == count
        self.nicks = [n if distinct else f"{n}_{seat + 1}" for seat, n in enumerate(nicks)]
        self.totals = [0] * count
        self.lines: list[str] = []
        self.notes: list[str] = []
        self.mover: int | None = None
        self.skipped: tuple[int, ...] = ()
        self.last_play = b"", 0

    def text(self) -> str:
        header = self.header
        self.lines.append("#character-encoding UTF-8")
        for number, seat in enumerate(self.seats, 1):
            self.lines.append(f"#player{number} {self.nicks[seat]} {header.players[seat]}")
        tile_set, lexicon = public_names(header)
        pragmas = {
            "title": header.title,
            "description": NOTE_SEPARATOR.join(header.notes),
            "lexicon": lexicon,
            "tile-distribution": tile_set,
        }
        self.lines += [f"#{name} {_harmless(value)}" for name, value in pragmas.items() if value]
        for index, entry in enumerate(self.report.entries):
            self._entry(index, entry)
        self._ending()
        return "\n".join(self.lines) + "\n"

    def _tiles(self, tiles: bytes) -> str:
        return self.alphabet.text(tiles, brackets=True)

    def _flush_notes(self) -> None:
        if self.notes:
            self.lines.append(f"#note {_harmless(NOTE_SEPARATOR.join(self.notes))}")
        self.notes = []

    def _line(self, seat: int, rack: bytes, what: str, points: int, sign: str = "") -> None:
        self._flush_notes()
        self.totals[seat] += points
        score = f"{sign}{abs(points)}" if sign else f"{points:+}"
        fields = [f">{self.nicks[seat]}:", self._tiles(rack), what, score, str(self.totals[seat])]
        self.lines.append(" ".join(filter(None, fields)))

    def _next_rack(self, index: int, seat: int) -> bytes:
        """The tiles that a player is next seen to hold."""
        for entry in self.report.entries[index : index + 50]:
            own = entry.seat == seat and entry.event.kind not in ("challenge", "out-bonus")
            if own and (entry.rack or entry.move or entry.event.kind == "exchange"):
                return entry.rack or bytes(sorted(entry.move.from_rack if entry.move else b""))
        return self.report.outcome.racks.get(seat, b"")

    def _rackless(self, index: int, seat: int, what: str, points: int, size: int = 1) -> None:
        """A line whose rack was not recorded, though other programs need one."""
        entry = self.report.entries[index]
        rack = self._next_rack(index + 1, seat) if size == 1 else b""
        self._line(seat, rack or entry.board.unseen()[-size:] or b"\0", what, points)
        if not rack or what.startswith("-"):
            self.notes.append(NO_RACK)

    def _entry(self, index: int, entry: Entry) -> None:
        event, seat = entry.event, entry.payee
        points = entry.written_points
        if event.kind in TURNS:
            if seat == self.mover and len(self.seats) == 2 and not self.header.transcript:
                self._rackless(index - 1, 1 - seat, "-", 0)  # turns must alternate
            self.mover = seat
            self._turn(index, entry, points)
        elif event.won:
            self._line(seat, self.last_play[0], "--", -self.last_play[1], "-")
        elif event.kind == "challenge":
            self._rackless(index, seat, "(challenge)", points)
        elif event.kind in RACK_POINTS:
            self._rack_points(seat, entry.rack or b"", points, event.kind == "out-bonus")
        elif event.kind == "adjust":
            self._adjustment(index, entry)
        elif event.kind == "resign":
            self.notes.append(f"{self.header.players[seat]}: resign")
        elif event.kind in HOUSE_KINDS:
            self.notes.append(f"{event.kind} = {event.text}")
        self.notes += event.notes
        self.skipped += entry.lost_turns
        later = self.report.entries[index + 1 : index + 2]
        if not later or later[0].event.kind in TURNS:  # not between a move and its challenge
            for skipped in self.skipped:
                self._rackless(index, skipped, "-", 0)
                self.mover = skipped
            self.skipped = ()

    def _turn(self, index: int, entry: Entry, points: int) -> None:
        event, seat, move = entry.event, entry.seat, entry.move
        if move:
            main = move.words[0]
            pairs = zip(main.squares, main.tiles, strict=True)
            spelled = bytes(tile if square in move.placed else 0 for square, tile in pairs)
            word = ".".join(map(self._tiles, spelled.split(b"\0")))
            self.last_play = entry.rack or bytes(sorted(move.from_rack)), points
            square = self.header.edition.layout.name(move.start, move.down)
            self._line(seat, self.last_play[0], f"{square} {word}", points)
            return
        tiles = self.alphabet.rack(event.text)
        what = "-" + (self._tiles(tiles) or str(event.amount or ""))
        if entry.rack or tiles:
            self._line(seat, entry.rack or tiles, what, 0)
        else:
            self._rackless(index, seat, what, 0, max(1, min(event.amount, 9)))

    def _adjustment(self, index: int, entry: Entry) -> None:
        reason, points = entry.event.text, entry.points
        bracketed = re.fullmatch(r"\((\S+)\)", reason)
        if bracketed and self.alphabet.try_spell(bracketed[1].replace("?", "")) is not None:
            tiles = self.alphabet.rack(bracketed[1])
            value = self.header.edition.value(tiles)
            if self.header.recorded_ending and points in (-value, value, 2 * value):
                self._rack_points(entry.seat, tiles, points, points >= 0)
                return
        self._rackless(index, entry.seat, "(time)" if points < 0 else "(challenge)", points)
        if points >= 0 or reason != OVERTIME:
            self.notes.insert(0, f"{ADJUSTMENT} {reason}".strip())

    def _rack_points(self, seat: int, tiles: bytes, points: int, out: bool) -> None:
        what = f"({self._tiles(tiles)})"
        self._line(seat, b"" if out else tiles, what, points, "+" if out else "-")

    def _ending(self) -> None:
        result, state = self.report.outcome, self.report.state
        settled = result.finished and not self.header.recorded_ending and result.racks
        if settled and state.ending != "resigned":
            out = [seat for seat, rack in result.racks.items() if not rack]
            for seat in self.seats:
                if result.racks.get(seat) and not (out and self.header.rules.doubles_leftovers):
                    self._rack_points(seat, result.racks[seat], result.settlement[seat], False)
            for seat in out:
                others = bytes(sorted(b"".join(result.racks.values())))
                self._rack_points(seat, others, result.settlement[seat], True)
        for seat in self.seats:
            if result.overtime[seat]:
                self._rackless(len(self.report.entries) - 1, seat, "(time)", result.overtime[seat])
        self._flush_notes()
        if not result.finished:
            for number, seat in enumerate(self.seats, 1):
                if rack := state.known[seat]:
                    self.lines.append(f"#rack{number} {self._tiles(rack)}")


def _harmless(text: str) -> str:
    """One line, with nothing that Macondo could take for a move."""
    return re.sub(r">(?=\S+:)", "> ", " ".join(text.split()))
