"""Lists what the network tells apart, and says how a square's picture is given to it."""

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]
Floats = NDArray[np.float32]

EMPTY, BLANK_TILE = "", "?"
SHAPES = (
    EMPTY,
    BLANK_TILE,
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZĄČĘĖĮŠŲŪŽ",
    *"ÄÖÜÅÆØÇÑÕĀĒĢĪĶĻŅĆŁŃÓŚŹŻÁĎÉĚÍĹĽŇÔŔŘŤÚÝĞİŞ",
    *"БГҐДЄЖЗИЇЙЛПУФЦЧШЩЪЬЮЯΔΘΛΞΣΨΩ",
    *("CH", "LL", "RR", "L·L", "NY", "QU", "'"),
)
"""The network scores each of these for a square, and then each of `TURNS`."""
TURNS = 4
"""A tile may be turned anticlockwise by 0 to 3 quarters."""
PATCH, PATCH_SQUARES = 48, 1.3
"""A square's picture is this many pixels wide, and takes in this many squares' width."""

_ALIKE = dict(zip("АВЕІКМНОРСТХΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧ", "ABEIKMHOPCTXABГEZHIKMNOПPTYФX", strict=True))


def shape_of(letter: str) -> str:
    """Return a letter's shape, which a Cyrillic or Greek letter may share with another."""
    return _ALIKE.get(letter, letter)


def as_input(patches: Image) -> Floats:
    """Return patches with their channels first, each with a mean of 0 and an even contrast."""
    values = patches.astype(np.float32).transpose(0, 3, 1, 2)
    values -= values.mean(axis=(2, 3), keepdims=True)
    values /= values.std(axis=(1, 2, 3), keepdims=True) + 6
    return np.ascontiguousarray(values)
