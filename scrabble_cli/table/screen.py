"""The full-screen table, on prompt_toolkit."""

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
from ..render.language import _
from ..render.messages import error_text, sentence
from ..render.moves import standing_lines
from ..render.style import paint, use_colour
from . import view
from .guide import completions
from .session import Reply, Session


@functools.lru_cache(maxsize=512)
def _fragments(line: str) -> StyleAndTextTuples:
    """Runs of one style. Most lines are the same from key to key, so each is parsed once."""
    runs = itertools.groupby(to_formatted_text(ANSI(line + "\n")), key=lambda fragment: fragment[0])
    return [(style, "".join(fragment[1] for fragment in run)) for style, run in runs]


def _styled(lines: list[str]) -> StyleAndTextTuples:
    return [fragment for line in lines for fragment in _fragments(line)]


class Screen:
    def __init__(self, session: Session) -> None:
        self.session = session
        over = session.state.ending and session.awaited_rack is None
        welcome = _(
            "Type a word and pick its place, or give its square: 8D WORD across, D8 WORD down."
        )
        self.reply = Reply(
            standing_lines(session.state) if over else [welcome] * (not session.state.ending)
        )
        self.reply = self.reply._replace(warnings=session.ambiguities)
        self.refusal: str | None = None
        self.pick = self.scroll = 0
        self.buffer = Buffer(
            multiline=False,
            history=InMemoryHistory(),
            completer=WordCompleter(completions(session.state.header), ignore_case=True, WORD=True),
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
            refresh_interval=0.5 if session.clock else None,
        )
        self.application.ttimeoutlen = 0.05  # how long Esc waits to be part of an arrow key

    def _edited(self) -> None:
        self.pick, self.refusal = 0, None
        if self.reply.page and self.buffer.text:
            self.reply = Reply([])
        self._move_pick(0)

    def _move_pick(self, change: int) -> None:
        self.pick += change
        self.preview = view.preview(self.session, self.buffer.text, self.pick)

    def _body(self) -> StyleAndTextTuples:
        rows, columns = self.application.output.get_size()
        height, reply = max(1, rows - 2), self.reply
        if reply.page:
            self.scroll = max(0, min(self.scroll, len(reply.lines) - height))
            return _styled(reply.lines[self.scroll : self.scroll + height])
        notes = self.preview.lines or [
            *reply.lines,
            *map(sentence, reply.warnings),
            *view.question(self.session),
        ]
        notes = [self.refusal, *view.question(self.session)] if self.refusal else notes
        return _styled(view.screen_lines(self.session, self.preview, notes, columns, height))

    def _footer(self) -> str:
        if self.reply.page:
            return _(" ↑ ↓ scroll | Enter goes back")
        return _(" pass | exchange 3 | challenge | undo | help | quit | Tab completes")

    def _submit(self) -> None:
        typed = self.buffer.text
        if self.reply.page:
            self.reply = Reply([])
            return
        try:
            self.reply = self.session.submit(typed, self.pick)
        except ScrabbleError as error:  # the typed line stays, for editing
            self.refusal = f"{paint('✗', 'bad')} {error_text(error)}"
            return
        self.scroll = 0
        # A word goes into the history with its square, so that the arrows pass it there.
        self.buffer.text = self.preview.placed_line or typed
        self.buffer.reset(append_to_history=True)
        self._edited()
        if self.session.closed:
            self.application.exit()

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        picking = Condition(lambda: self.preview.places > 0) & ~has_completions
        paging = Condition(lambda: self.reply.page)
        at_end = Condition(lambda: self.buffer.document.is_cursor_at_the_end)

        def arrow(event: KeyPressEvent) -> None:
            change = -1 if event.key_sequence[0].key == "up" else 1
            if self.reply.page:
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
        self.reply = Reply([]) if self.reply.page else self.reply
        self.buffer.text = ""
