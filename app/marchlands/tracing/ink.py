"""Redrawing only the lines of the colours that the user picked."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from marchlands.campaign.messages import Fault
from marchlands.geometry.shapes import XY, Points
from marchlands.tracing.cells import Pixels

Floats = NDArray[np.float32]

_PAPER = 21  # pixels: the paper's colour is the median over a square this wide
_REACH = 5  # how far from the line a click may land
_FAINTEST = 10  # a line differs from its paper by at least this
_COLOURED = 0.14  # the share of that difference which is hue, in an ink that is not just darker than the paper
_BAND = 256  # rows worked on at once, to spare memory


@dataclass(frozen=True)
class _Ink:
    change: Floats  # from the paper's colour
    hue: Floats  # the part of that which darkening the paper does not explain
    width: int


def inked(pixels: Pixels, picks: Sequence[XY], scale: Points) -> Pixels:
    """The lines of the picked inks, black on white."""
    paper = np.asarray(cv2.medianBlur(np.ascontiguousarray(pixels), _PAPER), np.uint8)
    cover = np.zeros(pixels.shape[:2], np.uint8)
    for ink in [_ink_at(pixels, paper, pick, scale) for pick in picks]:
        bands = [np.s_[top : top + _BAND] for top in range(0, len(pixels), _BAND)]
        found = np.vstack([_cover(pixels[band], paper[band], ink) for band in bands])
        cover = np.maximum(cover, _without_blots(found, ink.width))
    return np.repeat(255 - cover[..., None], 3, axis=2)


def _changes(pixels: Pixels, paper: Pixels) -> tuple[Floats, Floats]:
    ground = paper.astype(np.float32) + 1
    change = pixels + (1 - ground)
    return change, change - ground * (_dot(change, ground) / _dot(ground, ground))[..., None]


def _dot(one: Floats, other: Floats) -> Floats:
    return np.asarray(np.einsum("...k,...k", one, other))


def _ink_at(pixels: Pixels, paper: Pixels, pick: XY, scale: Points) -> _Ink:
    x, y = pick / scale
    where = f"{pick[0]:g},{pick[1]:g}"
    if not (0 <= x <= pixels.shape[1] and 0 <= y <= pixels.shape[0]):
        raise Fault("ink-off-picture", "The ink at {where} is off the picture.", where=where)
    left, top = max(int(x) - _REACH, 0), max(int(y) - _REACH, 0)
    window = np.s_[top : int(y) + _REACH + 1, left : int(x) + _REACH + 1]
    change, hue = _changes(pixels[window], paper[window])
    rows, columns = np.indices(change.shape[:2])
    nearness = np.exp(-((columns + left + 0.5 - x) ** 2 + (rows + top + 0.5 - y) ** 2) / _REACH**2)
    # Hue counts for more, or black scenery beside a thin red line would win.
    standing_out = np.sqrt(_dot(change, change)) + 4 * np.sqrt(_dot(hue, hue))
    best = change.reshape(-1, 3)[(standing_out * nearness).argmax()]
    if np.linalg.norm(best) < _FAINTEST:
        raise Fault("no-ink", "There is no line at {where}. Pick a point on a border.", where=where)
    along = _dot(change, best) / _dot(best, best)
    line = (along > 0.6) & (along > 0.97 * np.sqrt(_dot(change, change) / _dot(best, best)))
    return _Ink(change[line].mean(axis=0), hue[line].mean(axis=0), int(np.ceil(line.sum() / _REACH / 2)))


def _cover(pixels: Pixels, paper: Pixels, ink: _Ink) -> Pixels:
    """How much of the ink each pixel has, from 0 to 255."""
    change, hue = _changes(pixels, paper)
    share = _dot(change, ink.change) / _dot(ink.change, ink.change)
    if np.linalg.norm(ink.hue) > _COLOURED * np.linalg.norm(ink.change):
        # JPEG smears hue but not darkness, so the one says which line it is, and the other where.
        # It also lends black lines the paper's hue, so a line must be tinted against grey too.
        tinted = _likeness(hue, ink.hue)
        if np.linalg.norm(tint := _without_grey(ink.change)) > _COLOURED / 3 * np.linalg.norm(ink.change):
            tinted = np.minimum(tinted, _likeness(_without_grey(change), tint))
        share = np.minimum(share, tinted) * 1.3
    else:
        stray = hue - share[..., None] * ink.hue
        share = share - 3 * np.sqrt(_dot(stray, stray) / _dot(ink.change, ink.change))
    return np.asarray(np.clip((share - 0.2) / 0.6, 0, 1) * 255, np.uint8)


def _without_grey(change: Floats) -> Floats:
    return np.asarray(change - _dot(change, np.full(3, 1 / 3, np.float32))[..., None])


def _likeness(hue: Floats, wanted: Floats) -> Floats:
    """How many times the wanted hue each pixel has, less for any other that it has."""
    along = _dot(hue, wanted) / _dot(wanted, wanted)
    return np.asarray(along - np.sqrt(np.maximum(_dot(hue, hue) / _dot(wanted, wanted) - along**2, 0)) / 3)


def _without_blots(cover: Pixels, width: int) -> Pixels:
    """Markers and lettering are often in the borders' ink, but are thicker."""
    side = 2 * width + 3
    blots = cv2.morphologyEx(cover, cv2.MORPH_OPEN, np.ones((side, side), np.uint8))
    return np.asarray(cv2.subtract(cover, cv2.dilate(blots, np.ones((side, side), np.uint8))), np.uint8)
