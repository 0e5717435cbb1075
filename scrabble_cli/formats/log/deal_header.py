"""The header of a dealt game: its seed and the computer's seats."""

import re
from typing import cast

from ...engine.events import Header
from ...engine.findings import UnreadableError
from ...engine.levels import POINTS_A_TURN, Level
from .keywords import ACTIONS, FIELDS, LEVELS, recognise, spell_keyword
from .players import seat_of, typed_names

_RACK = re.compile(rf" (?:rack|{FIELDS['rack']})=\S*")
_EXCHANGED = re.compile(rf"(: (?:exchange|{ACTIONS['exchange']})) (?!\d)\S+")


def parse_seed(text: str) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", seed := text.strip()):
        raise UnreadableError("deal/seed", text=seed)
    return seed


def parse_level(text: str) -> Level:
    """Parse a level's name, or its points a turn."""
    if re.fullmatch("[0-9]{1,3}", text.strip()) and int(text) in POINTS_A_TURN:
        return int(text)
    if not (level := recognise(text.strip(), LEVELS)):
        raise UnreadableError("deal/level", text=text.strip(), known=", ".join(LEVELS))
    return cast(Level, level)


def named_levels(text: str) -> list[tuple[str, Level]]:
    """Parse the computer's seats, such as `Bitė=family, Vapsva=club`, into names and levels."""
    pairs = [item.rpartition("=") for item in typed_names(text)]
    if not pairs or not all(name.strip() for name, _equals, _level in pairs):
        raise UnreadableError("deal/computer", text=text)
    return [(name.strip(), parse_level(level)) for name, _equals, level in pairs]


def with_deal(header: Header, seed: str, computers: list[tuple[str, Level]]) -> Header:
    """Return the header with its seed and the computer's seats.

    Raises UnreadableError if such a game cannot be dealt.
    """
    edition, seats = header.edition, max(2, len(header.players))
    levels = {header.players[seat_of(name, header)]: level for name, level in computers}
    if len(levels) < len(computers):
        raise UnreadableError("deal/twice")
    if not seed:
        raise UnreadableError("deal/no-seed")
    if header.recorded_ending:
        raise UnreadableError("deal/recorded")
    if header.keeps_points:
        raise UnreadableError("deal/points")
    if sum(edition.counts) < seats * edition.rack_size:
        raise UnreadableError("deal/too-few", count=sum(edition.counts))
    return header._replace(seed=seed, computers=tuple(levels.items()))


def level_text(level: Level, language: str) -> str:
    return spell_keyword(str(level), LEVELS, language)


def needs_format_2(level: Level) -> bool:
    return isinstance(level, int) or level == "match"


def computers_text(header: Header, language: str) -> str:
    """Return the computer's seats as the value of the header's `computer` key."""
    return ", ".join(f"{name}={level_text(level, language)}" for name, level in header.computers)


def without_racks(text: str) -> str:
    """Return text that quotes lines of the log, less the tiles that only their player may see."""
    return _EXCHANGED.sub(r"\1", _RACK.sub("", text))
