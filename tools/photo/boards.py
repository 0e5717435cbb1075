"""Draw a piece of a board in a random design, with tiles on some of its squares."""

import colorsys
import math
import random
from typing import NamedTuple

import cv2
import numpy as np

from scrabble_cli.photo.shapes import BLANK_TILE, EMPTY, SHAPES, Floats, Image

from . import fonts

SIDE, SQUARE = 6, 52
"""A piece has this many squares a side, each of this many pixels, and a margin of one square."""
Colour = tuple[float, float, float]

_LETTERS = SHAPES[2:]
WEIGHTS = [5 if n < 26 else 4 if n < 35 else 1 for n in range(len(_LETTERS))]
"""The English and the Lithuanian letters are drawn most often."""
_LABELS = [
    "TRIPLE WORD SCORE",
    "DOUBLE LETTER SCORE",
    "DOUBLE WORD",
    "MOT COMPTE TRIPLE",
    "LETTRE DOUBLE",
    "DOPPELTER BUCHSTABEN WERT",
    "TRIGUBI ŽODŽIO TAŠKAI",
    "DVIGUBA RAIDĖS VERTĖ",
    "2X LETTER",
    "3X WORD",
    "3 × WORT WERT",
    "2L",
    "3W",
    "2W",
    "3L",
    "DL",
    "TW",
    "DW",
    "TL",
    "×2",
    "×3",
    "2",
    "3",
    "x2 raidė",
    "3x žodis",
    "Premia słowna",
    "START",
]
_ORNAMENTS = "★✦◆●✱▲■○◇❖✚"
_JOKERS = "☺☻★☆✱♣♛☼"
_SPECKS = ("·", "•", "★", "◆", "®", "▪", "– –", "• • •", "○")


class Piece(NamedTuple):
    """A drawing, with each square's shape and the quarters that its tile is turned by."""

    picture: Floats
    shapes: list[str]
    turns: list[int]


class _Tiles(NamedTuple):
    """The design of a set's tiles. Lengths are shares of a square."""

    colour: Colour
    ink: Colour
    font: str
    stroke: int
    side: float
    height: float
    stretch: float
    letter_at: tuple[float, float]
    value_at: tuple[float, float] | None
    value_height: float
    speck: tuple[str, float, float] | None
    """A maker's mark, and where it is."""
    depth: tuple[float, float]
    """A tile's side shows this far beyond its face."""
    grain: float
    untidiness: float
    joker: str
    """This is the picture on the set's blanks, if they have one."""


def _colour(
    dice: random.Random,
    hue: tuple[float, float],
    sat: tuple[float, float],
    value: tuple[float, float],
) -> Colour:
    parts = dice.uniform(*hue) % 1, dice.uniform(*sat), 255 * dice.uniform(*value)
    red, green, blue = colorsys.hsv_to_rgb(*parts)
    return blue, green, red


def _scaled(colour: Colour, factor: float) -> Colour:
    return colour[0] * factor, colour[1] * factor, colour[2] * factor


def _design(dice: random.Random) -> _Tiles:
    kind, height = dice.random(), dice.uniform(0.33, 0.62)
    colour = _colour(dice, (0.05, 0.17), (0.05, 0.6), (0.7, 1))
    ink = _colour(dice, (0, 1), (0, 1), (0, 0.22 if dice.random() < 0.7 else 0.5))
    if kind < 0.25:
        colour = _colour(dice, (0, 1), (0, 0.4), (0.75, 1))
    elif kind < 0.38:
        colour, ink = (
            _colour(dice, (0, 1), (0.3, 1), (0.05, 0.6)),
            _colour(dice, (0.1, 0.17), (0, 0.6), (0.8, 1)),
        )
    corner = dice.choices([(1, 1), (1, -1), (-1, 1), (0, 1.1), None], [30, 1, 1, 1, 1])[0]
    reach = dice.uniform(0.24, 0.36)
    speck_at = dice.choice([(-0.32, -0.32), (0.32, -0.33), (-0.3, 0.32)])
    return _Tiles(
        colour,
        ink,
        dice.choice(fonts.NAMES),
        dice.choices([0, 1, 2], [7, 2, 0.5])[0],
        dice.uniform(0.8, 1.0),
        height,
        dice.uniform(0.8, 1.15),
        (dice.uniform(-0.11, 0.03), dice.uniform(-0.08, 0.08)),
        corner and (corner[0] * reach, corner[1] * dice.uniform(0.18, 0.35)),
        dice.uniform(0.11, 0.24),
        (dice.choice(_SPECKS), *speck_at) if dice.random() < 0.15 else None,
        (dice.gauss(0, 0.05), dice.gauss(0, 0.05)),
        dice.choice([0, 0, 0.04, 0.1]),
        dice.choice([0.005, 0.015, 0.03, 0.045]),
        dice.choice(_JOKERS) if dice.random() < 0.25 else "",
    )


