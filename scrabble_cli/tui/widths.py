"""Fits text to a width in terminal columns."""

import functools

import click
import wcwidth
from prompt_toolkit.utils import get_cwidth


@functools.lru_cache(maxsize=1024)
def width_of(text: str) -> int:
    return get_cwidth(click.unstyle(text))


def padded(text: str, width: int) -> str:
    """Pad text, which may have colours, to a width."""
    return text + " " * (width - width_of(text))


def fitted(text: str, width: int) -> str:
    """Pad plain text to a width, or cut it there and end it with an ellipsis."""
    if get_cwidth(text) > width:
        while text and get_cwidth(text) >= width:
            text = text[:-1]
        text += "…" if width > 0 else ""
    return text + " " * (width - get_cwidth(text))


def wrapped(lines: list[str], width: int) -> list[str]:
    """Wrap each line that is too long between its words. A wrapped line loses its colour."""
    pieces = []
    for line in lines:
        is_short = width_of(line) <= width
        pieces += [line] if is_short else wcwidth.wrap(click.unstyle(line), max(2, width))
    return pieces
