"""Prints lines and asks for them, on a terminal that is not given over to a full screen."""

import shutil
from collections.abc import Callable

from ..render.style import can_fill_the_screen, say
from .widths import wrapped

Ask = Callable[[str], str]


def tell(*lines: str) -> None:
    """Print lines, if there are any, wrapped to the terminal's width."""
    if lines:
        say(*wrapped(list(lines), shutil.get_terminal_size().columns))


def asker() -> Ask:
    """Return a function that asks for a line. Where it can, ↑ brings back one that was refused."""
    if not can_fill_the_screen():
        return input
    from prompt_toolkit import PromptSession

    editor: PromptSession[str] = PromptSession()
    return editor.prompt