def _stamp(
    picture: Floats,
    mask: Image,
    at: tuple[float, float],
    size: tuple[float, float],
    angle: float,
    ink: Colour,
) -> None:
    """Paint a mask about a point, scaled across and down by `size`, and turned clockwise."""
    reach = int(0.62 * SQUARE)
    left, top = int(at[0]) - reach, int(at[1]) - reach
    window = picture[top : top + 2 * reach, left : left + 2 * reach]
    if min(left, top) < 0 or window.shape[:2] != (2 * reach, 2 * reach):
        return
    if max(size) < 0.5:
        mask = np.asarray(cv2.blur(mask, (round(1 / max(size)),) * 2), np.uint8)
    cos, sin = math.cos(angle), math.sin(angle)
    turn = np.array([[cos, -sin], [sin, cos]]) * size
    shift = np.array([at[0] - left, at[1] - top]) - turn @ (np.array(mask.shape[::-1]) / 2)
    alpha = cv2.warpAffine(mask, np.column_stack([turn, shift]), (2 * reach, 2 * reach))
    window += (np.array(ink, np.float32) - window) * (alpha[..., None] / np.float32(255))


def _text(
    picture: Floats,
    mask: Image,
    at: tuple[float, float],
    height: float,
    widest: float,
    angle: float,
    ink: Colour,
    stretch: float = 1,
) -> None:
    """Paint text with capitals of a height, squeezed to be no wider than `widest`."""
    scale = height * SQUARE / fonts.CAP_HEIGHT
    _stamp(
        picture,
        mask,
        at,
        (min(scale * stretch, widest * SQUARE / (mask.shape[1] - 8)), scale),
        angle,
        ink,
    )


def _centre(row: int, column: int) -> tuple[float, float]:
    return (column + 1.5) * SQUARE, (row + 1.5) * SQUARE


def _empty_board(dice: random.Random, tiles: _Tiles) -> Floats:
    """Draw the squares, with labels and ornaments on the premium ones, and sometimes a margin."""
    plain = _colour(dice, (0, 1), (0, 0.9), (0.25, 0.95))
    if dice.random() < 0.25:
        plain = _scaled(tiles.colour, dice.uniform(0.75, 1.05))
    line = dice.choice(
        [_scaled(plain, 0.6), _colour(dice, (0, 1), (0, 0.5), (0.7, 1)), (30, 30, 30)]
    )
    picture = np.full(((SIDE + 2) * SQUARE,) * 2 + (3,), line, np.float32)
    half, font = SQUARE / 2 - dice.choice([0.5, 1, 1, 2, 3, 4]), dice.choice(fonts.NAMES)
    ink = dice.choice([(15, 15, 15), (15, 15, 15), (240, 240, 240), line])
    ornament = dice.choice(_ORNAMENTS) if dice.random() < 0.12 else ""
    # A raised grid throws a shadow into each square, and a glossy square may shine.
    shadow = [dice.choice([0, 1, 2, 4]) * (dice.random() < 0.4) for _side in "xy"]
    shade, gloss = dice.uniform(0.45, 0.9), dice.choice([0, 0, 0, 0, 0.3, 0.8])
    for row, column in np.ndindex(SIDE + 2, SIDE + 2):
        x, y = _centre(row - 1, column - 1)
        is_premium = dice.random() < 0.45
        colour = _colour(dice, (0, 1), (0.15, 0.9), (0.4, 1)) if is_premium else plain
        face = picture[round(y - half) : round(y + half), round(x - half) : round(x + half)]
        face[:] = colour
        face += (255 - face) * gloss * dice.random() ** 2
        for edge in (face[: shadow[0]], face[:, : shadow[1]]):
            edge *= shade
        if is_premium and dice.random() < 0.75:
            _label(picture, dice, (x, y), font, ink)
        elif ornament or (is_premium and dice.random() < 0.4):
            mask = fonts.drawn("DejaVuSans", ornament or dice.choice(_ORNAMENTS[:3]))
            _text(picture, mask, (x, y), dice.uniform(0.1, 0.3 if ornament else 0.7), 0.9, 0, ink)
    return np.ascontiguousarray(np.rot90(picture, dice.randrange(4)))


