"""MAGPIE as the yardstick for move generation, through the string API of its shared library.

The folder given must hold `bin/libmagpie.so` and a `data/` with the lexicon. Run as a program,
this answers each CGP line on standard input with the best move: MAGPIE's side of a whole batch.
"""

import ctypes
import os
import sys
import time

_SETTINGS = "-s1 score -s2 score -numplays 1 -threads 1 -savesettings false"
_IDLE = "/".join(["15"] * 15) + " Q/ 0/0 0"


class Magpie:
    def __init__(self, folder: str, lexicon: str, record: str, word_map: bool) -> None:
        self._library = library = ctypes.CDLL(os.path.join(folder, "bin", "libmagpie.so"))
        library.magpie_create_with_options.restype = ctypes.c_void_p
        library.magpie_get_and_clear_error.restype = ctypes.c_char_p
        data = os.path.join(folder, "data").encode()
        self._handle = ctypes.c_void_p(library.magpie_create_with_options(data, None, word_map))
        self.run(f"set -lex {lexicon} -wmp {str(word_map).lower()} -r1 {record} {_SETTINGS}")

    def run(self, command: str) -> None:
        if self._library.magpie_run_sync(self._handle, command.encode()):
            raise SystemExit(self._library.magpie_get_and_clear_error(self._handle).decode())

    def _generating(self, positions: list[str]) -> float:
        seconds = 0.0
        for position in positions:
            self.run(f"cgp {position}")
            started = time.perf_counter()
            self.run("generate")
            seconds += time.perf_counter() - started
        return seconds

    def seconds(self, positions: list[str]) -> float:
        """Generation alone, without loading each position or the cost of an idle command."""
        return self._generating(positions) - self._generating([_IDLE] * len(positions))


if __name__ == "__main__":
    engine = Magpie(sys.argv[1], sys.argv[2], "best", sys.argv[3] == "True")
    for line in sys.stdin:
        engine.run(f"cgp {line.strip()}")
        engine.run("generate")
