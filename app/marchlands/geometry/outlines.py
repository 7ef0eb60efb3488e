"""Outlines as rings of corners, for the edits that work corner by corner."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist

import numpy as np
import shapely

from marchlands.geometry.atlas import Atlas
from marchlands.geometry.shapes import GRID, XY, Area, Bounds, Points, polygons_in

Ring = list[XY]  # the first corner is not repeated, and the shape is always on the same hand
Edge = tuple[XY, XY]

REACH = 0.5  # map units: a point names the corner or border that is this near
_CELLS = round(1 / GRID)


def rounded(points: Points | Sequence[XY]) -> list[XY]:
    return [(x, y) for x, y in (np.rint(np.reshape(points, (-1, 2)) * _CELLS) / _CELLS).tolist()]


def clamped(point: XY, bounds: Bounds) -> XY:
    left, top, right, bottom = bounds
    return rounded([(min(max(point[0], left), right), min(max(point[1], top), bottom))])[0]


def without_repeats(points: Sequence[XY]) -> list[XY]:
    return [*points[:1], *(point for last, point in pairwise(points) if point != last)]


def rings_of(area: Area) -> list[Ring]:
    rings = shapely.get_rings(polygons_in(shapely.orient_polygons(area)))
    return [without_repeats(rounded(shapely.get_coordinates(ring)))[:-1] for ring in rings]


def edges_of(rings: Iterable[Ring]) -> list[Edge]:
    return [edge for ring in rings for edge in pairwise([*ring, *ring[:1]]) if edge[0] != edge[1]]


def lines_of(edges: Iterable[Edge]) -> list[shapely.LineString]:
    """Edges that follow each other are made one line, which GEOS handles far faster."""
    runs: list[list[XY]] = []
    for start, end in edges:
        if runs and runs[-1][-1] == start:
            runs[-1].append(end)
        else:
            runs.append([start, end])
    return [shapely.LineString(np.array(run)) for run in runs]


class Outlines:
    """The rings of the territories around some points, in which corners can be found and added."""

    def __init__(self, atlas: Atlas, points: Sequence[XY]) -> None:
        ids = atlas.within(shapely.MultiPoint(points), 2 * REACH)
        self.rings = {id: rings_of(atlas.areas[id]) for id in ids}

    def _all(self) -> list[Ring]:
        return [ring for rings in self.rings.values() for ring in rings]

    def corner_near(self, point: XY) -> XY | None:
        nearest = min((corner for ring in self._all() for corner in ring), key=lambda at: dist(at, point), default=None)
        return nearest if nearest and dist(nearest, point) <= REACH else None

    def corner_made(self, point: XY) -> XY | None:
        """The corner at the point. Between two corners, a new one is added for both sides."""
        if (corner := self.corner_near(point)) or not self.rings:
            return corner
        edges = edges_of(self._all())
        index, foot = nearest_on(edges, point)
        if dist(foot, point) > REACH:
            return None
        ends = set(edges[index])
        for ring in self._all():
            at = next((at for at in range(len(ring)) if {ring[at - 1], ring[at]} == ends), None)
            if at is not None and foot not in ends:
                ring.insert(at, foot)
        return foot

    def owners(self, corner: XY) -> list[int]:
        return [id for id, rings in self.rings.items() if any(corner in ring for ring in rings)]

    def next_to(self, corner: XY) -> set[XY]:
        """The corners that are one edge away. A junction has more than two."""
        return {end for edge in edges_of(self._all()) if corner in edge for end in edge} - {corner}


def nearest_on(edges: Sequence[Edge], point: XY) -> tuple[int, XY]:
    """The nearest edge, and its nearest point on the grid."""
    start, end = np.array(edges).transpose(1, 0, 2)
    step = end - start
    along = np.clip(((point - start) * step).sum(axis=1) / np.maximum((step**2).sum(axis=1), 1e-12), 0, 1)
    feet = start + along[:, None] * step
    index = int(np.hypot(*(feet - point).T).argmin())
    return index, rounded(feet[index])[0]
