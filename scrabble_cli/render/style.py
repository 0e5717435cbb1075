"""Colour, which is used only on a terminal that takes it, and never under NO_COLOR."""

import os
import sys
from typing import Any

import click

_STYLES: dict[str, dict[str, Any]] = {
    "good": {"fg": "green", "bold": True},
    "bad": {"fg": "red", "bold": True},
    "strong": {"bold": True},
    "faint": {"dim": True},
    "tile": {"fg": 16, "bg": 223, "bold": True},
    "new": {"fg": 16, "bg": 220, "bold": True},
    "arrow": {"fg": 16, "bg": 151},
    ".": {"fg": 244},
    "d": {"fg": 24, "bg": 153},
    "t": {"fg": 231, "bg": 32},
    "q": {"fg": 231, "bg": 19},
    "D": {"fg": 88, "bg": 218},
    "*": {"fg": 88, "bg": 218},
    "T": {"fg": 231, "bg": 160},
    "Q": {"fg": 231, "bg": 88},
}


def use_colour() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return not plain and sys.stdout.isatty()


def can_fill_the_screen() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def paint(text: str, style: str) -> str:
    """Styled text. `say` strips the styles where there is no colour."""
    return click.style(text, **_STYLES[style])


def say(*lines: str) -> None:
    click.echo("\n".join(lines), color=use_colour())
