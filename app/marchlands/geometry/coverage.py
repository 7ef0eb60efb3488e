"""Keeping shapes a coverage: no overlaps, and the same vertices on both sides of every shared border."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
import shapely

from marchlands.geometry.atlas import Atlas
from marchlands.geometry.borders import NOBODY
from marchlands.geometry.shapes import GRID, Area, gathered, is_thinner, polygons_in

# Ground, and whom it goes to. Where claims overlap, the first wins. A claim for NOBODY clears the ground.
Claim = tuple[int, Area]


def settled(claims: Sequence[Claim]) -> dict[int, Area]:
    """Cut all outlines at each other on the grid, and give each piece to the first claim on it."""
    areas = np.array([area for _, area in claims], object)
    lines = shapely.set_precision(shapely.union_all(shapely.boundary(areas), grid_size=GRID), 0)
    pieces = shapely.get_parts(shapely.polygonize(shapely.get_parts(lines)))
    piece_of, claim_of = shapely.STRtree(areas).query(_deep_inside(pieces), "intersects")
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
    while True:
        after = settled([*over, *((id, atlas.areas[id]) for id in sorted(involved)), *under])
        changed = {id: area for id, area in after.items() if not _same(atlas.areas.get(id), area)}
        # Rounding can bend an edge that is shared with a territory further out, which must then bend with it.
        moved = [area.boundary ^ atlas.areas[id].boundary for id, area in changed.items() if id in atlas.areas]
        further = _around(atlas, [lines for lines in moved if lines is not None]) - involved
        if not further:
            return changed
        involved |= further


def as_coverage(areas: Mapping[int, Area]) -> dict[int, Area]:
    """Shapes from elsewhere, made a coverage. Of two that overlap the smaller is on top, as an island is."""
    if shapely.coverage_is_valid(list(areas.values())):
        return dict(areas)
    return settled(sorted(areas.items(), key=lambda claim: claim[1].area))


def pockets_beside(area: Area, others: Sequence[Area], width: float) -> list[shapely.Polygon]:
    """The thin gaps that an area shuts in between itself and the rest of a coverage. They have no new vertices."""
    frame = area.envelope.buffer(width, join_style="mitre")
    gaps = polygons_in(frame - shapely.union_all([area, *others]))
    return [
        gap
        for gap in gaps
        if frame.contains_properly(gap) and is_thinner(gap, width) and (gap.boundary & area.boundary).length > 0
    ]


def _around(atlas: Atlas, geometries: Sequence[shapely.Geometry]) -> set[int]:
    return {id for geometry in geometries for id in atlas.within(geometry, 2 * GRID)}


def _same(before: Area | None, after: Area) -> bool:
    return before is not None and bool(shapely.equals_exact(shapely.normalize(before), after, 0))


def _deep_inside(pieces: np.ndarray) -> np.ndarray:
    """A point in each piece, well clear of its rim: rounding has moved the rim."""
    points = np.asarray(shapely.point_on_surface(pieces))
    # The search for the deepest point is slow on a long strip, so it is kept for where the quick one is in doubt.
    shallow = shapely.dwithin(points, shapely.boundary(pieces), 2 * GRID)
    tolerance = np.maximum(shapely.area(pieces[shallow]) / shapely.length(pieces[shallow]) / 2, GRID / 10)
    points[shallow] = shapely.get_point(shapely.maximum_inscribed_circle(pieces[shallow], tolerance), 0)
    return points


def joined(pieces: list[shapely.Polygon]) -> Area:
    return gathered(polygons_in(shapely.union_all(pieces)) if len(pieces) > 1 else pieces)
