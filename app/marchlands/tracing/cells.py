"""Cutting the picture into cells along every ridge that might be a border."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

Labels = NDArray[np.int32]
Strength = NDArray[np.float32]
Pixels = NDArray[np.uint8]
Pixel = tuple[int, int]  # column, row

_FAINT = 0.12  # anything weaker is open ground
_FOOTHOLD = 8  # pixels
_REACH = 24  # pixels: ground this far from any ridge is all alike, so gaps of twice this are still spanned


@dataclass(frozen=True)
class Cracks:
    """Every pair of side-by-side pixels with different labels, as flat indices."""

    first: NDArray[np.intp]
    second: NDArray[np.intp]


def cracks_in(labels: Labels) -> Cracks:
    flat, width = labels.ravel(), labels.shape[1]
    across = np.flatnonzero(flat[:-1] != flat[1:])
    across = across[across % width != width - 1]
    down = np.flatnonzero(flat[:-width] != flat[width:])
    return Cracks(np.concatenate([across, down]), np.concatenate([across + 1, down + width]))


def clearance_of(strength: Strength) -> Pixels:
    """How far each pixel is from a ridge."""
    distance = cv2.distanceTransform((strength < _FAINT).view(np.uint8), cv2.DIST_L2, 5)
    return np.minimum(distance, 255, out=distance).round().astype(np.uint8)


def relief_of(strength: Strength, clearance: Pixels) -> Pixels:
    """Ridges on ground that slopes up to them, so that a gap is crossed where it is narrowest."""
    slope = 2 * (_REACH - np.minimum(clearance, _REACH))
    ridges = cv2.convertScaleAbs(strength, alpha=255 - 2 * _REACH)
    return np.asarray(cv2.add(slope, ridges * (clearance == 0)), np.uint8)


def basins(relief: Pixels) -> Labels:
    """A label from 1 for each hollow of the relief."""
    lowest = (relief == cv2.erode(relief, np.ones((7, 7), np.uint8))) & (relief < 170)
    count, markers = cv2.connectedComponents(lowest.view(np.uint8), connectivity=8)
    return flooded(relief, markers.astype(np.int32, copy=False)) if count > 1 else np.ones(relief.shape, np.int32)


def flooded(relief: Pixels, markers: Labels) -> Labels:
    """The watershed of the relief. scikit-image's takes ten times as long as OpenCV's."""
    # OpenCV floods by the step between pixels, not by their height. On a chessboard of plus and minus they are one.
    half = np.pad(relief // 2, 1, mode="edge")
    board = 128 + half
    board[::2, ::2], board[1::2, 1::2] = 127 - half[::2, ::2], 127 - half[1::2, 1::2]
    labels = np.pad(markers, 1)
    cv2.watershed(cv2.merge([board] * 3), labels)
    _share_out_crests(labels, np.pad(relief, 1))
    return np.ascontiguousarray(labels[1:-1, 1:-1])


def _share_out_crests(labels: Labels, relief: Pixels) -> None:
    """OpenCV leaves the crest unlabelled. Each of its pixels goes to the side that falls away from it most."""
    flat, width = labels.ravel(), labels.shape[1]
    left = np.flatnonzero(np.pad(labels[1:-1, 1:-1] <= 0, 1))
    while len(left):
        around = left[:, None] + np.array([-1, -width, 1, width])
        height = np.where(flat[around] > 0, relief.ravel()[around].astype(np.int16), 256)
        flat[left] = flat[around[np.arange(len(left)), height.argmin(axis=1)]]
        left = left[flat[left] <= 0]


def parted(labels: Labels, relief: Pixels, seeds: Sequence[Pixel]) -> Labels:
    """The labels with each seed in a cell of its own: the same array if that is so already."""
    sharing: dict[int, list[Pixel]] = {}
    for x, y in seeds:
        sharing.setdefault(int(labels[y, x]), []).append((x, y))
    crowded = {cell: inside for cell, inside in sharing.items() if len(inside) > 1}
    if not crowded:
        return labels
    labels, spare = labels.copy(), int(labels.max())
    for cell, inside in crowded.items():
        mask = labels == cell
        left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
        window = np.s_[top : top + height, left : left + width]
        mask, markers = mask[window], np.zeros((height, width), np.int32)
        # Each starts with some ground, or one that was put on the ink would get none.
        for radius in range(_FOOTHOLD, -1, -1):
            for index, (x, y) in enumerate(inside):
                cv2.circle(markers, (x - left, y - top), radius, spare + index if index else cell, -1)
        markers *= mask
        spare += len(inside) - 1
        # Flat ground is shared out by distance, whichever seed happens to lie in the deepest hollow.
        ground = np.where(mask, np.maximum(relief[window], 2 * _REACH), 255).astype(np.uint8)
        labels[window][mask] = flooded(ground, markers)[mask]
    return labels
