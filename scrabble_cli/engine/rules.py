"""Rule sets and challenge rules, as data."""

from typing import NamedTuple

from .alphabet import Alphabet
from .findings import IllegalError


class ChallengeRule(NamedTuple):
    """What a lost challenge costs. Points go to the player whose move stood."""

    name: str
    points: int = 0
    per_word: bool = False
    loses_turn: bool = False
    penalty: int = 0
    """Points that the challenger loses."""

    @property
    def is_void(self) -> bool:
        """There are no challenges: words are checked as they are entered."""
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
    name: str
    challenge: ChallengeRule
    exchange_needs_full_bag: bool = False
    """An exchange needs a whole rack's worth in the bag, not just as many as it swaps."""
    scoreless_limit: int | None = None
    """Scoreless turns in a row that end the game. None: everyone passing twice ends it."""
    doubles_leftovers: bool = False
    """Going out gains twice the other racks, and the others lose nothing."""

    def passes_to_end(self, players: int) -> int:
        """How many passes in a row end the game, counted from a move."""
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
    """Ten points for each started minute of overtime, as a negative number."""
    return 10 * min(0, (minutes_allowed * 60 - seconds_used) // 60)


def first_player(alphabet: Alphabet, players: list[str], drawn: list[str]) -> int:
    """The seat that starts: the tile nearest to A, and a blank before all."""
    tiles = [alphabet.rack(tile) for tile in drawn]
    best = [seat for seat, tile in enumerate(tiles) if tile == min(tiles)]
    if len(best) > 1:
        names = ", ".join(players[seat] for seat in best)
        raise IllegalError("tied-draw", players=names, letter=alphabet.text(min(tiles)))
    return best[0]
