"""Runs the bundled network on the squares of a straightened board."""

import functools
import os
from typing import NamedTuple

import cv2
import numpy as np

from .shapes import PATCH, PATCH_SQUARES, SHAPES, Floats, Image, as_input
from .window import MARGIN, SQUARE

_MODEL = os.path.join(os.path.dirname(__file__), "tiles.onnx")
_SHRINK = PATCH / PATCH_SQUARES / SQUARE
_AT_ONCE = 64


class Scores(NamedTuple):
    """For each patch, the logarithms of the chances of each shape, and of each turn of a tile."""

    shapes: Floats
    turns: Floats


@functools.cache
def _network() -> cv2.dnn.Net:
    return cv2.dnn.readNetFromONNX(np.fromfile(_MODEL, np.uint8))


def normalised(scores: Floats) -> Floats:
    """Return scores as the logarithms of chances that add up to 1 along the last axis."""
    scores = scores - scores.max(-1, keepdims=True)
    return np.asarray(scores - np.log(np.exp(scores).sum(-1, keepdims=True)), np.float32)


def patches_of(board: Image, squares: list[int], shift: tuple[float, float] = (0, 0)) -> Image:
    """Cut out some squares, each moved by a `shift` that is measured in squares."""
    size = (len(board) - 2 * MARGIN) // SQUARE
    small = cv2.resize(board, None, fx=_SHRINK, fy=_SHRINK, interpolation=cv2.INTER_AREA)
    places = np.array([divmod(square, size)[::-1] for square in squares]).reshape(-1, 2)
    centres = (MARGIN + SQUARE * (places + 0.5 + shift)) * _SHRINK - 0.5
    patches = [cv2.getRectSubPix(small, (PATCH, PATCH), tuple(centre)) for centre in centres]
    return np.array(patches, np.uint8).reshape(-1, PATCH, PATCH, 3)


def scores_of(patches: Image) -> Scores:
    outputs = [np.zeros((0, len(SHAPES) + 4), np.float32)]
    for start in range(0, len(patches), _AT_ONCE):
        _network().setInput(as_input(patches[start : start + _AT_ONCE]))
        outputs.append(np.array(_network().forward(), np.float32))
    scores = np.vstack(outputs)
    return Scores(normalised(scores[:, : len(SHAPES)]), normalised(scores[:, len(SHAPES) :]))
