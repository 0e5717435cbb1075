"""Chooses the language of everything that people read, and translates. JSON stays in English."""

import contextlib
import functools
import gettext
import os
import sys
from collections.abc import Iterator
from contextvars import ContextVar

from ..files.folders import PACKAGE

LANGUAGES = ("en", "lt")
DOMAIN = "scrabble"
LOCALE_FOLDER = os.path.join(PACKAGE, "locale")
_language = ContextVar("language", default="en")


def default_language() -> str:
    """Return the language that the environment asks for, or on Windows the locale, or English."""
    for variable in ("SCRABBLE_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return "lt" if value.lower().startswith(("lt", "lithuanian")) else "en"
    if sys.platform == "win32":
        import locale

        if (locale.getlocale()[0] or "").lower().startswith(("lt", "lithuanian")):
            return "lt"
    return "en"


def current_language() -> str:
    return _language.get()


@contextlib.contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate messages into a language for the length of a `with` block."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@functools.cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, LOCALE_FOLDER, [language])


def _(message: str) -> str:
    """Translate a message into the current language."""
    return _catalogue(_language.get()).gettext(message) if message else message


def ngettext(one: str, many: str, count: int) -> str:
    """Translate a message in the plural form that suits `count`, and fill in its `{n}`."""
    return _catalogue(_language.get()).ngettext(one, many, abs(count)).replace("{n}", str(count))


def N_(message: str) -> str:
    """Mark a message that is translated later, when it is shown."""
    return message


def decimal(number: float, form: str = ".1f") -> str:
    """Write a number, by default to one decimal place, with a decimal comma in Lithuanian."""
    text = format(number, form)
    return text.replace(".", ",") if current_language() == "lt" else text


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def tiles(count: int) -> str:
    return ngettext("{n} tile", "{n} tiles", count)
