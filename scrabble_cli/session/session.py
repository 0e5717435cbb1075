"""A game being scored at the table. It knows no screen: lines go in, and values come out.

It acts only on the revision of the file that it has shown. When another program changes the file,
a verdict that was waiting is dropped, and a line that was being typed needs a second Enter.
"""

import contextlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..engine.audit.report import audit
from ..engine.ending import counted_racks
from ..engine.events import TURNS, Event
from ..engine.findings import IllegalError, UnreadableError, finding
from ..engine.moves.notation import parse_square
from ..engine.moves.placement import read_rack
from ..engine.settings import Setting
from ..engine.state import State
from ..files.changes import change_between
from ..files.history import Cause, FileHistory
from ..formats.log.keywords import ACTIONS, TABLE_COMMANDS, recognise
from ..formats.log.line import QUOTES, parse_entered
from ..referee import setup
from ..referee.computer import is_due, is_reviewed_by_common_words
from ..referee.game import Ruling, require_hints
from ..referee.places import Pick, PlaceChoice
from ..referee.storage.corrections import Correction, apply_correction
from ..referee.storage.logbook import Logbook, Revision, Saved
from ..referee.storage.restore import restore, versions
from ..search.advice import Request
from . import previews, replies
from .clock import Clock
from .input import Challenge, Correct, Restore, TableCommand, TableInput, TypedTurn, read_typed
from .keyboard import as_digits, as_letters
from .questions import Handover, Question, SetupQuestion, Topic, Unchallenge, as_answer, as_topic
from .rack_view import RackView
from .replies import Changed, Notice, Recorded, Reply, StaleLine

_HINTS = Request(top=3, sort="equity", seconds=1)
_REVIEW_SECONDS = 2


class ComputerTurn(NamedTuple):
    """A line of the computer's, and the file that it is meant for."""

    event: Event
    revision: Revision


