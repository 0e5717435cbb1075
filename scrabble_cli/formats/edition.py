"""Edition files: the bundled ones in `editions/`, and a user's own."""

import functools
import itertools
import os
import re
import tomllib
from typing import Any

from ..engine.alphabet import AS_BLANK, MAX_LETTERS, Alphabet
from ..engine.edition import MAX_BOARD, MAX_RACK, PREMIUMS, STAR, Edition, Layout
from ..engine.findings import ScrabbleError, UnreadableError
from ..files.folders import PACKAGE
from ..files.text import decode, read_bytes, tidy

DEFAULT_EDITION = "lt"
SUPER_EDITION = "en-super"
"""English on the 21×21 board. It is no language of its own, so `edition_codes` leaves it out."""
_FOLDER = os.path.join(PACKAGE, "editions")

_TOP_HALF = [
    "T..d...T...d..T",
    ".D...t...t...D.",
    "..D...d.d...D..",
    "d..D...d...D..d",
    "....D.....D....",
    ".t...t...t...t.",
    "..d...d.d...d..",
]
_STANDARD_BOARD = [*_TOP_HALF, "T..d...*...d..T", *reversed(_TOP_HALF)]
_TYPES = {
    "base": str,
    "name": str,
    "lexicon": str,
    "rack_size": int,
    "bonus": int,
    "board": list,
    "tiles": dict,
    "spelling": dict,
    "lower_case": dict,
    "marks": str,
    "encoding": str,
    "capital_nouns": bool,
    "keyboard": str,
}
MAX_EDITION = 64 * 1024
_MOST_DOTS = 400
"""The most dots outside strings and comments. tomllib's memory is quadratic in a key's dots."""
_QUOTED = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*''', re.DOTALL
)
_NOTATION = frozenset('?.()[]#:=/,;|+-*"')


@functools.cache
def edition_codes() -> list[str]:
    """Return the codes of the bundled languages, sorted."""
    return sorted(name[:-5] for name in os.listdir(_FOLDER) if name.endswith(".toml"))


def load_edition(name: str = DEFAULT_EDITION, folder: str = "") -> Edition:
    """Load a bundled edition by its code, or an edition file by its path from `folder`."""
    if name.lower() in edition_codes():
        return _bundled(name.lower())
    if name.lower() == SUPER_EDITION:
        return _variant(SUPER_EDITION)
    path = os.path.join(folder, name)
    if not os.path.isfile(path):
        raise UnreadableError("edition/unknown", name=name, known=", ".join(edition_codes()))
    try:
        edition = parse_edition(decode(read_bytes(path)).text, name)
    except ScrabbleError as error:
        raise error.located(path) from None
    beside = os.path.join(os.path.dirname(path), edition.lexicon or "")
    return edition._replace(lexicon=os.path.abspath(beside)) if os.path.isfile(beside) else edition


def _bundled_table(code: str) -> dict[str, Any]:
    with open(os.path.join(_FOLDER, code + ".toml"), "rb") as file:
        return tomllib.load(file)


@functools.cache
def _bundled(code: str) -> Edition:
    return _build(_bundled_table(code), code, code)


@functools.cache
def _variant(code: str) -> Edition:
    with open(os.path.join(_FOLDER, "variants", code + ".toml"), encoding="utf-8") as file:
        return parse_edition(file.read(), code)


def parse_edition(text: str, code: str) -> Edition:
    """Parse the TOML of an edition file, on top of the bundled `base` if it names one."""
    if len(text) > MAX_EDITION or _QUOTED.sub("", text).count(".") > _MOST_DOTS:
        raise UnreadableError("limit/edition", size=MAX_EDITION >> 10, dots=_MOST_DOTS)
    try:
        table = tomllib.loads("\n".join(tidy(text).replace("\u00a0", " ").splitlines()))
    except (ValueError, RecursionError) as error:
        raise UnreadableError("edition/syntax", cause=str(error)) from None
    for key, value in table.items():
        if key not in _TYPES:
            raise UnreadableError("edition/key", name=key, known=", ".join(_TYPES))
        _require(type(value) is _TYPES[key], key)
    language = table.pop("base", "").lower()
    if language:
        _require(language in edition_codes(), "base")
        base = _bundled_table(language)
        tiles, for_blanks = _without_closing_blank_letters(base["tiles"])
        if table.get("tiles", {}).keys() - tiles.keys():
            language = ""  # with other letters, the base's lexicons and strategy do not apply
            base.pop("lexicon", None)
        tiles |= table.get("tiles", {})
        table = base | table | {"tiles": tiles | {k: [0, 0] for k in for_blanks if k not in tiles}}
    return _build(table, code, language)


def _without_closing_blank_letters(tiles: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """Split off the letters at the end of an alphabet that only a blank can stand for.

    Return the other tiles, and those letters, which stay at the end of any alphabet built on this
    one.
    """
    letters = [letter for letter in tiles if letter != "?"]
    closing = list(itertools.takewhile(lambda letter: not tiles[letter][0], reversed(letters)))
    return {k: pair for k, pair in tiles.items() if k not in closing}, closing[::-1]


def _require(condition: object, key: str) -> None:
    if not condition:
        raise UnreadableError("edition/value", name=key)


def _within(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def _build(table: dict[str, Any], code: str, language: str) -> Edition:
    """Check the values of an edition's table, and return the edition."""
    tiles = {"?": [0, 0]} | table.get("tiles", {})
    _require(2 <= len(tiles) <= MAX_LETTERS + 1, "tiles")
    for letter, pair in tiles.items():
        plain = not any(c in _NOTATION or c.isdigit() or c.isspace() for c in letter)
        _require(letter == "?" or (plain and 0 < len(letter) <= 3), f"tiles.{letter}")
        _require(letter == letter.upper() and isinstance(pair, list), f"tiles.{letter}")
        _require(len(pair) == 2 and all(_within(n, 0, 99) for n in pair), f"tiles.{letter}")
    _require(tiles["?"][1] == 0, "tiles.?")
    for key, widths in (("spelling", range(4)), ("lower_case", [1])):
        for written, meant in table.get(key, {}).items():
            _require(len(written) == 1 and isinstance(meant, str) and len(meant) in widths, key)
    rack_size, bonus = table.get("rack_size", 7), table.get("bonus", 50)
    _require(_within(rack_size, 2, MAX_RACK), "rack_size")
    _require(_within(bonus, 0, 1000), "bonus")
    _require(len(table.get("keyboard", "")) in (0, 9), "keyboard")
    if "encoding" in table and code != language:
        try:
            b"a".decode(table["encoding"])
        except (LookupError, ValueError):
            _require(False, "encoding")
    values = [points for _, points in tiles.values()]
    return Edition(
        code=code,
        name=table.get("name", code),
        alphabet=Alphabet(
            list(tiles)[1:],
            spelling=table.get("spelling"),
            lower_case=table.get("lower_case"),
            marks=table.get("marks"),
        ),
        counts=tuple(count for count, _ in tiles.values()),
        values=tuple(values + [0] * (2 * AS_BLANK - len(values))),
        layout=_layout(table.get("board", _STANDARD_BOARD)),
        rack_size=rack_size,
        bonus=bonus,
        language=language,
        lexicon=table.get("lexicon"),
        encoding=table.get("encoding", "cp1252"),
        capital_nouns=table.get("capital_nouns", False),
        keyboard=table.get("keyboard", ""),
    )


def _layout(board: list[Any]) -> Layout:
    rows = [row.replace(" ", "") if isinstance(row, str) else "" for row in board]
    symbols = "".join(rows)
    square = 3 <= len(rows) <= MAX_BOARD and all(len(row) == len(rows) for row in rows)
    if not (square and set(symbols) <= PREMIUMS.keys() and symbols.count(STAR) <= 1):
        raise UnreadableError("edition/board", limit=MAX_BOARD, symbols=" ".join(PREMIUMS))
    return Layout(rows)


def with_box_changes(edition: Edition, changes: str) -> Edition:
    """Return the edition with tiles lost and gained, which are written as `-A +Š`."""
    counts = list(edition.counts)
    for change in changes.replace(",", " ").replace("\u2212", "-").split():
        sign = {"+": 1, "-": -1}.get(change[0])
        if sign is None or len(change) == 1:
            raise UnreadableError("log/tiles", text=change)
        for tile in edition.alphabet.rack(change[1:]):
            counts[tile] += sign
            if counts[tile] < 0:
                raise UnreadableError("log/tiles-none", letter=edition.alphabet.names[tile])
    return edition._replace(counts=tuple(counts))
