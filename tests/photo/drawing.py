"""Draws photographs of boards, in a font and a design that the network was not trained on."""

import cv2
import numpy as np

SIDE, BORDER = 60, 150
_COLOURS = {
    ".": (95, 130, 40),
    "d": (230, 200, 140),
    "t": (190, 100, 30),
    "D": (170, 160, 240),
    "*": (170, 160, 240),
    "T": (50, 50, 215),
}
_TILE, _INK = (190, 225, 240), (30, 25, 25)
_FONT = cv2.FontFace("sans")


def _tile(picture, left, top, letter, value):
    cv2.rectangle(picture, (left + 2, top + 2), (left + SIDE - 1, top + SIDE - 1), (70, 90, 90), -1)
    cv2.rectangle(picture, (left + 2, top + 2), (left + SIDE - 4, top + SIDE - 4), _TILE, -1)
    if letter:
        width = cv2.getTextSize((0, 0), letter, (0, 0), _FONT, 36, 500)[2]
        cv2.putText(picture, letter, (left + 26 - width // 2, top + 43), _INK, _FONT, 36, 500)
        cv2.putText(picture, str(value), (left + 43, top + 53), _INK, _FONT, 11, 500)


def drawn(board):
    """Return a board seen from above, on a table."""
    edition, size = board.edition, board.edition.layout.size
    picture = np.full((size * SIDE + 2 * BORDER,) * 2 + (3,), (70, 100, 140), np.uint8)
    cv2.rectangle(picture, (BORDER - 9,) * 2, (BORDER + size * SIDE + 9,) * 2, (235,) * 3, -1)
    for square, (tile, kind) in enumerate(zip(board.cells, edition.layout.symbols, strict=True)):
        top, left = (BORDER + SIDE * place for place in divmod(square, size))
        corners = (left + 2, top + 2), (left + SIDE - 3, top + SIDE - 3)
        cv2.rectangle(picture, *corners, _COLOURS[kind], -1)
        if tile:
            name = edition.alphabet.names[tile]
            _tile(picture, left, top, name * name.isupper(), edition.values[tile])
    return picture


def photographed(picture, seed=0):
    """Return a drawing as a phone held at a slant sees it, with uneven light and noise."""
    chance, side = np.random.default_rng(seed), len(picture)
    corners = np.float32([[0, 0], [side, 0], [side, side], [0, side]])
    moved = corners + np.float32([[90, 40], [-90, 40], [0, 0], [0, 0]])
    moved += chance.uniform(-45, 45, (4, 2)).astype(np.float32)
    view = cv2.getPerspectiveTransform(corners, moved)
    picture = cv2.warpPerspective(picture, view, (side, side), borderMode=cv2.BORDER_REPLICATE)
    light = cv2.resize(chance.uniform(0.7, 1.05, (3, 3)), (side, side))[..., None]
    picture = cv2.GaussianBlur(picture, (0, 0), 0.9) * light + chance.normal(0, 3, picture.shape)
    return np.clip(picture, 0, 255).astype(np.uint8)


def saved(picture, name="p.jpg"):
    cv2.imwrite(name, picture)
    return name
