"""Cells and the borders between them, measured."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from marchlands.tracing.cells import Labels, Pixels, Strength, cracks_in

Numbers = NDArray[np.float64]

_SURE = 0.9  # a border is no more a border for being stronger than this


@dataclass(frozen=True)
class Signs:
    """What each pixel says."""

    colour: Pixels
    strength: Strength
    contrast: Pixels  # between the lightest and the darkest around it
    clearance: Pixels


def contrast_of(pixels: Pixels) -> Pixels:
    red, green, blue = cv2.split(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)))
    return np.asarray(np.maximum(np.maximum(red, green), blue), np.uint8)


@dataclass(frozen=True)
class Graph:
    """Sums, which add up when cells are joined. Label 0 is beyond the picture."""

    cells: Numbers  # by label: area, the weight of its open ground, and red, green and blue times that weight
    pairs: NDArray[np.int64]
    borders: Numbers  # by pair: length, and strength and contrast times that length

    def joined(self, group_of: Labels) -> "Graph":
        return _summed(_sums(group_of, self.cells, len(self.cells)), group_of[self.pairs], self.borders)


def graph_of(labels: Labels, signs: Signs) -> Graph:
    flat, cracks = labels.ravel(), cracks_in(labels)
    area = np.bincount(flat)
    sample = np.s_[::2, ::2]
    # A cell's colour is that of its open ground, not of the ink around it.
    weight = np.minimum(signs.clearance[sample].ravel(), 3) + 0.2
    colours = [weight * signs.colour[sample][..., band].ravel() for band in range(3)]
    sampled = labels[sample].ravel()
    cells = np.column_stack([area, *(np.bincount(sampled, values, len(area)) for values in (weight, *colours))])
    strength, contrast = (
        np.maximum(sign.ravel()[cracks.first], sign.ravel()[cracks.second]) for sign in (signs.strength, signs.contrast)
    )
    borders = np.column_stack([np.ones(len(strength)), np.minimum(strength / _SURE, 1), contrast])
    return _summed(cells, np.column_stack([flat[cracks.first], flat[cracks.second]]), borders)


def _summed(cells: Numbers, pairs: Labels, borders: Numbers) -> Graph:
    one, other = pairs.T.astype(np.int64)
    apart, count = one != other, len(cells)
    keys, pair = np.unique((np.minimum(one, other) * count + np.maximum(one, other))[apart], return_inverse=True)
    return Graph(cells, np.column_stack(np.divmod(keys, count)), _sums(pair, borders[apart], len(keys)))


def _sums(keys: Labels | NDArray[np.intp], rows: Numbers, count: int) -> Numbers:
    return np.column_stack([np.bincount(keys, column, count) for column in rows.T]).astype(float)
