"""Words an error or a verdict for a program that uses the library."""

from ..engine.findings import ScrabbleError
from ..lexicon.lexicon import Verdict
from ..render.language import speaking
from ..render.messages.sentences import error_text, sentence


def describe(what: ScrabbleError | Verdict, language: str = "en") -> str:
    """Return an error, or the reason against a word, as a sentence in `en` or `lt`."""
    with speaking("lt" if language == "lt" else "en"):
        if isinstance(what, ScrabbleError):
            return error_text(what)
        return sentence(what.refusal) if what.refusal else ""
