"""Reads GCG, the tournament game record, in the dialects that real files have."""

import re

from ...engine.events import MAX_EVENTS, OVERTIME, TURNS, Event, Header, Record, default_name
from ...engine.findings import ScrabbleError, UnreadableError
from ...engine.moves.notation import parse_square
from ...engine.rules import CHALLENGES, MAX_PLAYERS, MIN_PLAYERS, RULES
from ...files.text import split_lines, tidy, without_number
from ..dates import date_or_nothing
from ..edition import load_edition
from ..edition_detection import likeliest_edition, named_edition, require_board
from ..log.line import parse_number
from ..log.players import usable_name
from .notes import LETTERS_APART, as_played, split_description, split_notes
from .spelling import with_letters_apart

_NO_TILES = ("", "UNKNOWN", "???????")
_USUAL_MOVE = re.compile(r">(\S+): ([?A-Z]+) (\w+) (\S+) \+([0-9]{1,4}) ([0-9]{1,5})")
_RULES = RULES["naspa"]._replace(challenge=CHALLENGES["single"])


def read_gcg(text: str, edition: str | None = None) -> Record:
    """Parse a GCG into a record. `edition` overrides what the file says or suggests."""
    reader = _Reader()
    for line, raw in enumerate(split_lines(tidy(text)), 1):
        if content := raw.strip():
            try:
                reader.read(content, line)
            except ScrabbleError as error:
                raise error.located(line=line) from None
    return reader.record(edition)


