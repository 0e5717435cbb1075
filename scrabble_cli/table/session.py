"""A game being scored at the table. It knows no screen: lines go in, and replies come out."""

from typing import NamedTuple, cast

from ..engine.ending import counted_racks, outcome, unpaid_overtime
from ..engine.events import OVERTIME, TURNS, Event
from ..engine.findings import Finding, UnreadableError
from ..engine.notation import parse_square
from ..engine.state import State
from ..formats.keywords import ACTIONS, TABLE_COMMANDS, VALUES, recognise
from ..formats.line import cut_line, format_event, parse_line
from ..formats.log import seat_of
from ..referee.games import final_state
from ..referee.judging import Ruling, rule_on
from ..referee.logbook import Logbook
from ..referee.mending import Mode, mend
from ..render.language import _
from ..render.moves import entry_lines, mended_lines, standing_lines
from ..render.verdicts import ruling_line
from .clock import Clock
from .guide import help_lines
from .keyboard import as_letters
from .reading import NUMBERED, Reading, read_typed


class Reply(NamedTuple):
    """A `page` is long enough to take the whole screen."""

    lines: list[str]
    warnings: tuple[Finding, ...] = ()
    recorded: bool = False
    page: bool = False


class Session:
    """Only an `interactive` table asks questions and runs the clock."""

    def __init__(self, book: Logbook, *, interactive: bool = True, previews: bool = False) -> None:
        self.book, self.interactive, self.previews = book, interactive, previews
        game = book.open()
        self.state, self.ambiguities = final_state(game), game.ambiguities
        self.clock = Clock(self.state) if interactive and self.state.header.clock else None
        self.ruling: Ruling | None = None
        """A challenge's verdict, until the table accepts or overrules it."""
        self.closed = False
        self._run_clock()

    @property
    def awaited_rack(self) -> int | None:
        """The seat whose leftover tiles the table is asking for."""
        state = self.state
        if not self.interactive or state.ending in (None, "resigned"):
            return None
        went_out = [seat for seat in state.present if state.counted and not state.held[seat]]
        missing = (s for s in state.present if state.leftovers[s] is None and s not in went_out)
        return next(missing, None)

    def deduced_rack(self, seat: int) -> str | None:
        rack = counted_racks(self.state, self.state.given_racks).get(seat)
        return self.state.header.edition.alphabet.text(rack) if rack else None

    def read(self, typed: str, pick: int = 0) -> Reading:
        seat, words = self.awaited_rack, typed.split()
        first = words[0] if words else ""
        keyword = recognise(first, ACTIONS | TABLE_COMMANDS) or (words[1:] and parse_square(first))
        if seat is not None and not (keyword or ":" in typed or " =" in typed):
            edition, name = self.state.header.edition, self.state.header.players[seat]
            tiles = as_letters(edition, typed.strip().strip('"')) or self.deduced_rack(seat) or ""
            return Reading("line", f"{name}: leftover {tiles}")
        return read_typed(self.state, typed, forgiving=self.previews, pick=pick)

    def submit(self, typed: str, pick: int = 0) -> Reply:
        """Act on a line. Raises ScrabbleError, having changed nothing, if it is refused."""
        try:
            if self.ruling:
                return self._answer(self.ruling, typed.strip())
            if not typed.strip() and self.awaited_rack is None:
                return Reply([])
            return self._act(self.read(typed, pick))
        finally:
            self._run_clock()

    def _run_clock(self) -> None:
        if self.clock:
            self.clock.run(None if self.state.ending or self.ruling else self.state.on_turn)

    def _act(self, reading: Reading) -> Reply:
        match reading.kind:
            case "line":
                return self._record(reading.text)
            case "judge":
                return self._judge(reading)
            case "undo":
                removed, state = self.book.undo()
                self.state = state or self.book.state()  # which says what is wrong with the file
                return Reply([_("Taken back: {line}").format(line=removed)])
            case kind if kind in NUMBERED:
                mode = cast(Mode, "replace" if kind == "fix" else kind)
                mended = mend(self.book, reading.number, reading.text, mode)
                self.state = self.book.state()
                return Reply(mended_lines(*mended[:3]), mended.warnings)
            case "hint":
                return self._hint(reading.text)
            case "sheet":
                from ..engine.audit import audit
                from ..render.report import sheet_table

                return Reply(sheet_table(audit(self.book.open().record)).splitlines(), page=True)
            case "pause" if self.clock:
                self.clock.toggle_pause()
                return Reply([])
            case "pause":
                return Reply(
                    [_("This game has no clock. Add “clock = 25” to the top of its file.")]
                )
            case "quit":
                self.closed = True
                return Reply([])
        return Reply(help_lines(self.state.header), page=True)

    def _record(self, line: str) -> Reply:
        self.state, warnings = self.book.append(lambda state: self._timed(state, line))
        lines = entry_lines(self.state)
        if self.interactive and self.state.ending and self.awaited_rack is None:
            closing = self.state.latest().event.kind in ("leftover", "resign")
            lines = [] if closing and self.state.ending != "resigned" else lines
            lines += self.charge_overtime()
            lines += standing_lines(self.state)
        return Reply(lines, tuple(warnings), recorded=True)

    def _timed(self, state: State, line: str) -> str:
        """A turn gets its player's clock reading."""
        if not self.clock:
            return line
        parts = cut_line(line)
        name, event = parse_line(parts.body)
        if event.kind not in TURNS or event.clock is not None:
            return line
        used = self.clock.used(seat_of(name, state.header) if name else state.on_turn)
        return format_event(event._replace(clock=used), name) + parts.trail

    def charge_overtime(self) -> list[str]:
        """Write each player's penalty once, when the game is finished."""
        due = unpaid_overtime(self.state) if outcome(self.state).finished else {}
        lines = []
        for seat, points in due.items():
            name = self.state.header.players[seat]
            event = Event("adjust", score=points, text=OVERTIME)
            self.state = self.book.append(format_event(event, name)).state
            lines.append(f"{name}: {_('overtime')}, {points}")
        return lines

    def _judge(self, reading: Reading) -> Reply:
        self.state = state = self.book.state()
        lexicon = self.book.settings.lexicon(state.header, self.book.folder)
        seat = seat_of(reading.name, state.header) if reading.name else None
        ruling = rule_on(state, lexicon, seat, reading.text)
        verdict = ruling_line(not ruling.invalid, lexicon.name)
        if self.interactive:
            self.ruling = ruling
            return Reply([verdict])
        reply = self._answer(ruling, "")
        return reply._replace(lines=[verdict, *reply.lines])

    def _answer(self, ruling: Ruling, typed: str) -> Reply:
        answer = recognise(typed, VALUES) or {"": "yes", "y": "yes", "t": "yes", "n": "no"}.get(
            typed.lower()
        )
        if (order := recognise(typed, TABLE_COMMANDS)) in ("undo", "quit"):
            self.ruling, self.closed = None, order == "quit"
            return Reply([_("The challenge is dropped, and nothing is recorded.")])
        if answer not in ("yes", "no"):
            raise UnreadableError("table/answer")
        event = ruling.event._replace(won=ruling.event.won == (answer == "yes"))
        name = None if event.player is None else self.state.header.players[event.player]
        self.ruling = None
        return self._record(format_event(event, name))

    def _hint(self, typed: str) -> Reply:
        from ..engine.placement import read_rack
        from ..render.advice import suggestions_text
        from ..search.advice import Adviser, Situation, check_rack

        state, header = self.state, self.state.header
        if not header.hints:
            raise UnreadableError("hints/unagreed")
        rack = read_rack(header.edition, typed)
        check_rack(state.board, rack)
        lexicon = self.book.settings.lexicon(header, self.book.folder)
        adviser = Adviser(lexicon, header.edition, state.house)
        best = adviser.by_equity(Situation.in_game(state, rack), 3, seconds=1)
        return Reply(suggestions_text(best).splitlines())
