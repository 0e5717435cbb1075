"""Who plays, on a sheet that may list no players and put no colon after a name."""

from collections import Counter

from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from .jotting import action_of, in_capitals, jot, parts_of, without_turn_number
from .line import split_name
from .players import name_key
from .totals import starts_with_label


def names_on(bodies: list[str], listed: tuple[str, ...]) -> list[str]:
    """The `listed` players, and every name that the lines show."""
    bodies = [body for body in bodies if not starts_with_label(body)]
    labelled = [split_name(body) for body in bodies]
    before_words = [label for label, rest in labelled if label and _is_turn(rest)]
    if all(label.isdigit() for label in before_words) and len(set(before_words)) == len(
        before_words
    ):
        before_words = []  # they number the turns
    names = [*listed, *_without_numbers(before_words, listed)]
    turns = [texts for body in bodies if (texts := _texts_of_a_turn(body, names))]
    named = len(before_words) + sum(len(texts) > 1 for texts in turns)
    if 2 * named > len(turns) + len(before_words):
        names += _beside_words([texts for texts in turns if len(texts) > 1])
    if not names:
        names = _beside_points(bodies, turns)
    return list({name_key(name): name for name in reversed(names)}.values())


def _is_turn(text: str) -> bool:
    """A word, or the dash of a pass."""
    return text.strip() in ("-", "–") or any(part.kind == "text" for part in parts_of(text))


def _without_numbers(labels: list[str], listed: tuple[str, ...]) -> list[str]:
    """“1 Ona” and “3 Ona” are one player, but “1 komanda” and “2 komanda” are two."""
    bare = [without_turn_number(label) for label in labels]
    numbers_tell_apart = len({name_key(name) for name in bare}) < MIN_PLAYERS <= len(set(labels))
    return labels if numbers_tell_apart and not listed else list(filter(None, bare))


def _texts_of_a_turn(body: str, names: list[str]) -> list[str]:
    """Of a line that has no known name, and is plainly no title."""
    jotting = jot(body, names)
    is_turn = jotting.numbers or jotting.squares or any(map(action_of, jotting.texts[:2]))
    if jotting.name or not is_turn:
        return []
    actions = [n for n, text in enumerate(jotting.texts) if action_of(text)]
    return jotting.texts[: actions[0] + 1] if actions else jotting.texts


def _beside_words(lines: list[list[str]]) -> list[str]:
    """The word is the one in capitals, or else on the side that repeats itself less."""
    firsts, lasts = ({name_key(texts[side]) for texts in lines} for side in (0, -1))
    names = []
    for texts in lines:
        capitals = [n for n, text in enumerate(texts) if in_capitals(text) and len(text) > 1]
        word = len(texts) - 1 if len(firsts) <= len(lasts) or action_of(texts[-1]) else 0
        if len(capitals) == 1 and not action_of(texts[-1]):
            word = capitals[0]
        names.append(" ".join(texts[:word] or texts[word + 1 :]))
    return names


def _beside_points(bodies: list[str], turns: list[list[str]]) -> list[str]:
    """With one text to a line, they are names if they come round again, or look like them."""
    names = [" ".join(texts) for texts in turns]
    counts = Counter(map(name_key, names))
    repeated = [name for name in names if counts[name_key(name)] > 1]
    players = len({name_key(name) for name in repeated})
    are_capitalised = players > 0 and all(name.istitle() for name in names)
    if (players >= MIN_PLAYERS or are_capitalised) and players <= MAX_PLAYERS:
        names = names[names.index(repeated[0]) :]  # what stands above them is a title
        if len(names) - len(repeated) <= MIN_PLAYERS:
            return [name for name in names if name in repeated or name.istitle()]
    has_colons = sum(":" in body for body in bodies) >= len(names)
    looks_named = has_colons and all(name.istitle() for name in names)
    return names if looks_named and len(counts) <= MAX_PLAYERS else []
