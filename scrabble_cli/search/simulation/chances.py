"""Estimates the chance of winning from the scores and the bag, by `lexicons/<code>/chances.txt`.

A player's odds grow as exp((score + tempo) / scale). The scale is how much can still happen, and
the tempo what it is worth to move sooner. `tools/learn_chances.py` fits both by self-play.
"""

import math
import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...engine.edition import Edition
from ...files.folders import bundled_lexicons
from ..moves.move import POINT

_STAND_IN = "en"
_STAND_IN_TILE_VALUE = 1.87
"""This is the mean value of an English tile."""
_DOUBT_IN_AN_ENDGAME = 0.3
"""An unproven endgame search leaves this share of the doubt that the scores alone leave."""


def share_of_the_win(lead: int) -> float:
    """Return 1, 0.5 or 0 for a finished game that this lead wins, ties or loses."""
    if lead == 0:
        return 0.5
    return 1.0 if lead > 0 else 0.0


class Stage(NamedTuple):
    """The scale and the tempos, in points, when the bag holds `bag` tiles.

    The tempos start with the player on turn.
    """

    bag: float
    scale: float
    tempos: tuple[float, ...]


class Chances:
    """A model of each player's chance of winning. `learned` is false if it is a stand-in."""

    def __init__(self, stages: Mapping[int, Sequence[Stage]], learned: bool = True) -> None:
        """Take a list of `stages` for each number of players, each from the emptiest bag."""
        self.stages, self.learned = stages, learned
        self._by_bag: dict[tuple[int, int], Stage] = {}

    def of(self, place: int, scores: Sequence[int], bag: int) -> float:
        """Return the chance of the player at `place` in `scores`.

        `scores` are in hundredths of a point, and start with the player on turn.
        """
        stage = self._by_bag.get((len(scores), bag))
        if stage is None:
            stage = self._by_bag[len(scores), bag] = _interpolate(self.stages[len(scores)], bag)
        _, scale, tempos = stage
        own, odds = scores[place] / POINT + tempos[place], 0.0
        for other, score in enumerate(scores):
            lead = (score / POINT + tempos[other] - own) / scale
            odds += math.exp(lead if lead < 500 else 500)
        return 1 / odds

    def of_guessed_end(self, lead: int) -> float:
        """Return the chance of a player whom an unproven endgame leaves `lead` points ahead."""
        doubt = _DOUBT_IN_AN_ENDGAME * self.stages[2][0].scale
        return (1 + math.tanh(lead / doubt / 2)) / 2


def _interpolate(stages: Sequence[Stage], bag: int) -> Stage:
    """Return the stage for a size of bag, interpolated between the two nearest.

    Past the fullest bag that was seen, the scale grows as a random walk does.
    """
    high = next((stage for stage in stages if stage.bag >= bag), None)
    if high is None:
        last = stages[-1]
        return last._replace(scale=last.scale * math.sqrt(bag / last.bag))
    low = stages[max(0, stages.index(high) - 1)]
    share = (bag - low.bag) / (high.bag - low.bag or 1)
    pairs = zip((low.scale, *low.tempos), (high.scale, *high.tempos), strict=True)
    scale, *tempos = (one + share * (other - one) for one, other in pairs)
    return Stage(bag, scale, tuple(tempos))


def chances_path(language: str) -> str:
    return os.path.join(bundled_lexicons(), language or "none", "chances.txt")


def load_chances(edition: Edition) -> Chances:
    """Load the model for an edition's language.

    A language with none of its own gets the English one, scaled by the mean value of its tiles.
    """
    learned = os.path.exists(chances_path(edition.language))
    mean = sum(count * edition.values[tile] for tile, count in enumerate(edition.counts))
    mean_value = max(mean / max(1, sum(edition.counts)), 0.1)
    factor = 1 if learned else mean_value / _STAND_IN_TILE_VALUE
    stages: dict[int, list[Stage]] = {}
    with open(chances_path(edition.language if learned else _STAND_IN), encoding="utf-8") as file:
        for line in file:
            if not line.startswith("#"):
                bag, scale, *tempos = map(float, line.split())
                stage = Stage(bag, factor * scale, tuple(factor * tempo for tempo in tempos))
                stages.setdefault(len(tempos), []).append(stage)
    return Chances(stages, learned)
