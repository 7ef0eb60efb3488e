"""Finding a sheet of paper in a photo."""

import cv2
import numpy as np

from marchlands.darkroom.whitening import Field, Pixels
from marchlands.geometry.perspective import area_within, is_convex
from marchlands.geometry.shapes import Points

_WORKING_SIZE, _SHORTEST_SIDE = 700, 50
_LEAST_SHARE, _MOST_SHARE = 0.15, 0.97  # of the photo
_LEAST_FIT = 0.9
_INSET = 1.2  # pixels: a strip of table left in would be traced as a border


def paper_corners(photo: Pixels) -> Points | None:
    """Clockwise from the top left, in shares of the photo's width and height. None if no paper stands out."""
    scale = min(_WORKING_SIZE / max(photo.shape[:2]), 1)
    size = max(round(photo.shape[1] * scale), 1), max(round(photo.shape[0] * scale), 1)
    if min(size) < _SHORTEST_SIDE:
        return None
    small = cv2.GaussianBlur(cv2.resize(photo, size, interpolation=cv2.INTER_AREA), (0, 0), 1.2)
    found = [corners for mask in _masks(small) if (corners := _four_sided(mask)) is not None]
    if not found:
        return None
    corners = max(found, key=area_within)
    corners += _INSET * np.sign(corners.mean(axis=0) - corners)
    return np.asarray((np.roll(corners, -int(corners.sum(axis=1).argmin()), axis=0) + 0.5) / size)


def _masks(small: Field) -> list[Field]:
    """Two opinions on what is paper: all that is light, and all that a sharp edge goes round."""
    _, light = cv2.threshold(small.min(axis=2), 0, 255, cv2.THRESH_BINARY + cv2.THRESH_OTSU)
    # In logarithms, an edge in shadow is as strong as one in the light.
    edges = cv2.Canny((np.log(small + 16.0) * 90 - 249).astype(np.uint8), 25, 70)
    return [light, cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))]


def _four_sided(mask: Field) -> Points | None:
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    outline = max(outlines, key=cv2.contourArea, default=None)
    if outline is None or not _LEAST_SHARE < cv2.contourArea(outline) / mask.size < _MOST_SHARE:
        return None
    hull = cv2.convexHull(outline)
    if len(hull) < 4:
        return None
    corners = np.asarray(cv2.approxPolyN(hull, 4), float).reshape(-1, 2)
    corners = corners if area_within(corners) > 0 else corners[::-1]
    fits = cv2.contourArea(outline) > _LEAST_FIT * area_within(corners)
    return corners if len(corners) == 4 and fits and is_convex(corners) else None
