"""Cutting ground into cells: around towns, or as a grid."""

from collections.abc import Sequence
from math import ceil, floor, sqrt
from typing import Literal

import numpy as np
import shapely

from marchlands.geometry.shapes import GRID, XY, Area, Bounds, gathered, in_reading_order, polygons_in

Lattice = Literal["hex", "flat-hex", "square"]

_SMALLEST_SHARE = 0.3  # of a whole cell: a smaller offcut joins its neighbour


def around_towns(ground: Area, towns: Sequence[XY]) -> list[Area]:
    """For each town, the ground that is nearest to it. What a bay cuts off from its town joins the land beside it."""
    if len(towns) == 1:
        return [ground]
    cells = shapely.voronoi_polygons(shapely.MultiPoint(towns), extend_to=ground.envelope, ordered=True)
    kept, offcuts = [], []
    for town, cell in zip(towns, shapely.get_parts(cells), strict=True):
        parts = sorted(polygons_in(cell & ground), key=shapely.Point(town).distance)
        kept.append(parts[:1])
        offcuts += parts[1:]
    return _with_offcuts(kept, offcuts)


def in_grid(ground: Area, lattice: Lattice, size: float, origin: XY) -> list[Area]:
    """In reading order."""
    cells = lattice_cells(ground.bounds, lattice, size, origin)
    shapely.prepare(ground)
    whole, touching = shapely.contains(ground, cells), shapely.intersects(ground, cells)
    parts = [*cells[whole], *(part for cell in cells[touching & ~whole] for part in polygons_in(cell & ground))]
    least = min(_SMALLEST_SHARE * cells[0].area, max(part.area for part in parts))
    areas = _with_offcuts(
        [[part] for part in parts if part.area >= least], [part for part in parts if part.area < least]
    )
    return [areas[index] for index in in_reading_order(areas)]


def cell_count(ground: Area, lattice: Lattice, size: float) -> int:
    """Roughly, and at once however many they are."""
    return round(float(ground.area) / size**2 / (1 if lattice == "square" else sqrt(3) / 2))


def lattice_cells(bounds: Bounds, lattice: Lattice, size: float, origin: XY) -> np.ndarray:
    """Whole cells that cover the bounds, `size` apart, one of them centred on the origin."""
    flip = slice(None, None, -1 if lattice == "flat-hex" else 1)
    low, high = (np.array(bounds[:2]) - origin)[flip], (np.array(bounds[2:]) - origin)[flip]
    # Corners are counted in whole steps, so that neighbours get exactly the same ones.
    if lattice == "square":
        step, pitch, corners = np.array([size / 2, size / 2]), 2, [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    else:
        step, pitch = np.array([size / 2, size / sqrt(12)]), 3
        corners = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]
    columns = np.arange(floor(low[0] / size) - 1, ceil(high[0] / size) + 1)
    rows = np.arange(floor(low[1] / step[1] / pitch), ceil(high[1] / step[1] / pitch) + 1)
    column, row = (each.ravel() for each in np.meshgrid(columns, rows))
    centres = np.column_stack([2 * column + (row % 2) * (lattice != "square"), pitch * row])
    points = ((centres[:, None] + corners) * step)[..., flip] + origin
    return np.asarray(shapely.polygons(np.round(points / GRID) * GRID))


def _with_offcuts(kept: list[list[shapely.Polygon]], offcuts: Sequence[shapely.Polygon]) -> list[Area]:
    """Each offcut goes to the cell that it touches most or, if it is an islet, to the nearest."""
    cores = np.array([gathered(parts) for parts in kept], object)
    tree = shapely.STRtree(cores)
    for offcut in offcuts:
        swollen = offcut.buffer(10 * GRID, quad_segs=1)
        near = tree.query(swollen, "intersects")
        best = (
            near[shapely.area(shapely.intersection(cores[near], swollen)).argmax()]
            if len(near)
            else tree.nearest(offcut)
        )
        kept[best].append(offcut)
    return [
        parts[0] if len(parts) == 1 else gathered(polygons_in(shapely.union_all(parts, grid_size=GRID)))
        for parts in kept
    ]
