"""The files that an argument stands for."""

import os
from collections.abc import Iterable

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
GAME_FILES = (".gcg", ".txt", ".log", *SPREADSHEETS)


def expand(names: Iterable[str], extensions: tuple[str, ...] = GAME_FILES) -> list[str]:
    """A folder's files, or those matching a pattern that the shell left, as Windows' shells do.

    A name that stands for none is kept, so that opening it says what is wrong.
    """
    return [path for name in names for path in sorted(_matching(name, extensions)) or [name]]


def _matching(name: str, extensions: tuple[str, ...]) -> list[str]:
    if os.path.isdir(name):
        return [
            os.path.join(folder, file)
            for folder, _folders, files in os.walk(name)
            for file in files
            if file.lower().endswith(extensions) and not file.startswith(("~$", "._"))
        ]  # those two are what Excel and macOS leave beside a file
    if not os.path.exists(name) and ("*" in name or "?" in name):
        import glob

        return glob.glob(name)
    return []
