"""Places the board on a lattice by its premium squares, and straightens its picture."""

import itertools

import cv2
import numpy as np
from numpy.typing import NDArray

from ..engine.edition import Layout
from ..engine.findings import UnreadableError
from .lattice import Lattice, Points, find_lattice, project
from .shapes import Floats, Image

SQUARE = 64
"""A square of the straightened picture has this many pixels a side."""
MARGIN = SQUARE // 2
_FEWEST_OUTLINES = 20
_SAMPLES = 8
_LEAST_AGREEMENT = 0.45
"""At least this share of the premium squares must have the colour of their kind."""
_FEWEST_PIXELS = 14
"""A square that is narrower than this in the photograph cannot be read."""


def straightened(picture: Image, layout: Layout) -> Image:
    """Return the board seen from above, with a margin. Raises UnreadableError if none is whole."""
    lattice = find_lattice(picture)
    if lattice is None or len(lattice.found) < _FEWEST_OUTLINES:
        raise UnreadableError("photo/no-board")
    homography, size = _placed(picture, lattice, layout), layout.size
    corners = project(homography, np.array([*itertools.product((-0.2, size - 0.8), repeat=2)]))
    if _leaves_the_picture(picture, homography, _corners_of_any_fit(lattice, homography, size)):
        raise UnreadableError("photo/cut-off")
    pitches = [
        np.linalg.norm(corners[a] - corners[b]) / size for a, b in ((0, 1), (0, 2), (1, 3), (2, 3))
    ]
    if min(pitches) < _FEWEST_PIXELS:
        raise UnreadableError("photo/small")
    shrink = min(1.0, 1.25 * SQUARE / float(np.mean(pitches)))
    small = (
        cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        if shrink < 1
        else picture
    )
    return _warped(
        np.asarray(small, np.uint8),
        np.diag([shrink, shrink, 1]) @ homography,
        (0, 0),
        (size, size),
        SQUARE,
        MARGIN,
    )


def _leaves_the_picture(picture: Image, homography: Points, places: Points) -> bool:
    points = project(homography, places)
    return bool((points < 0).any() or (points > picture.shape[1::-1]).any())


def _corners_of_any_fit(lattice: Lattice, homography: Points, size: int) -> Points:
    """Return the corners of the window, widened to wherever else its outlines would let it lie.

    If two or more lines at an edge have no outline, the window may have slid off a board that the
    picture cuts short, and onto the table.
    """
    places = project(np.linalg.inv(homography) @ lattice.homography, lattice.found.astype(float))
    inside = places[((places > -0.5) & (places < size - 0.5)).all(1)].round()
    lowest, highest = np.quantile(inside, (0.02, 0.98), axis=0, method="nearest")
    before, after = (np.where(bare > 1, bare, 0) for bare in (size - 1 - highest, lowest))
    edges = zip(-0.2 - before, size - 0.8 + after, strict=True)
    return np.array([*itertools.product(*edges)])


def _warped(
    picture: Image,
    homography: Points,
    first: tuple[int, int],
    count: tuple[int, int],
    side: int,
    margin: int,
) -> Image:
    """Return `count` columns and rows of a lattice from its `first` square, `side` pixels each."""
    left, top = (at - 0.5 + (0.5 - margin) / side for at in first)
    to_lattice = np.array([[1 / side, 0, left], [0, 1 / side, top], [0, 0, 1]])
    size = count[0] * side + 2 * margin, count[1] * side + 2 * margin
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    warped = cv2.warpPerspective(
        picture, homography @ to_lattice, size, flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(warped, np.uint8)


def kinds_of(layout: Layout) -> NDArray[np.str_]:
    """Return each square's kind by its looks. The centre looks like any double-word square."""
    return np.array([*layout.symbols.replace("*", "D")])


def colours_of(squares: Image) -> Floats:
    """Return the median colour of each picture, on a scale where hue counts more than light."""
    median = np.median(squares.reshape(*squares.shape[:-3], -1, 3), axis=-2).astype(np.float32)
    logs = np.log(median + 12)
    return np.asarray(logs - 0.6 * logs.mean(-1, keepdims=True), np.float32)


def _placed(picture: Image, lattice: Lattice, layout: Layout) -> Points:
    """Return the homography of the window whose premium squares and outlines fit best.

    A grid that is outlined from edge to edge is taken whatever its premium squares.
    """
    size = layout.size
    middle = np.median(lattice.found, axis=0).round().astype(int)
    first, span = middle - size + 1, 2 * size - 1
    flat = _warped(picture, lattice.homography, (first[0], first[1]), (span, span), _SAMPLES, 0)
    cells = flat.reshape(span, _SAMPLES, span, _SAMPLES, 3).transpose(0, 2, 1, 3, 4)
    colours = colours_of(cells[:, :, 1:-1, 1:-1])
    kinds = kinds_of(layout).reshape(size, size)

    def fit(corner: tuple[int, int]) -> tuple[float, float]:
        column, row = corner
        agreement = _agreement(colours[row : row + size, column : column + size], kinds)
        places = lattice.found - first - corner
        inside = ((places >= 0) & (places < size)).all(1).mean()
        is_whole_grid = (
            inside > 0.97 and len(places) > size**2 / 2 and np.ptp(places, axis=0).min() == size - 1
        )
        return agreement + 0.5 * inside + is_whole_grid, 1 if is_whole_grid else agreement

    (_score, agreement), corner = max(
        (fit(c), c) for c in itertools.product(range(size), range(size))
    )
    if agreement < _LEAST_AGREEMENT:
        raise UnreadableError("photo/no-board")
    left, top = first + corner
    return np.asarray(lattice.homography @ np.array([[1, 0, left], [0, 1, top], [0, 0, 1]]))


def _agreement(colours: Floats, kinds: NDArray[np.str_]) -> float:
    """Return the mean share of each kind of square that is nearest to its own kind's colour."""
    names = np.unique(kinds)
    typical = np.array([np.median(colours[kinds == name], axis=0) for name in names])
    distances = np.linalg.norm(colours[:, :, None] - typical, axis=-1)
    plain = distances[:, :, list(names).index(".")]
    shares = [
        np.mean(distances[kinds == name, n] + 0.03 < 0.7 * plain[kinds == name])
        for n, name in enumerate(names)
        if name != "."
    ]
    return float(np.mean(shares or [1]))
