"""Reads a plain or gzipped word list into entries: each line's word, and the text after it."""

import contextlib
import gzip
import io
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import cast

from ...engine.findings import UnreadableError
from ...files.text import open_input, stream_text, tidy
from . import scrabble3d

MAX_LIST = 1 << 30
MAX_LINES = 50_000_000
_HEAD = 1 << 16
_MANY_WORDS = 20
_MARKS = "#$+*!^~%&@°§¢†‡"
"""Lists put these after a word to flag it as new, or as found in only one dictionary.

A full stop is not among them, since it marks an abbreviation.
"""
_ENTRY = re.compile(
    r"""
    \n(?!"?sep=[^\w\n]"?(?:\n|\Z))  # Skip a spreadsheet's note of its separator.
    [^\S\n]*+ ,*+
    (?: "?\d[\d.]*+[):]?"?(?:[^\S\n]|[,;])++ | \d++[.)] )*+  # Skip a rank or a frequency.
    "?([^\s,;"=\#][^\s,;"=]*)
    ([^\n]*)
    """,
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]{2,}")


@contextlib.contextmanager
def _unpacked(path: str) -> Iterator[io.BufferedReader]:
    """Open a file for reading as bytes, and decompress it if it is gzipped."""
    with open_input(path) as file:
        zipped = file.peek(2).startswith(b"\x1f\x8b")
        try:
            yield cast(io.BufferedReader, gzip.GzipFile(fileobj=file)) if zipped else file
        except (OSError, EOFError, zlib.error) as error:
            raise UnreadableError("file/other", cause=str(error)).located(path) from None


def _head(path: str) -> str:
    """Return the ASCII characters at the start of a file, which are alike in every encoding."""
    with _unpacked(path) as stream:
        return stream.read(_HEAD).replace(b"\0", b"").decode("ascii", "ignore").replace("\r", "\n")


def is_scrabble3d(path: str) -> bool:
    return scrabble3d.is_sectioned(_head(path))


def _check_size(path: str) -> None:
    """Refuse a list with too many bytes or lines.

    This is done first, since counting lines is a hundred times faster than parsing them.
    """
    lines = 0
    with _unpacked(path) as stream:
        while chunk := stream.read(1 << 20):
            lines += max(chunk.count(end) if end in chunk else 0 for end in (b"\n", b"\r"))
            if stream.tell() > MAX_LIST:
                raise UnreadableError("limit/list")
            if lines > MAX_LINES:
                raise UnreadableError("limit/words")


def read_entries(path: str, code_page: str, ignored: Counter[str]) -> Iterator[tuple[str, str]]:
    """Yield each word with the rest of its line.

    `ignored` is updated with counts of the marks and extra words to tell the user about.
    """
    _check_size(path)
    if sectioned := is_scrabble3d(path):
        scrabble3d.refuse_encrypted(_head(path))
    with _unpacked(path) as stream:
        pieces = (tidy(piece).replace("\r", "\n") for piece in stream_text(stream, code_page))
        yield from scrabble3d.entries(pieces) if sectioned else _plain_entries(pieces, ignored)


def _plain_entries(pieces: Iterable[str], ignored: Counter[str]) -> Iterator[tuple[str, str]]:
    """Yield the entries of a list with a word on each line, without any marks after the words."""
    lines = further = 0
    for piece in pieces:
        found = _ENTRY.findall("\n" + piece)
        lines += len(found)
        for entry, rest in found:
            word = entry.removesuffix(":").rstrip(_MARKS)
            if word != entry and entry[len(word)] in _MARKS:
                ignored["marks"] += 1
            if rest:
                further += _further_words(word, rest)
            yield word or entry, rest.lstrip().removeprefix("=")
    if further and further >= min(lines, _MANY_WORDS):
        ignored["further-words"] = further


def _further_words(word: str, rest: str) -> int:
    """Count the words after a line's first, unless `=` or a change of case shows a definition."""
    if rest.lstrip().startswith("=") or (word.isupper() and not rest.replace("ß", "").isupper()):
        return 0
    return len(_WORD.findall(rest))
