"""Reads a game's log from disk, and saves changes to it.

A change is made to the `Revision` that it was judged on. It is saved under a lock and in one step,
and only if the file is still that revision. The version that it replaces goes into the history.
"""

import contextlib
import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...engine.events import HOUSE_KINDS, TURNS, Event, Header, Record
from ...engine.findings import Finding, ScrabbleError, UnreadableError
from ...engine.settings import Setting
from ...files.history import Cause, FileHistory
from ...files.text import read_bytes, tidy
from ...formats.dates import today
from ...formats.edition import SUPER_EDITION, edition_codes
from ...formats.log.conversion import full_event
from ...formats.log.header import header_lines
from ...formats.log.keywords import FORMAT_2_KEYS
from ...formats.log.line import cut_line, format_event, is_readable, name_prefix, split_header
from ...formats.log.players import check_players
from ...lexicon.library import find, parts_of
from ..computer import Computer, is_due, seating_warnings
from ..contents import read_log_text
from ..equipment import Equipment
from ..game_files import OpenedGame, open_log
from .draft import Draft
from .kept_file import KeptFile
from .revision import Revision
from .undo import last_line, undo_point


class Saved(NamedTuple):
    revision: Revision
    warnings: list[Finding]


class Undone(NamedTuple):
    """The result of an undo. `line` is the line that was taken back."""

    line: str
    replies: list[str]
    """These lines, the computer's replies, were taken back with it."""
    after_fix: bool
    """The last change was a correction, which the user may have meant to undo instead."""
    revision: Revision
    warnings: list[Finding]


