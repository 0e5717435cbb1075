"""Writes GCG that Quackle, Macondo and MAGPIE load, and that we read back with the exact totals."""

import re

from ...engine.audit.report import Report, audit
from ...engine.events import TURNS
from ...engine.findings import Finding, finding
from ..edition_detection import board_name, public_names
from .compatibility import make_compatible, shown_lines
from .limits import peer_limits
from .lines import GcgLine, game_lines
from .notes import (
    LETTERS_APART,
    NO_RACK,
    NOT_PLAYED,
    correction_note,
    harmless,
    join_notes,
    quote_note,
)
from .reader import read_gcg
from .spelling import gcg_tiles

_PEERS_LEXICON = re.compile(r"(CSW|NWL|TWL|OSPD|OSW|CEL|RD|NSF|DISC|FRA|OSPS|DSW)[0-9]*")


def write_gcg(report: Report) -> str:
    return _Writer(report).text()


def gcg_warnings(report: Report) -> list[Finding]:
    """Return warnings of what another program, or our own reader, will not get from the GCG."""
    writer = _Writer(report)
    warnings = list(peer_limits(report, writer.lines))
    return warnings if reads_back(report, writer.text()) else [*warnings, finding("gcg/lossy")]


def reads_back(report: Report, text: str) -> bool:
    """Return whether a game's GCG reads back with the same result and no more problems.

    GCG has no words for a player who left, a box that differs, or an edition of one's own.
    """
    again = audit(read_gcg(text))
    results = [(sorted(r.outcome.scores), r.outcome.finished) for r in (report, again)]
    intact = not report.state.gone and len(again.problems) <= len(report.problems)
    return intact and results[0] == results[1]


class _Writer:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.header = header = report.state.header
        count = len(header.players)
        self.seats = [(report.first_seat + offset) % count for offset in range(count)]
        nicks = [re.sub(r"[\s>|\\]+", "_", name) for name in header.players]
        distinct = len({nick.lower() for nick in nicks}) == count
        self.nicks = [n if distinct else f"{n}_{seat + 1}" for seat, n in enumerate(nicks)]
        self.lines = make_compatible(game_lines(report), count)

    def text(self) -> str:
        totals = [0] * len(self.seats)
        description: list[str] = []
        notes, events = description, []
        for line in self.lines:
            if line.shown:
                totals[line.seat] += line.points
                notes = self._markers(line)
                events.append((self._event(line, totals[line.seat]), notes))
            elif line.kind != "remark" and line.played:
                notes.append(self._aside(line))
            notes += line.notes
        asides, closing = self._last_racks()
        notes += asides
        rows = self._head(description)
        for event, own in events:
            rows += [event, f"#note {join_notes(own)}"] if own else [event]
        return "\n".join(rows + closing) + "\n"

    def _head(self, notes: list[str]) -> list[str]:
        """Return the pragmas that open the file, with `notes` in its description."""
        header = self.header
        rows = ["#character-encoding UTF-8"]
        for number, seat in enumerate(self.seats, 1):
            rows.append(f"#player{number} {self.nicks[seat]} {header.players[seat]}")
        tile_set, lexicon = public_names(header)
        is_known = _PEERS_LEXICON.fullmatch(lexicon or "")  # MAGPIE refuses any other
        details = {
            "date": header.date,
            "event": header.event,
            "round": header.round,
            "lexicon": None if is_known else lexicon,
        }
        said = [f"{key} = {value}" for key, value in details.items() if value]
        if header.edition.alphabet.widest > 1:
            said.append(LETTERS_APART)
        pragmas = {
            "title": harmless(header.title),
            "description": join_notes([*said, *map(quote_note, header.notes), *notes]),
            "lexicon": lexicon if is_known else None,
            "board-layout": board_name(header.edition),
            "tile-distribution": tile_set,
        }
        return rows + [f"#{name} {value}" for name, value in pragmas.items() if value]

    def _tiles(self, tiles: bytes) -> str:
        return gcg_tiles(self.header.edition.alphabet, tiles)

    def _markers(self, line: GcgLine) -> list[str]:
        """Return the note, if any, which says that a line was not played or its rack is made up."""
        return [NOT_PLAYED] if not line.played else [] if line.rack_recorded else [NO_RACK]

    def _event(self, line: GcgLine, total: int) -> str:
        rack, nick = self._tiles(line.rack), self.nicks[line.seat]
        if line.kind == "out-bonus":
            return f">{nick}: ({rack}) +{abs(line.points)} {total}"
        if line.kind == "rack-penalty":  # Quackle would take it for a move, but skips an indent
            return f" >{nick}: {rack} ({rack}) -{abs(line.points)} {total}"
        if line.kind == "withdrawal":
            return f">{nick}: {rack} -- -{abs(line.points)} {total}"
        forms = {"play": line.text, "challenge": "(challenge)", "time": "(time)"}
        return f">{nick}: {rack} {forms.get(line.kind, '-' + line.text)} {line.points:+} {total}"

    def _aside(self, line: GcgLine) -> str:
        """Return the `in fact` note for a line that other programs do not see."""
        nick = self.nicks[line.seat]
        if line.kind not in TURNS:
            return correction_note(nick, line.kind, f"{line.points:+}", line.text)
        rack = f"rack={self._tiles(line.rack)}" if line.rack_recorded else ""
        return correction_note(nick, line.kind, line.text, rack)

    def _last_racks(self) -> tuple[list[str], list[str]]:
        """Return the known racks of an unfinished game, as notes and as closing pragmas.

        MAGPIE takes only the rack of the player on turn, so the others' racks are notes.
        """
        asides: list[str] = []
        closing: list[str] = []
        if self.report.outcome.finished:
            return asides, closing
        turns = shown_lines(self.lines, *TURNS)
        on_turn = (turns[-1].seat + 1) % len(self.seats) if turns else self.seats[0]
        for number, seat in enumerate(self.seats, 1):
            if rack := self._tiles(self.report.state.known[seat]):
                if seat == on_turn:
                    closing.append(f"#rack{number} {rack}")
                else:
                    asides.append(correction_note(self.nicks[seat], "rack", rack))
        return asides, closing
