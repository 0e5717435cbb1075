"""Reads and writes the lexicon file: a versioned header, then named sections.

The sections are memory-mapped and used in place. Each has a checksum, which is verified when the
section is fetched. `docs/lexicons.md` has the layout.
"""

import mmap
import struct
import zlib

from ..engine.findings import UnreadableError
from ..files.text import file_error

MAGIC = b"SCRBLEX\n"
FORMAT = 1
_HEADER = struct.Struct("<8sII")
_SECTION = struct.Struct("<8sIII")


def pack(sections: dict[str, bytes]) -> bytes:
    """Return the bytes of a file that holds these sections, each aligned to 8 bytes."""
    table, body = b"", b""
    start = _HEADER.size + _SECTION.size * len(sections)
    for name, data in sections.items():
        body += bytes(-(start + len(body)) % 8)
        table += _SECTION.pack(name.encode(), start + len(body), len(data), zlib.crc32(data))
        body += data
    return _HEADER.pack(MAGIC, FORMAT, len(sections)) + table + body


class Container:
    """The named sections of one lexicon file. `source` names the file in errors."""

    def __init__(self, data: bytes | mmap.mmap, source: str) -> None:
        self.source = source
        self.data = memoryview(data)
        self._sections = {}
        try:
            magic, version, count = _HEADER.unpack_from(data)
            if magic == MAGIC and version > FORMAT:
                raise UnreadableError("newer-format", version=version).located(source)
            for index in range(count):
                name, *place = _SECTION.unpack_from(data, _HEADER.size + index * _SECTION.size)
                self._sections[name.rstrip(b"\0")] = place
        except struct.error:
            raise self.damaged() from None
        cut_short = any(start + size > len(data) for start, size, _ in self._sections.values())
        if (magic, version) != (MAGIC, FORMAT) or cut_short:
            raise self.damaged()

    @classmethod
    def open(cls, path: str) -> "Container":
        """Memory-map a lexicon file. Raise UnreadableError if it is unreadable or damaged."""
        try:
            with open(path, "rb") as file:
                return cls(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), path)
        except OSError as error:
            raise file_error(error, path) from None
        except ValueError:  # an empty file cannot be mapped
            return cls(b"", path)

    def damaged(self) -> UnreadableError:
        """Return the error that says this file is damaged, for the caller to raise."""
        return UnreadableError("lexicon/damaged").located(self.source)

    def has(self, name: str) -> bool:
        return name.encode() in self._sections

    def section(self, name: str) -> memoryview:
        """Return a section's bytes. Raise UnreadableError if it is missing or damaged."""
        start, size, checksum = self._sections.get(name.encode(), (0, 0, -1))
        data = self.data[start : start + size]
        if zlib.crc32(data) != checksum:
            raise self.damaged()
        return data
