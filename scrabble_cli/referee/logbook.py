"""A game log on disk. Every change is checked first, made under a lock, and saved in one step."""

import contextlib
import os
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..engine.audit import audit
from ..engine.events import HOUSE_KINDS, Event, Header, Record
from ..engine.findings import Finding, ScrabbleError, UnreadableError
from ..engine.fold import enter
from ..engine.state import State
from ..files.saving import locked, save
from ..files.text import MAX_FILE, decode, one_line, read_bytes, split_lines, tidy
from ..formats.convert import written_out
from ..formats.edition import edition_codes
from ..formats.line import cut_line, format_event, is_readable, parse_line, split_header
from ..formats.log import LogReader, header_lines, parse_players, read_log
from ..lexicon.library import find
from .games import Opened, final_state, is_transcript, open_log
from .judging import check_void
from .settings import Settings


class Appended(NamedTuple):
    state: State
    warnings: list[Finding]


class Draft:
    """A log's lines, each with its own line end, while they are being changed."""

    def __init__(self, text: str) -> None:
        self.lines = split_lines(text)
        ends = (line[len(line.rstrip("\r\n")) :] for line in self.lines)
        self.newline = next(ends, "") or "\n"

    @property
    def text(self) -> str:
        return "".join(self.lines)

    def insert(self, index: int, line: str) -> None:
        if index and not self.lines[index - 1].endswith(("\r", "\n")):
            self.lines[index - 1] += self.newline
        self.lines.insert(index, line + self.newline)


class Logbook:
    def __init__(self, path: str, settings: Settings, language: str = "en") -> None:
        self.path, self.settings, self.language = path, settings, language
        self.folder = os.path.dirname(path)

    def new_header(self, players: str) -> Header:
        """The header of a new game with the chosen edition and lexicon."""
        edition, lexicon = self.settings.edition(), self.settings.lexicon_option
        header = Header(edition, parse_players(players))
        if lexicon:
            self.settings.lexicon(header)
            lexicon = lexicon if find(lexicon) else self._from_the_log(lexicon)
        if edition.code not in edition_codes():
            edition = edition._replace(code=self._from_the_log(edition.code))
        return header._replace(edition=edition, lexicon=lexicon)

    def _from_the_log(self, path: str) -> str:
        """A path as the log must give it: relative to itself."""
        if "#" in path or not os.path.isfile(path):
            raise UnreadableError("log/bad-path", name=path)
        with contextlib.suppress(ValueError):  # Windows has no relative path between drives
            if not os.path.isabs(path):
                return os.path.relpath(path, self.folder or ".").replace(os.sep, "/")
        return os.path.abspath(path)

    def create(self, header: Header, **house: str) -> State:
        text = "\n".join(header_lines(header, self.language, **house)) + "\n"
        try:
            state = final_state(self.open(text))
        except ScrabbleError as error:  # there is no file or line to point at yet
            raise UnreadableError(error.finding.at(None)) from None
        self._require_file()
        with locked(self.path):
            if os.path.lexists(self.path):
                raise UnreadableError("file/exists").located(self.path)
            save(self.path, text.encode())
        return state

    def _require_file(self) -> None:
        if self.path == "-":
            raise UnreadableError("file/not-a-log").located(self.path)

    def _read(self) -> bytes:
        self._require_file()
        data = read_bytes(self.path)
        if is_transcript(data):
            raise UnreadableError("file/not-a-log").located(self.path)
        return data

    @contextlib.contextmanager
    def _blaming_the_file(self) -> Iterator[None]:
        try:
            yield
        except ScrabbleError as error:
            raise error.located(self.path) from None

    def open(self, text: str | None = None) -> Opened:
        with self._blaming_the_file():
            text = decode(self._read()).text if text is None else text
            return open_log(self.path, text, self.settings)

    def state(self) -> State:
        return final_state(self.open())

    @contextlib.contextmanager
    def editing(self) -> Iterator[Draft]:
        """The file's lines, saved with its own encoding unless an error leaves the block."""
        self._read()  # a missing file is reported as such, and gets no lock
        with locked(self.path):
            with self._blaming_the_file():
                original = decode(self._read())
            yield (draft := Draft(original.text))
            if draft.text != original.text:
                if len(data := original.encode(draft.text)) > MAX_FILE:
                    raise UnreadableError("limit/file").located(self.path)
                save(self.path, data)

    def append(self, line: str | Callable[[State], str]) -> Appended:
        """Check a line and record it. A function makes its line from the game as it stands."""
        with self.editing() as draft:
            game = self.open(draft.text)
            state = final_state(game)
            parts = cut_line(one_line(line if isinstance(line, str) else line(state)))
            name, typed = self._parse(parts.body)
            draft.insert(len(draft.lines), parts.body)
            try:
                reader = LogReader(draft.text, self.folder, self.settings.edition_name)
                header, events = reader.record
                if header.players != state.header.players:  # the line brought a new name
                    pairs = zip(game.record.events, events, strict=False)
                    seated = [old._replace(player=new.player) for old, new in pairs]
                    state = final_state(game._replace(record=Record(header, seated)))
                after = enter(state, events[-1])
                check_void(after, self.settings, self.folder)
            except ScrabbleError as error:
                error.finding = error.finding.at(None)
                raise
            entry = after.latest()
            named = typed.kind not in HOUSE_KINDS and (name or "players" in reader.keys)
            player = header.players[entry.seat] if named else None
            written = format_event(written_out(header.edition, entry), player, self.language)
            comment = f"  # {parts.comment}" if parts.comment else ""
            draft.lines[-1] = written + comment + draft.newline
        return Appended(
            after, [*game.ambiguities, *(w.at(None) for w in entry.warnings + _slips(after))]
        )

    def _parse(self, body: str) -> tuple[str | None, Event]:
        if (header := split_header(body)) and header[0] not in HOUSE_KINDS:
            raise UnreadableError("log/late-key", name=header[0])
        name, event = parse_line(body)
        if event.is_unplaced:
            raise UnreadableError("log/no-square", text=event.text)
        if event.kind in HOUSE_KINDS and not event.text.strip(", "):
            raise UnreadableError("log/line", text=body)
        return name, event

    def undo(self) -> tuple[str, State | None]:
        """Take back the last line, even an unreadable one. The state is None if another is."""
        with self.editing() as draft:
            bodies = [cut_line(tidy(line)).body for line in draft.lines]
            index = max((n for n, body in enumerate(bodies) if body), default=-1)
            key = split_header(bodies[index]) if index >= 0 else ("format", "")
            if key and key[0] not in HOUSE_KINDS and not self._has_events(draft, index):
                raise UnreadableError("log/nothing-to-undo").located(self.path)
            removed = draft.lines.pop(index).strip()
            if is_readable(bodies[index]):
                self.open(draft.text)  # in a broken log, a good line is not the one to lose
        try:
            return removed, self.state()
        except UnreadableError:
            return removed, None

    def _has_events(self, draft: Draft, count: int) -> bool:
        with self._blaming_the_file():
            record = read_log("".join(draft.lines[:count]), self.folder, self.settings.edition_name)
        return any(event.kind not in HOUSE_KINDS for event in record.events)


def _slips(state: State) -> list[Finding]:
    """An announced score that differs is kept as announced, and warned of."""
    latest = state.latest()
    if latest.event.score in (None, latest.points):
        return []
    report = audit(state.record())
    return [problem for problem in report.problems if problem.line == latest.event.line]