class _Reader:
    """Collects a GCG's pragmas, players, events and notes, one line at a time."""

    def __init__(self) -> None:
        self.pragmas: dict[str, str] = {}
        self.players: dict[int, tuple[str, str]] = {}
        self.declared = False
        self.events: list[Event] = []
        self.notes: dict[int, list[str]] = {}
        self.racks: dict[int | None, Event] = {}
        self.final_racks: dict[int | None, Event] = {}
        self.in_note = False
        self.mover = -1

    def read(self, content: str, line: int) -> None:
        """Take in one line: a pragma, an event, the rest of a note, or a title."""
        if self.declared and (usual := _USUAL_MOVE.fullmatch(content)) and self._usual(usual, line):
            return
        if content[0].isdigit() and (bare := without_number(content))[:1] in "#>":
            content = bare
        nick, colon, rest = content[1:].partition(": " if ": " in content else ":")
        known = self.in_note and colon and nick.strip() in dict(self.players.values())
        if content[0] == "#":
            self._pragma(content, line)
        elif content[0] == ">" and (known or not self.in_note or _looks_like_event(rest)):
            self.in_note = False
            self._event(nick.strip(), rest.split(), content, line)
        elif self.in_note and not (content.count(":") == 1 and _looks_like_event(rest)):
            self._note(content)
        elif not (self.players or self.events or self.pragmas):
            self.pragmas["title"] = content
        else:
            raise UnreadableError("gcg/line", text=content)

    def _usual(self, match: re.Match[str], line: int) -> bool:
        """Add a move in the plainest dialect, or return False if it needs the full parser.

        Nine lines in ten are such a move, which is worth a short cut.
        """
        nick, rack, place, word, score, total = match.groups()
        seats = [seat for seat, (own, _) in self.players.items() if own == nick]
        if len(seats) != 1 or rack in _NO_TILES or not (square := parse_square(place)):
            return False
        self.in_note = False
        figures = int(score), int(total)
        self._add(Event("play", seats[0], line, square, word, *figures, rack, exact_case=True))
        return True

    def _add(self, event: Event) -> None:
        if event.kind in TURNS and event.player is not None:
            self.mover = event.player
        self.events.append(event)
        self.racks.clear()

    def _note(self, text: str) -> None:
        self.notes.setdefault(len(self.events) - 1, []).extend(split_notes(text))

    def _pragma(self, content: str, line: int) -> None:
        name, value = [*content[1:].split(maxsplit=1), "", ""][:2]
        name = name.lower()
        seat = int(name[-1]) - 1 if name[-1:] in ("1", "2", "3", "4") else None
        if name in ("note", "description"):
            self.in_note = True
            self._note(value)
        elif name[:-1] == "player" and seat is not None:
            nick, full = [*value.split(maxsplit=1), "", ""][:2]
            self.players[seat] = nick, full
            self.declared, self.in_note = True, False
        elif (name[:-1] == "rack" and seat is not None) or name == "incomplete":
            if (tiles := value.replace("_", "")) and " " not in tiles:
                final = not self.events and content[1] == "R"
                racks = self.final_racks if final else self.racks
                racks[seat] = Event("rack", seat, line, text=tiles)
        else:
            self.pragmas[name] = value

    def _seat(self, nick: str, words: list[str]) -> int:
        """Return the seat that a nick means, and give a new nick a free seat if there is one."""
        seats = [seat for seat, (own, _) in self.players.items() if own == nick]
        seats = seats or [s for s, (own, _) in self.players.items() if own.lower() == nick.lower()]
        if len(seats) > 1:  # one nick for both: turns alternate, and other lines follow the mover
            turn = not any(word in ("--", "(challenge)") or word[-1] == ")" for word in words[:2])
            return max(0, (self.mover + turn) % len(seats))
        if seats:
            return seats[0]
        if len(self.players) >= (MIN_PLAYERS if self.declared else MAX_PLAYERS):
            known = ", ".join(own for own, _ in self.players.values())
            raise UnreadableError("log/name", name=nick, known=known)
        seat = min(set(range(MAX_PLAYERS)) - set(self.players))
        self.players[seat] = nick, ""
        return seat

    def _event(self, nick: str, words: list[str], content: str, line: int) -> None:
        _require_few_lines(len(self.events))
        if not words:
            raise UnreadableError("gcg/line", text=content)
        seat = self._seat(nick, words)
        rack = None
        if words[0][0] not in "(-" and not parse_square(words[0]):
            rack, *words = words
            rack = rack.replace("_", "")
            rack = None if rack in _NO_TILES else rack
        what, *rest = words or [""]
        square = parse_square(what)
        word = rest.pop(0) if square and rest else ""
        figures = [parse_number(figure.replace("+-", "-")) for figure in rest[:2]]
        if (figures and figures[0] is None) or (rest[1:2] and figures[1] is None and not square):
            raise UnreadableError("gcg/line", text=content)
        score, total = [*figures, None, None][:2]
        if total is None and rest[1:2] and any(char.isdigit() for char in rest[1]):
            raise UnreadableError("gcg/line", text=content)
        event = Event("play", seat, line, square, word, score, total, rack, exact_case=True)
        if not (square and word):
            event = self._other(what, event, content)
        self._add(event)

    def _other(self, what: str, event: Event, content: str) -> Event:
        """Return the event of a line that is not a move, going by `what` stands after its rack."""
        last = self.events[-1] if self.events else None
        follows_move = last and last.kind == "play" and last.player == event.player
        plain = event._replace(rack=None)
        if what == "-":
            return event._replace(kind="pass")
        if what == "--":
            challenger = None if follows_move else event.player
            return plain._replace(kind="challenge", won=True, player=challenger)
        if what.startswith("-"):
            amount = parse_number(what[1:]) or what.count("_")
            return event._replace(kind="exchange", amount=amount, text="" if amount else what[1:])
        if what.lower() == "(challenge)":
            if follows_move:
                return plain._replace(kind="challenge", player=None)
            return plain._replace(kind="adjust", text="challenge")
        if what.lower() == "(time)":
            return plain._replace(kind="adjust", text=OVERTIME)
        if what.startswith("(") and what.endswith(")"):
            penalty = (event.score or 0) < 0 or (not event.score and event.rack is not None)
            return plain._replace(kind="rack-penalty" if penalty else "out-bonus", text=what[1:-1])
        raise UnreadableError("gcg/line", text=content)

    def _names(self) -> tuple[str, ...]:
        """Return the full names if they tell the players apart, or else the nicks."""
        count = max(MIN_PLAYERS, max(self.players, default=0) + 1)
        pairs = [self.players.get(seat, (default_name(seat), "")) for seat in range(count)]
        for names in ([full or nick for nick, full in pairs], [nick for nick, _ in pairs]):
            usable = tuple(map(usable_name, names))
            if len({name.casefold() for name in usable}) == count:
                return usable
        return tuple(f"{usable_name(nick)} {seat + 1}" for seat, (nick, _) in enumerate(pairs))

    def record(self, edition: str | None) -> Record:
        """Return the record of all the lines read, guessing its edition if nothing names one."""
        pragmas, names = self.pragmas, self._names()
        said, description = split_description(self.notes.get(-1, []))
        if has_letters_apart := LETTERS_APART in description:
            description.remove(LETTERS_APART)
        seats = {nick: seat for seat, (nick, _) in self.players.items()}
        events, notes = as_played(self.events, self.notes | {-1: description}, seats)
        lexicon = pragmas.get("lexicon") or said.get("lexicon", "")
        board = pragmas.get("board-layout", "")
        code = edition or named_edition(pragmas.get("tile-distribution", ""), lexicon, board)
        header = Header(
            edition=load_edition(code or "en"),
            players=names,
            rules=_RULES,
            lexicon=lexicon or None,
            recorded_ending=True,
            transcript=True,
            title=pragmas.get("title", ""),
            notes=notes,
            date=date_or_nothing(said.get("date", "")),
            event=said.get("event", ""),
            round=said.get("round", ""),
        )
        _require_few_lines(len(events))
        racks = self.final_racks | self.racks
        events += [event for seat, event in racks.items() if (seat or 0) < len(names)]
        if has_letters_apart:
            events = [with_letters_apart(header.edition.alphabet, event) for event in events]
        record = Record(header, events)
        if code is None:
            record = Record(header._replace(edition=likeliest_edition(record)), events)
        require_board(record, board)
        return record


def _require_few_lines(count: int) -> None:
    if count > MAX_EVENTS:
        raise UnreadableError("limit/turns", limit=MAX_EVENTS)


def _looks_like_event(rest: str) -> bool:
    """Return whether the text after a nick is a few words, a signed score and a total."""
    return re.fullmatch(r"\s*(\S+\s+){1,3}[+-]+\d+\s+-?\d+\s*", rest) is not None
