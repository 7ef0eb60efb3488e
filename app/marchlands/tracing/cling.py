"""The way along the ink between two points, for a pen."""

import cv2
import numpy as np
import shapely
from skimage.graph import MCP_Geometric

from marchlands.geometry.shapes import Points
from marchlands.tracing.cells import Strength

_SQUARES = 110  # the search is on a grid about this many squares a side, however far apart the points are
_OFF_INK = 8  # a step on bare paper costs as many steps on ink
_INK = 0.3


def along_ink(strength: Strength, start: Points, end: Points) -> Points:
    """The vertices between the two points, which are not among them."""
    size, ends = np.array(strength.shape[::-1]), np.array([start, end])
    ends = np.clip(ends, 0, size - 1)
    room = 20 + np.linalg.norm(ends[1] - ends[0]) / 2
    low = np.maximum(ends.min(axis=0) - room, 0).astype(int)
    high = np.minimum(ends.max(axis=0) + room, size).astype(int)
    window = strength[low[1] : high[1], low[0] : high[0]]
    step = max(1, round(window.size**0.5 / _SQUARES))
    coarse = cv2.dilate(window, np.ones((step, step), np.uint8), anchor=(0, 0))[::step, ::step]
    first, last = (tuple(square) for square in ((ends - low) // step).astype(int)[:, ::-1].tolist())
    search = MCP_Geometric(1 + (_OFF_INK - 1) * (1 - np.minimum(coarse / 0.8, 1)) ** 2)
    search.find_costs([first], [last])
    squares = np.array(search.traceback(last))[1:-1]
    inked = squares[coarse[squares[:, 0], squares[:, 1]] > _INK]
    if len(inked) < 3:
        return np.empty((0, 2))
    line = shapely.linestrings([start, *(_on_crest(window, inked, step) + low), end])
    return np.asarray(shapely.get_coordinates(shapely.simplify(line, 0.9, preserve_topology=False))[1:-1])


def _on_crest(window: Strength, squares: Points, step: int) -> Points:
    """The middle of the ridge in and just around each square."""
    offsets = np.arange(-2, step + 2)
    rows = np.clip(squares[:, :1] * step + offsets, 0, window.shape[0] - 1).astype(int)[:, :, None]
    columns = np.clip(squares[:, 1:] * step + offsets, 0, window.shape[1] - 1).astype(int)[:, None, :]
    weights = window[rows, columns] ** 3
    sums = np.stack([(weights * axis).sum(axis=(1, 2)) for axis in (columns, rows)], axis=1)
    return np.asarray(sums / weights.sum(axis=(1, 2))[:, None] + 0.5)
