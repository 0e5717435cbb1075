"""Finds the files that a command's argument stands for."""

import os
from collections.abc import Iterable

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
GAME_FILES = (".gcg", ".txt", ".log", *SPREADSHEETS)


def expand(names: Iterable[str], extensions: tuple[str, ...] = GAME_FILES) -> list[str]:
    """Replace each folder by its files with these extensions, and each pattern by its matches.

    Windows' shells leave patterns unexpanded. A name that stands for no file is kept, so that
    opening it says what is wrong.
    """
    return [path for name in names for path in sorted(_matching(name, extensions)) or [name]]


def _matching(name: str, extensions: tuple[str, ...]) -> list[str]:
    if os.path.isdir(name):
        return [
            os.path.join(folder, file)
            for folder, _folders, files in os.walk(name)
            for file in files
            if file.lower().endswith(extensions) and not file.startswith(("~$", "._"))
        ]  # Excel and macOS leave files with those two prefixes beside the real ones
    if not os.path.exists(name) and ("*" in name or "?" in name):
        import glob

        return glob.glob(name)
    return []
