"""Fail unless the installed `scrabble` command is compiled, and can find a move."""

import json
import subprocess
import sys


def _output(*arguments: str) -> str:
    command = ["scrabble", *arguments, "--lang", "en"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


if __name__ == "__main__":
    print(version := _output("--version").strip())
    if "(compiled)" not in version:
        sys.exit("The search is not compiled.")
    if json.loads(_output("suggest", "AKOV", "--top", "1", "--json"))["score"] != 14:
        sys.exit("The search gives a wrong score.")
