"""Reading a picture once, so that every later question about it is quick. Points are in pixels of the full picture."""

import importlib
from collections.abc import Callable, Sequence

import cv2
import numpy as np

from marchlands.campaign.messages import Fault
from marchlands.geometry.shapes import XY
from marchlands.tracing.cells import Pixel, Pixels, Strength, basins, clearance_of, parted, relief_of
from marchlands.tracing.choosing import WEAKEST, strength_alone
from marchlands.tracing.ink import inked
from marchlands.tracing.layout import Layout, layout_of
from marchlands.tracing.merging import Groups, graph_of
from marchlands.tracing.network import border_strength
from marchlands.tracing.regions import Regions, Traced

__all__ = ["Regions", "Survey", "Traced", "shrink_for", "survey"]

Progress = Callable[[float], None]

_MOST_PIXELS = 12_000_000


def shrink_for(width: int, height: int) -> int:
    """The power of two to divide a picture's sides by before it is surveyed."""
    shrink = 1
    while width * height > _MOST_PIXELS * shrink**2:
        shrink *= 2
    return shrink


def survey(
    pixels: Pixels,
    size: tuple[int, int],
    inks: Sequence[XY] = (),
    progress: Progress = lambda _: None,
    *,
    for_pen: bool = True,
) -> "Survey":
    """All the slow work. `inks` are points on borders of the colours that count. `progress` may raise, to cancel."""
    progress(0)
    if for_pen:
        importlib.import_module("marchlands.tracing.cling")  # or the pen's first stroke would wait for scikit-image
    if not inks:
        return _surveyed(pixels, size, progress)
    drawing = inked(pixels, inks, np.divide(size, pixels.shape[1::-1]))
    coast = _surveyed(pixels, size, _part(progress, 0.1, 0.55)).coast()
    strength = border_strength(drawing, _part(progress, 0.55, 0.85))
    return Survey(pixels, np.maximum(strength, coast), size, _part(progress, 0.85, 1))


def _surveyed(pixels: Pixels, size: tuple[int, int], progress: Progress) -> "Survey":
    return Survey(pixels, border_strength(pixels, _part(progress, 0, 0.7)), size, _part(progress, 0.7, 1))


def _part(progress: Progress, start: float, stop: float) -> Progress:
    return lambda done: progress(start + (stop - start) * done)


class Survey:
    def __init__(
        self, pixels: Pixels, strength: Strength, size: tuple[int, int], progress: Progress = lambda _: None
    ) -> None:
        self._pixels, self._strength = pixels, strength
        self._scale = np.divide(size, strength.shape[::-1])
        self._clearance = clearance_of(strength)
        self._relief = relief_of(strength, self._clearance)
        progress(0.2)
        labels = basins(self._relief)
        progress(0.5)
        groups = Groups(graph_of(labels, strength, self._clearance, pixels))
        groups.join_below(WEAKEST, strength_alone)
        progress(0.7)
        cell_of = np.unique(groups.of_cells(), return_inverse=True)[1].astype(np.int32)
        self._layout = layout_of(cell_of[labels], strength, self._clearance, pixels)
        self._seeded: tuple[list[Pixel], Layout] = ([], self._layout)
        progress(1)

    def regions(self, detail: float = 0.5, seeds: Sequence[XY] = ()) -> Regions:
        """`detail` runs from 0, for fewer, to 1. With seeds, each has one territory and all the rest is outside."""
        spots = self._spots(seeds)
        if spots != self._seeded[0]:
            labels = parted(self._layout.labels, self._relief, spots)
            same = labels is self._layout.labels
            self._seeded = (
                spots,
                self._layout if same else layout_of(labels, self._strength, self._clearance, self._pixels),
            )
        return Regions(self._seeded[1], self._scale, min(max(detail, 0), 1), spots)

    def cling(self, start: XY, end: XY) -> list[XY]:
        """The way along the ink from `start` to `end`, with both. It is straight where there is no ink."""
        from marchlands.tracing.cling import along_ink

        between = along_ink(self._strength, start / self._scale, end / self._scale) * self._scale
        return [start, *((x, y) for x, y in between.round(2).tolist()), end]

    def coast(self) -> Strength:
        """The strength of the borders around the sea and the margin, and 0 elsewhere."""
        outside = self.regions().outside_mask()
        near = cv2.morphologyEx(outside, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
        return np.asarray(self._strength * near, np.float32)

    def _spots(self, seeds: Sequence[XY]) -> list[Pixel]:
        points = np.reshape(seeds, (-1, 2)) / self._scale
        spots = [(x, y) for x, y in np.clip(points, 0, np.subtract(self._strength.shape[::-1], 1)).astype(int).tolist()]
        if len(set(spots)) < len(spots):
            raise Fault("seeds-together", "Two of the marked points are in the same spot.")
        return spots
