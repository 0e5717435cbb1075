"""Represents verdicts and errors as values. Only `render` turns them into sentences."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, Self


class Finding(NamedTuple):
    """Something to tell the user. `key` is a reason code, optionally followed by `/detail`."""

    key: str
    facts: dict[str, Any]
    line: int | None = None
    turn: int | None = None

    @property
    def reason(self) -> str:
        return self.key.partition("/")[0]

    def at(self, line: int | None, turn: int | None = None) -> "Finding":
        """Return the finding with this line and turn in place of its own. None clears either."""
        return Finding(self.key, self.facts, line, turn)

    def adding(self, **facts: Any) -> "Finding":
        return self._replace(facts=self.facts | facts)


def finding(key: str, /, **facts: Any) -> Finding:
    return Finding(key, facts)


class ScrabbleError(Exception):
    """Every error that the package raises on purpose is one of these."""

    wording: ClassVar["Callable[[ScrabbleError], str]"] = Exception.__str__
    """The public library sets this, so that `str(error)` is a sentence."""

    def __init__(self, what: str | Finding, /, **facts: Any) -> None:
        self.finding = Finding(what, facts) if isinstance(what, str) else what
        self.source: str | None = None
        super().__init__(self.finding)

    @property
    def reason(self) -> str:
        return self.finding.reason

    def located(self, source: str | None = None, line: int | None = None) -> Self:
        """Say where the error arose, unless a closer place is already known."""
        self.source = self.source or source
        if self.finding.line is None:
            self.finding = self.finding.at(line, self.finding.turn)
        return self

    def __str__(self) -> str:
        return self.wording()


class UnreadableError(ScrabbleError):
    """No verdict was possible: the input cannot be read, or is past a limit."""


class IllegalError(ScrabbleError):
    """The input was understood, and the rules refuse it."""
