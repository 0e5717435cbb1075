"""Finds and opens a lexicon by its name or its file."""

import os
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..engine.edition import Edition
from ..engine.findings import UnreadableError
from ..files.folders import bundled_lexicons, data_folder
from .container import Container
from .lexicon import Lexicon, read_about

if TYPE_CHECKING:
    from .build.builder import ProgressBar

EXTENSION = ".lex"


def _is_name(name: str) -> bool:
    return re.fullmatch(r"\w[\w+-]{0,63}", name) is not None


def _file(folder: str, name: str) -> str:
    return os.path.join(folder, name.lower() + EXTENSION)


def is_bundled(name: str) -> bool:
    return _is_name(name) and os.path.isfile(_file(bundled_lexicons(), name))


def find(name: str) -> str | None:
    """Return the path of the bundled or built lexicon of this name, or None if there is none."""
    if is_bundled(name):
        return _file(bundled_lexicons(), name)
    if _is_name(name) and os.path.isfile(path := _file(data_folder(), name)):
        return path
    return None


def installed() -> dict[str, str]:
    """Return the path of every known lexicon by its name, the bundled ones first."""
    names: dict[str, str] = {}
    for folder in filter(os.path.isdir, (bundled_lexicons(), data_folder())):
        for file in sorted(os.listdir(folder)):
            if file.endswith(EXTENSION):
                names.setdefault(file.removesuffix(EXTENSION), os.path.join(folder, file))
    return names


def place_for(name: str) -> str:
    """Return the path for a built lexicon. Refuse a name that is invalid or is a bundled one's."""
    if not _is_name(name):
        raise UnreadableError("lexicon/bad-name", name=name)
    if is_bundled(name):
        raise UnreadableError("lexicon/bundled", name=name)
    return _file(data_folder(), name)


def remove(name: str) -> None:
    """Delete a lexicon that was built or installed. Refuse a bundled one, or an unknown name."""
    if is_bundled(name):
        raise UnreadableError("lexicon/not-removable", name=name)
    path = find(name)
    if path is None:
        raise UnreadableError("lexicon/not-built", name=name)
    os.remove(path)


def bundled_for(edition: Edition) -> Lexicon | None:
    """Open the bundled lexicon of an edition's language, or return None if it has none."""
    return open_lexicon(edition.language, edition) if is_bundled(edition.language) else None


def parts_of(name: str, folder: str = "") -> list[str]:
    """Split `A+B` into its names, unless a lexicon or a file in `folder` has that whole name."""
    whole = "+" not in name or find(name) or os.path.exists(os.path.join(folder, name))
    parts = name.split("+")
    return [name] if whole or not all(parts) else parts


def edition_of(name: str) -> str | None:
    """Return the code of the edition that a known lexicon was built for, or None if unknown.

    Of several names joined by `+`, the first known one decides.
    """
    path = next(filter(None, map(find, parts_of(name))), None)
    return str(read_about(Container.open(path))["edition"]) if path else None


def open_lexicon(
    name: str,
    edition: Edition,
    folder: str = "",
    progress: "ProgressBar | None" = None,
    on_compiled: Callable[[Lexicon], None] | None = None,
) -> Lexicon:
    """Open a known name, a file relative to `folder`, or several of those joined by `+`.

    A word list or a Hunspell dictionary is compiled unless it is cached, and `on_compiled` is then
    called with the result.
    """
    first, *others = parts_of(name, folder)
    lexicon = _open_one(first, edition, folder, progress, on_compiled)
    for other in others:
        from .combined import CombinedLexicon

        second = _open_one(other, edition, folder, progress, on_compiled)
        lexicon = CombinedLexicon(lexicon, second, f"{lexicon.name}+{other}")
    return lexicon


def _open_one(
    name: str,
    edition: Edition,
    folder: str,
    progress: "ProgressBar | None",
    on_compiled: Callable[[Lexicon], None] | None,
) -> Lexicon:
    path = name if name == "-" else os.path.join(folder, name)
    fresh = False
    if known := find(name):
        container = Container.open(known)
    elif name != "-" and not os.path.exists(path):
        from .build.download import PACKAGES

        if name in PACKAGES:
            raise UnreadableError("lexicon/not-installed", name=name)
        raise UnreadableError("lexicon/unknown", name=name, known=", ".join(installed()))
    elif path.endswith(EXTENSION):
        container = Container.open(path)
    else:
        from .build.builder import no_progress
        from .build.sources import compile_cached

        container, fresh = compile_cached(path, edition, progress or no_progress)
    lexicon = Lexicon(container, edition, name).for_edition(edition)
    if fresh and on_compiled:
        on_compiled(lexicon)
    return lexicon
