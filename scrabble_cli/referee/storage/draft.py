"""Holds a log's lines while they are being changed."""

from ...engine.events import HOUSE_KINDS
from ...files.text import split_lines, tidy
from ...formats.log.line import cut_line, is_readable, split_header


class Draft:
    """A log's lines. Each keeps its own line end, and a new line gets that of the first."""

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

    def set_key(self, key: str, line: str | None) -> None:
        """Replace or add the header line for a key, or remove it if `line` is None."""
        bodies = [cut_line(tidy(raw)).body for raw in self.lines]
        keys = [(split_header(body) or ("", ""))[0] for body in bodies]
        if key in keys:
            index = keys.index(key)
            parts = cut_line(self.lines[index])
            if line is None and not parts.comment:
                del self.lines[index]
            else:
                self.lines[index] = parts.lead + (line or "") + parts.trail
        elif line is not None:
            header = [n for n, found in enumerate(keys) if found and found not in HOUSE_KINDS]
            events = (n for n, body in enumerate(bodies) if body and is_readable(body))
            self.insert(header[-1] if header else next(events, len(bodies)), line)
