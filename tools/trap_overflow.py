"""Run tests on a build that stops at any signed overflow, bad shift or overrun of a C array.

Arguments go to pytest. It needs GCC or Clang.
"""

import os
import subprocess
import sys

from .build_copy import fresh_copy

_TRAPS = "-fsanitize=signed-integer-overflow,shift,bounds -fsanitize-undefined-trap-on-error"
_IS_COMPILED = "from scrabble_cli.search.moves import movegen; assert movegen.IS_COMPILED"


def main() -> int:
    folder = fresh_copy("traps")
    variables = os.environ | {"CFLAGS": f"{_TRAPS} -w", "PYTHONPATH": str(folder)}
    for arguments in (
        ["setup.py", "--quiet", "build_ext", "--inplace"],
        ["-c", _IS_COMPILED],
        ["-m", "pytest", *sys.argv[1:]],
    ):
        if code := subprocess.call([sys.executable, *arguments], cwd=folder, env=variables):
            return code
    return 0


if __name__ == "__main__":
    sys.exit(main())
