import os
import time

from .helpers import COMMAND


class Terminal:
    """The command on a real pseudo-terminal of 80×24, or of another `size`."""

    def __init__(self, *arguments, size=(80, 24), **variables):
        import pexpect
        import pyte

        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        environment = (
            os.environ | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"} | variables
        )
        self.child = pexpect.spawn(
            COMMAND[0], [*COMMAND[1:], *arguments], env=environment, dimensions=size[::-1]
        )
        self.child.delaybeforesend = None

    def expect(self, text):
        import pexpect

        deadline = time.monotonic() + 60
        while text not in "\n".join(self.screen.display):
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
            try:
                self.output += (data := self.child.read_nonblocking(65536, timeout=0.2))
                self.stream.feed(data)
            except pexpect.TIMEOUT:
                pass

    def type(self, keys, then):
        self.child.send(keys.encode())
        self.expect(then)

    def click(self, square, then):
        """Press and release on a square such as "E8", found from the board's own labels."""
        rows = self.screen.display
        top = next(y for y, row in enumerate(rows) if row.split()[:3] == ["A", "B", "C"])
        row = next(y for y in range(top, len(rows)) if rows[y][:2].strip() == square[1:])
        where = f"\x1b[<0;{rows[top].index(square[0]) + 1};{row + 1}"
        self.type(f"{where}M{where}m", then)

    def resize(self, columns, rows, then):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)
        self.expect(then)

    def leave(self, key):
        self.child.send(key)
        self.child.read()
        return self.child.wait()
