"""Runs a word judge for a whole room. It shows one large verdict, and then leaves no trace."""

import asyncio

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import ConditionalContainer, HSplit, Layout, Window, WindowAlign
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth

from ..engine.findings import ScrabbleError
from ..formats.log.challenge_words import parse_challenged_words
from ..referee.game import Game, Ruling
from ..render.language import _
from ..render.messages.sentences import sentence
from ..render.style import use_colour
from ..render.text.verdicts import formed_word_note
from ..session.keyboard import with_keys_as_letters
from .widths import wrapped

SECONDS_SHOWN = 6.0
_TICK = [
    "                ████",
    "              ████  ",
    "            ████    ",
    "████      ████      ",
    "  ████  ████        ",
    "    ██████          ",
    "      ██            ",
]
_CROSS = [
    "████        ████",
    "  ████    ████  ",
    "    ████████    ",
    "      ████      ",
    "    ████████    ",
    "  ████    ████  ",
    "████        ████",
]


class Station:
    """The station takes challenged words, and shows their verdict for `SECONDS_SHOWN` at most."""

    def __init__(self, game: Game) -> None:
        self.game, self.lexicon = game, game.lexicon().name
        self.ruling: Ruling | None = None
        self.judged = ""
        """These are the words that the verdict on the screen is about."""
        self.trouble = ""
        self.buffer = Buffer(multiline=False, on_text_changed=lambda _buffer: self._edited())
        self._timer: asyncio.TimerHandle | None = None
        entry = BufferControl(self.buffer, [BeforeInput("> ")])
        rows = [
            Window(
                FormattedTextControl(self._body),
                align=WindowAlign.CENTER,
                style=self._style,
                always_hide_cursor=True,
            ),
            ConditionalContainer(Window(entry, height=1), Condition(lambda: self.ruling is None)),
            Window(FormattedTextControl(self._footer), height=1, style="reverse"),
        ]
        self.application: Application[None] = Application(
            Layout(HSplit(rows), focused_element=entry),
            key_bindings=self._keys(),
            full_screen=True,
            color_depth=None if use_colour() else ColorDepth.MONOCHROME,
        )
        self.application.ttimeoutlen = 0.05

    def _words(self) -> list[bytes]:
        """Return the typed words as `challenge` reads them. Raises UnreadableError as it does."""
        edition = self.game.header.edition
        typed = with_keys_as_letters(edition, self.buffer.text.split())
        return list(parse_challenged_words(edition, typed))

    def _spelled(self) -> str:
        """Return the words that Enter would judge, or nothing if it would refuse the line."""
        try:
            return "   ".join(map(self.game.header.edition.alphabet.text, self._words()))
        except ScrabbleError:
            return ""

    def _edited(self) -> None:
        self.trouble = ""

    def _judge(self) -> None:
        if not self.buffer.text.strip():
            return
        try:
            self.ruling, self.judged = self.game.judge(self._words()), self._spelled()
        except ScrabbleError as error:  # The words stay, so that they can be corrected.
            self.trouble = sentence(error.finding)
            return
        self.buffer.reset()
        self._timer = asyncio.get_running_loop().call_later(SECONDS_SHOWN, self._clear)

    def _clear(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.ruling, self.judged, self._timer = None, "", None
        self.buffer.reset()
        self._edited()
        self.application.invalidate()

    def _style(self) -> str:
        if self.ruling is None:
            return ""
        if not use_colour():
            return "reverse bold"
        return f"bg:{'ansigreen' if self.ruling.acceptable else 'ansired'} ansiwhite bold"

    def _body(self) -> StyleAndTextTuples:
        rows, columns = self.application.output.get_size()
        lines = wrapped(self._verdict(self.ruling) if self.ruling else self._invitation(), columns)
        lines = lines[-max(1, rows - 2) :]
        return [("", "\n" * max(0, (rows - 2 - len(lines)) // 2) + "\n".join(lines))]

    def _verdict(self, ruling: Ruling) -> list[str]:
        lines = (
            [*_TICK, "", _("ACCEPTABLE")]
            if ruling.acceptable
            else [*_CROSS, "", _("NOT ACCEPTABLE")]
        )
        lines += ["", self.judged]
        if ruling.rests_on_formed:
            lines += ["", formed_word_note()]
        return lines

    def _invitation(self) -> list[str]:
        """Ask for the words, and show them as they are read, so both players can catch a slip."""
        asked = _("Type every challenged word of the move, and press Enter.")
        return [asked, "", self._spelled(), "", self.trouble]

    def _footer(self) -> str:
        if self.ruling:
            return _(" Enter clears the screen.")
        return _(" Lexicon {lexicon} | Esc clears | Ctrl-D leaves").format(lexicon=self.lexicon)

    def _keys(self) -> KeyBindings:
        keys, showing = KeyBindings(), Condition(lambda: self.ruling is not None)

        def next_pair(event: KeyPressEvent) -> None:
            """Clear the verdict, and keep the key if it begins the next players' word."""
            self._clear()
            if event.data.isalnum() or event.data == "=":
                self.buffer.insert_text(event.data)

        keys.add("<any>", filter=showing, eager=True)(next_pair)
        keys.add("enter")(lambda _event: self._clear() if self.ruling else self._judge())
        keys.add("escape", eager=True)(lambda _event: self._clear())
        keys.add("c-c", eager=True)(lambda event: event.app.exit(exception=KeyboardInterrupt))
        keys.add("c-d", eager=True)(lambda event: event.app.exit())
        return keys
