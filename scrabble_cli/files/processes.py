"""Runs work on several cores, in processes that never outlive the command."""

import contextlib
import os
import signal
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_JOBS = 60
"""Windows can wait for no more processes at once."""


def cores() -> int:
    """Return the number of cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextlib.contextmanager
def processes(jobs: int, prepare: Callable[[], None] | None = None) -> Iterator["Executor"]:
    """Yield a pool of up to `jobs` workers, each of which calls `prepare` first.

    Leaving the block drops the work that has not begun.
    """
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(min(jobs, _MOST_JOBS), initializer=_start, initargs=(prepare,))
    with _one_interrupt():
        try:
            with _interrupts_held():
                # This starts the workers, which must not die before they ignore Ctrl-C.
                pool.submit(int)
            yield pool
        finally:
            with _interrupts_held():
                pool.shutdown(cancel_futures=True)


@contextlib.contextmanager
def _one_interrupt() -> Iterator[None]:
    """Let only the first Ctrl-C in the block raise KeyboardInterrupt.

    A second would break off the shutdown, and leave the workers waiting for ever.
    """
    import threading

    def interrupt(_number: int, _frame: object) -> None:
        signal.signal(signal.SIGINT, lambda _number, _frame: None)
        raise KeyboardInterrupt

    is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not (is_ours and threading.current_thread() is threading.main_thread()):
        yield
        return
    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    """Hold back Ctrl-C until the block ends. This does nothing on Windows."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(prepare: Callable[[], None] | None) -> None:
    """Set up a worker to leave Ctrl-C to its parent, and to end however its parent ends."""
    import multiprocessing
    import threading

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    if prepare:
        prepare()