def _label(
    picture: Floats,
    dice: random.Random,
    at: tuple[float, float],
    font: str,
    ink: Colour,
) -> None:
    words = dice.choice(_LABELS).split()
    height = dice.uniform(0.2, 0.42) if len(words) == 1 else dice.uniform(0.09, 0.2)
    for number, word in enumerate(words):
        down = (number - (len(words) - 1) / 2) * min(1.45 * height, 0.8 / len(words)) * SQUARE
        _text(picture, fonts.drawn(font, word), (at[0], at[1] + down), height, 0.8, 0, ink)


def _face(side: float, rounding: int) -> Image:
    mask = np.zeros((100, 100), np.uint8)
    low, high = round(50 - 40 * side) + rounding, round(50 + 40 * side) - rounding
    cv2.rectangle(mask, (low, low), (high, high), 255, -1)
    cv2.rectangle(mask, (low, low), (high, high), 255, 2 * rounding, cv2.LINE_AA)
    return mask


def _print(
    picture: Floats,
    dice: random.Random,
    tiles: _Tiles,
    shape: str,
    at: tuple[float, float],
    angle: float,
) -> None:
    """Print a letter, its value and any maker's mark on a tile's face."""

    def on_face(x: float, y: float) -> tuple[float, float]:
        cos, sin = SQUARE * math.cos(angle), SQUARE * math.sin(angle)
        return at[0] + x * cos - y * sin, at[1] + x * sin + y * cos

    mask = fonts.drawn(tiles.font, shape, tiles.stroke)
    inked = np.flatnonzero(mask.any(axis=1)) / fonts.CAP_HEIGHT - 1.5
    height = min(tiles.height, 0.88 * tiles.side / (inked[-1] - inked[0]))
    x, y = tiles.letter_at
    y = min(max(y, -0.45 * tiles.side - inked[0] * height), 0.45 * tiles.side - inked[-1] * height)
    _text(picture, mask, on_face(x, y), height, 0.72, angle, tiles.ink, tiles.stretch)
    if tiles.value_at:
        value = fonts.drawn(
            tiles.font,
            dice.choice(
                ["1", "1", "1", "1", "2", "2", "3", "4", "5", "6", "7", "8", "9", "10", "10"]
            ),
        )
        _text(picture, value, on_face(*tiles.value_at), tiles.value_height, 0.24, angle, tiles.ink)
    if tiles.speck:
        speck = fonts.drawn("DejaVuSans", tiles.speck[0])
        _text(picture, speck, on_face(*tiles.speck[1:]), 0.1, 0.2, angle, tiles.ink)


def draw_piece(dice: random.Random) -> Piece:
    """Draw a piece of a board. A few of its tiles are turned, and a few are blanks."""
    tiles = _design(dice)
    picture, face = _empty_board(dice, tiles), _face(tiles.side, dice.randint(1, 9))
    weights = [
        weight * fonts.has(tiles.font, s) for s, weight in zip(_LETTERS, WEIGHTS, strict=True)
    ]
    crowding, edge = (
        dice.choice([0.2, 0.5, 0.7, 0.8, 0.9, 0.95]),
        _scaled(tiles.colour, dice.uniform(0.3, 0.9)),
    )
    shapes, turns, laid, size = [], [], [], (SQUARE / 80,) * 2
    for row, column in np.ndindex(SIDE, SIDE):
        shape = BLANK_TILE if dice.random() < 0.04 else dice.choices(_LETTERS, weights)[0]
        shapes.append(shape if dice.random() < crowding else EMPTY)
        turns.append(dice.randint(1, 3) if dice.random() < 0.15 else 0)
        if shapes[-1]:
            x, y = (own + dice.gauss(0, tiles.untidiness * SQUARE) for own in _centre(row, column))
            angle = dice.gauss(0, 2.2 * tiles.untidiness) - turns[-1] * math.pi / 2
            laid.append((shape, (x, y), angle))
            below = x + tiles.depth[0] * SQUARE, y + tiles.depth[1] * SQUARE
            _stamp(picture, face, below, (size[0] * 1.04, size[1] * 1.04), angle, edge)
    for shape, at, angle in laid:
        _stamp(
            picture,
            face,
            at,
            size,
            angle,
            _scaled(tiles.colour, 1 - dice.random() * 2 * tiles.grain),
        )
        if shape != BLANK_TILE:
            _print(picture, dice, tiles, shape, at, angle)
        elif tiles.joker:
            joker = fonts.drawn("DejaVuSans", tiles.joker)
            _text(picture, joker, at, tiles.height, 0.7, angle, tiles.ink)
    if tiles.grain:
        streaks = np.random.default_rng(dice.getrandbits(32)).normal(1, tiles.grain / 2, (14, 160))
        grain = cv2.resize(streaks.T if dice.random() < 0.5 else streaks, picture.shape[:2])
        picture *= grain[..., None].astype(np.float32)
    return Piece(picture, shapes, turns)
