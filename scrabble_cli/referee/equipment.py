"""Chooses the edition and lexicon: by an option, else by the file, else by the environment."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..engine.edition import Edition
from ..engine.events import Header
from ..engine.findings import Finding, UnreadableError, finding
from ..formats.edition import DEFAULT_EDITION, edition_codes, load_edition

if TYPE_CHECKING:
    from ..lexicon.build.builder import ProgressBar
    from ..lexicon.lexicon import Lexicon


class Equipment:
    """Finds each game its edition and lexicon. A lexicon is opened once, however many use it."""

    def __init__(
        self,
        edition: str | None = None,
        lexicon: str | None = None,
        progress: "ProgressBar | None" = None,
        on_compiled: "Callable[[Lexicon], None] | None" = None,
    ) -> None:
        self.edition_option, self.lexicon_option = edition, lexicon
        self._progress, self._on_compiled = progress, on_compiled
        self._opened: dict[tuple[object, ...], Lexicon] = {}
        self._built_for: dict[str, str | None] = {}
        self._chosen: Lexicon | None = None

    def with_lexicon(self, lexicon: "Lexicon") -> "Equipment":
        """Return new equipment in which this lexicon outranks any other."""
        equipment = Equipment(self.edition_option)
        equipment._chosen = lexicon
        return equipment

    @property
    def edition_name(self) -> str:
        """Return the edition for a file that names none. The lexicon option may imply one."""
        chosen = self.edition_option or self._implied() or os.environ.get("SCRABBLE_EDITION")
        return chosen or DEFAULT_EDITION

    def _implied(self) -> str | None:
        code = self.edition_of(self.lexicon_option) if self.lexicon_option else None
        return code if code and code in edition_codes() else None

    def edition(self) -> Edition:
        return load_edition(self.edition_name)

    def _open(self, name: str, edition: Edition, folder: str = "") -> "Lexicon":
        from ..lexicon.library import open_lexicon, parts_of

        if all(map(self.edition_of, parts_of(name, folder))):
            folder = ""  # an installed lexicon is the same from every folder
        key = (name, folder, edition.code, edition.spelling_key)
        if key not in self._opened:
            self._opened[key] = open_lexicon(
                name, edition, folder, self._progress, self._on_compiled
            )
        return self._opened[key]

    def edition_of(self, name: str) -> str | None:
        """Return the edition that a lexicon was built for, or None if it is not installed."""
        from ..lexicon import library

        if name not in self._built_for:
            self._built_for[name] = library.edition_of(name)
        return self._built_for[name]

    def require_lexicon(self, name: str, edition: Edition, folder: str) -> None:
        """Raise UnreadableError unless the named lexicon can be opened."""
        self._open(name, edition, folder)

    def _is_at_hand(self, name: str, folder: str, transcript: bool) -> bool:
        """Return whether each part of a lexicon's name is installed, or is a file in `folder`.

        A transcript may name an installed lexicon, but never a file.
        """
        from ..lexicon.library import parts_of

        return all(
            self.edition_of(part) is not None
            or (not transcript and os.path.exists(os.path.join(folder, part)))
            for part in parts_of(name, folder)
        )

    def _default(self, edition: Edition) -> "Lexicon | None":
        """Return an edition's default lexicon, or None if it has none.

        SCRABBLE_LEXICON comes first, but only for the edition that it was built for or, if it is
        not an installed lexicon, for the default edition. Next come the lexicon that the edition
        names, and one that is installed under the edition's language code.
        """
        if name := os.environ.get("SCRABBLE_LEXICON"):
            own = self.edition_of(name) or os.environ.get("SCRABBLE_EDITION") or self.edition_name
            if own in (edition.code, edition.language):
                return self._open(name, edition)
        if edition.lexicon:
            return self._open(edition.lexicon, edition)
        built = self.edition_of(edition.language) is not None
        return self._open(edition.language, edition) if built else None

    def find_lexicon(
        self, header: Header, folder: str = ""
    ) -> "tuple[Lexicon | None, Finding | None]":
        """Return a game's lexicon, if any, without the kinds of word that the game excludes.

        The warning says that the named lexicon is missing, or that it has no labels to exclude by.
        """
        lexicon, missing = self._whole_lexicon(header, folder)
        if not (lexicon and header.excluded):
            return lexicon, missing
        if not lexicon.container.has("labelled"):
            return lexicon, missing or finding("lexicon-missing/labels", name=lexicon.name)
        from ..lexicon.narrowed import NarrowedLexicon

        key = (lexicon, header.excluded)
        if key not in self._opened:
            self._opened[key] = NarrowedLexicon(lexicon, header.excluded)
        return self._opened[key], missing

    def _whole_lexicon(
        self, header: Header, folder: str
    ) -> "tuple[Lexicon | None, Finding | None]":
        edition, named = header.edition, header.lexicon
        if self._chosen is not None:
            return self._chosen.for_edition(edition), None
        if self.lexicon_option:
            return self._open(self.lexicon_option, edition), None
        if named and self._is_at_hand(named, folder, header.transcript):
            return self._open(named, edition, folder), None
        lexicon = self._default(edition)
        if not named:
            return lexicon, None
        if lexicon:
            return lexicon, finding("lexicon-missing", name=named, other=lexicon.name)
        return None, finding("lexicon-missing/none", name=named)

    def lexicon(self, header: Header, folder: str = "") -> "Lexicon":
        """Return the lexicon that verdicts rest on. Raises UnreadableError if there is none.

        The default may stand in for a missing lexicon only in a transcript.
        """
        lexicon, missing = self.find_lexicon(header, folder)
        if missing and missing.key != "lexicon-missing/labels" and not header.transcript:
            return self._open(missing.facts["name"], header.edition, folder)
        if lexicon is None:
            raise UnreadableError("lexicon/none", edition=header.edition.code)
        return lexicon
