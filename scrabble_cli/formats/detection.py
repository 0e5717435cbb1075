"""Decides a file's format, which nothing else does. Only the reader that is needed is imported."""

import re
from typing import Literal, NamedTuple

from ..files.kinds import is_workbook
from ..files.text import decode

Format = Literal[
    "log", "tournament", "gcg", "tsh", "tou", "own-csv", "own-standings", "workbook", "sheet"
]
"""All but the last two are exact formats. A `sheet` is any other text."""

_GCG_LINE = re.compile(
    r"(?m)^[\ufeff \t]*(?:\d+[.)] )?(?:#player[12]\s|#character-encoding\s|>[^\s:]+:)"
)
_TSH_LINE = re.compile(r"[^;:=]*[^\W\d][^;:=]* [\d.+]+( \d+)+ ?;[-\d ]*(;|#|$)")
_TOURNAMENT = re.compile(r"(?im)^[^\w#]{0,9}(tournament\s+format|turnyro\s+formatas)\s*=")
_OWN_STANDINGS = re.compile(r'"rank","name","games","wins","losses","draws","spread","average"')
_OWN_CSV = re.compile(r'"?turn\W+player\W+kind\W+move\W+rack\W+score\W+total\W+recorded\W+note')
_BALTIC_LETTERS = re.compile("[ðþûÐÞÛ]")
"""This is how Latin-1 shows the š, ž and ū of a file that was saved in Windows-1257."""


class Source(NamedTuple):
    """A file whose format is known. `text` is empty for a workbook."""

    format: Format
    data: bytes
    text: str


def identify(path: str, data: bytes) -> Source:
    """Decide a file's format, and decode it in the encoding that goes with that format."""
    if is_workbook(data):
        return Source("workbook", data, "")
    western = decode(data, "latin-1").text
    if _TOURNAMENT.search(western):
        return Source("tournament", data, decode(data).text)
    if _is_gcg(western):
        return Source("gcg", data, western)
    foreign = _foreign_results_format(path, western)
    if foreign and not _BALTIC_LETTERS.search(western):
        return Source(foreign, data, western)
    text = decode(data).text
    return Source(foreign or text_format(text), data, text)


def text_format(text: str) -> Format:
    """Decide whether a text is one of our own files, or a sheet."""
    from .log.reader import is_wholly_a_log

    if _OWN_CSV.match(text.lstrip()):
        return "own-csv"
    if _OWN_STANDINGS.match(text.lstrip()):
        return "own-standings"
    declares_format = re.search(r"(?i)(format|formatas|scoring|ra[sš]oma)\s*=", text)
    return "log" if declares_format and is_wholly_a_log(text) else "sheet"


def _is_gcg(text: str) -> bool:
    """Return whether a text has a line of GCG, and no `players` key to mark it as a log."""
    if ">" not in text and "#player" not in text and "#character" not in text:
        return False
    text = text.replace("\r", "\n")
    if re.search(r"(?im)^\W?(?:players|žaidėjai|zaidejai|þaidëjai)\s*=", text):
        return False
    return _GCG_LINE.search(text) is not None


def _foreign_results_format(path: str, text: str) -> Format | None:
    """Tell tsh and TOU by the file's extension, or else by its first lines."""
    if path.lower().endswith(".tou") or re.match(r"\s*\*M\d\d?\.\d", text):
        return "tou"
    if path.lower().endswith((".t", ".tsh")) or "#begin_file name=" in text:
        return "tsh"
    lines = [" ".join(line.split())[:500] for line in text[:20_000].splitlines()]
    opening = [line for line in lines if line and not line.startswith("#")][:5]
    return "tsh" if len(opening) > 1 and all(map(_TSH_LINE.match, opening)) else None


def is_cgp(line: str) -> bool:
    """Return whether a line is a position in CGP, whose rows have slashes between them."""
    return any(field.count("/") > 2 for field in line.split()[:2])


def is_typed_cgp(argument: str) -> bool:
    """Return whether an argument is a CGP line given in place of a file, and no mistyped path."""
    is_line = argument.count("/") > 2 and " " in argument.strip() and is_cgp(argument)
    return is_line and not re.search(r"^[./~]|\.[a-z]+$|\\", argument)