class Session:
    """Only an `interactive` table asks questions and runs the clock."""

    def __init__(
        self, book: Logbook, *, interactive: bool = True, previews: bool = False, new: bool = False
    ) -> None:
        """A `new` game starts with the table's choices."""
        self.book, self.interactive, self.previews = book, interactive, previews
        revision = book.read()
        self.game = revision.game
        """The game as it last stood in a file that could be read."""
        self.clock: Clock | None = None
        self.question: Question | None = SetupQuestion() if new else None
        self._offered: PlaceChoice | None = None
        """A place that misses the announced score, and that a second Enter accepts."""
        self.rack_view = RackView()
        self.closed = False
        self._revision: Revision | None = None
        """None while the file cannot be opened."""
        self._overtaken_by: Changed | None = None
        self._was_typing = False
        """Without this, only an answer to a dropped verdict is held back."""
        self._show(revision)
        book.remember_as_found()
        if self.clock:
            self.clock.resume(FileHistory(book.path).clocks(revision.data))

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def awaited_rack(self) -> int | None:
        """The seat whose leftover tiles the table is asking for."""
        state = self.state
        if not self.interactive or state.deal or state.ending in (None, "resigned"):
            return None
        went_out = [seat for seat in state.present if state.counted and not state.held[seat]]
        missing = (s for s in state.present if state.leftovers[s] is None and s not in went_out)
        return next(missing, None)

    @property
    def is_saved(self) -> bool:
        """Is the game that is shown the one in the file?"""
        return self._revision is not None and self._revision.trouble() is None

    @property
    def computer_is_due(self) -> bool:
        return self.is_saved and not self.question and not self.closed and is_due(self.game)

    def computer_task(self) -> Callable[[], ComputerTurn]:
        """The computer's thinking, which touches nothing of the table's, so a thread may do it."""
        revision, computer = self._shown(), self.book.computer
        return lambda: ComputerTurn(computer.decide(revision.game), revision)

    def record_thought(self, thought: ComputerTurn) -> Recorded | None:
        """None if the game has moved on while the computer thought."""
        with self.book.lock():
            if self.book.read().data != thought.revision.data or self.question:
                return None
            try:
                return self._record(thought.event, "reply")
            finally:
                self._settle()

    def computer_replies(self) -> Iterator[Recorded]:
        while self.computer_is_due:
            if recorded := self.record_thought(self.computer_task()()):
                yield recorded
            else:
                self.refresh()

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
        dropped, self.question = isinstance(self.question, Ruling | Unchallenge), None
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

    def keep_clocks(self) -> None:
        """Note the time of the turn in progress, so that leaving the table does not lose it."""
        if self.clock and self._revision:
            with contextlib.suppress(UnreadableError), self.book.lock():
                FileHistory(self.book.path).keep_clocks(self._revision.data, self.clock.times())

    def start_afresh(self) -> None:
        """The prompt was cleared, so what comes next is meant for the game as it is shown."""
        self._overtaken_by = None

    def read(self, typed: str) -> TableInput:
        seat, words = self.awaited_rack, typed.split()
        first = words[0] if words else ""
        keyword = recognise(first, ACTIONS | TABLE_COMMANDS) or (words[1:] and parse_square(first))
        if seat is not None and not (keyword or ":" in typed or " =" in typed):
            edition = self.state.header.edition
            tiles = as_letters(edition, typed.strip().strip(QUOTES)) or self.deduced_rack(seat)
            return TypedTurn(
                parse_entered(f"{self.state.header.players[seat]}: leftover {tiles or ''}")
            )
        reading = read_typed(self.state, typed, forgiving=self.previews)
        if isinstance(reading, Correct) and self.state.deal:
            raise UnreadableError("table/dealt-fix")
        if isinstance(reading, TypedTurn) and reading.event.kind in TURNS:
            self._require_a_person()
        return reading

    def _require_a_person(self) -> None:
        """Or the answer could tell of a rack that whoever typed may not see."""
        if is_due(self.game):
            raise UnreadableError("table/thinking")
        if self.interactive and self.rack_view.awaited(self.state) is not None:
            raise UnreadableError("table/not-begun")

    def is_answer(self, typed: str) -> bool:
        """Would the line go to the open question? A new game's choices give way to a turn."""
        if self.question == SetupQuestion():
            return not typed.strip() or as_topic(self.state.header.edition, typed) is not None
        return self.question is not None

    def preview(self, typed: str, pick: Pick = Pick()) -> previews.Preview | None:
        """None where there is nothing to show. Raises the ScrabbleError that Enter would."""
        match self.read(typed):
            case TypedTurn() as line:
                return previews.preview_turn(self.game, line, pick)
            case Correct() as correct:
                return previews.preview_fix(self.book, self._shown(), correct, pick)
            case TableCommand("undo"):
                return previews.preview_undo(self.book, self._shown(), self.game)
        return None

    def submit(self, typed: str, pick: Pick = Pick()) -> Reply:
        """Act on a line. Raises ScrabbleError, having changed nothing, if it is refused."""
        self.refresh(typing=True)
        overtaken_by, self._overtaken_by = self._overtaken_by, None
        if overtaken_by and as_answer(typed) != "quit":
            was_answer = overtaken_by.dropped_ruling and bool(as_answer(typed))
            if was_answer or self._was_typing:
                return StaleLine(overtaken_by, was_answer)
        try:
            if self.is_answer(typed):
                return self._answer(typed.strip())
            if not typed.strip() and self.awaited_rack is None:
                return None
            reply = self._act(self.read(typed), pick)
            if self.state.turns and self.question == SetupQuestion():
                self.question = None
            return reply
        finally:
            self._settle()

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
        self._settle()

    def _settle(self) -> None:
        """Hide the screen if it must change hands, and run the clock of whoever is then on turn."""
        if self.interactive and (self.question is None or isinstance(self.question, Handover)):
            seat = self.rack_view.awaited(self.state)
            self.question = None if seat is None or is_due(self.game) else Handover(seat)
        if self.clock:
            self.clock.run(None if self.state.ending or self.question else self.state.on_turn)

    def _act(self, reading: TableInput, pick: Pick) -> Reply:
        match reading:
            case TypedTurn():
                event, placing = previews.place_turn(self.state, reading, pick)
                self._confirm(placing)
                return self._record(event)
            case Challenge():
                return self._judge(reading)
            case Correct():
                game, language = self._shown().game, self.book.language
                correction, _event, placing = previews.correction(game, reading, pick, language)
                self._confirm(placing)
                return self._mend(correction)
            case Restore():
                restored = restore(self.book, reading.number, self._revision)
                self._show(restored.revision)
                return restored
            case Setting():
                return self._agreed(reading.key, self.book.agree(reading, self._shown()))
            case TableCommand():
                return self._obey(reading.word, " ".join(reading.rest))

    def _confirm(self, placing: PlaceChoice | None) -> None:
        """A place that does not earn the announced score is recorded only when asked for twice."""
        offered, self._offered = self._offered, None
        if placing and placing.shortfall and placing != offered:
            self._offered = placing
            raise IllegalError(placing.shortfall.adding(confirm=True))

    def _mend(self, correction: Correction) -> Reply:
        corrected = apply_correction(self.book, correction, self._shown())
        self._show(corrected.revision)
        if corrected.challenged_turn and self.interactive:
            self.question = Unchallenge(corrected.challenged_turn)
        return corrected

    def _agreed(self, key: str, saved: Saved) -> Reply:
        self._show(saved.revision)
        return replies.SettingChanged(key, saved.warnings)

    def _obey(self, order: str, rest: str) -> Reply:
        match order:
            case "undo":
                undone = self.book.undo(self._shown())
                self._show(undone.revision)
                return undone
            case "versions":
                return replies.Versions(versions(self.book))
            case "sheet":
                return replies.ScoreSheet(audit(self.state.record()))
            case "hint":
                require_hints(self.state)
                self._require_a_person()
                return self._shown().game.advise(rest, _HINTS)
            case "unseen":
                require_hints(self.state)
                self._require_a_person()
                rack = read_rack(self.state.header.edition, rest) or self.state.own_rack
                return replies.Unseen(self.state.board.unseen(rack or b""))
            case "shuffle":
                self.rack_view.shuffle(self.state)
                return None if self.state.deal else Notice(finding("table/not-dealt"))
            case "review":
                return self._review()
            case "explain":
                return replies.Explained(self.game.explain(rest.split()), self.game.lexicon())
            case "draw":
                return self._agreed("players", setup.draw(self.book, rest, self._shown()))
            case "rematch":
                self.book, saved = setup.rematch(self.book, self._shown().game)
                self.clock, self.question = None, SetupQuestion() if self.interactive else None
                self._show(saved.revision)
                return replies.Rematch(self.book.path, saved.warnings)
            case "pause":
                if not self.clock:
                    return Notice(finding("table/no-clock"))
                self.clock.toggle_pause()
                return None
            case "quit":
                self.closed = True
                return None
        return replies.Help()

    def _review(self) -> replies.Reviewed:
        from ..search.analysis import analyse

        if not self.state.ending:
            raise UnreadableError("table/early-review")
        report, lexicon = audit(self.state.record()), self.game.lexicon()
        common = is_reviewed_by_common_words(self.game)
        return replies.Reviewed(report, analyse(report, lexicon, _REVIEW_SECONDS, common), common)

    def _record(self, event: Event, cause: Cause = "play") -> Recorded:
        if self.clock and event.kind in TURNS and event.clock is None:
            seat = self.game.rehearse(event).state.latest().seat
            event = event._replace(clock=self.clock.stamp(seat))
        revision, warnings = self.book.append(event, self._shown(), cause)
        self._show(revision)
        return Recorded(self.state, warnings)

    def _judge(self, challenge: Challenge) -> Reply:
        ruling = self._shown().game.rule_on(challenge.words, challenge.by)
        if not self.interactive:
            return self._record(ruling.event)._replace(ruling=ruling)
        self.question = ruling
        return ruling

    def _answer(self, typed: str) -> Reply:
        question, answer = self.question, as_answer(typed)
        if answer == "quit":
            self.question, self.closed = None, True
            return Notice(finding("table/dropped")) if isinstance(question, Ruling) else None
        if isinstance(question, SetupQuestion):
            return self._choose(question.topic, typed)
        if isinstance(question, Handover):
            if answer == "undo":
                return self._obey("undo", "")
            self.rack_view.hand_to(self.state, question.seat)
            return None
        if answer is None:
            raise UnreadableError("table/answer")
        self.question = None
        if isinstance(question, Unchallenge):
            return self._mend(Correction("unchallenge", question.turn)) if answer == "yes" else None
        if question is None or answer == "undo":
            return Notice(finding("table/dropped"))
        return self._record(question.event._replace(won=question.event.won == (answer == "yes")))

    def _choose(self, topic: Topic | None, typed: str) -> Reply:
        """An empty line takes the choices as they stand, or leaves one of them as it is."""
        edition, reply = self.state.header.edition, None
        if topic is None:
            topic = as_topic(edition, typed)
            if topic == "hints":  # there is nothing more to ask
                return self._act(
                    Setting("hints", None if self.state.header.hints else True), Pick()
                )
            if topic == "deal":
                return self._agreed("deal", setup.toggle_dealing(self.book, self._shown()))
            self.question = SetupQuestion(topic) if topic else None
            return None
        if typed and topic == "draw":
            reply = self._obey("draw", as_letters(edition, typed.upper()))
        elif typed:
            value = as_digits(edition, typed) if topic == "clock" else typed
            reply = self._act(self.read(f"{topic} = {value}"), Pick())
        self.question = SetupQuestion()
        return reply
