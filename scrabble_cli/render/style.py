"""Colours and prints text. Colour is used only on a terminal that takes it, without NO_COLOR."""

import functools
import os
import re
import sys
from typing import Any, TextIO

import click

_STYLES: dict[str, dict[str, Any]] = {
    "good": {"fg": "green", "bold": True},
    "bad": {"fg": "red", "bold": True},
    "doubt": {"fg": "yellow", "bold": True},
    "strong": {"bold": True},
    "faint": {"dim": True},
    "tile": {"fg": 16, "bg": 223, "bold": True},
    "new": {"fg": 16, "bg": 220, "bold": True},
    "arrow": {"fg": 16, "bg": 151},
    "reverse": {"reverse": True, "bold": True},
    ".": {"fg": 244},
    "d": {"fg": 24, "bg": 153},
    "t": {"fg": 231, "bg": 32},
    "q": {"fg": 231, "bg": 19},
    "D": {"fg": 88, "bg": 218},
    "*": {"fg": 88, "bg": 218},
    "T": {"fg": 231, "bg": 160},
    "Q": {"fg": 231, "bg": 88},
    # The large board's squares are darker, so that its tiles stand out from them.
    "large .": {"fg": 66, "bg": 23},
    "large arrow": {"fg": 231, "bg": 29, "bold": True},
    "large d": {"fg": 195, "bg": 67},
    "large t": {"fg": 195, "bg": 25},
    "large q": {"fg": 195, "bg": 18},
    "large D": {"fg": 225, "bg": 132},
    "large *": {"fg": 225, "bg": 132},
    "large T": {"fg": 225, "bg": 124},
    "large Q": {"fg": 225, "bg": 52},
}
_STYLES |= {f"{name} edge": {"fg": style["bg"]} for name, style in _STYLES.items() if "bg" in style}
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def use_colour(stream: TextIO | None = None) -> bool:
    """Return whether to colour what goes to a stream, which by default is standard output."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return not plain and (stream or sys.stdout).isatty()


def can_fill_the_screen() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def paint(text: str, style: str) -> str:
    """Wrap text in the codes of a style. `say` strips them where there is no colour."""
    return click.style(text, **_STYLES[style])


def edge_of(style: str) -> str:
    """Return the style that draws blocks in the colour of another style's background."""
    return f"{style} edge"


def harmless(text: str, *, keep_styles: bool = False) -> str:
    """Replace the controls by which a file's name or an argument could drive a terminal.

    Tabs and newlines stay. With `keep_styles`, so do the codes that `paint` writes.
    """
    if text.replace("\n", "").isprintable():
        return text
    own = _own_codes() if keep_styles else ()
    return _CONTROL.sub(lambda found: found[0] if found[0] in own else "\ufffd", text)


@functools.cache
def _own_codes() -> frozenset[str]:
    return frozenset(_CONTROL.findall("".join(paint("", style) for style in _STYLES)))


def say(*lines: str) -> None:
    """Print lines with their controls made harmless, and in colour only where colour is used."""
    click.echo(harmless("\n".join(lines), keep_styles=True), color=use_colour())
