"""A game being scored at the table. It knows no screen: lines go in, and values come out.

It acts only on the revision of the file that it has shown. When another program changes the file,
a verdict that was waiting is dropped, and a line that was being typed needs a second Enter.
"""

from ..engine.audit import audit
from ..engine.ending import counted_racks
from ..engine.events import TURNS, Event
from ..engine.findings import UnreadableError, finding
from ..engine.notation import parse_square
from ..engine.state import State
from ..files.changes import change_between
from ..formats.keywords import ACTIONS, TABLE_COMMANDS, VALUES, recognise
from ..formats.line import QUOTES, parse_entered
from ..search.advice import Request
from .clock import Clock
from .game import Ruling
from .keyboard import as_letters
from .logbook import Logbook, Revision
from .mending import Correction, mend
from .reading import Challenge, Hint, Line, Order, Reading, Restore, read_typed
from .replies import Changed, Help, Notice, Overtaken, Preview, Recorded, Reply, Sheet, Versions
from .restoring import restore, versions

_HINTS = Request(top=3, sort="equity", seconds=1)
_SHORT_ANSWERS = {"": "yes", "y": "yes", "t": "yes", "n": "no"}


class Session:
    """Only an `interactive` table asks questions and runs the clock."""

    def __init__(self, book: Logbook, *, interactive: bool = True, previews: bool = False) -> None:
        self.book, self.interactive, self.previews = book, interactive, previews
        revision = book.read()
        self.game = revision.game
        """The game as it last stood in a file that could be read."""
        self.clock: Clock | None = None
        self.ruling: Ruling | None = None
        """A challenge's verdict, until the table accepts or overrules it."""
        self.closed = False
        self._revision: Revision | None = None
        """None while the file cannot be opened."""
        self._overtaken_by: Changed | None = None
        self._was_typing = False
        """Without this, only an answer to a dropped verdict is held back."""
        self._show(revision)
        book.remember_as_found()

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def awaited_rack(self) -> int | None:
        """The seat whose leftover tiles the table is asking for."""
        state = self.state
        if not self.interactive or state.ending in (None, "resigned"):
            return None
        went_out = [seat for seat in state.present if state.counted and not state.held[seat]]
        missing = (s for s in state.present if state.leftovers[s] is None and s not in went_out)
        return next(missing, None)

    @property
    def is_saved(self) -> bool:
        """Is the game that is shown the one in the file?"""
        return self._revision is not None and self._revision.trouble() is None

    def deduced_rack(self, seat: int) -> str | None:
        rack = counted_racks(self.state, self.state.given_racks).get(seat)
        return self.state.header.edition.alphabet.text(rack) if rack else None

    def refresh(self, typing: bool = False) -> Changed | None:
        """Look at the file again. `typing`: a line meant for the old game is in the prompt."""
        old, trouble = self._revision, None
        try:
            new = self.book.read()
        except UnreadableError as error:
            new, trouble = None, error.finding
        old_data, new_data = old and old.data, new and new.data
        if new_data == old_data:
            return None
        dropped, self.ruling = self.ruling is not None, None
        if new:
            self.book.remember_as_found()
            trouble = new.trouble()
        self._show(new)
        if self._overtaken_by:
            dropped = dropped or self._overtaken_by.dropped_ruling
        changed = Changed(change_between(old_data or b"", new_data or b""), trouble, dropped)
        if self.interactive and (typing or dropped or self._overtaken_by):
            self._was_typing = typing or (self._was_typing and bool(self._overtaken_by))
            self._overtaken_by = changed
        return changed

    def start_afresh(self) -> None:
        """The prompt was cleared, so what comes next is meant for the game as it is shown."""
        self._overtaken_by = None

    def read(self, typed: str, pick: int = 0) -> Reading:
        seat, words = self.awaited_rack, typed.split()
        first = words[0] if words else ""
        keyword = recognise(first, ACTIONS | TABLE_COMMANDS) or (words[1:] and parse_square(first))
        if seat is not None and not (keyword or ":" in typed or " =" in typed):
            edition = self.state.header.edition
            tiles = as_letters(edition, typed.strip().strip(QUOTES)) or self.deduced_rack(seat)
            return Line(parse_entered(f"{self.state.header.players[seat]}: leftover {tiles or ''}"))
        return read_typed(self.state, typed, forgiving=self.previews, pick=pick)

    def preview(self, typed: str, pick: int = 0) -> Preview | None:
        """None for a command. Raises the ScrabbleError that Enter would, but looks up no word."""
        reading = self.read(typed, pick)
        if not isinstance(reading, Line):
            return None
        return Preview(self.game.rehearse(reading.event).state, reading.places)

    def submit(self, typed: str, pick: int = 0) -> Reply:
        """Act on a line. Raises ScrabbleError, having changed nothing, if it is refused."""
        self.refresh(typing=True)
        overtaken_by, self._overtaken_by = self._overtaken_by, None
        if overtaken_by and _as_answer(typed) != "quit":
            was_answer = overtaken_by.dropped_ruling and bool(_as_answer(typed))
            if was_answer or self._was_typing:
                return Overtaken(overtaken_by, was_answer)
        try:
            if self.ruling:
                return self._answer(self.ruling, _as_answer(typed))
            if not typed.strip() and self.awaited_rack is None:
                return None
            return self._act(self.read(typed, pick))
        finally:
            self._run_clock()

    def _shown(self) -> Revision:
        return self._revision or self.book.read()  # which says what is wrong with the file

    def _show(self, revision: Revision | None) -> None:
        self._revision = revision
        if revision and (game := revision.game_if_sound()):
            self.game = game
        if not (self.interactive and self.state.header.clock):
            self.clock = None
        elif self.clock and self.clock.is_for(self.state):
            self.clock.follow(self.state)
        else:
            self.clock = Clock(self.state)
        self._run_clock()

    def _run_clock(self) -> None:
        if self.clock:
            self.clock.run(None if self.state.ending or self.ruling else self.state.on_turn)

    def _act(self, reading: Reading) -> Reply:
        match reading:
            case Line():
                return self._record(reading.event)
            case Challenge():
                return self._judge(reading)
            case Correction():
                mended = mend(self.book, reading, self._shown())
                self._show(mended.revision)
                return mended
            case Restore():
                restored = restore(self.book, reading.number, self._revision)
                self._show(restored.revision)
                return restored
            case Hint():
                if not self.state.header.hints:
                    raise UnreadableError("hints/unagreed")
                return self._shown().game.advise(reading.rack, _HINTS)
            case Order():
                return self._obey(reading.word)

    def _obey(self, order: str) -> Reply:
        match order:
            case "undo":
                undone = self.book.undo(self._shown())
                self._show(undone.revision)
                return undone
            case "versions":
                return Versions(versions(self.book))
            case "sheet":
                return Sheet(audit(self.state.record()))
            case "pause":
                if not self.clock:
                    return Notice(finding("table/no-clock"))
                self.clock.toggle_pause()
                return None
            case "quit":
                self.closed = True
                return None
        return Help()

    def _record(self, event: Event) -> Recorded:
        if self.clock and event.kind in TURNS and event.clock is None:
            seat = self.game.rehearse(event).state.latest().seat
            event = event._replace(clock=self.clock.stamp(seat))
        revision, warnings = self.book.append(event, self._shown())
        self._show(revision)
        return Recorded(self.state, warnings)

    def _judge(self, challenge: Challenge) -> Reply:
        ruling = self._shown().game.rule_on(challenge.words, challenge.by)
        if not self.interactive:
            return self._record(ruling.event)._replace(ruling=ruling)
        self.ruling = ruling
        return ruling

    def _answer(self, ruling: Ruling, answer: str | None) -> Reply:
        if answer is None:
            raise UnreadableError("table/answer")
        self.ruling = None
        if answer == "yes":
            return self._record(ruling.event)
        if answer == "no":
            return self._record(ruling.event._replace(won=not ruling.event.won))
        self.closed = answer == "quit"
        return Notice(finding("table/dropped"))


def _as_answer(typed: str) -> str | None:
    """What a line says to a verdict: `yes`, `no`, `undo` or `quit`."""
    word = typed.strip().lower()
    answer = _SHORT_ANSWERS.get(word) or recognise(word, VALUES | TABLE_COMMANDS)
    return answer if answer in ("yes", "no", "undo", "quit") else None
