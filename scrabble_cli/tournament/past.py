"""Sums up what the earlier rounds mean for the next: who has met whom, and who started."""

from collections import Counter

from .event import Tournament

Pair = tuple[str, str | None]
"""This is two players, or a player and None for the bye."""


class Past:
    """The meetings and starts of a tournament's rounds so far. A forfeit counts as a meeting."""

    def __init__(self, event: Tournament) -> None:
        self._meetings = Counter[frozenset[str | None]]()
        self.starts = Counter[str]()
        """This has how many more games each player has started than not."""
        self._last_start = Counter[str]()
        for game in (game for games in event.rounds for game in games):
            self._meetings[frozenset((game.first, game.second))] += 1
            if game.second:
                self.starts.update({game.first: 1, game.second: -1})
                self._last_start[game.first] = game.round

    def meetings(self, pair: Pair) -> int:
        return self._meetings[frozenset(pair)]

    def starter_first(self, pair: Pair) -> Pair:
        """Put first the player who has started less, or else who started longer ago."""
        one, other = pair
        if other is None:
            return pair
        first, second = sorted((one, other), key=lambda n: (self.starts[n], self._last_start[n]))
        return first, second
