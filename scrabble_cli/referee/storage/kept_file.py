"""Saves a file under its lock and in one step, and keeps each version in its history."""

import contextlib
import os
from collections.abc import Iterator

from ...engine.findings import Finding, UnreadableError, finding
from ...files.history import Cause, FileHistory
from ...files.saving import locked, save
from ...files.text import MAX_FILE, read_bytes


class KeptFile:
    """A game's or a tournament's file. Its methods return warnings of a history that failed."""

    def __init__(self, path: str) -> None:
        if path == "-":
            raise UnreadableError("file/transcript").located(path)
        self.path = path
        self._holding = False

    @contextlib.contextmanager
    def lock(self) -> Iterator[None]:
        """Keep other writers out for the block. Whoever holds the lock may take it again."""
        if self._holding:
            yield
            return
        with locked(self.path):
            self._holding = True
            try:
                yield
            finally:
                self._holding = False

    def save_new(self, data: bytes) -> list[Finding]:
        """Write the file, and refuse if it exists."""
        with self.lock():
            if os.path.lexists(self.path):
                raise UnreadableError("file/exists").located(self.path)
            save(self.path, data)
            return self._remember(data, "new")

    def save_over(self, old: bytes, new: bytes, cause: Cause) -> list[Finding]:
        """Replace the file, unless it is no longer `old`."""
        if len(new) > MAX_FILE:
            raise UnreadableError("limit/file").located(self.path)
        with self.lock():
            self.require_content(old)
            if new == old:
                return []
            warnings = self._remember(old, "found")
            save(self.path, new)
            return warnings or self._remember(new, cause)

    def require_content(self, data: bytes) -> None:
        """Refuse if the file has changed since this was read from it."""
        if read_bytes(self.path) != data:
            raise UnreadableError("file/changed").located(self.path)

    def remember_as_found(self) -> None:
        """Keep the file's present content among its versions, if that can be done."""
        with contextlib.suppress(UnreadableError), self.lock():
            self._remember(read_bytes(self.path), "found")

    def _remember(self, data: bytes, cause: Cause) -> list[Finding]:
        """Add a version to the history. A failure must not stop a save, so return a warning."""
        try:
            FileHistory(self.path).add(data, cause)
        except UnreadableError as error:
            return [finding("history/unkept", cause=error.finding.facts.get("cause", ""))]
        return []
