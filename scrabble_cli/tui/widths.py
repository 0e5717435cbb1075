"""Fits text to a width in terminal columns."""

import functools
import textwrap

import click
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
    return [
        piece
        for line in lines
        for piece in (
            [line] if width_of(line) <= width else textwrap.wrap(click.unstyle(line), max(1, width))
        )
    ]
