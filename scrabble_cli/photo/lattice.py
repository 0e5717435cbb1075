"""Finds the grid of a board in a picture, from the outlines of its squares and tiles.

Starting at an outline that has neighbours on all sides, a lattice is grown outwards under a
homography, which is fitted again to the outlines that it has taken in at each step.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from .shapes import Image

Points = NDArray[np.float64]

_SEARCHED_SIZE = 1500
"""Outlines are sought in a copy of the picture whose longer side has this many pixels."""
_SMALLEST, _LARGEST = 130, 9
"""That side is between these multiples of a square's."""
_SEEDS = 14
_OFF_CENTRE = 0.2
_REACH = (1.5, 2.5, 3.5, 5, 7, 10, 15, 15)
"""The lattice grows to these distances from its seed, in squares."""


class Lattice(NamedTuple):
    """`homography` maps a square's column and row to its centre in the picture.

    The columns and rows count from an arbitrary square. `found` has those whose outline was seen.
    """

    homography: Points
    found: NDArray[np.int64]


class _Outlines(NamedTuple):
    """The centre of each outline, with the vectors of two of its sides, turning clockwise."""

    centres: Points
    across: Points
    down: Points


def project(homography: Points, points: Points) -> Points:
    mapped = np.column_stack([points, np.ones(len(points))]) @ homography.T
    return np.asarray(mapped[:, :2] / np.where(mapped[:, 2:] > 1e-9, mapped[:, 2:], 1e-9))


def find_lattice(picture: Image) -> Lattice | None:
    """Return the lattice that takes in the most outlines, or None if there are too few."""
    scale = _SEARCHED_SIZE / max(picture.shape[:2])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    small = np.asarray(
        cv2.resize(picture, None, fx=scale, fy=scale, interpolation=method), np.uint8
    )
    outlines = _outlines(small)
    grown = (_grown(outlines, start) for start in _seeds(outlines))
    best = max(filter(None, grown), key=lambda lattice: len(lattice.found), default=None)
    return best and best._replace(homography=np.diag([1 / scale, 1 / scale, 1]) @ best.homography)


def _masks(picture: Image) -> Iterator[Image]:
    """Yield ways to part a picture into regions: by lines that are light, dark, or any edge."""
    smooth = cv2.GaussianBlur(picture, (0, 0), 1)
    grey = cv2.cvtColor(smooth, cv2.COLOR_BGR2GRAY)
    for block, margin in ((15, 2), (41, 3)):
        for kind, sign in ((cv2.THRESH_BINARY, 1), (cv2.THRESH_BINARY_INV, -1)):
            mask = cv2.adaptiveThreshold(
                grey, 255, cv2.ADAPTIVE_THRESH_MEAN_C, kind, block, sign * margin
            )
            yield np.asarray(
                cv2.erode(mask, np.ones((2, 2), np.uint8), anchor=(0, 0) if sign > 0 else (1, 1)),
                np.uint8,
            )
    for low in (12, 30, 70):
        edges = cv2.dilate(cv2.Canny(smooth, low, 2.5 * low), np.ones((3, 3), np.uint8))
        yield np.asarray(255 - edges, np.uint8)


def _outlines(picture: Image) -> _Outlines:
    """Return the outlines that are nearly parallelograms of a square's size, each once."""
    least, most = (_SEARCHED_SIZE / _SMALLEST) ** 2, (_SEARCHED_SIZE / _LARGEST) ** 2
    found: dict[tuple[int, ...], Points] = {}
    for mask in _masks(picture):
        contours, _tree = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        for contour in contours:
            if len(contour) < 4 or not least < (area := cv2.contourArea(contour)) < most:
                continue
            hull = cv2.convexHull(contour)
            corners = cv2.approxPolyDP(hull, 0.05 * cv2.arcLength(hull, True), True)
            if len(corners) == 4 and area > 0.75 * cv2.contourArea(hull) < 1.25 * cv2.contourArea(
                corners
            ):
                moments = cv2.moments(hull)
                centre = moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]
                key = round(centre[0] / 4), round(centre[1] / 4), round(2 * np.log(area))
                found[key] = np.vstack([corners[:, 0], centre])
    a, b, c, d, centres = np.array(list(found.values())).reshape(-1, 5, 2).transpose(1, 0, 2)
    across, down = (b - a + c - d) / 2, (d - a + c - b) / 2
    lengths, skew = np.linalg.norm([across, down], axis=2), np.linalg.norm(a - b + c - d, axis=1)
    area = across[:, 0] * down[:, 1] - across[:, 1] * down[:, 0]
    kept = (lengths.max(0) < 2.2 * lengths.min(0)) & (skew < 0.3 * lengths.min(0))
    kept &= np.abs(area) > 0.6 * lengths.prod(0)
    return _Outlines(centres[kept], across[kept], (down * np.sign(area)[:, None])[kept])


