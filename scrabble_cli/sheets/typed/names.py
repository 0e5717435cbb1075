"""Finds who plays on a typed sheet, which may list no players and put no colon after a name."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...formats.log.line import QUOTES, exact_event, in_capitals, split_name
from ...formats.log.players import name_key
from ..parts import Part, has_a_score, parts_of, texts_of
from ..points import SURELY_A_GAME
from ..vocabulary import action_of, read_heading, row_label

_LONGEST_NAME = 5


class Names:
    """The names that a sheet's lines may start with."""

    def __init__(self, names: Iterable[str]) -> None:
        self.in_order = list(dict.fromkeys(names))
        self._spellings = set(self.in_order)
        self._by_key = {_key(parts_of(name)): name for name in reversed(self.in_order)}

    def __contains__(self, name: str) -> bool:
        return name in self._spellings

    def marked(self, parts: Sequence[Part]) -> list[Part]:
        """Return the parts, with each run of them that spells a name made into one."""
        marked, start = [], 0
        while start < len(parts):
            ends = range(min(len(parts), start + _LONGEST_NAME), start, -1)
            end = next((end for end in ends if _key(parts[start:end]) in self._by_key), None)
            if end is None:
                marked.append(parts[start])
            elif parts[start].text in self._spellings and end == start + 1:
                marked.append(Part("name", parts[start].text))
            else:
                marked.append(Part("name", self._by_key[_key(parts[start:end])]))
            start = end or start + 1
        return marked


def _key(parts: Sequence[Part]) -> str:
    return name_key(" ".join(part.text.strip(QUOTES) for part in parts))


def names_before_colons(bodies: list[str], listed: Sequence[str]) -> list[str]:
    """Return the names that stand before a colon and a turn, without the turn's number."""
    labels = [label for body in bodies if (label := _label_of_a_turn(body))]
    if all(map(str.isdigit, labels)) and len(set(labels)) == len(labels):
        return []  # The labels only number the turns.
    bare = [re.sub(r"^[-–•*·]\s+|^(Nr\.? ?)?[0-9]{1,3}([\s.)–—-]+|$)", "", name) for name in labels]
    numbers_tell_apart = len(set(map(name_key, bare))) < MIN_PLAYERS <= len(set(labels))
    return labels if numbers_tell_apart and not listed else list(filter(None, bare))


def _label_of_a_turn(body: str) -> str | None:
    """Return the text before a line's colon if it may be a player's name, or else None."""
    label, rest = split_name(body)
    event, parts = exact_event(body), parts_of(rest)
    if not label or (event and not event.is_unplaced and not event.is_points_alone):
        return label
    heading = read_heading(label)
    if row_label(label) or heading.is_known:
        return label if heading.side and heading.role in ("side", "player", "team") else None
    words = texts_of(parts)
    is_a_move = words and (has_a_score(parts) or action_of(words[0]) or in_capitals(words[0]))
    return label if is_a_move or texts_of(parts, "square") or rest.strip() in ("-", "–") else None


def names_without_colons(turns: list[list[Part]], have_colons: bool) -> list[str]:
    """Return the names that can be inferred from the shape of turns with no colon.

    The names that are already known must be marked in `turns`.
    """
    turns = [turn for turn in turns if _is_scored(turn)]
    unnamed = [turn for turn in turns if texts_of(turn) and not texts_of(turn, "name")]
    words = [_up_to_an_action(texts_of(turn)) for turn in unnamed]
    figures = [int(figure[:7]) for turn in unnamed for figure in texts_of(turn, "number")[:1]]
    if 2 * sum(figure >= SURELY_A_GAME for figure in figures) > len(turns):
        return [" ".join(texts) for texts in words if not in_capitals(texts[-1]) or texts[1:]]
    with_two = [texts for texts in words if len(texts) > 1]
    if 2 * (len(with_two) + len(turns) - len(unnamed)) > len(turns) and not _recur(with_two):
        return _beside_words(with_two)
    names = [" ".join(texts[:-1] if action_of(texts[-1]) else texts) for texts in words]
    has_rows = all(len(set(texts_of(turn, "number"))) > 1 for turn in unnamed)
    return _beside_points(list(filter(None, names)), have_colons or has_rows)


def _is_scored(turn: list[Part]) -> bool:
    words = texts_of(turn)
    is_a_total = any(row_label(word) == "total" and not word.isupper() for word in words)
    is_a_turn = has_a_score(turn) or texts_of(turn, "square") or any(map(action_of, words[:2]))
    return bool(is_a_turn) and not is_a_total


def _up_to_an_action(words: list[str]) -> list[str]:
    end = next((n + 1 for n, word in enumerate(words) if action_of(word)), len(words))
    return words[:end]


def _recur(turns: list[list[str]]) -> bool:
    """Return whether whole texts come round again, as "Ann Lee" does and "Ann KOVA" does not."""
    texts = [" ".join(words) for words in turns if not action_of(words[-1])]
    return len(texts) > len(set(texts)) and all(text.istitle() for text in texts)


def _beside_words(turns: list[list[str]]) -> list[str]:
    """Return the names in turns that have a name and a word.

    The word is the one in capitals, or else it is on the side that repeats itself less. A name
    either has a capital or comes round again, so a stray second word makes no player.
    """
    firsts, lasts = ({name_key(words[side]) for words in turns} for side in (0, -1))
    names = []
    for words in turns:
        capitals = [n for n, word in enumerate(words) if in_capitals(word) and len(word) > 1]
        move = len(words) - 1 if len(firsts) <= len(lasts) or action_of(words[-1]) else 0
        if len(capitals) == 1 and not action_of(words[-1]):
            move = capitals[0]
        names.append(" ".join(words[:move] or words[move + 1 :]))
    counts = Counter(names)
    return [name for name in names if name[:1].isupper() or counts[name] > 1 or len(names) < 5]


def _beside_points(texts: list[str], look_named: bool) -> list[str]:
    """Return the names in turns that have one text each, or none if those texts are words."""
    counts = Counter(map(name_key, texts))
    repeated = [text for text in texts if counts[name_key(text)] > 1]
    players = len(set(map(name_key, repeated)))
    are_capitalised = all(text.istitle() for text in texts)
    if (MIN_PLAYERS - are_capitalised) <= players <= MAX_PLAYERS:
        texts = texts[texts.index(repeated[0]) :]  # Anything above them is a title.
        if len(texts) - len(repeated) <= MIN_PLAYERS:
            return [text for text in texts if counts[name_key(text)] > 1 or text.istitle()]
    return texts if look_named and are_capitalised and len(counts) <= MAX_PLAYERS else []
