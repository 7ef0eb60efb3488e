"""Moving the plane by 3 by 3 matrices: shifts, turns, and the perspective of a photograph."""

import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from marchlands.geometry.shapes import XY, Bounds, Points

Matrix: TypeAlias = NDArray[np.float64]

_PHONE_LENS = 0.65  # a focal length, in diagonals of the photo
_LENS_SPREAD = 0.5  # of its logarithm
_CORNER_ERROR = 0.01  # of the cosine of the paper's right angle
_NEAREST_HORIZON = 0.02  # as a share of the greatest depth


def moved(matrix: Matrix, points: ArrayLike) -> Points:
    lifted = _lifted(points) @ matrix.T
    return np.asarray(lifted[:, :2] / lifted[:, 2:])


def is_in_view(matrix: Matrix, points: ArrayLike) -> bool:
    """Whether the points all lie well to one side of the horizon, beyond which the plane folds over."""
    depths = _lifted(points) @ matrix[2]
    return bool((depths * np.sign(depths[0]) > _NEAREST_HORIZON * np.abs(depths).max()).all())


def scaling(x: float, y: float) -> Matrix:
    return np.diag([x, y, 1.0])


def shift(x: float, y: float) -> Matrix:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def turn(degrees: float) -> Matrix:
    """Clockwise, as y points down. Quarter turns are exact."""
    cos, sin = (round(wave(math.radians(degrees)), 14) for wave in (math.cos, math.sin))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]], float)


def corners_of(bounds: Bounds) -> Points:
    """Clockwise from the top left."""
    left, top, right, bottom = bounds
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)


def bounds_of(points: Points) -> Bounds:
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return left, top, right, bottom


def area_within(corners: Points) -> float:
    """Negative if they run anticlockwise."""
    return float(_crossed(corners, np.roll(corners, -1, axis=0)).sum() / 2)


def is_convex(corners: Points) -> bool:
    """Whether the outline turns clearly clockwise at every corner."""
    sides = np.roll(corners, -1, axis=0) - corners
    lengths = np.hypot(*sides.T)
    return bool((_crossed(sides, np.roll(sides, -1, axis=0)) > 0.05 * lengths * np.roll(lengths, -1)).all())


def fitted(sources: Sequence[XY] | Points, targets: Sequence[XY] | Points) -> Matrix | None:
    """The best similarity for two pairs, affine map for three, or perspective for more. None if they fix none."""
    to_unit, from_unit = _unit_frame(np.array(sources, float)), _unit_frame(np.array(targets, float))
    rows, wanted = [], moved(from_unit, targets)
    for (x, y), (u, v) in zip(moved(to_unit, sources), wanted, strict=True):
        if len(sources) == 2:
            rows += [[x, -y, 1, 0], [y, x, 0, 1]]
        else:
            terms = 6 if len(sources) == 3 else 8
            rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y][:terms], [0, 0, 0, x, y, 1, -v * x, -v * y][:terms]]
    found, _, rank, _ = np.linalg.lstsq(np.array(rows), wanted.ravel(), rcond=1e-3)
    if len(sources) == 2:
        found = np.array([found[0], -found[1], found[2], found[1], found[0], found[3]])
    matrix = np.concatenate([found, np.zeros(8 - len(found)), [1]]).reshape(3, 3)
    if rank < len(rows[0]) or abs(np.linalg.det(matrix)) < 1e-3:
        return None
    return np.asarray(np.linalg.inv(from_unit) @ matrix @ to_unit)


def true_aspect(corners: Points, photo: Bounds) -> float:
    """Width over height of the rectangle that a camera saw with these corners.

    The lens is the one that makes its corners square. A photo taken nearly head-on does not tell, so a phone's
    usual lens is preferred.
    """
    left, top, right, bottom = photo
    seen = (corners - ((left + right) / 2, (top + bottom) / 2)) / math.hypot(right - left, bottom - top)
    matrix = fitted(corners_of((0, 0, 1, 1)), seen)
    assert matrix is not None
    doubts = np.linspace(-1.2, 2, 321)
    lenses = np.column_stack([np.ones((len(doubts), 2)), _PHONE_LENS * np.exp(doubts)])
    across, down = lenses * matrix[:, 0], lenses * matrix[:, 1]
    width, height = np.linalg.norm(across, axis=1), np.linalg.norm(down, axis=1)
    cosines = (across * down).sum(axis=1) / (width * height)
    best = np.argmin((cosines / _CORNER_ERROR) ** 2 + (doubts / _LENS_SPREAD) ** 2)
    return float(width[best] / height[best])


def _lifted(points: ArrayLike) -> Points:
    flat = np.asarray(points, float).reshape(-1, 2)
    return np.column_stack([flat, np.ones(len(flat))])


def _crossed(one: Points, other: Points) -> Points:
    return np.asarray(one[:, 0] * other[:, 1] - one[:, 1] * other[:, 0])


def _unit_frame(points: Points) -> Matrix:
    """Brings the points to about the origin, a unit apart, where the equations are well behaved."""
    middle = points.mean(axis=0)
    scale = 1 / max(float(np.abs(points - middle).max()), 1e-9)
    return np.asarray(scaling(scale, scale) @ shift(*-middle))
