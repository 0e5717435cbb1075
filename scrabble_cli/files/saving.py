"""Saves files so that nothing is lost if writers race, the process dies or the disk is full."""

import contextlib
import errno
import os
import shutil
import time
from collections.abc import Iterator

from ..engine.findings import UnreadableError

LOCK_WAIT = 30
"""A writer waits this many seconds for another's lock before giving up."""


def _beside(path: str, ending: str) -> str:
    """Return the path of a hidden file beside the real file, such as `.game.txt.lock`."""
    folder, name = os.path.split(os.path.realpath(path))
    return os.path.join(folder, f".{name}.{ending}")


def _failure(error: OSError, path: str) -> UnreadableError:
    return UnreadableError("file/unsaved", cause=error.strerror or str(error)).located(path)


@contextlib.contextmanager
def locked(path: str) -> Iterator[None]:
    """Hold a file against other writers. The system frees the lock if the process dies."""
    from filelock import FileLock, Timeout

    name = _beside(path, "lock")
    lock = FileLock(name, timeout=LOCK_WAIT)
    try:
        os.stat(os.path.dirname(name))  # or filelock would make a mistyped folder
        lock.acquire(poll_interval=0.01)
    except Timeout:
        raise UnreadableError("file/locked", seconds=LOCK_WAIT).located(path) from None
    except FileNotFoundError:
        raise UnreadableError("file/no-folder").located(path) from None
    except OSError as error:
        raise _failure(error, path) from None
    try:
        yield
    finally:
        if os.name == "posix":  # on Windows filelock removes it
            with contextlib.suppress(OSError):
                os.remove(name)
        lock.release()


def save(path: str, data: bytes) -> None:
    """Replace a file in one step, once its new content is safely on disk. Hold `locked` first."""
    target, draft = os.path.realpath(path), _beside(path, "new")
    try:
        exists = os.path.exists(target)
        if exists and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with contextlib.suppress(FileNotFoundError):
            os.remove(draft)  # a writer that was killed may have left one
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            shutil.copymode(target, draft)
        _replace(draft, target)
    except OSError as error:
        raise _failure(error, path) from None
    finally:
        with contextlib.suppress(OSError):
            os.remove(draft)


def _replace(draft: str, target: str) -> None:
    """Rename the draft over the target, and retry for a little over a second if that is refused.

    Windows refuses a rename while a reader or a virus scanner has the target open.
    """
    for pause in (0.01, 0.05, 0.2, 1.0):
        try:
            os.replace(draft, target)
            return
        except PermissionError:
            time.sleep(pause)
    os.replace(draft, target)
