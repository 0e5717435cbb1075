"""Checks that players' names can stand in a log, and finds the seat that a name means."""

import functools
import re
import unicodedata
from collections.abc import Iterable

from ...engine.events import TURNS, Event, Header, default_name
from ...engine.findings import ScrabbleError, UnreadableError
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...files.text import tidy
from .keywords import plain
from .line import split_header


@functools.lru_cache(maxsize=1 << 12)
def name_key(name: str) -> str:
    """Return a key for a name that is the same whatever its case, accents or kind of apostrophe."""
    return re.sub(
        "[’‘`´ʼ]", "'", plain(" ".join(unicodedata.normalize("NFKC", name).split()))
    ).rstrip(".")


def parse_players(text: str) -> tuple[str, ...]:
    """Parse a list of players. Raises UnreadableError as `check_players` does."""
    return check_players(typed_names(text))


def typed_names(text: str) -> list[str]:
    """Split a list of names at its commas and semicolons, and tidy each name."""
    names = (" ".join(name.split()) for name in tidy(text).replace(";", ",").split(","))
    return list(filter(None, names))


def split_teams(names: Iterable[str]) -> list[str]:
    """Return the names with each team, such as “Jonas ir Rūta”, split into its players."""
    return [one for name in names for one in re.split(r"(?i) (?:ir|and|&|\+) ", name)]


def check_players(players: Iterable[str]) -> tuple[str, ...]:
    """Return the names, or raise UnreadableError unless they are 2 to 4 distinct, usable ones."""
    names = tuple(players)
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise UnreadableError("log/players", count=len(names))
    for index, name in enumerate(names):
        check_name(name)
        if name.casefold() in (other.casefold() for other in names[:index]):
            raise UnreadableError("log/same-name", name=name)
    return names


def usable_name(name: str) -> str:
    """Return the nearest name to this one that a log's line can start with."""
    name = " ".join(re.sub("[,;:#]", " ", tidy(name)).split())
    name = re.sub(r"^([0-9]+)[.)]", r"\1 ", name).strip()
    return name.replace("=", " ").strip() if split_header(name) else name or "?"


def check_name(name: str | None) -> None:
    """Raise UnreadableError if a log's line cannot start with this name."""
    if name is not None and name != usable_name(name):
        raise UnreadableError("log/bad-name", name=name)


def players_named_by(events: Iterable[Event]) -> tuple[str, ...]:
    """Return the players of a log that lists none.

    They are the names on the turns up to the first repeat and, if those are too few, the names on
    other lines. A player who is still missing gets a default name.
    """
    turns: dict[str, str] = {}
    others: dict[str, str] = {}
    opened_unnamed = False
    for event in events:
        name = event.name
        if name is None:
            if event.kind in TURNS and len(turns) >= MIN_PLAYERS:
                break  # it is the first player's turn again
            opened_unnamed |= event.kind in TURNS and not turns
        elif event.kind not in TURNS:
            others.setdefault(name_key(name), name)
        elif (
            name_key(name) in turns or _shortened(name, turns.values()) or len(turns) == MAX_PLAYERS
        ):
            break
        else:
            turns[name_key(name)] = name
    names = [*turns.values(), *(name for key, name in others.items() if key not in turns)]
    names = names[: max(MIN_PLAYERS, len(turns))]
    own = [name for name in names if not re.fullmatch("(?i)player [12]", name)]
    if not own:
        return default_name(0), default_name(1)
    if len(names) < MIN_PLAYERS:
        return (default_name(0), *own) if opened_unnamed else (*own, default_name(1))
    return tuple(names)


def _shortened(name: str, players: Iterable[str]) -> list[int]:
    """Return the seats of the players whom an abbreviation such as “O.” or “Jon.” could mean."""
    start = name_key(name) if name.endswith(".") else ""
    return [
        seat for seat, player in enumerate(players) if start and name_key(player).startswith(start)
    ]


def seat_of(name: str, header: Header) -> int:
    """Return the seat that a name means. Raises UnreadableError if there is not exactly one.

    A name matches in any case, and without its accents or abbreviated if that leaves no doubt.
    """
    for simplified in (str.casefold, name_key):
        names = [simplified(player) for player in header.players]
        if names.count(wanted := simplified(tidy(name))) == 1:
            return names.index(wanted)
    if len(seats := _shortened(name, header.players)) == 1:
        return seats[0]
    raise UnreadableError("log/name", name=name, known=", ".join(header.players))


def with_seat(event: Event, header: Header) -> Event:
    """Return the event with a seat in place of its name."""
    if event.name is None:
        return event
    try:
        return event._replace(player=seat_of(event.name, header), name=None)
    except ScrabbleError as error:
        raise error.located(line=event.line) from None
