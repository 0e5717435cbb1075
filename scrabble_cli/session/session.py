"""Holds the state of a game at a table: its file, its clock, and any open question.

`prompt.py` acts on each typed line, and `computer_turns.py` plays the computer's seats.
"""

import contextlib

from ..engine.events import TURNS, Event
from ..engine.findings import UnreadableError
from ..engine.state import State
from ..files.history import FileHistory
from ..referee.computer import is_due
from ..referee.game import Game, Ruling
from ..referee.places import Pick
from ..referee.storage.corrections import Corrected, apply_correction
from ..referee.storage.edits import Correction
from ..referee.storage.logbook import Logbook, Saved
from ..referee.storage.revision import Revision
from .clock import Clock
from .hints import Hint
from .questions import Handover, Question, SetupQuestion, Unchallenge
from .rack_view import RackView
from .replies import Changed, Recorded, SettingChanged
from .watched_file import WatchedFile


class Session:
    """A session is one table's game. Only an `interactive` one asks questions and runs the clock.

    A table with `previews` shows each line before Enter, so it can accept a word with no square. A
    `new` game starts with the table's choices.
    """

    def __init__(
        self, book: Logbook, *, interactive: bool = True, previews: bool = False, new: bool = False
    ) -> None:
        self.file, self.interactive, self.previews = WatchedFile(book), interactive, previews
        self.clock: Clock | None = None
        self.question: Question | None = SetupQuestion() if new else None
        self.offered: tuple[str, Pick] | None = None
        """This line was held back for what had to be supposed, and a second Enter accepts it."""
        self.judged: list[bytes] = []
        """These words were last judged in a game of points alone, which records no words."""
        self.hint: Hint | None = None
        """This much has been hinted for the turn in progress."""
        self.omits_accents = False
        """Supposed accents were once confirmed here, so a word without any may lack them too."""
        self.is_finishing = False
        """The players have said `finish`, so every rack is asked for."""
        self.rack_view = RackView()
        self.closed = False
        self.show(self.file.revision)
        if self.clock:
            self.clock.resume(FileHistory(book.path).clocks(self.file.shown().data))

    @property
    def book(self) -> Logbook:
        return self.file.book

    @property
    def game(self) -> Game:
        return self.file.game

    @property
    def state(self) -> State:
        return self.file.game.state

    @property
    def awaited_rack(self) -> int | None:
        """Return the seat whose leftover tiles the table is asking for, if any."""
        state = self.state
        has_ended = self.interactive and state.ending not in (None, "resigned")
        if state.deal or not (has_ended or self.is_finishing):
            return None
        went_out = [seat for seat in state.present if state.counted and not state.held[seat]]
        missing = (s for s in state.present if state.leftovers[s] is None and s not in went_out)
        return next(missing, None)

    @property
    def is_about_to_finish(self) -> bool:
        """Return whether the first rack is awaited after `finish`, so that nothing is saved yet."""
        return self.is_finishing and not self.state.ending

    @property
    def computer_is_due(self) -> bool:
        is_free = self.file.holds_the_game and not self.question and not self.closed
        return is_free and is_due(self.game)

    def require_a_person(self) -> None:
        """Refuse until the person on turn has the screen, since an answer could reveal a rack."""
        if is_due(self.game):
            raise UnreadableError("table/thinking")
        if self.interactive and self.rack_view.awaited(self.state) is not None:
            raise UnreadableError("table/not-begun")

    def refresh(self, typing: bool = False) -> Changed | None:
        """Take up any change to the file, which drops a verdict that was waiting.

        `typing` says that a line meant for the old game is in the prompt.
        """
        changed = self.file.look_again()
        if changed is None:
            return None
        changed = changed._replace(dropped_ruling=isinstance(self.question, Ruling | Unchallenge))
        self.question = None
        self.show(self.file.revision)
        return self.file.hold_back(changed, typing) if self.interactive else changed

    def show(self, revision: Revision | None) -> None:
        """Move on to a revision of the file, and set the clock by it."""
        self.file.show(revision)
        self.offered = self.hint = None
        self.is_finishing = self.is_finishing and self.state.ending == "leftover"
        if not (self.interactive and self.state.header.clock):
            self.clock = None
        elif self.clock and self.clock.is_for(self.state):
            self.clock.follow(self.state)
        else:
            self.clock = Clock(self.state)
        self.pass_the_turn()

    def pass_the_turn(self) -> None:
        """Hide the screen if it must change hands, and run the clock of whoever is then on turn."""
        if self.interactive and (self.question is None or isinstance(self.question, Handover)):
            seat = self.rack_view.awaited(self.state)
            self.question = None if seat is None or is_due(self.game) else Handover(seat)
        if self.clock:
            is_stopped = self.state.ending or self.question or self.is_finishing
            self.clock.run(None if is_stopped else self.state.on_turn)

    def keep_clocks(self) -> None:
        """Note the time of the turn in progress, so that leaving the table does not lose it."""
        if self.clock and (revision := self.file.revision):
            with contextlib.suppress(UnreadableError), self.book.lock():
                FileHistory(self.book.path).keep_clocks(revision.data, self.clock.times())

    def with_time(self, event: Event) -> Event:
        """Return a turn with its player's clock reading, if the table keeps time."""
        if not self.clock or event.kind not in TURNS or event.clock is not None:
            return event
        seat = self.game.rehearse(event).state.latest().seat
        return event._replace(clock=self.clock.stamp(seat))

    def record(self, event: Event) -> Recorded:
        revision, warnings = self.book.append(self.with_time(event), self.file.shown())
        self.show(revision)
        return Recorded(self.state, warnings)

    def correct(self, correction: Correction) -> Corrected:
        """Save a correction, and ask about a challenge that still takes the corrected turn off."""
        corrected = apply_correction(self.book, correction, self.file.shown())
        self.show(corrected.revision)
        if corrected.challenged_turn and self.interactive:
            self.question = Unchallenge(corrected.challenged_turn)
        return corrected

    def show_setting(self, key: str, saved: Saved) -> SettingChanged:
        self.show(saved.revision)
        return SettingChanged(key, saved.warnings)
