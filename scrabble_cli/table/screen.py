"""The full-screen table, on prompt_toolkit."""

import asyncio
import functools
import itertools

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.filters import Condition, has_completions
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import Float, FloatContainer, HSplit, Layout, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.menus import CompletionsMenu
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth

from ..engine.findings import ScrabbleError
from ..referee.replies import Overtaken
from ..referee.session import Session
from ..render.language import _
from ..render.messages import error_text, sentence
from ..render.moves import standing_lines
from ..render.style import paint, use_colour
from . import view
from .guide import completions
from .wording import changed_lines, is_page, reply_lines, reply_warnings

_LOOK_EVERY = 0.25
"""Seconds between looks at the game's file, which also keep the clocks moving."""


@functools.lru_cache(maxsize=512)
def _fragments(line: str) -> StyleAndTextTuples:
    """Runs of one style. Most lines are the same from key to key, so each is parsed once."""
    runs = itertools.groupby(to_formatted_text(ANSI(line + "\n")), key=lambda fragment: fragment[0])
    return [(style, "".join(fragment[1] for fragment in run)) for style, run in runs]


def _styled(lines: list[str]) -> StyleAndTextTuples:
    return [fragment for line in lines for fragment in _fragments(line)]


def _opening_notes(session: Session) -> list[str]:
    notes = []
    if not session.state.ending:
        notes.append(
            _("Type a word and pick its place, or give its square: 8D WORD across, D8 WORD down.")
        )
    elif session.awaited_rack is None:
        notes += standing_lines(session.state)
    return notes + [sentence(doubt) for doubt in session.game.ambiguities]


class Screen:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.notes = _opening_notes(session)
        """What the last line did, under the board."""
        self.page: list[str] = []
        """A reply that takes the whole screen."""
        self.news: list[str] = []
        """A change from outside, shown in place of the preview until the line is edited."""
        self.refusal: str | None = None
        self.pick = self.scroll = 0
        self.buffer = Buffer(
            multiline=False,
            history=InMemoryHistory(),
            completer=WordCompleter(
                lambda: completions(session.state.header), ignore_case=True, WORD=True
            ),
            complete_while_typing=False,
            on_text_changed=lambda _buffer: self._edited(),
        )
        self.preview = view.preview(session, "", 0)
        entry = BufferControl(self.buffer, [BeforeInput(lambda: view.prompt(session), "bold")])
        rows = [
            Window(FormattedTextControl(self._body), always_hide_cursor=True),
            Window(entry, height=1),
            Window(FormattedTextControl(self._footer), height=1, style="reverse"),
        ]
        menu = Float(CompletionsMenu(max_height=8), xcursor=True, ycursor=True)
        self.application: Application[None] = Application(
            Layout(FloatContainer(HSplit(rows), [menu]), focused_element=entry),
            key_bindings=self._keys(),
            full_screen=True,
            color_depth=None if use_colour() else ColorDepth.MONOCHROME,
        )
        self.application.ttimeoutlen = 0.05  # how long Esc waits to be part of an arrow key

    def run(self) -> None:
        def start_watching() -> None:
            self.application.create_background_task(self._watch())

        self.application.run(pre_run=start_watching)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            changed = self.session.refresh(typing=bool(self.buffer.text))
            if changed:
                self._tell(changed_lines(changed))
            if changed or self.session.clock:
                self.application.invalidate()

    def _tell(self, news: list[str]) -> None:
        self.news = self.notes = [paint(news[0], "bad"), *news[1:]]
        if self.session.state.ending and self.session.awaited_rack is None:
            self.notes = self.news + standing_lines(self.session.state)
        self.page, self.refusal = [], None
        self._move_pick(0)

    def _edited(self) -> None:
        self.pick, self.refusal, self.news = 0, None, []
        if self.buffer.text:
            self.page = []
        else:
            self.session.start_afresh()
        self._move_pick(0)

    def _move_pick(self, change: int) -> None:
        self.pick += change
        if change:
            self.news = []
        self.preview = view.preview(self.session, self.buffer.text, self.pick)

    def _body(self) -> StyleAndTextTuples:
        rows, columns = self.application.output.get_size()
        height, question = max(1, rows - 2), view.question(self.session)
        if self.page:
            self.scroll = max(0, min(self.scroll, len(self.page) - height))
            return _styled(self.page[self.scroll : self.scroll + height])
        if self.refusal:
            notes = [self.refusal, *question]
        elif self.preview.lines and not self.news:
            notes = self.preview.lines
        else:
            notes = [*self.notes, *question]
        return _styled(view.screen_lines(self.session, self.preview, notes, columns, height))

    def _footer(self) -> str:
        if self.page:
            return _(" ↑ ↓ scroll | Enter goes back")
        return _(" pass | exchange 3 | challenge | undo | help | quit | Tab completes")

    def _submit(self) -> None:
        typed = self.buffer.text
        if self.page:
            self.page = []
            return
        try:
            reply = self.session.submit(typed, self.pick)
        except ScrabbleError as error:  # the typed line stays, for editing
            self.refusal = f"{paint('✗', 'bad')} {error_text(error)}"
            return
        lines = reply_lines(self.session, reply)
        if isinstance(reply, Overtaken):
            if reply.was_answer:
                self.buffer.text = ""
            self._tell(lines)
            return
        self.scroll = 0
        # A word goes into the history with its square, so that the arrows pass it there.
        self.buffer.text = self.preview.placed_line or typed
        self.buffer.reset(append_to_history=True)
        self._edited()
        if is_page(reply):
            self.notes, self.page = [], lines
        else:
            self.notes = lines + [sentence(warning) for warning in reply_warnings(reply)]
        if self.session.closed:
            self.application.exit()

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        picking = Condition(lambda: self.preview.places > 0) & ~has_completions
        paging = Condition(lambda: bool(self.page))
        at_end = Condition(lambda: self.buffer.document.is_cursor_at_the_end)

        def arrow(event: KeyPressEvent) -> None:
            change = -1 if event.key_sequence[0].key == "up" else 1
            if self.page:
                self.scroll += change
            else:
                self._move_pick(change)

        keys.add("up", filter=picking | paging)(arrow)
        keys.add("down", filter=picking | paging)(arrow)
        keys.add("right", filter=picking & at_end)(arrow)
        keys.add("enter")(lambda _event: self._submit())
        keys.add("escape", eager=True)(lambda _event: self._clear())
        keys.add("c-c")(lambda event: event.app.exit(exception=KeyboardInterrupt))
        keys.add("c-d")(lambda event: event.app.exit())
        return keys

    def _clear(self) -> None:
        self.page = []
        self.session.start_afresh()
        self.buffer.text = ""
