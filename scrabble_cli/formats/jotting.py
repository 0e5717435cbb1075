"""A line as people write it, read by what its parts are rather than by their order."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..engine.events import Event
from ..engine.findings import UnreadableError
from ..engine.notation import Square, parse_square
from .keywords import ACTIONS, plain, recognise
from .line import QUOTES, is_readable, name_prefix, number, parse_line, split_fields, split_name
from .players import name_key

_UNITS = {"t", "p", "tsk", "task", "pt", "pts"}
_UNIT_WORDS = {"taskas", "taskai", "tasku", "tasko", "taskus", "point", "points"}
_RUNNING = {"is", "viso", "suma", "total"}
_DOWN = {"↓": True, "down": True, "zemyn": True, "vertikaliai": True}
_DOWN |= {"→": False, "across": False, "horizontaliai": False}
_SAID_OTHERWISE = {
    "pass": "praleido praleidzia praleista praleidimas pasas pasuoja pas passed passes skip",
    "exchange": "keite keicia keitimas pakeite pasikeite exchanged exchanges exch swap swapped",
    "leftover": "liko left",
    "adjust": "bauda penalty adjustment",
}
_SYNONYMS = {word: action for action, words in _SAID_OTHERWISE.items() for word in words.split()}
_FILLERS = re.compile(r"(?i)\s(ėjimą|ejima|plytel\w+|raid(es|ę|e)|tiles?|turn|with)\b")
_CAME_OFF = re.compile(
    r"(?i)(?<=\S)[\s(,–-]+(nuimtas?|u[žz]gin[čc]ytas?|challenged( off)?|withdrawn)[).]*$"
)
_BONUS = re.compile(r"(?<![0-9])([0-9]{1,3}) ?\+ ?50(?![0-9])(?: ?= ?([0-9]+))?")
_WORKED_OUT = re.compile(r"(?<!\S)[0-9+ ]{1,30}[x×*][0-9+x×* ]{1,30}=")
_REMARK = re.compile(r"\([^()0-9]{1,60} [^()0-9]{1,60}\)")
_LEADER = re.compile(r"[._]{5,}|\.{2,4}(?= ?[0-9])|…")
_SPLIT_SQUARE = re.compile(r"^\s*(?:([0-9]{1,2})[ -]([A-O])|([A-O])[ -]([0-9]{1,2}))(?= +[^\W\d])")
_PROSE = {"played", "plays", "for", "scored", "padėjo", "sudėjo", "dėjo", "už", "gavo"}
_LONGEST_ROUND = 500
_LARGEST_EXCHANGE = 7


class Part(NamedTuple):
    kind: Literal["text", "number", "square"]
    text: str


class Jotting(NamedTuple):
    """`numbers` keep their signs as written. `fields` are the `rack=`, `clock=` and `anyway`."""

    name: str | None
    texts: list[str]
    squares: list[str]
    numbers: list[str]
    fields: list[str]
    came_off: bool = False


def in_capitals(word: str) -> bool:
    """But for its blanks."""
    letters = re.sub(r"\W", "", word)
    return 2 * sum(map(str.isupper, letters)) > len(letters)


def parts_of(text: str) -> list[Part]:
    text = re.sub(r"[(\[]([^()\[\]]{0,20}[0-9][^()\[\]]{0,20})[)\]]", r" \1 ", text)
    text = _WORKED_OUT.sub(" ", _REMARK.sub(" ", _LEADER.sub(" ", text)))
    text = _BONUS.sub(lambda found: found[2] or str(int(found[1]) + 50), text)
    if re.search(r"[^\W\d]-[0-9]", text):  # so the line's other hyphens part it too
        text = re.sub(r"(?<=\w)-", " ", text)
    text = re.sub(r"(?<![\w.])[-−–—](?=[0-9])", "\0", text)  # a minus, and not a dash
    text = re.sub(r"[−–—,;:|=/]|-+>|-(?![^\W\d])|(?<![^\W\d])-", " ", text).replace("\0", " -")
    text = re.sub(r"([→↓])", r" \1 ", text.replace("+ ", "+").replace("+", " +"))
    parts: list[Part] = []
    for word in text.split():
        parts += _as_parts(word, parts)
    return parts


def _as_parts(word: str, before: list[Part]) -> list[Part]:
    """None for a unit or a label that only explains a number."""
    if re.fullmatch(r"\([^()]+\)", word):
        word = word[1:-1]
    bare, has_text = word.rstrip(".!"), any(part.kind == "text" for part in before)
    if re.fullmatch("[+-]?[0-9]+", bare):
        return [Part("number", bare)]
    glued = re.fullmatch(r"([+-]?[0-9]{1,6})(\w+)", bare)
    if glued and plain(glued[2]) in _UNITS | _UNIT_WORDS and (has_text or len(glued[2]) > 1):
        return [Part("number", glued[1])]
    if parse_square(bare):
        return [Part("square", bare)]
    follows_number = bool(before) and before[-1].kind == "number"
    explains = plain(bare) in _UNITS or (has_text and plain(bare) in _UNIT_WORDS | _RUNNING)
    if (follows_number and explains) or not re.search(r"[\w→↓]", word):
        return []
    return [Part("text", word)]


def without_turn_number(name: str) -> str:
    """Or without the bullet of a list."""
    return re.sub(r"^[-–•*·]\s+|^(?:[Nn]r\.? ?)?[0-9]{1,3}(?:[\s.)–—-]+|$)", "", name)


def jot(body: str, names: Iterable[str]) -> Jotting:
    """Only a name before a colon, or one of `names`, is taken for a name."""
    keys = {name_key(name): name for name in names}
    label, rest = split_name(body)
    name = None
    if label and name_key(label) not in keys:
        label = without_turn_number(label)
    has_word = any(part.kind == "text" for part in parts_of(rest))
    if label and (name_key(label) in keys or has_word):
        name, body = label, _SPLIT_SQUARE.sub(r"\1\2\3\4", rest)
    words, fields = split_fields(body.split())
    text, came_off = _CAME_OFF.subn("", " ".join(words))
    parts = parts_of(text if name is None else f"name {text}")[name is not None :]
    if not any(part.kind == "square" for part in parts):
        parts = [part for part in parts if part.text not in ("→", "↓")]
    if any(part.kind == "text" and part.text.isupper() and part.text[1:] for part in parts):
        parts = [part for part in parts if part.text not in _PROSE]
    if text.endswith("."):  # so its other dots are full stops, and not tiles
        parts = [part._replace(text=part.text.rstrip(".")) for part in parts]
    if name is None:
        if len(parts) > 2 and parts[0].kind == "number" and not _is_first_score(parts, keys):
            parts = parts[1:]
        name, parts = _take_name(parts, keys)
    texts, squares, numbers = (
        [part.text for part in parts if part.kind == kind] for kind in ("text", "square", "number")
    )
    return Jotting(name, texts, squares, numbers, fields, bool(came_off))


def _is_first_score(parts: list[Part], keys: dict[str, str]) -> bool:
    """A number that opens a line numbers the turn, unless it is part of a name or the only one."""
    if any(name_key(" ".join(p.text for p in parts[:length])) in keys for length in (2, 3)):
        return True
    has_more = any(part.kind != "text" or action_of(part.text) for part in parts[1:])
    return not has_more


def _take_name(parts: list[Part], keys: dict[str, str]) -> tuple[str | None, list[Part]]:
    for start in range(min(len(parts), 6)):
        for end in range(min(len(parts), start + 4), start, -1):
            if name := keys.get(name_key(" ".join(part.text for part in parts[start:end]))):
                return name, parts[:start] + parts[end:]
    return None, parts


def action_of(word: str) -> str | None:
    """A word in capitals is a move, unless it is the log's own keyword."""
    if action := recognise(word, ACTIONS):
        return action
    return None if word.isupper() else _SYNONYMS.get(plain(word).rstrip("."))


