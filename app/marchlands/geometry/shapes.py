"""Single shapes: valid polygons on a fixed grid."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import MultiPolygon, Polygon

Area: TypeAlias = Polygon | MultiPolygon
XY = tuple[float, float]
Bounds = tuple[float, float, float, float]
Rings = tuple[tuple[tuple[XY, ...], ...], ...]
Points = NDArray[np.float64]

GRID = 0.01  # every stored coordinate is a multiple of this


def polygons_in(geometry: shapely.Geometry) -> list[Polygon]:
    """The polygons in any geometry, without its stray points and lines."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def gathered(polygons: Iterable[Polygon]) -> Area:
    """One value for polygons that do not overlap, spelled the same whatever their order."""
    parts = list(polygons)
    return shapely.normalize(parts[0] if len(parts) == 1 else MultiPolygon(parts))


def on_grid(geometry: shapely.Geometry) -> Area:
    """A valid area on the grid, from anything that covers ground. It may be empty."""
    valid = shapely.make_valid(shapely.force_2d(geometry), method="structure", keep_collapsed=False)
    snapped = shapely.set_precision(shapely.union_all(polygons_in(valid)), GRID)
    return gathered(polygons_in(shapely.set_precision(snapped, 0)))


def is_thinner(area: Area, width: float) -> bool:
    """Whether the area is nowhere as wide as this."""
    return bool(area.buffer(-width / 2).is_empty)


def self_crossing(outline: Sequence[XY]) -> XY | None:
    """A point where the closed outline crosses or touches itself."""
    ring = shapely.remove_repeated_points(shapely.LinearRing(outline))
    if ring.is_simple:
        return None
    lines = shapely.get_parts(shapely.node(ring))
    ends = shapely.get_coordinates([shapely.get_point(lines, end) for end in (0, -1)])
    points, counts = np.unique(ends, axis=0, return_counts=True)
    x, y = points[counts.argmax()]
    return float(x), float(y)


def heart_of(area: Area) -> tuple[XY, float]:
    """The centre and radius of the largest circle inside the area: a point that is inside even a ring."""
    radius = shapely.maximum_inscribed_circle(area, tolerance=max(area.area**0.5 / 60, GRID))
    x, y = radius.coords[0]
    return (x, y), radius.length


def rings_of(area: Area) -> Rings:
    """As plain numbers: for each polygon, its outline and then its holes."""
    return tuple(
        tuple(tuple(ring.coords[:-1]) for ring in (polygon.exterior, *polygon.interiors))
        for polygon in polygons_in(area)
    )


def area_from(rings: Rings) -> Area:
    return on_grid(shapely.GeometryCollection([Polygon(shell, holes) for shell, *holes in rings]))


def in_reading_order(areas: Sequence[Area]) -> list[int]:
    """Their indices, row by row. A row is as tall as a usual one of them."""
    if not areas:
        return []
    x, y = shapely.get_coordinates(shapely.centroid(areas)).T
    bounds = shapely.bounds(areas)
    height, row, top = 0.6 * np.median(bounds[:, 3] - bounds[:, 1]), np.zeros(len(areas)), -np.inf
    for index in np.argsort(y):
        top = y[index] if y[index] - top > height else top
        row[index] = top
    return list(np.lexsort((x, row)).tolist())
