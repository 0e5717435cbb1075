"""Runs the full-screen table, on prompt_toolkit."""

import asyncio
import concurrent.futures
import gc
import itertools
import threading
from collections.abc import Callable

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.filters import Condition, has_completions
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import Float, FloatContainer, HSplit, Layout, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.menus import CompletionsMenu
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth

from ..engine.findings import ScrabbleError
from ..engine.moves.notation import format_move
from ..referee.places import Pick, nearness_to
from ..render.language import _
from ..render.messages.sentences import error_text, sentence
from ..render.style import paint, use_colour
from ..session.computer_turns import ComputerTurn, record_computer_turn, thinking_task
from ..session.hints import WHOLE_MOVE, Hint
from ..session.prompt import submit
from ..session.questions import Handover
from ..session.replies import Recorded, ScoreSheet, StaleLine, Unconfirmed
from ..session.session import Session
from . import layout, view
from .canvas import Canvas
from .help_page import completions
from .reply_text import (
    changed_lines,
    confirmation_line,
    is_page,
    news_lines,
    question_lines,
    reply_lines,
    reply_warnings,
    result_lines,
)
from .widths import wrapped

_LOOK_EVERY = 0.25
"""This many seconds pass between looks at the game's file. Each look also redraws the clocks."""
_LOOKS_BETWEEN_CLOCK_NOTES = 20
"""The clocks are noted as they run, since a window that is closed gives no chance to do it."""


def _in_a_thread(work: Callable[[], ComputerTurn]) -> "asyncio.Future[ComputerTurn]":
    """Run the work in a daemon thread, which unlike an executor's does not hold up Ctrl-C."""
    future: concurrent.futures.Future[ComputerTurn] = concurrent.futures.Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    future.set_running_or_notify_cancel()
    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(future)


