"""Makes one player's entry from its parts: a move, points alone, or another kind of turn."""

import re
from collections.abc import Sequence

from ..engine.events import LEFTOVERS, Event
from ..engine.findings import UnreadableError
from ..engine.moves.notation import Square, parse_square
from ..formats.log.keywords import ACTIONS, OUTCOMES, plain, recognise
from ..formats.log.line import QUOTES, name_prefix, parse_number
from .model import Cell, SheetEntry
from .parts import Part, texts_of
from .vocabulary import Label, action_of, row_label

_IS_DOWN = {"↓": True, "down": True, "zemyn": True, "vertikaliai": True}
_IS_DOWN |= {"→": False, "across": False, "horizontaliai": False}
_CAME_OFF = r"nuimtas?|uzgincytas?|challenged|withdrawn"
_AFTER_AN_ACTION = r"ejima|plytel\w+|raides?|tiles?|turn|with"
_LARGEST_EXCHANGE = 7


def read_entry(
    cell: Cell, name: str | None, parts: Sequence[Part], label: Label | None
) -> SheetEntry:
    """Return the entry that the parts make. If they cannot be read, the entry has a fault."""
    texts = [word for word in texts_of(parts) if not re.fullmatch(_CAME_OFF, plain(word))]
    is_withdrawn = 0 < len(texts) < len(texts_of(parts))
    texts = texts or texts_of(parts)
    figures = [
        figure for text in texts_of(parts, "number") if (figure := parse_number(text)) is not None
    ]
    squares = texts_of(parts, "square")
    try:
        if len(figures) < len(texts_of(parts, "number")):
            raise UnreadableError("log/line")
        if label == "leftover" and texts:
            event = Event("leftover", text=" ".join(texts))
        elif action := _action(texts, figures, squares):
            event = _other_turn(action, texts, figures)
        elif texts or squares:
            event = _move(texts, figures, squares, name, is_withdrawn)
        else:
            event = _points_alone(figures, cell)
    except UnreadableError as error:
        return SheetEntry(cell, name, fault=cell.finding(error.finding.key, **error.finding.facts))
    return SheetEntry(cell, name, event, is_withdrawn=is_withdrawn)


def _action(texts: list[str], figures: list[int], squares: list[str]) -> str | None:
    """Return the keyword of a turn that is not a move, or None.

    "Pasas" and "keitė" are also playable words, so with a move's score they are moves.
    """
    action = action_of(texts[0]) if texts and not squares else None
    if not action or recognise(texts[0], ACTIONS) or texts[1:] or not figures:
        return action
    most = {"pass": 0, "exchange": _LARGEST_EXCHANGE}.get(action, figures[0])
    return action if figures[0] <= most else None


def _other_turn(action: str, texts: list[str], figures: list[int]) -> Event:
    """Read a turn that is not a move. A running total may follow the action's own figure."""
    rest = [word for word in texts[1:] if not re.fullmatch(_AFTER_AN_ACTION, plain(word))]
    first, total = [*figures, None, None][:2]
    if action == "adjust" and first is not None:
        points = -abs(first) if row_label(texts[0]) == "penalty" else first
        return Event("adjust", score=points, text=" ".join(rest), total=total)
    if action == "leftover" and first and not rest:
        return Event("adjust", score=-abs(first), text=LEFTOVERS, total=total)
    if action == "leftover" and (rest or figures):
        return Event("leftover", text=" ".join(rest))
    if action == "challenge" and rest and (outcome := recognise(rest[0], OUTCOMES)):
        return Event("challenge", won=outcome == "won", text=" ".join(rest[1:]))
    if action == "resign" and not rest:
        return Event("resign")
    amount = 0 if rest else 1  # The number of tiles exchanged changes nothing.
    if action == "exchange" and first and 0 < first <= _LARGEST_EXCHANGE and not rest:
        amount, figures = first, figures[1:]
    is_scoreless = figures[:-1] in ([], [0]) and min(figures, default=0) >= 0
    total = figures[-1] if any(figures) else None
    is_bare_keyword = recognise(texts[0], ACTIONS) and not texts[1:] and first is None
    if action == "exchange" and is_scoreless and not is_bare_keyword:
        return Event("exchange", text=" ".join(rest), amount=amount, total=total)
    if action == "pass" and is_scoreless and not rest:
        return Event("pass", total=total)
    raise UnreadableError("log/line")


def _points_alone(figures: list[int], cell: Cell) -> Event:
    """Read a turn with no word: its points and perhaps a running total, or a dash for a pass."""
    if not figures and cell.text.endswith(tuple("-–—")):
        return Event("pass")
    if len(figures) not in (1, 2):
        raise UnreadableError("log/numbers" if figures else "log/line")
    return Event("play", score=figures[0], total=figures[1] if figures[1:] else None)


def _move(
    texts: list[str], figures: list[int], squares: list[str], name: str | None, is_withdrawn: bool
) -> Event:
    if len(figures) > 2 or len(squares) > 1:
        raise UnreadableError("log/numbers")
    square, word = _square_and_word(texts, parse_square(squares[0]) if squares else None)
    score, total = [*figures, None, None][:2]
    if score is None and square is None and not is_withdrawn:
        raise UnreadableError("log/no-score", name=name_prefix(name), word=word)
    if score is not None or square is None:
        score = abs(score or 0)  # A dash before a move's score is not a minus sign.
    return Event("play", square=square, text=word, score=score, total=total)


def _square_and_word(texts: list[str], square: Square | None) -> tuple[Square | None, str]:
    """Return a move's square, turned the way that an arrow says, and its one word."""
    if texts and row_label(" ".join(texts)):
        return square, " ".join(texts)  # "Iš viso" is kept whole, for `totals.py` to find.
    ways = [word for word in texts if len(texts) > 1 and _is_a_way(word, square)]
    if square and len(ways) == 1:
        square = square._replace(down=_IS_DOWN[plain(ways[0])])
    words = [word for word in texts if word not in ways]
    if len(words) != 1:
        raise UnreadableError("log/words" if words else "log/line", words=words[:6])
    return square, words[0].strip(QUOTES)


def _is_a_way(word: str, square: Square | None) -> bool:
    """Return whether a word gives a move's direction, as an arrow or "down" does."""
    return word in "→↓" or (square is not None and plain(word) in _IS_DOWN and not word.isupper())
