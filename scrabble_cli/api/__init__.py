"""The public library. Import its names from `scrabble_cli`; `docs/api.md` is its manual."""

from ..club.standings import Standing as Standing
from ..engine.edition import Edition as Edition
from ..engine.findings import (
    IllegalError as IllegalError,
    ScrabbleError as ScrabbleError,
    UnreadableError as UnreadableError,
)
from ..formats.edition import load_edition as load_edition
from ..lexicon.lexicon import Lexicon as Lexicon, Verdict as Verdict
from .analysis import Analysis as Analysis, PlayerReview as PlayerReview, TurnReview as TurnReview
from .game import Game as Game
from .records import Audit as Audit, Standings as Standings, audit as audit, standings as standings
from .sentences import describe as describe
from .values import (
    Ending as Ending,
    Problem as Problem,
    ScoredMove as ScoredMove,
    Suggestion as Suggestion,
    Turn as Turn,
)
from .words import find_words as find_words, load_lexicon as load_lexicon

# The engine cannot import the sentences, so the library hands them to its errors.
ScrabbleError.wording = describe
