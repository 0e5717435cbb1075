"""Reads a Hunspell dictionary: the stems of its `.dic`, with the rules of its `.aff`."""

import functools
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from .affix_file import NO_FLAGS, Affix, AffixFile, Flags, read_lines

_COMPOUNDING = (
    "COMPOUNDFLAG",
    "COMPOUNDBEGIN",
    "COMPOUNDFIRST",
    "COMPOUNDMIDDLE",
    "COMPOUNDEND",
    "COMPOUNDLAST",
    "COMPOUNDRULE",
    "ONLYINCOMPOUND",
)
_NOT_EXPANDED = dict.fromkeys(_COMPOUNDING, "compounding") | {"COMPLEXPREFIXES": "COMPLEXPREFIXES"}
_DESCRIPTION = re.compile(rb"\t| (?=\S\S:)")
_SLASH = re.compile(rb"(?<=[^\\])/")


class Stem(NamedTuple):
    """One entry of a `.dic`. `part_of_speech` and `lemma` come from its `po:` and `st:` tags."""

    text: str
    flags: Flags = NO_FLAGS
    part_of_speech: str = ""
    lemma: str = ""


class Dictionary(NamedTuple):
    """The stems of a Hunspell dictionary, with its affix rules by flag and its special flags."""

    stems: list[Stem]
    prefixes: dict[str, list[Affix]]
    suffixes: dict[str, list[Affix]]
    need_affix: str | None = None
    circumfix: str | None = None
    forbidden: str | None = None
    only_in_compound: str | None = None
    full_strip: bool = False
    unexpanded: tuple[str, ...] = ()
    """These features of the dictionary are not expanded, so their words are left out."""
    forbidden_rare: str | None = None
    """This is the flag of `WARN`, if `FORBIDWARN` makes its words errors."""
    input_conversion: tuple[tuple[str, str], ...] = ()
    output_conversion: tuple[tuple[str, str], ...] = ()
    ignored: str = ""

    def forbids(self, stem: Stem) -> bool:
        return self.forbidden in stem.flags or self.forbidden_rare in stem.flags


def affix_path(dic_path: str) -> str:
    return os.path.splitext(dic_path)[0] + (".AFF" if dic_path.endswith(".DIC") else ".aff")


def read_dictionary(dic_path: str) -> Dictionary:
    lines = read_lines(dic_path)
    aff = AffixFile(affix_path(dic_path), lines)
    return Dictionary(
        prefixes=aff.affixes("PFX"),
        suffixes=aff.affixes("SFX"),
        stems=list(_stems(lines, aff)),
        need_affix=aff.flag("NEEDAFFIX") or aff.flag("PSEUDOROOT"),
        circumfix=aff.flag("CIRCUMFIX"),
        forbidden=aff.flag("FORBIDDENWORD"),
        only_in_compound=aff.flag("ONLYINCOMPOUND"),
        full_strip=aff.has("FULLSTRIP"),
        unexpanded=tuple(sorted({name for key, name in _NOT_EXPANDED.items() if aff.has(key)})),
        forbidden_rare=aff.flag("WARN") if aff.has("FORBIDWARN") else None,
        input_conversion=aff.pairs("ICONV"),
        output_conversion=aff.pairs("OCONV"),
        ignored=aff.ignored,
    )


def _stems(lines: list[bytes], aff: AffixFile) -> Iterator[Stem]:
    """Yield the entries of a `.dic`, skipping the count on its first line and any comments.

    A line that starts with a tab, a space or `#` is a comment.
    """
    flags_of = functools.cache(aff.flags)

    @functools.lru_cache(maxsize=4096)
    def described(description: bytes) -> tuple[str, str]:
        tags = aff.tags(description)
        return _tag(tags, "po:"), _tag(tags, "st:")

    counted = bool(lines) and re.match(rb"\s*\d", lines[0]) is not None
    for line in lines[counted:]:
        if line[:1] in (b"", b"\t", b" ", b"#"):
            continue
        entry, description = _parted(_DESCRIPTION, line)
        word, flags = _parted(_SLASH, entry.rstrip())
        if text := aff.word(word).replace("\\/", "/").strip():
            yield Stem(text, flags_of(flags), *described(description))


def _parted(separator: re.Pattern[bytes], text: bytes) -> tuple[bytes, bytes]:
    """Split at the first separator. The second part is empty if there is none."""
    before, *after = separator.split(text, maxsplit=1)
    return before, b"".join(after)


def _tag(tags: list[str], name: str) -> str:
    values = (tag.removeprefix(name) for tag in tags if tag.startswith(name))
    return min(filter(None, values), default="")