def events_of(jotting: Jotting, body: str) -> list[Event]:
    """A line's event; and for a move that is marked as having come off, its challenge too."""
    numbers = [figure for text in jotting.numbers if (figure := number(text)) is not None]
    if len(numbers) < len(jotting.numbers):
        raise UnreadableError("log/line", text=body)
    if action := _action(jotting, numbers):
        return [_other_turn(action, jotting, numbers, body)]
    if len(numbers) > 2 or len(jotting.squares) > 1:
        raise UnreadableError("log/numbers", text=body)
    score, total = [*numbers, None, None][:2]
    if not jotting.texts and not jotting.squares:
        return [_points_alone(jotting, score, body)._replace(total=total)]
    square, word = _square_and_word(jotting, body)
    if score is None and square is None and not jotting.came_off:
        name = name_prefix(jotting.name)
        raise UnreadableError("log/no-score", text=body, name=name, word=word)
    score = abs(score or 0) if square is None or score is not None else None
    move = _with_fields("pass", jotting)._replace(
        kind="play", square=square, text=word, score=score, total=total
    )
    if jotting.came_off:
        return [move._replace(total=None), Event("challenge", won=True, total=total)]
    return [move]


def _action(jotting: Jotting, numbers: list[int]) -> str | None:
    """PASAS and KEITĖ are words too, when they have a square or a word's score."""
    first = jotting.texts[0] if jotting.texts and not jotting.squares else ""
    action, figure = action_of(first), numbers[0] if numbers else 0
    if recognise(first, ACTIONS) or jotting.texts[1:]:
        return action
    most = _LARGEST_EXCHANGE if action == "exchange" else 0
    return action if figure <= most else None


