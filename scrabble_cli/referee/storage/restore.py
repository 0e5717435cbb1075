"""Lists the earlier versions of a game's or a tournament's file, and brings one back."""

import contextlib
import os
from typing import NamedTuple

from ...engine.findings import UnreadableError
from ...files.changes import Change, change_between
from ...files.history import FileHistory, Version
from ...files.saving import save
from .logbook import Logbook
from .revision import Revision


class Restored(NamedTuple):
    """The result of a restore.

    `replaced` is the number of the version that gave way, or None if the file was missing.
    """

    version: Version
    replaced: int | None
    change: Change
    revision: Revision


class ListedVersion(NamedTuple):
    """One version in the list of a file's history.

    `change` is its difference from the version that it replaced, or None if either copy is gone.
    """

    version: Version
    is_current: bool
    change: Change | None


def restore(book: Logbook, number: int | None = None, seen: Revision | None = None) -> Restored:
    """Bring back version `number`, or take back the last change. Nothing is lost either way.

    `seen` is the revision that the user was looking at, if any.
    """
    with book.lock():
        if seen:
            book.require_content(seen.data)
        history, present = _up_to_date(book)
        replaced = history.current if present else None
        if present and number is None and not (present.is_log() or present.is_tournament()):
            raise UnreadableError("history/other-file").located(book.path)
        version = _wanted(book, history, replaced, number)
        data = history.content(version)
        save(book.path, data)
        with contextlib.suppress(UnreadableError):  # the file is back, and both versions are kept
            if number is None:
                history.mark_current(version)
            elif not history.is_current(data):
                history.add(data, "restore")  # a change of its own, which can be taken back
    change = change_between(present.data if present else b"", data)
    return Restored(version, replaced.number if replaced else None, change, book.revision(data))


def versions(book: Logbook) -> list[ListedVersion]:
    """Return the kept versions of a game's file, oldest first."""
    with book.lock():
        history, present = _up_to_date(book)
        listed = []
        for version in history.versions.values():
            change = None
            if parent := history.previous(version):
                with contextlib.suppress(UnreadableError):
                    change = change_between(history.content(parent), history.content(version))
            listed.append(
                ListedVersion(version, bool(present) and version == history.current, change)
            )
    return listed


def _up_to_date(book: Logbook) -> tuple[FileHistory, Revision | None]:
    """Add the file as it now is to its history, and return the history and that revision.

    The revision is None if the file is missing. A file that has never been a game log is refused.
    """
    history = FileHistory(book.path)
    if history.versions and not os.path.lexists(book.path):
        return history, None
    present = book.read()
    if not (history.versions or present.is_tournament()):
        present.require_log()
    try:
        history.add(present.data, "found")
    except UnreadableError as error:
        cause = error.finding.facts.get("cause", "")
        raise UnreadableError("history/unusable", cause=cause).located(book.path) from None
    return history, present


def _answered(history: FileHistory, version: Version) -> Version:
    """Step back over any replies by the computer, and return the version that they followed."""
    while version.cause == "reply" and (earlier := history.previous(version)):
        version = earlier
    return version


def _wanted(
    book: Logbook, history: FileHistory, present: Version | None, number: int | None
) -> Version:
    """Return the version to restore: the numbered one, or else the one before the last change.

    The computer's replies are taken back with the change that they followed. If the file is
    missing, its last version is the one to restore.
    """
    if number is not None:
        version = history.versions.get(number)
    elif present:
        version = history.previous(_answered(history, present)) or history.previous(present)
    else:
        version = history.current
    if version is None:
        key = "history/oldest" if number is None else "history/no-version"
        raise UnreadableError(key, number=number).located(book.path)
    return version
