import os
import time

from .helpers import COMMAND


class Terminal:
    """The command on a real pseudo-terminal of 80×24."""

    def __init__(self, *arguments, **variables):
        import pexpect
        import pyte

        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        environment = (
            os.environ | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"} | variables
        )
        self.child = pexpect.spawn(
            COMMAND[0], [*COMMAND[1:], *arguments], env=environment, dimensions=(24, 80)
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
        where = f"\x1b[<0;{rows[top].index(square[0]) + 1};{top + int(square[1:]) + 1}"
        self.type(f"{where}M{where}m", then)

    def leave(self, key):
        self.child.send(key)
        self.child.read()
        return self.child.wait()
