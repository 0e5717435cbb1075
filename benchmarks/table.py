"""Measure how long the table takes to redraw the screen after a key press."""

import asyncio
import io
import time
from pathlib import Path

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.input.base import PipeInput
from prompt_toolkit.output.vt100 import Vt100_Output

from scrabble_cli.referee.equipment import Equipment
from scrabble_cli.referee.storage.logbook import Logbook
from scrabble_cli.session.session import Session
from scrabble_cli.tui.screen import Screen

_KEYS = [*"kalnas", *["\x1b[B"] * 5, *["\x7f"] * 6] * 5


async def _type(screen: Screen, keyboard: PipeInput) -> list[float]:
    drawn = asyncio.Event()
    screen.application.after_render += lambda _application: drawn.set()
    running = asyncio.create_task(screen.application.run_async())
    await drawn.wait()
    times = []
    for key in _KEYS:
        await asyncio.sleep(0.05)
        drawn.clear()
        started = time.perf_counter()
        keyboard.send_text(key)
        await drawn.wait()
        times.append(time.perf_counter() - started)
    screen.application.exit()
    await running
    return sorted(times)


def key_times(game: Path, folder: Path, columns: int, rows: int) -> list[float]:
    """Return the seconds from each key press to the redrawn screen, shortest first.

    The keys type a word with no square, which is the most work, on the crowded board of a game's
    last turns.
    """
    log = folder / "table.txt"
    log.write_text("\n".join(game.read_text(encoding="utf-8").splitlines()[:-8]), encoding="utf-8")
    terminal = Vt100_Output(io.StringIO(), lambda: Size(rows, columns), enable_cpr=False)
    with create_pipe_input() as keyboard, create_app_session(keyboard, terminal):
        screen = Screen(Session(Logbook(str(log), Equipment()), previews=True))
        return asyncio.run(_type(screen, keyboard))
