"""A Scrabble referee. The names in `__all__` are the public API; they load on first use."""

import os
import sys
from typing import TYPE_CHECKING, Any

__version__ = "1.2.0"
__all__ = [
    "Analysis",
    "Audit",
    "Edition",
    "Ending",
    "Game",
    "IllegalError",
    "Lexicon",
    "PlayerReview",
    "Problem",
    "ScoredMove",
    "ScrabbleError",
    "Standing",
    "Standings",
    "Suggestion",
    "Turn",
    "TurnReview",
    "UnreadableError",
    "Verdict",
    "audit",
    "describe",
    "find_words",
    "load_edition",
    "load_lexicon",
    "standings",
]

if TYPE_CHECKING:
    from .api import (
        Analysis,
        Audit,
        Edition,
        Ending,
        Game,
        IllegalError,
        Lexicon,
        PlayerReview,
        Problem,
        ScoredMove,
        ScrabbleError,
        Standing,
        Standings,
        Suggestion,
        Turn,
        TurnReview,
        UnreadableError,
        Verdict,
        audit,
        describe,
        find_words,
        load_edition,
        load_lexicon,
        standings,
    )


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import api

    return getattr(api, name)


def _hide_compiled_modules() -> None:
    """Run the hot loops from their source, as on a machine with no compiler."""
    from importlib.machinery import FileFinder, SourceFileLoader

    for folder, _folders, _files in os.walk(__path__[0]):
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))


if os.environ.get("SCRABBLE_PURE_PYTHON"):
    _hide_compiled_modules()
