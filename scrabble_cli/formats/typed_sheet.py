"""The lines of a log that are not its header: its title, its events, and its totals.

A line in the log's own syntax means just that. Any other is read by its parts.
"""

import re
from typing import NamedTuple

from ..engine.board import Board
from ..engine.edition import Edition
from ..engine.events import HOUSE_KINDS, TURNS, Event
from ..engine.findings import ScrabbleError, UnreadableError
from ..engine.notation import parse_square, parse_word
from ..engine.placement import attempt, places
from .dates import date_or_nothing
from .headings import is_heading_line
from .jotting import events_of, in_capitals, jot, without_turn_number
from .keywords import ACTIONS, DEALING_KEYS, HEADER_KEYS, plain, recognise
from .line import event_if_readable, parse_line, split_fields, split_header, split_name
from .players import name_key
from .sheet_names import names_on
from .totals import Total, closing_totals, is_label, names_the_winner, read_totals

_RULED_LINE = re.compile(r"[-=_*+|:~.\s–—\u2500-\u257f]{3,}")
_ROUND = re.compile(r"([0-9]+ |[ivx]+\.? )?(ratas|raundas|ejimas|turas|round|turn)( [0-9]+)?:?")
_A_YEAR = 1000
"""A number this large after a word at the top is part of a title."""
_TURNS_TO_COME_ROUND = 5
_IN_TITLES = ("date", "event", "round")
"""Keys that a title may start with, as “Round 3” does."""


class Sheet(NamedTuple):
    titles: list[str]
    events: list[Event]
    totals: list[Total]
    date: str = ""
    """Of a line that is nothing but a date."""


class _Line(NamedTuple):
    """`events` is empty if the line cannot be read, and `fault` then says why."""

    number: int
    body: str
    events: list[Event]
    fault: ScrabbleError | None = None


def opens_play(event: Event, edition: Edition) -> bool:
    """Is it a legal first move? Without its square, the score must be right."""
    if event.kind != "play":
        return False
    board = Board.empty(edition)
    try:
        if event.square:
            return not attempt(board, event.square, event.text).faults
        word = parse_word(edition.alphabet, event.text).tiles
    except ScrabbleError:
        return False
    return any(move.score == event.score for move in places(board, word))


def read_sheet(
    bodies: list[tuple[int, str]], listed: tuple[str, ...], edition: Edition, header_at: int
) -> Sheet:
    """`header_at` is the line of the first header key, or 0."""
    strict = [event_if_readable(body) for _number, body in bodies]
    exact = [
        event._replace(line=number)
        for (number, _body), event in zip(bodies, strict, strict=True)
        if event and _is_plain(event, listed)
    ]
    if len(exact) == len(bodies):
        return Sheet([], exact, [])
    known = tuple(dict.fromkeys([*listed, *(event.name for event in exact if event.name)]))
    done = {event.line: event for event in exact}
    names = _names([body for number, body in bodies if not (known and number in done)], known)
    lines: list[_Line] = []
    totals, dates = [], []
    for (number, body), event in zip(bodies, strict, strict=True):
        if number in done:
            lines.append(_Line(number, body, [done[number]]))
            continue
        try:
            is_turn = event is not None and _is_plain(event, tuple(names))
            if not is_turn and lines and (written := read_totals(body, number, names)):
                totals += written
            elif not event and date_or_nothing(body) and any(line.events for line in lines):
                dates.append(body)
            elif names and lines and not body.isupper() and _ROUND.fullmatch(plain(body)):
                continue  # “Round 2” among turns that have names
            elif event or not _says_nothing(body):
                events = read_written(body, names)
                lines.append(_Line(number, body, [e._replace(line=number) for e in events]))
        except ScrabbleError as error:
            lines.append(_Line(number, body, [], error.located(line=number)))
    titles = []
    while lines and _is_title(lines[0], lines[1:], listed, edition, header_at):
        titles.append(" ".join(lines.pop(0).body.split()))
    events = _events(lines)
    turns = len(events) - closing_totals(events)
    totals += [Total(event.name, event.score or 0, event.line or 0) for event in events[turns:]]
    date = next(filter(None, map(date_or_nothing, titles + dates)), "")
    return Sheet(titles, _among_words(events[:turns], dict(bodies)), totals, date)


def _names(bodies: list[str], known: tuple[str, ...]) -> list[str]:
    telling = (body for body in bodies if not (_has_stray_key(body) or _says_nothing(body)))
    return names_on([body for body in telling if not date_or_nothing(body)], known)


def _says_nothing(body: str) -> bool:
    is_ruled = _RULED_LINE.fullmatch(body) is not None
    is_round = _ROUND.fullmatch(plain(body)) is not None
    return is_ruled or is_round or is_heading_line(body) or names_the_winner(body)


def _has_stray_key(body: str) -> bool:
    """House words, or a mistyped `rack=`: neither shows a name."""
    words = " ".join(split_fields(body.split())[0])
    return bool(split_header(body) or re.search(r"[^\W\d]=[^\W\d]", words))


def _is_plain(event: Event, names: tuple[str, ...]) -> bool:
    """Could a line in the log's own syntax mean nothing else?"""
    name = event.name
    if name and name not in names and (without_turn_number(name) != name or is_label(name)):
        return False
    if event.kind == "play":
        return event.square is not None and not re.search("[0-9,;:–—-]", event.text)
    return event.kind in (*HOUSE_KINDS, "adjust") or not re.search(r"\s[+-]?[0-9]", event.text)


