"""Draw the table for the READMEs, from a real terminal: `python -m tools.table_picture`."""

import contextlib
import itertools
import os
import sys
import tempfile
import time
from pathlib import Path
from xml.sax.saxutils import escape

import pexpect
import pyte

ROOT = Path(__file__).resolve().parent.parent
_COLUMNS, _ROWS = 120, 40
_WIDTH, _HEIGHT, _MARGIN = 9, 19, 10
_INK, _PAPER = "#d8d8d8", "#1c1c1c"
_BLOCKS = {"█": (0, 1), "▀": (0, 0.5), "▄": (0.5, 0.5)}
"""Blocks are drawn as boxes, by their top and height, since a font leaves gaps between them."""
_TURNS = 17
"""This many turns of the example game are on the board. The next word is then typed."""


def _screen(language: str, folder: Path) -> pyte.Screen:
    """Open the table in a terminal, type the next word, and return what the screen shows."""
    lines = (ROOT / "examples" / "game.txt").read_text(encoding="utf-8").splitlines()
    next_turn = [line for line in lines if ":" in line][_TURNS]
    log = folder / f"{language}.txt"
    log.write_text("\n".join(lines[: lines.index(next_turn)]) + "\n", encoding="utf-8")
    variables = {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child = pexpect.spawn(
        sys.executable,
        ["-m", "scrabble_cli", "play", str(log), "--lang", language],
        env=os.environ | variables | {"XDG_STATE_HOME": str(folder)},
        dimensions=(_ROWS, _COLUMNS),
    )
    screen = pyte.Screen(_COLUMNS, _ROWS)
    stream = pyte.ByteStream(screen)
    for keys in ("", " ".join(next_turn.lower().split()[2:4])):
        child.send(keys.encode())
        time.sleep(2)
        with contextlib.suppress(pexpect.TIMEOUT):
            while True:
                stream.feed(child.read_nonblocking(1 << 20, timeout=0.5))
    child.close(force=True)
    return screen


def _colour(name: str, default: str) -> str:
    if name == "green":
        return "#4c4"
    if name == "default":
        return default
    return f"#{name}" if set(name) <= set("0123456789abcdef") else name.removeprefix("bright")


def _look(char: pyte.screens.Char) -> tuple[str, str, bool]:
    """Return a character's colour, its background colour, and whether it is bold."""
    ink, paper = _colour(char.fg, _INK), _colour(char.bg, _PAPER)
    return (paper, ink, char.bold) if char.reverse else (ink, paper, char.bold)


def _blocks(cells: list[tuple[int, str]], y: int, ink: str) -> list[str]:
    """Return a box for each run of one block character among the cells, which are (x, text)."""
    boxes = []
    for character, run in itertools.groupby(cells, key=lambda cell: cell[1]):
        if character in _BLOCKS:
            (top, height), lefts = _BLOCKS[character], [x for x, _text in run]
            size = f'width="{len(lefts) * _WIDTH}" height="{height * _HEIGHT}"'
            boxes.append(f'<rect x="{lefts[0]}" y="{y + top * _HEIGHT}" {size} fill="{ink}"/>')
    return boxes


def _svg(screen: pyte.Screen) -> str:
    """Return the screen as SVG, placing each character so that the columns line up in any font."""
    width, height = _COLUMNS * _WIDTH + 2 * _MARGIN, _ROWS * _HEIGHT + 2 * _MARGIN
    boxes, texts = [f'<rect width="{width}" height="{height}" rx="6" fill="{_PAPER}"/>'], []
    for row in range(_ROWS):
        line, y = screen.buffer[row], _MARGIN + row * _HEIGHT
        looks = [_look(line[column]) for column in range(_COLUMNS)]
        for (ink, paper, bold), run in itertools.groupby(range(_COLUMNS), looks.__getitem__):
            cells = [(_MARGIN + column * _WIDTH, line[column].data) for column in run]
            if paper != _PAPER:
                size = f'width="{len(cells) * _WIDTH}" height="{_HEIGHT}"'
                boxes.append(f'<rect x="{cells[0][0]}" y="{y}" {size} fill="{paper}"/>')
            boxes += _blocks(cells, y, ink)
            printed = [(x, c) for x, c in cells if c != " " and c not in _BLOCKS]
            if letters := "".join(f'<tspan x="{x}">{escape(c)}</tspan>' for x, c in printed):
                weight = ' font-weight="bold"' if bold else ""
                texts.append(f'<text y="{y + 14}" fill="{ink}"{weight}>{letters}</text>')
    font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {font}'
    return "\n".join([f'{opening} shape-rendering="crispEdges">', *boxes, *texts, "</svg>\n"])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for language, name in (("en", "table.svg"), ("lt", "table.lt.svg")):
            picture = _svg(_screen(language, Path(folder)))
            (ROOT / "docs" / name).write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    main()
