"""Spoil a drawing as a photograph would, and cut out its squares as the reader will."""

import math
import random

import cv2
import numpy as np

from scrabble_cli.photo.shapes import PATCH, PATCH_SQUARES, SHAPES, Floats, Image

from .boards import SIDE, SQUARE, draw_piece


def _field(noise: np.random.Generator, knots: int, side: int) -> Floats:
    """Return smooth noise over a square picture, with so many knots a side."""
    coarse = noise.normal(size=(knots, knots)).astype(np.float32)
    smooth = cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)
    return np.asarray(smooth, np.float32)[..., None]


def photographed(picture: Floats, dice: random.Random) -> Image:
    """Return a drawing with uneven light, glare, a tint, blur, noise and a JPEG's marks."""
    side, noise = len(picture), np.random.default_rng(dice.getrandbits(32))
    picture = picture * np.exp(dice.uniform(0, 0.25) * _field(noise, 4, side))
    if dice.random() < 0.2:
        picture *= 1 - dice.uniform(0.2, 0.55) * np.clip(6 * _field(noise, 3, side), 0, 1)
    if dice.random() < 0.3:
        glare = np.clip(_field(noise, dice.choice([3, 6, 12]), side), 0, 1)
        picture += (255 - picture) * glare * dice.uniform(0.2, 0.75)
    picture *= (dice.uniform(0.55, 1.15) * np.exp(noise.normal(0, 0.1, 3))).astype(np.float32)
    small = [round(side * min(1, dice.uniform(0.36, 1.4))) for _axis in "xy"]
    blurred = cv2.GaussianBlur(
        picture, (0, 0), dice.uniform(0.3, 1.3), sigmaY=dice.uniform(0.3, 1.3)
    )
    if dice.random() < 0.3:
        blurred += dice.uniform(0.3, 1.2) * (blurred - cv2.GaussianBlur(blurred, (0, 0), 2))
    shrunk = cv2.resize(blurred, small, interpolation=cv2.INTER_AREA)
    shrunk += dice.choice([1, 2, 4, 8]) * noise.standard_normal(shrunk.shape, np.float32)
    quality = [cv2.IMWRITE_JPEG_QUALITY, dice.randint(45, 95)]
    _done, jpeg = cv2.imencode(".jpg", np.clip(shrunk, 0, 255).astype(np.uint8), quality)
    return np.asarray(
        cv2.resize(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR)), (side, side)), np.uint8
    )


def examples(seed: int) -> tuple[Image, list[int], list[int]]:
    """Return the patches of one drawn piece, with their shapes' numbers and their turns."""
    dice = random.Random(seed)
    piece = draw_piece(dice)
    picture, patches = photographed(piece.picture, dice), []
    for row, column in np.ndindex(SIDE, SIDE):
        angle, scale = (
            dice.gauss(0, 0.035),
            PATCH_SQUARES * SQUARE / PATCH * dice.uniform(0.9, 1.08),
        )
        turn = scale * np.array(
            [[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]]
        )
        turn += np.array([[dice.gauss(0, 0.035) for _x in "xy"] for _y in "xy"])
        off = np.clip([dice.gauss(0, 0.09), dice.gauss(0, 0.09)], -0.24, 0.24)
        centre = (np.array([column, row]) + 1.5 + off) * SQUARE
        warp = np.column_stack([turn, centre - turn @ (PATCH / 2, PATCH / 2)])
        flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        patches.append(cv2.warpAffine(picture, warp, (PATCH, PATCH), flags=flags))
    return np.array(patches, np.uint8), [SHAPES.index(shape) for shape in piece.shapes], piece.turns
