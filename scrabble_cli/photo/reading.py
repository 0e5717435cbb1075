"""Reads every square of a photographed board, as the chance of each tile that it may hold."""

from typing import NamedTuple

import cv2
import numpy as np

from ..engine.edition import Edition
from ..engine.findings import UnreadableError
from ..lexicon.lexicon import Lexicon
from ..real_board.seen import EMPTY, UNNAMED_BLANK, SeenBoard
from .doubts import judged
from .network import normalised, patches_of, scores_of
from .shapes import SHAPES, TURNS, Floats, Image, shape_of
from .window import MARGIN, SQUARE, colours_of, kinds_of, straightened

_SIZE = 15
_SHIFTS = ((0.09, 0.0), (-0.09, 0.0), (0.0, 0.09), (0.0, -0.09))
"""A tile is read again from these places, since it stands above the board and so seems moved."""
_EMPTY, _BLANK, _LETTERS = 0, 1, slice(2, None)
"""These are the columns of a square's scores."""
_LEAST_SHARPNESS = 0.23
"""Real photographs that were blurred to less than this began to lose letters."""
_MOST_UNCLEAR = 0.4
"""The picture is refused if over this share of its tiles, and four more, are close to a toss-up."""
_A_SHADE = 0.04
"""Colours that are this much nearer to the tiles' than to the board's raise the odds by e."""


class Photographed(NamedTuple):
    """A board as it was read, with its picture straightened and turned the right way up."""

    seen: SeenBoard
    picture: Image


def read_board(picture: Image, edition: Edition, lexicon: Lexicon | None) -> Photographed:
    """Find the board in a picture and read it. Raises UnreadableError if that would be a guess."""
    shapes = [shape_of(letter) for letter in edition.alphabet.letters[1:]]
    if edition.layout.size != _SIZE or not set(shapes) <= set(SHAPES):
        raise UnreadableError("photo/edition")
    board = straightened(picture, edition.layout)
    board = np.asarray(
        cv2.convertScaleAbs(board, alpha=max(1, 220 / max(20, np.percentile(board, 99)))), np.uint8
    )
    if sharpness(board) < _LEAST_SHARPNESS:
        raise UnreadableError("photo/blurred")
    board = _upright(board)
    scores = _square_scores(board)[:, [_EMPTY, _BLANK, *map(SHAPES.index, shapes)]]
    scores[:, _LETTERS] += _prior(edition)
    scores = _with_colours(normalised(scores), board, edition)
    tiles = [EMPTY, UNNAMED_BLANK, *range(1, len(shapes) + 1)]
    chances = [dict(zip(tiles, map(float, row), strict=True)) for row in np.exp(scores)]
    seen = judged(chances, edition, lexicon)
    unclear = [at for at in seen.doubts if max(chances[at].values()) < 0.6]
    if len(unclear) > 4 + _MOST_UNCLEAR * sum(map(bool, seen.board.cells)):
        raise UnreadableError("photo/unclear")
    return Photographed(seen, board)


def sharpness(board: Image) -> float:
    """Return how strong the picture's finest edges are beside its coarse ones."""
    grey = cv2.cvtColor(board, cv2.COLOR_BGR2GRAY).astype(np.float32)
    fine, middle, coarse = (cv2.GaussianBlur(grey, (0, 0), sigma) for sigma in (1.5, 3, 10))
    return float(
        np.percentile(np.abs(fine - middle), 98)
        / max(1, np.percentile(np.abs(middle - coarse), 98))
    )


def _upright(board: Image) -> Image:
    """Turn the board to the way up that most of its tiles have."""
    scores = scores_of(patches_of(board, list(range(_SIZE**2))))
    is_letter = np.exp(scores.shapes[:, _LETTERS]).sum(1)
    clearest = [int(at) for at in np.argsort(-is_letter)[:30] if is_letter[at] > 0.6]
    tiles, votes = patches_of(board, clearest), []
    for turn in range(TURNS):
        # A tile that is seen the right way up both looks upright and is clearly one letter.
        view = scores_of(np.rot90(tiles, -turn, (1, 2)))
        votes.append(np.exp(view.turns[:, 0] + view.shapes[:, _LETTERS].max(1)).sum())
    quarters = int(np.argmax(votes))
    return np.ascontiguousarray(np.rot90(board, -quarters))


def _square_scores(board: Image) -> Floats:
    """Score every square. One that may hold a tile is read several times, and any way up."""
    scores = scores_of(patches_of(board, list(range(_SIZE**2))))
    tiles = [int(at) for at in np.flatnonzero(scores.shapes[:, _EMPTY] < np.log(0.97))]
    again = [scores_of(patches_of(board, tiles, shift)) for shift in _SHIFTS]
    shapes = scores.shapes.copy()
    shapes[tiles] = normalised(np.mean([shapes[tiles], *(own.shapes for own in again)], axis=0))
    turns = normalised(np.mean([scores.turns[tiles], *(own.turns for own in again)], axis=0))
    for square, own in zip(tiles, turns, strict=True):
        if own[0] < np.log(0.3) and shapes[square].argmax() > _BLANK:
            [patch] = patches_of(board, [square])
            each_way = scores_of(np.array([np.rot90(patch, -turn) for turn in range(TURNS)]))
            weights = normalised(
                own + each_way.turns[:, 0] + np.log([20, 1, 1, 1]).astype(np.float32)
            )
            shapes[square] = np.log(np.exp(weights) @ np.exp(each_way.shapes) + 1e-12)
    return shapes


def _prior(edition: Edition) -> Floats:
    """Favour a little the letters that the set has many of, and hardly allow one that it lacks."""
    counts = np.array(edition.counts[1:], np.float32)
    return np.asarray(0.5 * np.log(np.maximum(counts, 0.01) / counts.mean()), np.float32)


def _with_colours(scores: Floats, board: Image, edition: Edition) -> Floats:
    """Weigh whether a square has a tile by its colour, beside clear squares of this same picture.

    That is what tells a blank from an empty square.
    """
    inner, rim = board[MARGIN:-MARGIN, MARGIN:-MARGIN], SQUARE // 6
    squares = inner.reshape(_SIZE, SQUARE, _SIZE, SQUARE, 3).transpose(0, 2, 1, 3, 4)
    colours = colours_of(squares[:, :, rim:-rim:3, rim:-rim:3]).reshape(-1, 3)
    letters = np.exp(scores[:, _LETTERS]).sum(1) > 0.9
    empties = scores[:, _EMPTY] > np.log(0.6)
    if letters.sum() < 3:
        return scores
    kinds = kinds_of(edition.layout)
    apart = np.linalg.norm(colours[:, None] - colours, axis=2)
    np.fill_diagonal(apart, 9)
    to_tiles = np.sort(np.where(letters, apart, 9), axis=1)[:, 1]
    to_empties = np.sort(np.where(empties & (kinds[:, None] == kinds), apart, 9), axis=1)[:, 1]
    evidence = np.clip((np.minimum(to_empties, 0.25) - to_tiles) / _A_SHADE, -6, 6)
    weighed = scores.copy()
    weighed[:, _BLANK] += evidence
    weighed[:, _LETTERS] += evidence[:, None] / 2
    return normalised(weighed)
