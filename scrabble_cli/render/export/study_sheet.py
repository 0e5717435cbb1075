"""Makes a page to print, of words with their hooks and meanings."""

import textwrap

from ...lexicon.lexicon import Lexicon
from ...lexicon.study import WordDetails
from ..language import _, current_language, ngettext
from ..text.grounds import credit_lines, short_meaning
from ..text.study import hook_text
from .pages import page

MOST_WORDS = 20_000
_LONGEST_MEANING = 60
"""A longer meaning is cut, so that all the two-letter words fit on one sheet."""


def study_sheet(lexicon: Lexicon, words: list[WordDetails]) -> str:
    edition, rows = lexicon.edition, []
    for details in words:
        word = edition.alphabet.text(details.word)
        front, back = (hook_text(edition, letters) for letters in details.hooks)
        meaning = short_meaning(word, details.reading)
        rows.append(
            (front, word, back, textwrap.shorten(meaning, _LONGEST_MEANING, placeholder="…"))
        )
    count = ngettext("{n} word", "{n} words", len(words))
    return page(
        "words.html",
        language=current_language(),
        title=_("{words} of the lexicon {name}").format(words=count, name=lexicon.name),
        notes=[
            _("A small letter makes another word when it is put on that side."),
            *credit_lines(details.reading for details in words),
        ],
        rows=rows,
    )
