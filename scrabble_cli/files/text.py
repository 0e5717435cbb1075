"""The one decoding layer: logs, boards, GCG, word lists and word streams all pass through here."""

import codecs
import io
import re
import sys
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, cast

from ..engine.findings import UnreadableError
from .kinds import document_kind

BALTIC = "cp1257"
MAX_FILE = 4 * 1024 * 1024
"""The size limit of a game, board or edition file, and of one line in a stream."""

_BOMS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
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
"""Putting combining marks in order takes time by the square of their number."""
_CHUNK = 1 << 16


class Decoded(NamedTuple):
    """Text with what it takes to write it back as it was."""

    text: str
    encoding: str = "utf-8"
    bom: bytes = b""

    def encode(self, text: str) -> bytes:
        try:
            data = self.bom + text.encode(self.encoding)
            if decode(data).text == text:
                return data
        except (UnicodeEncodeError, UnreadableError):
            pass
        return text.encode()  # a letter is never saved as "?", which means a blank


def open_input(path: str) -> io.BufferedReader:
    """A file, or standard input for `-`."""
    try:
        if path == "-":
            if sys.stdin is None:
                raise UnreadableError("file/no-input")
            return cast(io.BufferedReader, sys.stdin.buffer)
        return open(path, "rb")
    except OSError as error:
        raise file_error(error, path) from None


def file_error(error: OSError, path: str) -> UnreadableError:
    keys = {
        FileNotFoundError: "file/missing",
        IsADirectoryError: "file/folder",
        PermissionError: "file/forbidden",
    }
    key = keys.get(type(error), "file/other")
    return UnreadableError(key, cause=error.strerror or str(error)).located(path)


def read_bytes(path: str) -> bytes:
    """A whole small file."""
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


def decode(data: bytes, legacy: str = BALTIC, *, mixed: bool = False) -> Decoded:
    """Decode by the byte order mark, else as UTF-8, else as `legacy`.

    Lines in UTF-8 beside lines that are not are an error, unless `mixed` reads each on its own.
    """
    if kind := document_kind(data):
        raise UnreadableError("file/document", kind=kind)
    bom, encoding = next((pair for pair in _BOMS if data.startswith(pair[0])), (b"", "utf-8"))
    body = data[len(bom) :]
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(split_lines(body[: error.start].decode(encoding) + "."))
        if bom:
            raise UnreadableError("encoding/broken", encoding=encoding).located(line=line) from None
        text, encoding = _decode_legacy(body, legacy, line, mixed), legacy
    _refuse_binary(text)
    return Decoded(text, encoding, bom)


def _decode_legacy(data: bytes, legacy: str, first_bad: int, mixed: bool) -> str:
    lines = []
    for raw in data.splitlines(keepends=True):
        try:
            lines.append(raw.decode())
        except UnicodeDecodeError:
            try:
                lines.append(raw.decode(legacy))
            except UnicodeDecodeError:
                _refuse_binary(data.decode("latin-1"))
                raise UnreadableError("encoding/unknown").located(line=len(lines) + 1) from None
        else:
            if not (mixed or raw.isascii()):
                if _reads_as_letters(lines[-1]):
                    raise UnreadableError("encoding/mixed").located(line=first_bad)
                lines[-1] = raw.decode(legacy, "replace")
    return "".join(lines)


def _reads_as_letters(line: str) -> bool:
    """Real UTF-8, rather than a pair of legacy letters that happens to be valid UTF-8."""
    return all(char < "\u0180" or "\u0300" <= char < "\u0500" or char >= "\u2000" for char in line)


def _refuse_binary(text: str) -> None:
    if "\0" in text:
        wide = 3 * text.count("\0") > len(text) and "\0\0\0" not in text
        raise UnreadableError("encoding/utf-16" if wide else "encoding/binary")


def split_lines(text: str) -> list[str]:
    """Lines with their ends. Unlike `str.splitlines`, this numbers them as an editor does."""
    return io.StringIO(text, newline="").readlines()


def tidy(text: str, *, compose: bool = True) -> str:
    """Composed letters, with no colour codes, invisible characters or control characters."""
    if not text.replace("\n", "").replace("\r", "").isprintable():
        text = re.sub("\x1b\\[[0-9;]*m", "", text).translate(_UNPRINTABLE)
    if not text.isascii():
        text = _PILE_OF_MARKS.sub("\ufffd", text)
    return unicodedata.normalize("NFC", text) if compose else text


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def stream_text(
    stream: io.BufferedReader, legacy: str = BALTIC, *, whole_lines: bool = True
) -> Iterator[str]:
    """Decode a stream of any length in constant memory, as soon as each piece arrives.

    Pieces end at a line's end, or at any white space unless `whole_lines`.
    """
    data = stream.read1(_CHUNK)
    if len(data) < 4 and any(bom.startswith(data) for bom, _ in _BOMS):
        data += stream.read(4 - len(data))
    bom, encoding = next((pair for pair in _BOMS if data.startswith(pair[0])), (b"", ""))
    # Without a mark, bytes pass through as Latin-1 until a whole piece can be judged.
    decoder = codecs.getincrementaldecoder(encoding or "latin-1")()
    ends = "\n\r" if whole_lines else "\n\r \t"
    data, rest, after_return = data[len(bom) :] or stream.read1(_CHUNK), "", False
    while True:
        try:
            rest += decoder.decode(data, final=not data)
        except UnicodeDecodeError:
            raise UnreadableError("encoding/broken", encoding=encoding) from None
        if after_return and rest:
            rest, after_return = rest.removeprefix("\n"), False
        cut = max(map(rest.rfind, ends)) + 1 if data else len(rest)
        piece, rest = rest[:cut], rest[cut:]
        if len(rest) > MAX_FILE:
            raise UnreadableError("limit/line")
        if piece:
            after_return = piece.endswith("\r") and not rest
            yield piece if bom else _decode_piece(piece.encode("latin-1"), legacy)
        if not data:
            return
        data = stream.read1(_CHUNK)


def _decode_piece(data: bytes, legacy: str) -> str:
    try:
        return decode(data, legacy, mixed=True).text
    except UnreadableError as error:
        raise UnreadableError(error.finding.at(None)) from None


def stream_lines(stream: io.BufferedReader, legacy: str = BALTIC) -> Iterator[tuple[int, str]]:
    """The numbered lines of a stream that are not empty."""
    number = 0
    for piece in stream_text(stream, legacy):
        for line in split_lines(tidy(piece)):
            number += 1
            if line := line.strip():
                yield number, line


def without_number(line: str) -> str:
    """A line without the `1.` or `1)` that numbers it. The start of a date is no such number."""
    if not line[:1].isdigit() or re.match(r"[0-9]+\. ?[0-9]+\. ?[0-9]", line):
        return line
    return re.sub(r"^[0-9]+[.)]\s*(?=\S)", "", line)
