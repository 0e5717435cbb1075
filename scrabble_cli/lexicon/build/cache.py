"""Compiled lexicons in the user's cache folder, each under a hash of what it was made from."""

import contextlib
import os

from ...engine.findings import UnreadableError
from ...files.folders import cache_folder, make_folder
from ...files.saving import locked, save
from ..container import Container


def _path(key: str) -> str:
    return os.path.join(cache_folder(), key[:32] + ".lex")


def recall(key: str) -> Container | None:
    """None if it is absent or damaged."""
    try:
        container = Container.open(_path(key))
        container.verify()
    except UnreadableError:
        return None
    return container


def keep(key: str, data: bytes) -> None:
    with contextlib.suppress(UnreadableError):  # a cache that cannot be written only costs time
        store(_path(key), data)


def store(path: str, data: bytes) -> None:
    make_folder(os.path.dirname(path))
    with locked(path):
        save(path, data)
