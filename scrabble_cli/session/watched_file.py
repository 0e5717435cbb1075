"""Holds the game's file as a table last showed it, and notices when another program changes it.

A table acts only on the revision that it has shown. After a change from outside, a line that was
meant for the old game is held back once, so that it needs a second Enter.
"""

from ..engine.findings import UnreadableError
from ..files.changes import change_between
from ..referee.storage.logbook import Logbook
from ..referee.storage.revision import Revision
from .questions import as_answer
from .replies import Changed, StaleLine


class WatchedFile:
    def __init__(self, book: Logbook) -> None:
        self.book = book
        revision = book.read()
        self.revision: Revision | None = revision
        """This is None while the file cannot be opened."""
        self.game = revision.game
        """This is the game as it last stood in a file that could be read."""
        self._unseen_change: Changed | None = None
        self._was_typing = False
        book.remember_as_found()

    @property
    def holds_the_game(self) -> bool:
        """Return whether the game that is shown is the one in the file."""
        return self.revision is not None and self.revision.trouble() is None

    def shown(self) -> Revision:
        """Return the revision to act on. Raises UnreadableError if the file cannot be opened."""
        return self.revision or self.book.read()

    def show(self, revision: Revision | None) -> None:
        """Move on to a revision. If it holds no sound game, the last sound one stays in view."""
        self.revision = revision
        if revision and (game := revision.game_if_sound()):
            self.game = game

    def look_again(self) -> Changed | None:
        """Read the file, and return how it has changed, or None if it has not."""
        old, trouble = self.revision, None
        try:
            new = self.book.read()
        except UnreadableError as error:
            new, trouble = None, error.finding
        old_data, new_data = old and old.data, new and new.data
        if new_data == old_data:
            return None
        if new:
            self.book.remember_as_found()
            trouble = new.trouble()
        self.show(new)
        return Changed(change_between(old_data or b"", new_data or b""), trouble, False)

    def hold_back(self, changed: Changed, typing: bool) -> Changed:
        """Remember a change that came while a line was being typed, or a verdict was waiting."""
        earlier = self._unseen_change
        if earlier and earlier.dropped_ruling:
            changed = changed._replace(dropped_ruling=True)
        if typing or changed.dropped_ruling or earlier:
            self._was_typing = typing or (self._was_typing and bool(earlier))
            self._unseen_change = changed
        return changed

    def start_afresh(self) -> None:
        """Take the next line as meant for the game that is shown, since the prompt was cleared."""
        self._unseen_change = None

    def stale_line(self, typed: str) -> StaleLine | None:
        """Return why a line is held back, or None if it may be acted on."""
        changed, self._unseen_change = self._unseen_change, None
        if not changed or as_answer(typed) == "quit":
            return None
        was_answer = changed.dropped_ruling and bool(as_answer(typed))
        return StaleLine(changed, was_answer) if was_answer or self._was_typing else None
