"""Finds the bundled data, and the folders for the user's caches, lexicons, games and history."""

import os
from typing import TYPE_CHECKING

from ..engine.findings import UnreadableError

if TYPE_CHECKING:
    from platformdirs import PlatformDirsABC

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def _bundled(name: str) -> str:
    """Return a folder of bundled files: inside an installed package, or beside a checkout's."""
    inside = os.path.join(PACKAGE, name)
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(PACKAGE), name)


def bundled_lexicons() -> str:
    return _bundled("lexicons")


def manual_folder() -> str:
    return _bundled("docs")


def cache_folder() -> str:
    return _user_folders().user_cache_dir


def data_folder() -> str:
    return _user_folders().user_data_dir


def games_folder() -> str:
    """Return the folder for the games that the home screen starts."""
    chosen = os.path.expanduser(os.environ.get("SCRABBLE_GAMES", ""))
    return chosen or os.path.join(data_folder(), "games")


def state_folder() -> str:
    return _user_folders().user_state_dir


def _user_folders() -> "PlatformDirsABC":
    from platformdirs import PlatformDirs

    return PlatformDirs("scrabble-cli", appauthor=False)


def make_folder(path: str) -> None:
    try:
        os.makedirs(path, exist_ok=True)
    except OSError as error:
        raise UnreadableError("file/unsaved", cause=error.strerror).located(path) from None
