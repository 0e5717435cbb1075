"""Keeps earlier versions of a game's file in the user's state folder.

Each game has a folder, named after a hash of its path, with `index.json` and a copy of each
version. A version remembers the one that it replaced, its `parent`, and the index marks the current
one. Stepping back moves that mark and deletes nothing. Hold the game's lock while using its
history.
"""

import contextlib
import glob
import hashlib
import json
import os
import shutil
import time
from typing import Literal, NamedTuple, get_args

from ..engine.findings import UnreadableError
from .folders import make_folder, state_folder
from .saving import save
from .text import read_bytes

Cause = Literal["found", "new", "play", "reply", "undo", "fix", "setting", "restore"]
"""`found` is a version that this program did not write, and a `reply` is the computer's."""

MAX_VERSIONS = 200
MAX_BYTES = 16 << 20
"""This limit and `MAX_VERSIONS` are for one game, whose oldest versions are dropped first."""
MAX_GAMES = 200
_INDEX, _CLOCKS = "index.json", "clocks.json"


class Version(NamedTuple):
    """One kept copy of a file. Its `digest` is also the name of the copy on disk."""

    number: int
    parent: int | None
    cause: Cause
    time: int
    size: int
    digest: str


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


class FileHistory:
    """The kept versions of one file. A damaged index reads as an empty one.

    Methods raise UnreadableError if the disk refuses a write.
    """

    def __init__(self, path: str) -> None:
        self._path = os.path.normcase(os.path.realpath(path))
        self._folder = os.path.join(state_folder(), "history", _digest(os.fsencode(self._path)))
        self.versions: dict[int, Version] = {}
        self.current: Version | None = None
        with contextlib.suppress(UnreadableError, ValueError, LookupError, TypeError):
            self._load()

    def _load(self) -> None:
        index = json.loads(read_bytes(os.path.join(self._folder, _INDEX)))
        versions = {version.number: version for version in map(_checked, index["versions"])}
        self.current, self.versions = versions[index["current"]], versions

    def content(self, version: Version) -> bytes:
        """Return a version's bytes. Raises UnreadableError if its copy is missing or damaged."""
        with contextlib.suppress(UnreadableError):
            data = read_bytes(os.path.join(self._folder, version.digest))
            if _digest(data) == version.digest:
                return data
        raise UnreadableError("history/damaged", number=version.number)

    def previous(self, version: Version) -> Version | None:
        return self.versions.get(version.parent or 0)

    def is_current(self, data: bytes) -> bool:
        return self.current is not None and self.current.digest == _digest(data)

    def add(self, data: bytes, cause: Cause) -> None:
        """Keep `data` as the current version, unless it was `found` and is current already.

        A `new` game has no parent, though another game may once have had its file's name.
        """
        if cause == "found" and self.is_current(data):
            return
        if not os.path.isdir(self._folder):
            self._make_room()
        parent = self.current.number if self.current and cause != "new" else None
        number = max(self.versions, default=0) + 1
        version = Version(number, parent, cause, int(time.time()), len(data), _digest(data))
        save(os.path.join(self._folder, version.digest), data)
        self.versions[number] = version
        self.mark_current(version)

    def mark_current(self, version: Version) -> None:
        """Make a version the current one, save the index, and delete copies past the limits."""
        self.current = version
        self._forget_oldest(version)
        index = {
            "file": self._path,
            "current": version.number,
            "versions": [*self.versions.values()],
        }
        save(os.path.join(self._folder, _INDEX), json.dumps(index).encode())
        kept = {_INDEX, _CLOCKS, *(version.digest for version in self.versions.values())}
        with contextlib.suppress(OSError):
            for name in set(os.listdir(self._folder)) - kept:
                os.remove(os.path.join(self._folder, name))

    def keep_clocks(self, data: bytes, seconds: list[int]) -> None:
        """Save the clocks, since the time of the turn in progress is on no line of the log yet."""
        noted = {"digest": _digest(data), "seconds": seconds}
        save(os.path.join(self._folder, _CLOCKS), json.dumps(noted).encode())

    def clocks(self, data: bytes) -> list[int]:
        """Return the seconds that `keep_clocks` saved, or none if the file has changed since."""
        with contextlib.suppress(
            UnreadableError, ValueError, LookupError, TypeError, OverflowError
        ):
            noted = json.loads(read_bytes(os.path.join(self._folder, _CLOCKS)))
            if noted["digest"] == _digest(data):
                return [int(seconds) for seconds in noted["seconds"]]
        return []

    def _forget_oldest(self, current: Version) -> None:
        """Drop the oldest versions past the limits, but never the current one or its parent."""
        size = sum(version.size for version in self.versions.values())
        for number in sorted(self.versions.keys() - {current.number, current.parent}):
            if len(self.versions) > MAX_VERSIONS or size > MAX_BYTES:
                size -= self.versions.pop(number).size

    def _make_room(self) -> None:
        """Make this game's folder, and drop the least recently changed ones past `MAX_GAMES`."""
        games = os.path.dirname(self._folder)
        make_folder(games)
        with contextlib.suppress(OSError):
            os.chmod(games, 0o700)
            folders = [os.path.join(games, name) for name in os.listdir(games)]
            for folder in sorted(folders, key=os.path.getmtime, reverse=True)[MAX_GAMES - 1 :]:
                shutil.rmtree(folder, ignore_errors=True)
        make_folder(self._folder)


def files_with_history() -> list[str]:
    """Return the path of each file that has a history, whether or not the file is still there."""
    paths = []
    for index in glob.glob(os.path.join(glob.escape(state_folder()), "history", "*", _INDEX)):
        with contextlib.suppress(UnreadableError, ValueError, LookupError, TypeError):
            paths.append(str(json.loads(read_bytes(index))["file"]))
    return paths


def _checked(fields: list[object]) -> Version:
    """Return the version that an entry of the index describes. Raises ValueError if malformed."""
    match fields:
        case [int(number), int() | None as parent, str(cause), int(at), int(size), str(digest)]:
            for known in get_args(Cause):
                if cause == known and digest.isalnum():
                    return Version(number, parent, known, at, size, digest)
    raise ValueError("not a version")
