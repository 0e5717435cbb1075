"""Rule sets and challenge rules, as data."""

from typing import NamedTuple

from .alphabet import Alphabet
from .findings import IllegalError


class ChallengeRule(NamedTuple):
    """A rule for what a lost challenge costs. `points` go to the player whose move stood."""

    name: str
    points: int = 0
    per_word: bool = False
    loses_turn: bool = False
    penalty: int = 0
    """Points that the challenger loses."""

    @property
    def is_void(self) -> bool:
        """Return whether words are checked as they are entered, so that nobody challenges."""
        return self.name == "void"


CHALLENGES = {
    rule.name: rule
    for rule in (
        ChallengeRule("single"),
        ChallengeRule("double", loses_turn=True),
        ChallengeRule("5-point", 5),
        ChallengeRule("10-point", 10),
        ChallengeRule("5-point-word", 5, per_word=True),
        ChallengeRule("10-point-word", 10, per_word=True),
        ChallengeRule("10-point-penalty", penalty=10),
        ChallengeRule("void"),
    )
}


class Rules(NamedTuple):
    """A rule set, which governs challenges, exchanges and the end of the game."""

    name: str
    challenge: ChallengeRule
    exchange_needs_full_bag: bool = False
    """An exchange needs a whole rack's worth in the bag, not just as many as it swaps."""
    scoreless_limit: int | None = None
    """How many scoreless turns in a row end the game. If None, everyone must pass twice."""
    doubles_leftovers: bool = False
    """Going out gains twice the other racks, and the others lose nothing."""

    def passes_to_end(self, players: int) -> int:
        """Return how many passes in a row, after a move, end the game."""
        return self.scoreless_limit or PASSES_EACH * players


BOX = Rules("box", CHALLENGES["single"])
RULES = {
    "box": BOX,
    "naspa": Rules("naspa", CHALLENGES["double"], True, 6, True),
    "wespa": Rules("wespa", CHALLENGES["5-point-word"], True, 6, True),
}
MIN_PLAYERS, MAX_PLAYERS = 2, 4
PASSES_EACH = 2
"""With no limit on scoreless turns, the game ends when everyone has passed so often in a row."""


def overtime_penalty(seconds_used: int, minutes_allowed: int) -> int:
    """Return minus ten points for each started minute of overtime."""
    return 10 * min(0, (minutes_allowed * 60 - seconds_used) // 60)


def first_player(alphabet: Alphabet, players: list[str], drawn: list[str]) -> int:
    """Return the seat that starts. Raises IllegalError if the draw is tied.

    The tile nearest to A wins, and a blank comes before all letters.
    """
    tiles = [alphabet.rack(tile) for tile in drawn]
    best = [seat for seat, tile in enumerate(tiles) if tile == min(tiles)]
    if len(best) > 1:
        names = ", ".join(players[seat] for seat in best)
        raise IllegalError("tied-draw", players=names, letter=alphabet.text(min(tiles)))
    return best[0]
