"""A log's lines while they are being changed."""

from ..files.text import split_lines


class Draft:
    """Each line keeps its own line end, and a new one gets that of the first."""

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
