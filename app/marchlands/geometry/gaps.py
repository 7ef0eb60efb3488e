"""The ground that no territory covers."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import shapely

from marchlands.geometry.atlas import Atlas
from marchlands.geometry.coverage import shared_length
from marchlands.geometry.shapes import GRID, XY, Area, Bounds, on_grid, polygons_in

_MOST_SIDES = 4  # a crack along one border touches two territories, and one more at each end


class Land(NamedTuple):
    whole: shapely.Geometry
    is_coverage: bool  # certainly; where this is false, only `flaws` can tell


@lru_cache(maxsize=2)
def land(atlas: Atlas) -> Land:
    """All the territories as one. The quick union cancels shared edges, so only a coverage comes out of it valid."""
    areas = list(atlas.areas.values())
    with suppress(shapely.errors.GEOSException):
        whole = shapely.coverage_union_all(areas) if areas else shapely.Polygon()
        if whole.is_valid and abs(whole.area - shapely.area(areas).sum()) < GRID:
            return Land(whole, True)
    return Land(shapely.union_all(areas), False)


@lru_cache(maxsize=2)
def gaps(atlas: Atlas, sheet: Bounds) -> list[shapely.Polygon]:
    """Each stretch of bare sheet. An empty map has none."""
    return polygons_in(shapely.box(*sheet) - land(atlas).whole) if atlas.areas else []


def gap_around(atlas: Atlas, point: XY, sheet: Bounds, hairline: float) -> Area | None:
    """The bare ground at the point. It does not leak along the cracks between shapes that are a hairline apart."""
    gap = next((gap for gap in gaps(atlas, sheet) if shapely.intersects_xy(gap, *point)), None)
    if gap is None:
        return None
    rooms, leaks = _rooms(atlas, gap, hairline)
    if not any(shapely.intersects_xy(leak, *point) for leak in leaks):
        return next((room for room in rooms if shapely.intersects_xy(room, *point)), None)
    spot = shapely.Point(point)
    sides = sorted((atlas.areas[id] for id in atlas.within(spot, hairline)), key=spot.distance)[:2]
    between = shapely.intersection_all([gap, *(side.buffer(hairline, join_style="mitre") for side in sides)])
    return next((on_grid(part) for part in polygons_in(between) if part.intersects(spot)), None)


@lru_cache(maxsize=16)
def _rooms(atlas: Atlas, gap: shapely.Polygon, hairline: float) -> tuple[list[shapely.Polygon], list[shapely.Polygon]]:
    """A gap's wide parts, and the cracks that lead from one to another or on between further territories."""
    reach = hairline / 2 + GRID
    cores = polygons_in(gap.buffer(-reach, join_style="mitre"))
    wide = [core.buffer(reach + 2 * GRID, join_style="mitre") for core in cores]
    cracks = [crack for crack in polygons_in(gap - shapely.union_all(wide)) if crack.length > 6 * hairline]
    leaks = [
        crack
        for crack in cracks
        if len(atlas.within(crack, GRID)) > _MOST_SIDES or sum(room.dwithin(crack, GRID) for room in wide) > 1
    ]
    if not leaks:
        return [gap], []
    leaks += [
        neck for one, other in combinations(wide, 2) if one.intersects(other) for neck in polygons_in(one & other)
    ]
    return polygons_in(on_grid(gap - shapely.union_all(leaks).buffer(GRID / 10, join_style="mitre"))), leaks


def shores(atlas: Atlas, gap: Area) -> list[int]:
    """The territories around a gap, from the longest border with it to the shortest."""
    lengths = {id: shared_length(gap, atlas.areas[id]) for id in atlas.within(gap, GRID)}
    return sorted((id for id in lengths if lengths[id] > 0), key=lambda id: -lengths[id])


def seams(areas: Sequence[Area], hairline: float) -> list[Area]:
    """Patches over the hairline gaps between shapes. They overlap the shapes, so that rounding leaves no crack."""
    patches = []
    reach = hairline / 2 + 2 * GRID
    for one, other in combinations(areas, 2):
        if not one.dwithin(other, hairline + GRID):
            continue
        both = one | other
        closed = both.buffer(reach, join_style="mitre").buffer(-reach, join_style="mitre")
        for crack in polygons_in((closed - both).buffer(-GRID / 4, join_style="mitre")):
            is_between = crack.dwithin(one, GRID) and crack.dwithin(other, GRID)
            # The tip of a bay is thin too, but it is short and open to the sea.
            if is_between and (crack.length > 6 * hairline or not crack.dwithin(closed.boundary, GRID)):
                patches.append(on_grid(crack.buffer(3 * GRID, join_style="bevel") & closed))
    return [patch for patch in patches if not patch.is_empty]
