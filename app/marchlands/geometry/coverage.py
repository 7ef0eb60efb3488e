"""Keeping shapes a coverage: no overlaps, and the same vertices on both sides of every shared border."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

import numpy as np
import shapely

from marchlands.geometry.atlas import Atlas
from marchlands.geometry.borders import NOBODY
from marchlands.geometry.shapes import GRID, Area, gathered, is_thinner, polygons_in

# Ground, and whom it goes to. Where claims overlap, the first wins. A claim for NOBODY clears the ground.
Claim = tuple[int, Area]


def faces(lines: Sequence[shapely.Geometry] | np.ndarray) -> np.ndarray:
    """The polygons that lines enclose, once they are cut at each other on the grid."""
    noded = shapely.set_precision(shapely.union_all(lines, grid_size=GRID), 0)
    return np.asarray(shapely.get_parts(shapely.polygonize(shapely.get_parts(noded))))


def settled(claims: Sequence[Claim]) -> dict[int, Area]:
    """Cut all outlines at each other on the grid, and give each piece to the first claim on it."""
    areas = np.array([area for _, area in claims], object)
    pieces = faces(shapely.boundary(areas))
    piece_of, claim_of = shapely.STRtree(areas).query(deep_inside(pieces), "intersects")
    winner = np.full(len(pieces), len(claims))
    np.minimum.at(winner, piece_of, claim_of)
    won = defaultdict(list)
    for piece, claim in zip(pieces, winner.tolist(), strict=True):
        if claim < len(claims):
            won[claims[claim][0]].append(piece)
    return {id: joined(won[id]) for id, _ in claims if id != NOBODY}


def reshaped(atlas: Atlas, over: Sequence[Claim] = (), under: Sequence[Claim] = ()) -> dict[int, Area]:
    """The shapes that change when claims are laid over and under the map. An empty one has lost all its ground."""
    claims = [*over, *under]
    involved = {id for id, _ in claims if id in atlas.areas}
    involved |= _around(atlas, [area for _, area in claims])
    return changes(atlas, involved, lambda ids: settled([*over, *((id, atlas.areas[id]) for id in ids), *under]))


def changes(atlas: Atlas, involved: set[int], settle: Callable[[list[int]], dict[int, Area]]) -> dict[int, Area]:
    """The shapes that differ once those involved are settled anew."""
    while True:
        after = settle(sorted(involved))
        changed = {id: area for id, area in after.items() if not _same(atlas.areas.get(id), area)}
        # Rounding can bend an edge that is shared with a territory further out, which must then bend with it.
        moved = [area.boundary ^ atlas.areas[id].boundary for id, area in changed.items() if id in atlas.areas]
        further = _around(atlas, [lines for lines in moved if lines is not None]) - involved
        if not further:
            return changed
        involved = involved | further


def as_coverage(areas: Mapping[int, Area]) -> dict[int, Area]:
    """Shapes from elsewhere, made a coverage. Of two that overlap the smaller is on top, as an island is."""
    if not flaws(areas):
        return dict(areas)
    return settled(sorted(areas.items(), key=lambda claim: claim[1].area))


def flaws(areas: Mapping[int, Area]) -> dict[int, shapely.Geometry]:
    """For each shape that spoils the coverage, the edges that overlap another or do not match its corners."""
    whole = np.array(list(areas.values()), object)
    if not len(whole) or shapely.coverage_is_valid(whole):
        return {}
    owners, parts = zip(*((id, part) for id, area in areas.items() for part in _unpinched(area)), strict=True)
    edges = shapely.coverage_invalid_edges(np.array(parts, object))
    return {id: lines for id, lines in zip(owners, edges, strict=True) if not lines.is_empty}


def _unpinched(area: Area) -> list[shapely.Polygon]:
    """GEOS takes an edge inside a hole for an overlap where the hole touches its shell, so such shapes are cut up."""
    parts = []
    for part in polygons_in(area):
        is_pinched = bool(part.interiors) and _has_shared_corner(part)
        parts += polygons_in(shapely.constrained_delaunay_triangles(part)) if is_pinched else [part]
    return parts


def _has_shared_corner(part: shapely.Polygon) -> bool:
    corners = shapely.get_num_coordinates(part) - len(part.interiors) - 1
    return bool(shapely.get_num_coordinates(shapely.extract_unique_points(part)) < corners)


def shared_length(one: Area, other: Area) -> float:
    return float((one.boundary & other.boundary).length)


def pockets_beside(area: Area, others: Sequence[Area], width: float) -> list[shapely.Polygon]:
    """The thin gaps that an area shuts in between itself and the rest of a coverage. They have no new vertices."""
    frame = area.envelope.buffer(width, join_style="mitre")
    gaps = polygons_in(frame - shapely.union_all([area, *others]))
    return [
        gap for gap in gaps if frame.contains_properly(gap) and is_thinner(gap, width) and shared_length(gap, area) > 0
    ]


def _around(atlas: Atlas, geometries: Sequence[shapely.Geometry]) -> set[int]:
    return {id for geometry in geometries for id in atlas.within(geometry, 2 * GRID)}


def _same(before: Area | None, after: Area) -> bool:
    return before is not None and bool(shapely.equals_exact(shapely.normalize(before), after, 0))


def deep_inside(pieces: np.ndarray) -> np.ndarray:
    """A point in each piece, well clear of its rim: rounding has moved the rim."""
    points = np.asarray(shapely.point_on_surface(pieces))
    # The search for the deepest point is slow on a long strip, so it is kept for where the quick one is in doubt.
    shallow = shapely.dwithin(points, shapely.boundary(pieces), 2 * GRID)
    tolerance = np.maximum(shapely.area(pieces[shallow]) / shapely.length(pieces[shallow]) / 2, GRID / 10)
    points[shallow] = shapely.get_point(shapely.maximum_inscribed_circle(pieces[shallow], tolerance), 0)
    return points


def joined(pieces: list[shapely.Polygon]) -> Area:
    return gathered(polygons_in(shapely.union_all(pieces)) if len(pieces) > 1 else pieces)
