"""Shows painted lines of text in a prompt_toolkit window."""

import functools
import itertools
from collections.abc import Callable

from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.layout.controls import UIContent, UIControl
from prompt_toolkit.mouse_events import MouseEvent

from ..render.style import harmless

_RESET = "\x1b[0m"


@functools.lru_cache(maxsize=2048)
def _runs(text: str) -> StyleAndTextTuples:
    """Split text into runs of one style. It is cached, since most squares look alike."""
    characters = to_formatted_text(ANSI(harmless(text, keep_styles=True)))
    runs = itertools.groupby(characters, key=lambda fragment: fragment[0])
    return [(style, "".join(fragment[1] for fragment in run)) for style, run in runs]


@functools.lru_cache(maxsize=512)
def _fragments(line: str) -> StyleAndTextTuples:
    return [run for piece in line.split(_RESET) for run in _runs(piece)]


class Canvas(UIControl):
    """This control shows the lines that `draw` returns for its width and height."""

    def __init__(
        self, draw: Callable[[int, int], list[str]], on_mouse: Callable[[MouseEvent], None]
    ) -> None:
        self._draw, self._on_mouse = draw, on_mouse

    def create_content(self, width: int, height: int) -> UIContent:
        lines = "\n".join(self._draw(width, height)).split("\n")
        return UIContent(lambda number: _fragments(lines[number]), len(lines), show_cursor=False)

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        self._on_mouse(mouse_event)
