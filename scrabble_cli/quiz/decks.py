"""Makes the questions about words: anagrams, hooks, and whether a spelling is a word."""

import itertools
import random
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from ..engine.findings import UnreadableError
from ..engine.moves.accents import without_accents
from ..lexicon.lexicon import Lexicon
from ..lexicon.query import WordFilter, from_tiles, highest_first, search
from ..lexicon.study import Hooks, alphagram, combinations_in, hooks_of
from ..session.keyboard import as_letters
from ..session.questions import as_answer
from .lookalikes import Lookalikes
from .questions import Deck, Kind, Mark, Question

MOST_WORDS = 1_000_000
_SHUFFLED_TOGETHER = 20


class _WordDeck:
    """A deck of the words that meet some conditions, or of the `top` likeliest of those."""

    def __init__(self, lexicon: Lexicon, wanted: WordFilter, top: int | None) -> None:
        found = list(itertools.islice(search(lexicon, wanted), MOST_WORDS + 1))
        if len(found) > MOST_WORDS:
            raise UnreadableError("limit/found", limit=MOST_WORDS)
        self.lexicon, self.edition = lexicon, lexicon.edition
        self.graph = lexicon.searched(wanted.common)
        self.words = list(highest_first(found, combinations_in(self.edition)))[:top]
        self.members = set(self.words)

    def _text(self, word: bytes) -> str:
        return self.edition.alphabet.text(word)

    def _letters(self, text: str) -> bytes:
        """Return the tiles of a card's text, or none if this edition cannot spell it."""
        return self.edition.alphabet.try_spell(text) or b""

    def _typed(self, text: str, answers: list[bytes]) -> bytes:
        """Read a typed word. One with no accents stands for the only answer that it can mean."""
        word = self.edition.alphabet.spell(as_letters(self.edition, text))
        meant = [answer for answer in answers if without_accents(self.edition, answer) == word]
        return meant[0] if len(meant) == 1 and not self.lexicon.has(word) else word

    def _marked(self, given: Iterable[bytes], answers: list[bytes]) -> Mark:
        """Mark the words given. An allowed word that was not asked for is no mistake."""
        given = list(dict.fromkeys(given))
        wrong = [self._text(word) for word in given if not self.lexicon.allows(word, {})]
        missed = [self._text(word) for word in answers if word not in given]
        return Mark(not (wrong or missed), wrong, missed)


def _pieces(typed: str) -> list[str]:
    return re.findall(r"[^\s,;]+", typed)


class Anagrams(_WordDeck):
    """Asks for every word of some tiles, starting with the racks that are drawn most often."""

    kind: Kind = "anagrams"

    @cached_property
    def _racks(self) -> dict[bytes, None]:
        return dict.fromkeys(map(alphagram, self.words))

    def cards(self) -> Iterator[str]:
        return map(self._text, self._racks)

    def question(self, card: str) -> Question | None:
        if (rack := self._letters(card)) not in self._racks:
            return None
        words = list(from_tiles(self.graph, rack, len(rack), len(rack)))
        return Question(card, card, list(map(self._text, words)), words)

    def mark(self, question: Question, typed: str) -> Mark:
        given = [self._typed(piece, question.words) for piece in _pieces(typed)]
        for word in given:
            if alphagram(word) != alphagram(question.words[0]):
                raise UnreadableError(
                    "quiz/other-tiles", word=self._text(word), tiles=question.text
                )
        return self._marked(given, question.words)


class HookDeck(_WordDeck):
    """Asks which letters go before or after a word. A word with no hook is not asked about."""

    kind: Kind = "hooks"

    def _hooks(self, word: bytes) -> Hooks:
        return hooks_of(self.graph, word, self.edition.layout.size)

    def cards(self) -> Iterator[str]:
        return (self._text(word) for word in self.words if any(self._hooks(word)))

    def question(self, card: str) -> Question | None:
        word = self._letters(card)
        if word not in self.members or not (longer := self._hooks(word).words(word)):
            return None
        return Question(card, card, list(map(self._text, longer)), longer)

    def mark(self, question: Question, typed: str) -> Mark:
        """Mark letters on the two sides of a slash or of the word, whole words, or bare letters."""
        word = self._letters(question.card)
        sides = re.split(rf"(?i)[/|-]|(?<!\S){re.escape(question.card)}(?!\S)", typed)
        if len(sides) > 2:
            raise UnreadableError("quiz/hooks")
        if len(sides) == 2:
            front, back = (b"".join(self._typed(p, []) for p in _pieces(side)) for side in sides)
            return self._marked(Hooks(front, back).words(word), question.words)
        given = []
        for piece in (self._typed(piece, question.words) for piece in _pieces(typed)):
            if word in (piece[1:], piece[:-1]):
                given.append(piece)
            else:
                given += [longer for letter in piece for longer in self._hooked(word, letter)]
        return self._marked(given, question.words)

    def _hooked(self, word: bytes, letter: int) -> list[bytes]:
        """Return the words that a letter makes on either side, or one that it fails to make."""
        either = Hooks(bytes([letter]), bytes([letter])).words(word)
        return [longer for longer in either if self.lexicon.has(longer)] or either[-1:]


class WordOrNot(_WordDeck):
    """Asks whether a spelling is a word. The card of a false one also names its real model."""

    kind: Kind = "words"

    def cards(self) -> Iterator[str]:
        """Yield each word and a false one like it, shuffled with the few that are as likely."""
        lookalikes, seen = Lookalikes(self.lexicon, self.words), set()
        for start in range(0, len(self.words), _SHUFFLED_TOGETHER):
            words = self.words[start : start + _SHUFFLED_TOGETHER]
            cards = list(map(self._text, words))
            for word in words:
                if (false := lookalikes.of(word)) and false not in seen:
                    seen.add(false)
                    cards.append(f"{self._text(false)} {self._text(word)}")
            random.Random(words[0]).shuffle(cards)
            yield from cards

    def question(self, card: str) -> Question | None:
        shown, _space, model = card.partition(" ")
        word = self._letters(shown)
        if not word or self._letters(model or shown) not in self.members:
            return None
        is_word = self.lexicon.has(word)
        return Question(card, shown, ["yes" if is_word else "no"], [word] if is_word else [])

    def mark(self, question: Question, typed: str) -> Mark:
        answer = as_answer(typed) if typed.strip() else None
        if typed.strip() and answer not in ("yes", "no"):
            raise UnreadableError("table/answer")
        return Mark([answer] == question.answers)


DECKS: dict[str, Callable[[Lexicon, WordFilter, int | None], Deck]] = {
    "anagrams": Anagrams,
    "hooks": HookDeck,
    "words": WordOrNot,
}
