"""Where bundled data lies, and where the user's caches, lexicons and game history go."""

import os

from ..engine.findings import UnreadableError

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_APP = "scrabble-cli"


def bundled_lexicons() -> str:
    """Inside the package once installed, and beside it in a checkout."""
    inside = os.path.join(PACKAGE, "lexicons")
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(PACKAGE), "lexicons")


def cache_folder() -> str:
    import platformdirs

    return _chosen("XDG_CACHE_HOME") or platformdirs.user_cache_dir(_APP, appauthor=False)


def data_folder() -> str:
    import platformdirs

    return _chosen("XDG_DATA_HOME") or platformdirs.user_data_dir(_APP, appauthor=False)


def state_folder() -> str:
    import platformdirs

    return _chosen("XDG_STATE_HOME") or platformdirs.user_state_dir(_APP, appauthor=False)


def _chosen(variable: str) -> str | None:
    """The XDG variables hold on every platform, Windows included."""
    folder = os.environ.get(variable)
    return os.path.join(folder, _APP) if folder else None


def make_folder(path: str) -> None:
    try:
        os.makedirs(path, exist_ok=True)
    except OSError as error:
        raise UnreadableError("file/unsaved", cause=error.strerror).located(path) from None