class Logbook(KeptFile):
    """One game's log file. Keywords are written to it in `language`."""

    def __init__(self, path: str, equipment: Equipment, language: str = "en") -> None:
        super().__init__(path)
        self.equipment, self.language = equipment, language
        self.folder = os.path.dirname(path)
        self.computer = Computer()

    def read(self) -> Revision:
        return self.revision(read_bytes(self.path))

    def revision(self, data: bytes) -> Revision:
        return Revision(self.path, data, self.equipment)

    def open(self, text: str) -> OpenedGame:
        return open_log(self.path, text, self.equipment)

    def _record(self, text: str) -> Record:
        """Read a text of this log, without working out the squares that it lacks."""
        return read_log_text(self.path, text, self.equipment).record

    @contextlib.contextmanager
    def latest(self, seen: Revision | None = None) -> Iterator[Revision]:
        """Lock the file for the block, and yield its current revision.

        If the file has not changed, yield `seen` itself, whose game need not be worked out again.
        """
        self.read()  # a missing file is reported as such, and gets no lock
        with self.lock():
            revision = self.read()
            yield seen if seen and seen.data == revision.data else revision

    def new_header(self, players: Iterable[str]) -> Header:
        """Return the header of a new game, with the chosen edition and lexicon and today's date."""
        edition, lexicon = self.equipment.edition(), self.equipment.lexicon_option
        header = Header(edition, check_players(players), date=today(), lexicon=lexicon)
        if lexicon:
            self.equipment.lexicon(header)
        return self.with_paths_from("", header)

    def with_paths_from(self, folder: str, header: Header) -> Header:
        """Return a header whose edition and lexicon files, named from `folder`, suit this log."""
        edition, lexicon = header.edition, header.lexicon
        if lexicon:
            lexicon = "+".join(
                part if find(part) else self._from_the_log(os.path.join(folder, part))
                for part in parts_of(lexicon, folder)
            )
        if edition.code not in (*edition_codes(), SUPER_EDITION):
            edition = edition._replace(code=self._from_the_log(os.path.join(folder, edition.code)))
        return header._replace(edition=edition, lexicon=lexicon)

    def _from_the_log(self, path: str) -> str:
        """Return a file's path as the header must give it: relative to the log, unless absolute.

        Refuse a missing file, or a path with a `#`, which would start a comment.
        """
        if "#" in path or not os.path.isfile(path):
            raise UnreadableError("log/bad-path", name=path)
        with contextlib.suppress(ValueError):  # Windows has no relative path between drives
            if not os.path.isabs(path):
                return os.path.relpath(path, self.folder or ".").replace(os.sep, "/")
        return os.path.abspath(path)

    def create(self, header: Header, **house: str) -> Saved:
        """Write a new log with this header and any house words. Refuse if the file exists."""
        text = "\n".join(header_lines(header, self.language, **house)) + "\n"
        revision = self.revision(text.encode())
        try:
            warnings = seating_warnings(self.open(text).game())
        except ScrabbleError as error:  # there is no file or line to point at yet
            raise UnreadableError(error.finding.at(None)) from None
        return Saved(revision, warnings + self.save_new(revision.data))

    def append(self, event: Event, judged_on: Revision, cause: Cause = "play") -> Saved:
        """Check an event and save it in full. Raises IllegalError if the rules refuse it."""
        game = judged_on.game
        if event.is_unplaced:
            name = name_prefix(event.name)
            raise UnreadableError("log/no-square", word=event.text, name=name)
        try:
            game = game.enter(event)
        except UnreadableError as error:
            raise error.located(self.path if error.finding.line else None) from None
        entry, header = game.state.latest(), game.header
        name = header.players[entry.seat]
        if event.kind in HOUSE_KINDS or (header.open_seats and entry.event.player is None):
            name = ""  # a name on this line could change who the players are
        line = format_event(full_event(header.edition, entry), name, self.language)
        draft = Draft(judged_on.decoded.text)
        draft.insert(len(draft.lines), "  # ".join([line, *event.notes]))
        try:
            self._record(draft.text)
        except ScrabbleError as error:  # the log may now be past a limit, as on house words
            raise UnreadableError(error.finding.at(None)) from None
        revision, warnings = self.replace(judged_on, draft, cause)
        return Saved(revision, game.latest_warnings() + warnings)

    def append_reply(self, event: Event, decided_on: Revision) -> Saved | None:
        """Save a line of the computer's, or return None if the file changed while it thought."""
        with self.latest(decided_on) as latest:
            return self.append(event, latest, "reply") if latest is decided_on else None

    def replies(self, revision: Revision) -> Iterator[Revision]:
        """Play for the computer while it is due. Save each line, and yield the new revision."""
        while is_due(revision.game):
            if saved := self.append_reply(self.computer.decide(revision.game), revision):
                yield saved.revision
            revision = saved.revision if saved else self.read()

    def agree(self, setting: Setting, judged_on: Revision) -> Saved:
        """Save a changed setting in the log's header."""
        return self.rewrite_key(setting.key, judged_on.game.with_setting(setting).header, judged_on)

    def rewrite_key(self, key: str, header: Header, judged_on: Revision) -> Saved:
        """Make one key of the file say what `header` does, keeping the layout around it."""
        lines = header_lines(header, self.language)
        by_key = {(split_header(line) or ("", ""))[0]: line for line in lines}
        draft = Draft(judged_on.decoded.text)
        draft.set_key(key, by_key.get(key))
        if key in FORMAT_2_KEYS:
            draft.set_key("format", by_key["format"])
        return self.replace(judged_on, draft, "setting")

    def undo(self, judged_on: Revision) -> Undone:
        """Take back the last line, even one that cannot be read.

        If that line is a reply by the computer, take back the person's line before it too.
        """
        draft = Draft(judged_on.decoded.text)
        *replies, line = (draft.lines.pop(n).strip() for n in reversed(self.lines_to_undo(draft)))
        with self.lock():
            after_fix = self._made_by_fix(judged_on)
            return Undone(line, replies[::-1], after_fix, *self.replace(judged_on, draft, "undo"))

    def lines_to_undo(self, draft: Draft) -> list[int]:
        """Return the indexes of the lines that an undo would remove, in ascending order."""
        try:
            return self._last_lines(draft)
        except ScrabbleError as error:
            raise error.located(self.path) from None

    def _last_lines(self, draft: Draft) -> list[int]:
        """Return the indexes of the lines to undo. In an unreadable log, that is the last line.

        Each call on the lines `above` is a check, which raises if the last line must be kept.
        """
        try:
            record = self._record(draft.text)
        except UnreadableError:
            bodies = [cut_line(tidy(line)).body for line in draft.lines]
            index = max(n for n, body in enumerate(bodies) if body)
            above, key = "".join(draft.lines[:index]), split_header(bodies[index])
            if key and key[0] not in HOUSE_KINDS:
                last_line(self._record(above))  # a key with no event above it is the header's
            elif is_readable(bodies[index]):
                self._record(above)  # if the fault is above, a good line must not be lost
            return [index]
        lines = [event.line or 0 for event in record.events[undo_point(record) :]]
        if sum(event.line == lines[0] and event.kind in TURNS for event in record.events) > 1:
            raise UnreadableError("log/whole-round").located(line=lines[0])
        return sorted({line - 1 for line in lines})

    def _made_by_fix(self, revision: Revision) -> bool:
        """Return whether the history says that a correction made this revision."""
        history = FileHistory(self.path)
        version = history.current
        return version is not None and version.cause == "fix" and history.is_current(revision.data)

    def replace(self, judged_on: Revision, draft: Draft, cause: Cause) -> Saved:
        """Save new lines in the file's own encoding, unless the file has changed meanwhile."""
        is_same = draft.text == judged_on.decoded.text
        data = judged_on.data if is_same else judged_on.decoded.encode(draft.text)
        warnings = self.save_over(judged_on.data, data, cause)
        return Saved(judged_on if is_same else self.revision(data), warnings)