def _with_fields(words: str, jotting: Jotting) -> Event:
    name = name_prefix(jotting.name)
    return parse_line(" ".join([name + words, *jotting.fields]))


def _other_turn(action: str, jotting: Jotting, numbers: list[int], body: str) -> Event:
    """After what the action itself needs come its points and the running total."""
    rest = _FILLERS.sub("", " ".join(jotting.texts)).split()[1:]
    if action == "leftover" and not rest and numbers and numbers[0]:
        action = "adjust"
    if action == "adjust" and numbers:
        is_penalty = plain(jotting.texts[0]) in ("bauda", "penalty")
        points = -abs(numbers[0]) if is_penalty else numbers[0]
        event = _with_fields(" ".join(["adjust", str(points), *rest]), jotting)
        return event._replace(total=numbers[1] if numbers[1:] else None)
    if action == "exchange" and not rest:
        if numbers[:1] != [0] and numbers and numbers[0] <= _LARGEST_EXCHANGE:
            rest, numbers = [str(numbers[0])], numbers[1:]
        elif numbers or not recognise(jotting.texts[0], ACTIONS):
            rest = ["1"]  # how many tiles it was changes nothing
    if action == "leftover" and not rest and numbers:
        rest = ["-"]
    event = _with_fields(" ".join([action, *rest]), jotting)
    if action not in ("pass", "exchange"):
        return event
    if (action == "pass" and rest) or (numbers[1:] and numbers[0]) or numbers[2:]:
        raise UnreadableError("log/line", text=body)
    return event._replace(total=numbers[-1] if any(numbers) else None)


def _points_alone(jotting: Jotting, score: int | None, body: str) -> Event:
    if score is None and not (jotting.name and body.rstrip().endswith(tuple("-–—"))):
        raise UnreadableError("log/line", text=body)
    if score is None:
        return _with_fields("pass", jotting)
    if score < 0:
        return _with_fields(f"adjust {score}", jotting)
    return _with_fields("pass", jotting)._replace(kind="play", score=score)


def _square_and_word(jotting: Jotting, body: str) -> tuple[Square | None, str]:
    square = parse_square(jotting.squares[0]) if jotting.squares else None
    words = jotting.texts
    ways = [word for word in words if plain(word) in _DOWN and not word.isupper()]
    if square and len(ways) == 1 and len(words) > 1:
        square = square._replace(down=_DOWN[plain(ways[0])])
        words = [word for word in words if word != ways[0]]
    if not words:
        raise UnreadableError("log/line", text=body)
    if len(words) > 1:
        raise UnreadableError("log/words", text=body, words=words[:6])
    return square, words[0].strip(QUOTES)


def turns_in(body: str, *, points_too: bool) -> list[str]:
    """The turns of a line that has a whole round; else the line itself.

    “Ona 14, Jonas 10” may be a footer, so it is cut only with `points_too`.
    """
    if len(body) > _LONGEST_ROUND or is_readable(body):
        return [body]
    pieces = re.split(r"(?<=[0-9)])(?: ?[,;|]\s*|\s+)(?=[^\W\d])", body)
    shapes = set()
    for piece in pieces:
        parts = parts_of(piece)
        texts = [part.text for part in parts if part.kind == "text"]
        is_scored = any(part.kind == "number" for part in parts[1:]) or any(map(action_of, texts))
        has_word = len(texts) > 1 or any(map(in_capitals, texts))
        if not (texts and is_scored and (has_word or points_too)):
            return [body]
        if plain(texts[0]).rstrip(".") in _RUNNING | _UNITS | _UNIT_WORDS | {"rezultatas"}:
            return [body]
        shapes.add((has_word, len(texts) > 1))
    return pieces if len(shapes) == 1 else [body]