def _seeds(outlines: _Outlines) -> list[Points]:
    """Return an affine guess at the lattice about each of the outlines with the best neighbours."""
    centres, sizes = outlines.centres, np.linalg.norm(outlines.across, axis=1)
    sizes = np.sqrt(sizes * np.linalg.norm(outlines.down, axis=1))
    ranked = []
    for n in range(0, len(centres), 1 + len(centres) // 500):
        sides = np.column_stack([outlines.across[n], outlines.down[n]])
        alike = np.abs(np.log(sizes / sizes[n])) < 0.3
        offsets = (centres[alike] - centres[n]) @ np.linalg.inv(sides).T
        steps, count = [], 0
        for axis in (0, 1):
            along, aside = offsets[:, axis], offsets[:, 1 - axis]
            beside = (np.abs(aside) < 0.2) & (np.abs(along) > 0.9) & (np.abs(along) < 1.75)
            if beside.any():
                steps.append(sides @ (offsets[beside] * np.sign(along[beside, None])).mean(0))
                count += len(set(np.sign(along[beside])))
        if len(steps) == 2:
            guess = np.vstack([np.column_stack([*steps, centres[n]]), (0, 0, 1)])
            near = project(np.linalg.inv(guess), centres[alike])
            on_grid = near[
                (np.abs(near - near.round()).max(1) < _OFF_CENTRE) & (np.abs(near).max(1) < 2.5)
            ]
            ranked.append((count + len(set(map(tuple, on_grid.round()))), n, guess))
    ranked.sort(key=lambda seed: (-seed[0], seed[1]))
    return [guess for _rank, _n, guess in ranked[: 3 * _SEEDS : 3]]


def _grown(outlines: _Outlines, homography: Points) -> Lattice | None:
    """Grow a lattice from a guess about its origin, or return None if it soon runs out."""
    centres = outlines.centres
    for reach in _REACH:
        back = np.asarray(np.linalg.pinv(homography), np.float64)
        places = project(back, centres)
        sides = [
            project(back, centres + side) - places for side in (outlines.across, outlines.down)
        ]
        lengths = np.abs(sides).max(2)
        fits = (np.abs(places - places.round()).max(1) < _OFF_CENTRE) & (
            np.abs(places).max(1) < reach
        )
        fits &= (
            (lengths.min(0) > 0.45) & (lengths.max(0) < 1.15) & (np.abs(sides).min(2).max(0) < 0.2)
        )
        squares, which = np.unique(places[fits].round(), axis=0, return_inverse=True)
        if len(squares) < 4 or np.linalg.matrix_rank(squares - squares[0]) < 2:
            return None
        sums = [np.bincount(which.ravel(), centres[fits, axis]) for axis in (0, 1)]
        means = np.column_stack(sums) / np.bincount(which.ravel())[:, None]
        if len(squares) < 16:
            affine = np.linalg.lstsq(np.column_stack([squares, np.ones(len(squares))]), means)[0]
            homography = np.vstack([affine.T, (0, 0, 1)])
        elif (fitted := cv2.findHomography(squares, means)[0]) is not None:
            homography = np.asarray(fitted, np.float64)
    return Lattice(homography, squares.astype(np.int64))
