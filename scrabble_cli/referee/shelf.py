"""Finds the games that were kept on this computer, and gives a new game its file.

They are the logs in the games folder, and any other log that has a history.
"""

import contextlib
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.events import Header
from ..engine.findings import ScrabbleError
from ..files.folders import games_folder, make_folder
from ..files.history import files_with_history
from ..files.listing import expand
from ..formats.log.keywords import plain
from .equipment import Equipment
from .game import Game
from .setup import free_name
from .storage.logbook import Logbook

_LONGEST_NAME = 20


class KeptGame(NamedTuple):
    path: str
    game: Game


def kept_files() -> list[str]:
    """Return the files that may hold a game, the most recently changed first."""
    changed = {}
    for path in [*files_with_history(), *expand([games_folder()], (".txt",))]:
        with contextlib.suppress(OSError):
            if os.path.isfile(path):
                changed[os.path.normcase(os.path.realpath(path))] = os.path.getmtime(path)
    return sorted(changed, key=changed.__getitem__, reverse=True)


def kept_games(equipment: Equipment, unreadable: list[str]) -> Iterator[KeptGame]:
    """Yield the games, latest first. Files that cannot be replayed are added to `unreadable`."""
    for path in kept_files():
        try:
            revision = Logbook(path, equipment).read()
            if revision.is_tournament():
                continue
            game = revision.game
        except ScrabbleError:
            unreadable.append(path)
        else:
            yield KeptGame(path, game)


def place_for(header: Header) -> str:
    """Return an unused path in the games folder, such as `2026-12-29-ona-jonas.txt`."""
    names = (re.sub(r"\W+", "", plain(name))[:_LONGEST_NAME] for name in header.players)
    make_folder(games_folder())
    path = os.path.join(games_folder(), "-".join(filter(None, [header.date, *names])) + ".txt")
    return free_name(path) if os.path.lexists(path) else path
