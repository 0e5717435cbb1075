"""Settles who starts and who deals before the first move, and sets up a rematch after the last."""

import os
import re

from ..engine.events import Header
from ..engine.findings import UnreadableError
from ..engine.levels import Level, stepped
from ..engine.moves.placement import read_rack
from ..engine.rules import first_player
from ..formats.dates import today
from ..formats.log.deal_header import parse_level, with_deal
from ..formats.log.keywords import STEPS, recognise
from .game import Game
from .storage.logbook import Logbook, Saved
from .storage.revision import Revision


def seated_by_draw(header: Header, tiles: str) -> Header:
    """Return the header with its players rotated so that the winner of the draw starts.

    `tiles` has one tile for each player, in seat order. Raises IllegalError if the draw is tied.
    """
    edition, names = header.edition, header.players
    drawn = re.sub("[,;]", " ", tiles).split()
    if len(drawn) == 1 and edition.alphabet.widest == 1:
        drawn = list(drawn[0])
    if len(drawn) != len(names) or any(len(read_rack(edition, tile)) != 1 for tile in drawn):
        raise UnreadableError("table/draw", players=list(names))
    first = first_player(edition.alphabet, list(names), drawn)
    return header._replace(players=names[first:] + names[:first])


def draw(book: Logbook, tiles: str, revision: Revision) -> Saved:
    """Save the order of play that a draw of tiles gives. Refuse once a turn has been taken."""
    state = revision.game.state
    if state.turns:
        raise UnreadableError("table/late-draw")
    return book.rewrite_key("players", seated_by_draw(state.header, tiles), revision)


def rematch(book: Logbook, game: Game, step: str = "") -> tuple[Logbook, Saved]:
    """Create a game with the same settings and house words, in which the next player starts.

    Its file goes beside this one, and a dealt game gets a new seed. This game must be finished.
    `step` is `harder`, `easier` or a level, for each of the computer's seats.
    """
    if not game.outcome().finished:
        raise UnreadableError("table/unfinished")
    next_book = Logbook(free_name(book.path), book.equipment, book.language)
    header = next_header(game)
    if step and not header.computers:
        raise UnreadableError("table/no-computer")
    seats = tuple((name, level_after(header, level, step)) for name, level in header.computers)
    return next_book, create_like(game, next_book, header._replace(computers=seats))


def level_after(header: Header, level: Level, step: str) -> Level:
    """Return the level that a rematch's `step` asks for."""
    if direction := recognise(step, STEPS):
        return stepped(level, direction == "harder", header.edition.language)
    return parse_level(step) if step else level


def next_header(game: Game) -> Header:
    """Return the header of the same players' next game, which the next of them starts."""
    header = game.header
    players, seed = header.players[1:] + header.players[:1], header.seed and new_seed()
    return header._replace(players=players, title="", round="", date=today(), seed=seed)


def create_like(game: Game, book: Logbook, header: Header) -> Saved:
    """Create a log with a header from another game, and with that game's house words."""
    text = game.header.edition.alphabet.text
    house = {
        kind: " ".join(text(word) for word, ruling in game.state.house.items() if ruling == allowed)
        for kind, allowed in (("allow", True), ("forbid", False))
    }
    if game.folder != book.folder:
        header = book.with_paths_from(game.folder, header)
    return book.create(header, **house)


def new_seed() -> str:
    return str(int.from_bytes(os.urandom(4), "big"))


def toggle_dealing(book: Logbook, revision: Revision) -> Saved:
    """Switch between the program dealing the tiles and the players drawing their own.

    Refuse after the first turn, or if the computer is seated, since it needs dealt tiles.
    """
    header = revision.game.header
    if revision.game.state.turns or header.computers:
        raise UnreadableError("table/dealing")
    header = header._replace(seed="") if header.seed else with_deal(header, new_seed(), [])
    return book.rewrite_key("deal", header, revision)


def free_name(path: str) -> str:
    """Return the next unused path in the series game.txt, game-2.txt, game-3.txt and so on."""
    stem, extension = os.path.splitext(path)
    numbered = re.fullmatch(r"(.*\D)-([1-9][0-9]?)", stem)
    stem, number = (numbered[1], int(numbered[2]) + 1) if numbered else (stem, 2)
    while os.path.lexists(f"{stem}-{number}{extension}"):
        number += 1
    return f"{stem}-{number}{extension}"
