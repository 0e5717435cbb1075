"""Keeps compiled lexicons in the user's cache folder, each under a hash of its sources.

A cached file ends with the checksum of all that comes before, its table of sections included.
"""

import contextlib
import os
import zlib

from ...engine.findings import UnreadableError
from ...files.folders import cache_folder, make_folder
from ...files.saving import locked, save
from ..container import Container

_SEALED = 0x2144DF1C
"""Any bytes that are followed by their own CRC-32 have this CRC-32."""


def _path(key: str) -> str:
    return os.path.join(cache_folder(), key[:32] + ".lex")


def load_cached(key: str) -> Container | None:
    """Return the cached lexicon for a key, or None if it is absent or damaged."""
    try:
        return Container.open(_path(key)) if _is_whole(_path(key)) else None
    except (OSError, UnreadableError):
        return None


def _is_whole(path: str) -> bool:
    """Return whether a cached file matches its checksum.

    The file is read and not mapped, because Windows cannot replace a file that is mapped.
    """
    checksum = 0
    with open(path, "rb") as file:
        while block := file.read(1 << 16):
            checksum = zlib.crc32(block, checksum)
    return checksum == _SEALED


def save_cached(key: str, data: bytes) -> None:
    with contextlib.suppress(UnreadableError):  # a cache that cannot be written only costs time
        store(_path(key), data + zlib.crc32(data).to_bytes(4, "little"))


def store(path: str, data: bytes) -> None:
    """Save a file in one step under its lock, making its folder if need be."""
    make_folder(os.path.dirname(path))
    with locked(path):
        save(path, data)