def read_written(body: str, names: list[str]) -> list[Event]:
    """The events of one line of a file, where `names` are those of the players."""
    event = event_if_readable(body)
    if event and _is_plain(event, tuple(names)):
        return [event]
    is_bare_word = event and event.is_unplaced and event.name is None
    if event and is_bare_word and event.text.isupper() and event.text not in names:
        names = []  # RŪTA is a word, even at Rūta's table
    try:
        return events_of(jot(body, names), body)
    except UnreadableError as loose:
        if event:
            return [event]
        try:
            return [parse_line(body)]
        except UnreadableError as strict:
            is_vague = strict.finding.key in ("log/line", "log/no-square", "log/needs-name")
            is_mistyped = re.search(r"\w=[^\W\d]|[^\W\d][0-9]{2}|[0-9]{2}[^\W\d]", body)
            raise (loose if is_vague and not is_mistyped else strict) from None


def _events(lines: list[_Line]) -> list[Event]:
    """A word with no score can be read after all if the next line takes it off."""
    events = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        comes_off = following is not None and any(event.won for event in following.events[:1])
        if line.fault and comes_off and line.fault.finding.key == "log/no-score":
            facts = line.fault.finding.facts
            events.append(parse_line(f'{facts["name"]}"{facts["word"]}" 0', line.number))
        elif line.fault:
            raise line.fault
        events += line.events
    return events


def _among_words(events: list[Event], bodies: dict[int, str]) -> list[Event]:
    """Where other turns have words, points alone are a pass, or a bonus with its sign."""
    if not any(event.kind == "play" and event.text for event in events):
        return events
    last_move = max(n for n, event in enumerate(events) if event.kind == "play" and event.text)
    read = []
    for index, event in enumerate(events):
        body = bodies[event.line or 0]
        if event.is_points_alone and not event.score:
            event = event._replace(kind="pass", score=None)
        elif event.is_points_alone and index > last_move and event.name and "+" in body:
            event = event._replace(kind="adjust")
        elif event.is_points_alone:
            raise UnreadableError("log/no-word", text=body).located(line=event.line)
        read.append(event)
    return read


def _is_title(
    line: _Line, below: list[_Line], listed: tuple[str, ...], edition: Edition, header_at: int
) -> bool:
    """A title is above the header, or with no header above the first turn."""
    body, words = line.body, line.body.split()
    turns = [event for other in below for event in other.events if event.kind in TURNS]
    is_on_top = line.number < header_at if header_at else bool(turns)
    is_on_top |= bool(turns) and not line.events and re.fullmatch(r"\D+:\D+", body) is not None
    if not is_on_top or "=" in body or any(map(parse_square, words)):
        return False
    if re.fullmatch(r"(?i)\d+[a-z]|[a-z]\d+", words[0]):
        return False
    key = recognise(words[0], HEADER_KEYS)
    is_key = key and key not in (*_IN_TITLES, *DEALING_KEYS)
    if is_key and not line.events and (len(words) == 2 or "," in body):
        raise UnreadableError("log/equals", text=body).located(line=line.number)
    if date_or_nothing(body):
        return True
    players = {name_key(name) for name in (*listed, *(turn.name for turn in turns)) if name}
    if not line.events:
        return _is_no_spoilt_turn(line, turns, players, is_above_header=line.number < header_at)
    event = line.events[0]
    if event.kind != "play" or event.square or opens_play(event, edition):
        return False
    if (event.score or 0) >= _A_YEAR:
        return True
    if header_at and ":" not in body and not (event.name and name_key(event.name) in players):
        return any((turn.line or 0) > header_at for turn in turns) or not turns
    if event.name is None:
        return all(turn.name for turn in turns)
    is_stranger = name_key(event.name) not in players
    is_unlike = in_capitals(turns[0].text) and not in_capitals(event.text) if turns else False
    return is_stranger and (is_unlike or len(turns) >= _TURNS_TO_COME_ROUND)


def _is_no_spoilt_turn(
    line: _Line, turns: list[Event], players: set[str], is_above_header: bool
) -> bool:
    label, words = split_name(line.body)[0], line.body.split()
    if is_above_header and label is None:
        return True
    has_figure = any(map(str.isdigit, line.body))
    if has_figure and len(turns) < _TURNS_TO_COME_ROUND and not is_above_header:
        shouts = any(len(word) > 1 and in_capitals(word) for word in words)
        if shouts or (label is not None and any(turn.name for turn in turns)):
            return False  # too few turns to show that its name is no player's
    if has_figure and name_key(words[0]) in players:
        return False
    if label is not None:
        is_one_word = len(words) == 2 and (in_capitals(words[1]) or words[1].islower())
        return name_key(without_turn_number(label)) not in players and not is_one_word
    if recognise(words[0], ACTIONS) or (len(words) == 1 and not all(turn.name for turn in turns)):
        return False
    is_unscored = len(words) == 2 and name_key(words[0]) in players
    return not is_unscored and not (in_capitals(words[0]) and any(map(str.isdigit, words[1:2])))