class Screen:
    """The screen shows a session's board, notes and prompt, and previews the line being typed."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.notes = result_lines(session) + [sentence(doubt) for doubt in session.game.ambiguities]
        """These lines go under the board, and say what the last line did."""
        self.page: list[str] = []
        """This holds a reply that takes the whole screen."""
        self.news: list[str] = []
        """This tells of a change from outside, and hides the preview until the line is edited."""
        self.refusal: str | None = None
        self.pick, self.scroll = Pick(), 0
        self.frame: layout.Frame | None = None
        self._something_happened = asyncio.Event()
        self.buffer = Buffer(
            multiline=False,
            history=InMemoryHistory(),
            completer=WordCompleter(
                lambda: completions(session.state.header), ignore_case=True, sentence=True
            ),
            complete_while_typing=False,
            on_text_changed=lambda _buffer: self._edited(),
        )
        self.preview = view.preview(session, "")
        entry = BufferControl(self.buffer, [BeforeInput(lambda: view.prompt(session), "bold")])
        rows = [
            Window(Canvas(self._body, self._mouse), always_hide_cursor=True),
            Window(entry, height=1, wrap_lines=True),
            Window(FormattedTextControl(self._footer), height=1, style="reverse"),
        ]
        menu = Float(CompletionsMenu(max_height=8), xcursor=True, ycursor=True)
        self.application: Application[None] = Application(
            Layout(FloatContainer(HSplit(rows), [menu]), focused_element=entry),
            key_bindings=self._keys(),
            full_screen=True,
            mouse_support=True,
            color_depth=None if use_colour() else ColorDepth.MONOCHROME,
        )
        # Esc waits this many seconds to see whether it begins the code of an arrow or of Alt.
        self.application.ttimeoutlen = self.application.timeoutlen = 0.05
        gc.freeze()  # Otherwise a collection that walks every imported module holds up one key.

    def run(self) -> None:
        def start_watching() -> None:
            self.application.create_background_task(self._watch())
            self.application.create_background_task(self._play_for_the_computer())

        self.application.run(pre_run=start_watching)

    async def _watch(self) -> None:
        """Keep looking for changes to the file, and keep the clocks drawn and noted."""
        for look in itertools.count(1):
            await asyncio.sleep(_LOOK_EVERY)
            changed = self.session.refresh(typing=bool(self.buffer.text))
            if changed:
                self._tell(changed_lines(self.session, changed))
                self._something_happened.set()
            if changed or self.session.clock:
                self.application.invalidate()
            if look % _LOOKS_BETWEEN_CLOCK_NOTES == 0:
                self.session.keep_clocks()

    async def _play_for_the_computer(self) -> None:
        """Play whenever the computer is due, and show its replies with the line they answer."""
        session = self.session
        while True:
            since = max(0, len(session.state.entries()) - 1)
            try:
                while session.computer_is_due:
                    thought = await _in_a_thread(thinking_task(session))
                    if not record_computer_turn(session, thought):
                        await asyncio.sleep(_LOOK_EVERY)
                        break
                    self.notes = news_lines(session, since if session.state.people else -1)
                    self._choose(Pick())
                    self.application.invalidate()
                else:
                    await self._until_something_happens()
            except ScrabbleError as error:
                self.refusal = f"{paint('✗', 'bad')} {error_text(error)}"
                self.application.invalidate()
                await self._until_something_happens()

    async def _until_something_happens(self) -> None:
        self._something_happened.clear()
        await self._something_happened.wait()

    def _tell(self, news: list[str]) -> None:
        """Show the news of a change from outside, and preview the typed line on the new game."""
        self._choose(self.pick)
        self.news = [paint(news[0], "bad"), *news[1:]]
        self.notes, self.page = self.news + result_lines(self.session), []

    def _edited(self) -> None:
        """Preview the line after an edit. A clicked square stays picked while the word is typed."""
        if self.buffer.text:
            self.page = []
        else:
            self.session.file.start_afresh()
        self._choose(Pick(square=self.pick.square))

    def _choose(self, pick: Pick) -> None:
        """Preview the typed line with this pick, and clear any refusal or news."""
        self.pick, self.refusal, self.news = pick, None, []
        self.session.offered = None
        self.preview = view.preview(self.session, self.buffer.text, pick)

    def _mouse(self, event: MouseEvent) -> None:
        if event.event_type in (MouseEventType.SCROLL_UP, MouseEventType.SCROLL_DOWN):
            self._step(-1 if event.event_type == MouseEventType.SCROLL_UP else 1)
        elif event.event_type == MouseEventType.MOUSE_DOWN and self.frame and not self.page:
            size = self.session.state.header.edition.layout.size
            if (
                square := self.frame.square_at(event.position.x, event.position.y, size)
            ) is not None:
                self._click(square)

    def _click(self, square: int) -> None:
        """Pick a place on a square. Another click there goes on to the next place that has it."""
        placing, place = self.preview.placing, 0
        if placing and square == self.pick.square:
            having = sum(nearness_to(square, move) < 2 for move in placing.places)
            place = (placing.picked + 1) % max(1, having)
        self._choose(Pick(place, square=square))

    def _step(self, change: int) -> None:
        """Scroll the page if one is open, or else move through the word's places."""
        if self.page:
            self.scroll += change
        elif self.preview.placing:
            self._choose(self.pick._replace(place=self.pick.place + change, blank=0))

    def _body(self, width: int, height: int) -> list[str]:
        """Draw the area above the prompt: a page, a handover with no board, or the board."""
        if self.page:
            page = wrapped(self.page, width)
            self.scroll = max(0, min(self.scroll, len(page) - height))
            return page[self.scroll : self.scroll + height]
        if isinstance(self.session.question, Handover):
            self.frame = None
            return wrapped(["", *self.notes, "", *question_lines(self.session)], width)
        self.frame = layout.frame(self.session, self.preview, self._shown_notes(), width, height)
        return self.frame.lines

    def _shown_notes(self) -> list[str]:
        """Return the lines to show under the board. A refusal comes first, and then a preview."""
        question = question_lines(self.session)
        if self.refusal:
            return [self.refusal, *question]
        if self.session.offered:
            lines, after = self.preview.lines, self.preview.lead
            return [*lines[:after], paint(confirmation_line(), "strong"), *lines[after:]]
        if self.preview.lines and not self.news:
            return self.preview.lines
        if self.pick.square is not None and not self.buffer.text:
            square = self.session.state.header.edition.layout.name(self.pick.square)
            return [_("Now type the word that is at {square}.").format(square=square)]
        return [*self.notes, *question] or [self._welcome()]

    def _welcome(self) -> str:
        if self.session.state.header.keeps_points:
            return _("Type the turn's points.")
        return _("Type a word and its score, or pick its place with ↑ ↓ or a click.")

    def _footer(self) -> str:
        header = self.session.state.header
        if self.page:
            return _(" ↑ ↓ scroll | Enter goes back")
        if self.session.offered:
            return _(" Enter again: yes, that is right | Esc: no")
        if self.preview.placing:
            return _(" ↑ ↓ or a click: place | score after the word | Tab: blank | Enter records")
        if self.session.awaited_rack is not None:
            return _(" Type the tiles, and Enter | undo | help | quit")
        if self.session.state.ending:
            return _(" rematch | sheet | undo | help | quit")
        if header.seed:
            return _(" Space: shuffle | pass | exchange TILES | explain | undo | help | quit")
        if header.keeps_points:
            return _(" pass | challenge WORD | fix 3 20 | undo | finish | help | quit")
        return _(" pass | exchange 3 | challenge | undo | finish | help | quit")

    def _submit(self) -> None:
        """Act on Enter: close the open page, or submit the typed line and show the reply."""
        typed = self.buffer.text
        if self.page:
            self.page = []
            return
        try:
            reply = submit(self.session, typed, self.pick)
        except ScrabbleError as error:  # The typed line stays, so that it can be edited.
            self.refusal = f"{paint('✗', 'bad')} {error_text(error)}"
            return
        if isinstance(reply, Unconfirmed):
            self.refusal, self.news = None, []
            return
        lines = reply_lines(self.session, reply)
        if isinstance(reply, StaleLine):
            if reply.was_answer:
                self.buffer.text = ""
            self._tell(lines)
            return
        # A score sheet opens at its end, where the latest turn is.
        self.scroll = len(lines) * 2 if isinstance(reply, ScoreSheet) else 0
        if self.preview.placing and isinstance(reply, Recorded):
            # The move goes into the history with its square. Recalled as a word alone, it would
            # make the arrows step through its places, and not on through the history.
            self.buffer.text = format_move(self.preview.board.edition, self.preview.placing.move)
        state = self.session.state
        self.buffer.reset(append_to_history=not state.deal or state.header.has_one_person)
        self._something_happened.set()
        self.pick = Pick()
        self._edited()
        if isinstance(reply, Hint) and reply.move and reply.stage == WHOLE_MOVE:
            move = reply.move.laid(state.board)
            self.preview = view.Display(state.board.after(move), move.placed, [])
        if is_page(reply):
            self.notes, self.page = [], lines
        elif reply is not None or not state.deal:
            # A shuffle or a handover has no reply, and so leaves the old notes in view.
            self.notes = lines + [sentence(warning) for warning in reply_warnings(reply)]
        if self.session.closed:
            self.application.exit()

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        picking = Condition(lambda: self.preview.placing is not None) & ~has_completions
        paging = Condition(lambda: bool(self.page))
        at_end = Condition(lambda: self.buffer.document.is_cursor_at_the_end)

        def move_blank(_event: KeyPressEvent) -> None:
            self._choose(self.pick._replace(blank=self.pick.blank + 1))

        def shuffle(_event: KeyPressEvent) -> None:
            self.session.rack_view.shuffle(self.session.state)

        can_shuffle = Condition(lambda: not self.buffer.text and bool(self.session.state.deal))
        keys.add(" ", filter=can_shuffle)(shuffle)
        keys.add("up", filter=picking | paging)(lambda _event: self._step(-1))
        keys.add("down", filter=picking | paging)(lambda _event: self._step(1))
        keys.add("right", filter=picking & at_end)(lambda _event: self._step(1))
        keys.add("tab", filter=picking)(move_blank)
        keys.add("s-tab", filter=picking)(move_blank)
        keys.add("enter")(lambda _event: self._submit())
        # Alt with a key arrives as Esc and then that key. The editor has some, such as Alt-b.
        keys.add("escape")(lambda _event: self._clear())
        keys.add("escape", "<any>")(lambda _event: None)
        keys.add("c-c")(lambda event: event.app.exit(exception=KeyboardInterrupt))
        keys.add("c-d")(lambda event: event.app.exit())
        return keys

    def _clear(self) -> None:
        """Close the page and clear the line. With nothing to clear, take back a `finish`."""
        if self.session.is_about_to_finish and not (self.page or self.buffer.text):
            self.notes = reply_lines(self.session, submit(self.session, "undo"))
        self.page, self.pick = [], Pick()
        self.buffer.text = ""
        self._edited()
