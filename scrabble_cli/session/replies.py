"""Defines a table's replies as values. `tui/reply_text.py` puts them into words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..engine.audit.report import Report
from ..engine.findings import Finding
from ..engine.state import State
from ..files.changes import Change
from ..lexicon.grounds import Grounds
from ..lexicon.lexicon import Lexicon, Verdict
from ..referee.game import Ruling
from ..referee.storage.corrections import Corrected
from ..referee.storage.logbook import Undone
from ..referee.storage.restore import ListedVersion, Restored
from .hints import Hint

if TYPE_CHECKING:
    from ..search.analysis import Analysis


class Recorded(NamedTuple):
    """A line was added. `ruling` is a verdict that was accepted without being asked about."""

    state: State
    warnings: list[Finding]
    ruling: Ruling | None = None


class Unconfirmed(NamedTuple):
    """Nothing was done, since the table had to suppose something. Enter again confirms it."""

    suppositions: Sequence[Finding]


class Judged(NamedTuple):
    """Words were judged in a game of points alone, where nothing is recorded for them."""

    ruling: Ruling
    words: list[bytes]


class Finishing(NamedTuple):
    """The players have asked to end the game, so the table asks for the racks that it lacks."""


class Changed(NamedTuple):
    """Someone else changed the file. `trouble` says why it can no longer be read."""

    change: Change
    trouble: Finding | None
    dropped_ruling: bool
    """The change cancelled an open question about a verdict or a challenge."""


class StaleLine(NamedTuple):
    """The line was typed before the file changed, so it was not acted on."""

    by: Changed
    was_answer: bool
    """It answered a verdict that has been dropped, so it is not worth entering again."""


class ScoreSheet(NamedTuple):
    report: Report


class Versions(NamedTuple):
    listed: list[ListedVersion]


class Help(NamedTuple):
    pass


class Notice(NamedTuple):
    finding: Finding


class SettingChanged(NamedTuple):
    """A key of the header was set."""

    key: str
    warnings: list[Finding]


class Unseen(NamedTuple):
    """These are the tiles that are neither on the board nor on the asker's rack."""

    tiles: bytes


class Explained(NamedTuple):
    words: list[tuple[Verdict, Grounds]]
    lexicon: Lexicon


class Reviewed(NamedTuple):
    report: Report
    analysis: "Analysis"
    common: bool
    """The best moves were sought among common words only."""


class Rematch(NamedTuple):
    path: str
    warnings: list[Finding]


Reply = (
    Recorded
    | Unconfirmed
    | Finishing
    | Ruling
    | Judged
    | Undone
    | Corrected
    | Restored
    | SettingChanged
    | Rematch
    | Hint
    | Unseen
    | Explained
    | Reviewed
    | StaleLine
    | ScoreSheet
    | Versions
    | Help
    | Notice
    | None
)
