"""Decodes all text: logs, boards, GCG, word lists and word streams pass through here."""

import codecs
import io
import itertools
import math
import re
import sys
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, cast

from ..engine.findings import UnreadableError
from .kinds import document_kind

BALTIC = "cp1257"
MAX_FILE = 4 * 1024 * 1024
"""A game, board or edition file may have this many bytes, and so may one line in a stream."""

_WIDE_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LITHUANIAN_IN_UTF_8 = re.compile(rb"[\xc4\xc5][\x80-\xbf]")
"""This matches the bytes of a Lithuanian letter in UTF-8, to detect a file of mixed encodings.

Read as Windows-1257, such a Š would be an Å and a space, so Å would be taken for a player.
"""
_CONTROLS = [
    *range(9),
    11,
    12,
    *range(14, 32),
    *range(127, 160),
    *range(0xDC80, 0xDD00),
    0xFFFE,
    0xFFFF,
]
_UNPRINTABLE = dict.fromkeys(_CONTROLS, "\ufffd") | dict.fromkeys(
    map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a\f"), ""
)
_PILE_OF_MARKS = re.compile(r"[^\x00-\x7f\w\s\u2500-\u25ff·…–—]{64,}")
"""This matches a long run of combining marks, which would take quadratic time to normalise."""
_CHUNK = 1 << 16


class Decoded(NamedTuple):
    """A file's text, with the encoding and the byte order mark that it was saved with."""

    text: str
    encoding: str = "utf-8"
    has_mark: bool = False

    def encode(self, text: str) -> bytes:
        """Encode a new text as the old one was, or in UTF-8 if that would not read back."""
        data = ("\ufeff" * self.has_mark + text).encode(self.encoding, "replace")
        # A missing letter is never saved as "?", which means a blank.
        return data if decode(data).text == text else text.encode()


def open_input(path: str) -> io.BufferedReader:
    """Open a file for reading bytes, or return standard input for `-`."""
    try:
        if path == "-":
            if sys.stdin is None:
                raise UnreadableError("file/no-input")
            return cast(io.BufferedReader, sys.stdin.buffer)
        return open(path, "rb")
    except OSError as error:
        raise file_error(error, path) from None


def file_error(error: OSError, path: str) -> UnreadableError:
    """Return the error to show the user for a failure to read a file."""
    keys = {
        FileNotFoundError: "file/missing",
        IsADirectoryError: "file/folder",
        PermissionError: "file/forbidden",
    }
    key = keys.get(type(error), "file/other")
    return UnreadableError(key, cause=error.strerror or str(error)).located(path)


def read_bytes(path: str) -> bytes:
    """Return the whole of a file, and refuse one that is larger than `MAX_FILE`."""
    stream = open_input(path)
    try:
        data = stream.read(_CHUNK)
        if len(data) == _CHUNK:
            data += stream.read(MAX_FILE + 1 - _CHUNK)
    except OSError as error:
        raise file_error(error, path) from None
    finally:
        if path != "-":
            stream.close()
    if len(data) > MAX_FILE:
        raise UnreadableError("limit/file").located(path)
    return data


def decode(data: bytes, code_page: str = BALTIC) -> Decoded:
    """Decode UTF-8, UTF-16 with a byte order mark, or a format's one code page."""
    from charset_normalizer import from_bytes

    if kind := document_kind(data):
        raise UnreadableError("file/document", kind=kind)
    candidates = ["utf_8", "utf_16", code_page]
    matches = from_bytes(data, cp_isolation=candidates, threshold=math.inf)
    # The library's own ranking can prefer a code page for a few Cyrillic or Polish words in UTF-8.
    match = min(matches, key=lambda match: not match.encoding.startswith("utf"), default=None)
    if match is None or "\0" in str(match):
        raise UnreadableError("encoding/unknown")
    if match.encoding == BALTIC and _LITHUANIAN_IN_UTF_8.search(data):
        raise UnreadableError("encoding/mixed")
    return Decoded(str(match), _WIDE_ENCODINGS.get(data[:2], match.encoding), match.bom)


def split_lines(text: str) -> list[str]:
    """Split text into lines with their ends, as an editor does and `str.splitlines` does not."""
    return io.StringIO(text, newline="").readlines()


def tidy(text: str, *, compose: bool = True) -> str:
    """Return text with its letters composed, and without colour codes or invisible characters.

    Control characters, and any very long run of combining marks, become U+FFFD.
    """
    if not text.replace("\n", "").replace("\r", "").isprintable():
        text = re.sub("\x1b\\[[0-9;]*m", "", text).translate(_UNPRINTABLE)
    if not text.isascii():
        text = _PILE_OF_MARKS.sub("\ufffd", text)
    return unicodedata.normalize("NFC", text) if compose else text


def one_line(text: str) -> str:
    """Return text tidied, trimmed, and with each run of white space as one space."""
    return " ".join(tidy(text).split())


def stream_text(
    stream: io.BufferedReader, code_page: str = BALTIC, *, whole_lines: bool = True
) -> Iterator[str]:
    """Decode a stream of any length in constant memory, as soon as each piece arrives.

    Pieces end at a line's end, or at any white space unless `whole_lines`.
    """
    ends = b"\n\r" if whole_lines else b"\n\r \t"
    rest, after_return = b"", False
    for chunk in _chunks(stream):
        rest += chunk.removeprefix(b"\n") if after_return else chunk
        cut = max(map(rest.rfind, ends)) + 1
        piece, rest = rest[:cut], rest[cut:]
        if len(rest) > MAX_FILE:
            raise UnreadableError("limit/line")
        after_return = chunk.endswith(b"\r")
        if piece:
            yield decode(piece, code_page).text
    if rest:
        yield decode(rest, code_page).text


def _chunks(stream: io.BufferedReader) -> Iterator[bytes]:
    """Return a stream's bytes as they arrive, with UTF-16 as UTF-8 so that any space can cut it."""
    first = stream.read1(_CHUNK)
    if first in (b"\xff", b"\xfe"):
        first += stream.read(1)
    chunks = itertools.chain([first], iter(lambda: stream.read1(_CHUNK), b"") if first else [])
    if first[:2] in _WIDE_ENCODINGS:
        return map(str.encode, codecs.iterdecode(chunks, "utf-16", "replace"))
    return chunks


def stream_lines(stream: io.BufferedReader, code_page: str = BALTIC) -> Iterator[tuple[int, str]]:
    """Yield the number and the stripped text of each line of a stream that is not blank."""
    number = 0
    for piece in stream_text(stream, code_page):
        for line in split_lines(tidy(piece)):
            number += 1
            if line := line.strip():
                yield number, line


def without_number(line: str) -> str:
    """Return a line without the `1.` or `1)` that numbers it. The start of a date is kept."""
    if not line[:1].isdigit() or re.match(r"[0-9]+\. ?[0-9]+\. ?[0-9]", line):
        return line
    return re.sub(r"^[0-9]+[.)]\s*(?=\S)", "", line)
