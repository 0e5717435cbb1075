"""Expands each stem of a Hunspell dictionary to its sets of endings."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ....engine.findings import UnreadableError
from ....engine.sequences import common_start
from .affix_file import NO_FLAGS, Affix, Flags
from .dictionary import Dictionary, Stem

Endings = tuple[str, ...]
_MAX_FORMS = 1_000_000


class Forms(NamedTuple):
    """A trunk with each of its endings. The trunk's first `front` characters are a prefix."""

    trunk: str
    endings: Endings
    lemma: str
    front: int = 0


class _Condition:
    """The condition of an affix rule: a run of characters, dots and bracketed classes."""

    def __init__(self, text: str) -> None:
        parts = [] if text == "." else re.findall(r"\[[^]]*\]|.", text)
        self.tests = [
            ("", True) if part == "." else (part.strip("[^]"), part.startswith("[^"))
            for part in parts
        ]

    def holds(self, text: str) -> bool:
        pairs = zip(text, self.tests, strict=False)
        return len(text) >= len(self.tests) and all((c in s) != no for c, (s, no) in pairs)


class _Group(NamedTuple):
    """What some suffixed forms of a stem share, which decides the prefixes that they take."""

    stands_alone: bool
    cross: bool
    circumfix: bool | None  # None: there is no suffix
    prefix_flags: Flags


class Expander:
    """Applies a dictionary's affix rules to its stems.

    Suffixes look only at a stem's last letters, so stems that end alike are expanded once.
    """

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = d = dictionary
        affixes = [a for table in (d.prefixes, d.suffixes) for r in table.values() for a in r]
        self._conditions = {text: _Condition(text) for text in {a.condition for a in affixes}}
        self._prefix_flags = frozenset(d.prefixes)
        self._prefix_reach = max(
            (self._own_reach(a) for rules in d.prefixes.values() for a in rules), default=0
        )
        first = {flag: max(map(self._own_reach, r), default=0) for flag, r in d.suffixes.items()}
        self._reach = {
            flag: max((self._reach_through(a, first) for a in rules), default=0)
            for flag, rules in d.suffixes.items()
        }
        self._paradigms: dict[tuple[Flags, str, bool], list[tuple[_Group, str, Endings]]] = {}
        self._endings: dict[Endings, Endings] = {}

    def _own_reach(self, affix: Affix) -> int:
        """Return how many characters at the edge of a stem an affix strips or tests."""
        return max(len(affix.strip), len(self._conditions[affix.condition].tests))

    def _reach_through(self, affix: Affix, first: dict[str, int]) -> int:
        """Return how far into a stem a suffix reaches, with any second suffix that follows it."""
        second = max((first.get(flag, 0) for flag in affix.flags), default=0)
        return max(self._own_reach(affix), second - len(affix.add) + len(affix.strip))

    def forms(self, stem: Stem) -> Iterator[Forms]:
        """Yield every form of a stem, as trunks with their endings. Compounds are left out."""
        d = self.dictionary
        if d.only_in_compound in stem.flags:
            return
        lemma = stem.lemma or stem.text
        for group, trunk, endings in self._suffixed(stem.text, stem.flags):
            if group.stands_alone:
                yield Forms(trunk, endings, lemma)
            for flag in sorted((stem.flags & self._prefix_flags) | group.prefix_flags):
                for prefix in d.prefixes[flag]:
                    if self._goes_with(prefix, group):
                        yield from self._prefixed(prefix, trunk, endings, lemma)
        for flag in sorted(stem.flags & self._prefix_flags):  # suffixes that a prefix brings
            for prefix in d.prefixes[flag]:
                if prefix.flags and (more := prefix.flags.intersection(d.suffixes) - stem.flags):
                    for group, trunk, endings in self._suffixed(stem.text, more):
                        if self._goes_with(prefix, group):
                            yield from self._prefixed(prefix, trunk, endings, lemma)

    def _goes_with(self, prefix: Affix, group: _Group) -> bool:
        """Return whether a prefix may be added to the forms of a group."""
        d = self.dictionary
        if d.only_in_compound in prefix.flags:
            return False
        if group.circumfix is None:
            return d.need_affix not in prefix.flags
        if d.need_affix in prefix.flags and not group.stands_alone and not group.circumfix:
            return False
        return prefix.cross and group.cross and group.circumfix == (d.circumfix in prefix.flags)

    def _prefixed(self, prefix: Affix, trunk: str, endings: Endings, lemma: str) -> Iterator[Forms]:
        if len(trunk) < self._prefix_reach and endings != ("",):  # the endings decide
            for first in sorted({ending[:1] for ending in endings}):
                rest = tuple(ending[1:] for ending in endings if ending[:1] == first)
                yield from self._prefixed(prefix, trunk + first, rest, lemma)
        elif trunk.startswith(prefix.strip) and self._conditions[prefix.condition].holds(trunk):
            text = prefix.add + trunk[len(prefix.strip) :]
            yield Forms(text, endings, lemma, len(prefix.add))

    def _suffixed(self, text: str, flags: Flags) -> Iterator[tuple[_Group, str, Endings]]:
        """Yield each group of a stem's bare and suffixed forms, with its trunk and endings."""
        d = self.dictionary
        active = frozenset(flag for flag in flags if flag in self._reach or flag == d.need_affix)
        cut = max(0, len(text) - max((self._reach.get(flag, 0) for flag in active), default=0))
        key = (active, text[cut:], cut == 0)
        if key not in self._paradigms:
            self._paradigms[key] = self._paradigm(*key)
        for group, common, endings in self._paradigms[key]:
            yield group, text[:cut] + common, endings

    def _paradigm(self, flags: Flags, tail: str, whole: bool) -> list[tuple[_Group, str, Endings]]:
        """Apply up to two suffixes to a stem's tail. Return each group, common start and endings.

        `whole` says that the tail is the whole stem.
        """
        d = self.dictionary
        groups: dict[_Group, set[str]] = defaultdict(set)
        groups[_Group(d.need_affix not in flags, True, None, NO_FLAGS)].add(tail)
        count = 0
        for first, once in self._apply(flags, tail, whole):
            chains = [(first, once, d.need_affix in first.flags)]
            chains += [(s, twice, False) for s, twice in self._apply(first.flags, once, whole)]
            if (count := count + len(chains)) > _MAX_FORMS:
                raise UnreadableError("limit/words")
            for last, form, unfinished in chains:
                carried = first.flags | last.flags
                circumfix = d.circumfix in carried
                alone = not (unfinished or circumfix)
                cross = first.cross and last.cross
                groups[_Group(alone, cross, circumfix, carried & self._prefix_flags)].add(form)
        paradigm = []
        for group, forms in groups.items():
            common = common_start(list(forms))
            endings = tuple(sorted(form[len(common) :] for form in forms))
            paradigm.append((group, common, self._endings.setdefault(endings, endings)))
        return paradigm

    def _apply(self, flags: Flags, text: str, whole: bool) -> Iterator[tuple[Affix, str]]:
        """Yield each suffix of these flags that fits the text, with the form that it makes."""
        d = self.dictionary
        for flag in sorted(flags):
            for suffix in d.suffixes.get(flag, ()):
                kept = len(text) - len(suffix.strip)
                condition = self._conditions[suffix.condition]
                if (
                    text.endswith(suffix.strip)
                    and (kept or not whole or d.full_strip)
                    and d.only_in_compound not in suffix.flags
                    and condition.holds(text[max(0, len(text) - len(condition.tests)) :])
                ):
                    yield suffix, text[:kept] + suffix.add
