"""What a table answers, as values. `table/wording.py` puts them into words."""

from typing import NamedTuple

from ..engine.audit import Report
from ..engine.board import Move
from ..engine.findings import Finding
from ..engine.state import State
from ..files.changes import Change
from .game import Advised, Ruling
from .logbook import Undone
from .mending import Mended
from .restoring import Listed, Restored


class Recorded(NamedTuple):
    """A line was added. `ruling` is a verdict that was accepted without being asked about."""

    state: State
    warnings: list[Finding]
    ruling: Ruling | None = None


class Changed(NamedTuple):
    """Someone else changed the file. `trouble` says why it can no longer be read."""

    change: Change
    trouble: Finding | None
    dropped_ruling: bool


class Overtaken(NamedTuple):
    """The line was typed before the file changed, so it was not acted on."""

    by: Changed
    was_answer: bool
    """It answered a verdict that has been dropped, so it is not worth entering again."""


class Sheet(NamedTuple):
    report: Report


class Versions(NamedTuple):
    listed: list[Listed]


class Help(NamedTuple):
    pass


class Notice(NamedTuple):
    finding: Finding


Reply = (
    Recorded
    | Ruling
    | Undone
    | Mended
    | Restored
    | Advised
    | Overtaken
    | Sheet
    | Versions
    | Help
    | Notice
    | None
)


class Preview(NamedTuple):
    """What Enter would do with a line of the log. `places` are those of a word typed alone."""

    after: State
    places: tuple[Move, ...]
