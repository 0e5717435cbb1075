"""Decides which names are one player's, which are a bye, and which may be a slip for another."""

import functools
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator

from ..formats.log.keywords import plain
from ..formats.log.players import name_key

_BYE = {"bye", "forfeit", "laisvas", "laisva", "poilsis"}
_BESIDE_A_BYE = r"\d*|([a-z])\1*y?|one|two|three|four|five|six|player|turas|win|loss"
"""Programs number their byes, and put letters before them to sort them last: “Zz Bye”."""
_SHORTEST_COMPARED = 3


@functools.lru_cache(maxsize=1 << 16)
def player_key(name: str) -> str:
    """Return a key for a name that is the same whatever its case, spacing or accents."""
    return "".join(name_key(name).split())


@functools.lru_cache(maxsize=1 << 16)
def is_bye(name: str) -> bool:
    """Return whether a name stands for a bye, and not for a person such as “John Bye”."""
    words = re.findall(r"[^\W\d_]+|\d+", name_key(name))
    others = [word for word in words if word not in _BYE]
    return others != words and all(re.fullmatch(_BESIDE_A_BYE, word) for word in others)


def best_spellings(names: Iterable[str]) -> dict[str, str]:
    """Map each player's key to the best spelling of their name.

    A capital with small letters counts for most, then accents, and then being the commonest.
    """
    spellings = Counter(names)

    def merit(name: str) -> tuple[bool, bool, int]:
        return name[:1].isupper() and not name.isupper(), not name.isascii(), spellings[name]

    best: dict[str, str] = {}
    for name in sorted(spellings, key=merit, reverse=True):
        best.setdefault(player_key(name), name)
    return best


def names_meant_by(typed: str, names: Collection[str]) -> list[str]:
    """Return the names that a text may mean: a whole one, the start of one, or of its surname."""
    key = player_key(typed)
    surnames = {name: player_key("".join(name.split()[-1:])) for name in names}
    return (
        [name for name in names if player_key(name) == key]
        or [name for name in names if player_key(name).startswith(key) or surnames[name] == key]
        or [name for name in names if surnames[name].startswith(key)]
    )


def near_misses(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield pairs of names that differ by a letter, by word order, or by a missing surname."""
    alike, whole = defaultdict(list), {}
    for name in sorted(names):
        key, words = player_key(name), re.findall(r"\w+", plain(name))
        whole[key] = name
        for variant in {key, *_with_a_letter_less(key), " ".join(sorted(words))}:
            alike[variant].append(name)
    pairs = {pair for group in alike.values() for pair in itertools.pairwise(group)}
    for name in whole.values():
        first, *more = name.split()
        if more and (short := whole.get(player_key(first))):
            pairs.add((short, name))
    yield from sorted(pair for pair in pairs if not _are_numbered(*pair))


def _with_a_letter_less(key: str) -> Iterator[str]:
    """Yield the key with each of its letters left out in turn, unless it is too short to compare.

    Two names share one of these if a letter is missing, wrong, or swapped with the next.
    """
    if len(key) > _SHORTEST_COMPARED:
        yield from (key[:n] + key[n + 1 :] for n, letter in enumerate(key) if not letter.isdigit())


def _are_numbered(one: str, other: str) -> bool:
    """Return whether two names are meant to differ, as “Team A” and “Team B” are."""
    *start, last = one.split()
    *other_start, other_last = other.split()
    return bool(start) and start == other_start and len(last) == len(other_last) == 1
