"""Reads a Hunspell `.aff` file as Hunspell does: as bytes, since a flag need not be a letter.

Only the parts that decide whether a word is accepted are used. Tables for suggestions, such as
`REP`, are ignored.
"""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from ....engine.findings import UnreadableError
from ....files.text import decode, file_error

Flags = frozenset[str]
NO_FLAGS: Flags = frozenset()
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_NUMBER = re.compile(rb"\s*0*(\d{1,9})")


class Affix(NamedTuple):
    """A prefix or suffix rule, which removes `strip` from a stem and puts `add` in its place.

    `condition` is a pattern that the stem's start or end must match. `flags` are those of the
    affixed form, and `cross` allows a prefix and a suffix to be used together.
    """

    strip: str
    add: str
    condition: str = "."
    flags: Flags = NO_FLAGS
    cross: bool = True


class _Line(NamedTuple):
    number: int
    fields: list[bytes]
    """These are the fields after the line's keyword."""


def read_lines(path: str) -> list[bytes]:
    """Return a file's lines as bytes, without a UTF-8 byte order mark. Refuse UTF-16."""
    try:
        with open(path, "rb") as file:
            data = file.read()
    except OSError as error:
        raise file_error(error, path) from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UnreadableError("lexicon/hunspell", cause="UTF-16").located(path)
    return data.removeprefix(codecs.BOM_UTF8).splitlines()


def leading_number(field: bytes) -> int:
    """Return the number at the start of a field, or 0 if there is none, as C's `atoi` does."""
    return int(match[1]) if (match := _NUMBER.match(field)) else 0


def _likely_encoding(lines: list[bytes]) -> str:
    """Return UTF-8 if the lines are in it, or else Latin-1, which is Hunspell's default."""
    return decode(b"\n".join(lines), "latin-1").encoding


class AffixFile:
    """The rules of an `.aff` file.

    If the file names no encoding, one is guessed from its own lines and its dictionary's `stems`.
    """

    def __init__(self, path: str, stems: list[bytes]) -> None:
        self._path = path
        self._lines: dict[str, list[_Line]] = {}
        lines = read_lines(path)
        for number, line in enumerate(lines, 1):
            if fields := line.split():
                keyword = fields[0].decode("latin-1")
                self._lines.setdefault(keyword, []).append(_Line(number, fields[1:]))
        self._encoding = self._declared_encoding() or _likely_encoding(lines + stems)
        self._flag_kind = self._value("FLAG")
        self._flag_aliases = [frozenset(self._split(row[0])) for row in self._table("AF", 1)]
        self._tag_aliases = self._table("AM", 0)
        self.ignored = self.text(self._value("IGNORE"))
        self._without_ignored = dict.fromkeys(map(ord, self.ignored))

    def _fault(self, keyword: str, line: _Line) -> UnreadableError:
        """Return an error that quotes a malformed line and says where it is."""
        shown = b" ".join(line.fields).decode(errors="replace")[:60]
        error = UnreadableError("lexicon/hunspell", cause=repr(f"{keyword} {shown}".strip()))
        error.located(self._path, line.number)
        return error

    def _declared_encoding(self) -> str | None:
        if not (name := self._value("SET").decode("latin-1").lower()):
            return None
        encoding = _ENCODINGS.get(name, name)
        try:
            b"\xff".decode(encoding, "replace")
        except (LookupError, ValueError):
            raise self._fault("SET", self._lines["SET"][0]) from None
        return encoding

    def has(self, keyword: str) -> bool:
        return keyword in self._lines

    def _value(self, keyword: str) -> bytes:
        """Return the first field that follows a keyword, or empty bytes if there is none."""
        return next((line.fields[0] for line in self._lines.get(keyword, ()) if line.fields), b"")

    def _table(self, keyword: str, width: int) -> list[list[bytes]]:
        """Return a table's rows, without the line that counts them. Each needs `width` fields."""
        rows = self._lines.get(keyword, [])[1:]
        for row in rows:
            if len(row.fields) < width:
                raise self._fault(keyword, row)
        return [row.fields for row in rows]

    def text(self, field: bytes) -> str:
        return field.decode(self._encoding, "replace")

    def word(self, field: bytes) -> str:
        """Decode a stem or an affix, and drop the characters that `IGNORE` names."""
        text = self.text(field)
        return text.translate(self._without_ignored) if self.ignored else text

    def _split(self, field: bytes) -> list[str]:
        """Split a field into flags, in the notation that `FLAG` declares."""
        if self._flag_kind == b"num":
            return [str(leading_number(part)) for part in field.split(b",") if part]
        if self._flag_kind == b"UTF-8":
            return list(field.decode(errors="surrogateescape"))
        text = field.decode("latin-1")
        return re.findall("..", text) if self._flag_kind == b"long" else list(text)

    def flag(self, keyword: str) -> str | None:
        """Return the flag that a keyword such as `NEEDAFFIX` declares, or None."""
        return next(iter(self._split(self._value(keyword))), None)

    def flags(self, field: bytes) -> Flags:
        """Parse the flags after the slash of a stem or an affix, resolving any `AF` alias."""
        if not self._flag_aliases:
            return frozenset(self._split(field))
        number = leading_number(field)
        return self._flag_aliases[number - 1] if 0 < number <= len(self._flag_aliases) else NO_FLAGS

    def tags(self, description: bytes) -> list[str]:
        """Return a description's tags, such as `po:noun`, with any `AM` aliases written out."""
        tags = []
        for field in description.split():
            number = leading_number(field) if field.isdigit() else 0
            tags += (
                self._tag_aliases[number - 1] if 0 < number <= len(self._tag_aliases) else [field]
            )
        return [self.text(tag) for tag in tags]

    def pairs(self, keyword: str) -> tuple[tuple[str, str], ...]:
        """Return the rows of a two-column table, such as `ICONV`, as text."""
        return tuple((self.text(row[0]), self.text(row[1])) for row in self._table(keyword, 2))

    def affixes(self, keyword: str) -> dict[str, list[Affix]]:
        """Return the `PFX` or `SFX` rules by flag. One flag may have several blocks of rules."""
        table: dict[str, list[Affix]] = {}
        lines = iter(self._lines.get(keyword, ()))
        for header in lines:
            fields = header.fields
            if len(fields) < 3 or not fields[2][:1].isdigit() or not self._split(fields[0]):
                raise self._fault(keyword, header)
            flag = self._split(fields[0])[0]
            table.setdefault(flag, []).extend(self._block(keyword, flag, header, lines))
        return table

    def _block(
        self, keyword: str, flag: str, header: _Line, lines: Iterator[_Line]
    ) -> Iterator[Affix]:
        """Yield the rules of one block, taking as many lines as its header announces."""
        cross = header.fields[1].startswith(b"Y")
        for _ in range(leading_number(header.fields[2])):
            line = next(lines, None)
            if line is None or len(line.fields) < 3 or self._split(line.fields[0])[:1] != [flag]:
                raise self._fault(keyword, line or header)
            strip, addition, condition = [*line.fields, b"."][1:4]
            add, _slash, flags = addition.partition(b"/")
            yield Affix(
                "" if strip == b"0" else self.text(strip),
                "" if add == b"0" else self.word(add),
                self.text(condition),
                self.flags(flags),
                cross,
            )
