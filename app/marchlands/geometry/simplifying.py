"""Fewer corners, with every junction and every neighbour kept."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import pairwise

import numpy as np
import shapely

from marchlands.geometry.atlas import Atlas
from marchlands.geometry.borders import Borders
from marchlands.geometry.coverage import flaws
from marchlands.geometry.outlines import Edge, edges_of, rings_of, rounded
from marchlands.geometry.shapes import XY, Area, Bounds, gathered, polygons_in


def simplified(atlas: Atlas, ids: Collection[int], tolerance: float, sheet: Bounds, hairline: float) -> dict[int, Area]:
    """The shapes that change when the borders of these territories may stray by the tolerance."""
    margin = tolerance + hairline
    near = {other for id in ids for other in atlas.near(atlas.areas[id].envelope.buffer(margin, quad_segs=1).bounds)}
    areas = {id: atlas.areas[id] for id in sorted(near)}
    edges = {id: {(min(edge), max(edge)) for edge in edges_of(rings_of(area))} for id, area in areas.items()}
    sides = Counter(edge for each in edges.values() for edge in each)
    every, coasts = set(sides), {edge for edge, count in sides.items() if count == 1}
    free = {edge for id in ids for edge in edges[id] if not runs_along(edge, sheet)}
    pairs, flawed = Borders(areas, hairline).pairs, flaws(areas).keys()
    while free:
        dropped = _needless(free, every - free, tolerance)
        after = {id: _without(area, dropped) for id, area in areas.items()}
        # Shapes that face each other across a hairline gap share no line, so simplifying may part or join them.
        spoilt = {id for id, area in after.items() if area.is_empty or not area.is_valid} or (
            flaws(after).keys() - flawed | {id for pair in Borders(after, hairline).pairs ^ pairs for id in pair}
        )
        if not spoilt:
            return {id: area for id, area in after.items() if area is not areas[id]}
        pinned = free & set().union(*(edges[id] for id in spoilt))
        free -= (pinned & coasts) or pinned or free
    return {}


def runs_along(edge: Edge, sheet: Bounds) -> bool:
    (x1, y1), (x2, y2) = edge
    return (x1 == x2 and x1 in sheet[::2]) or (y1 == y2 and y1 in sheet[1::2])


def _needless(free: set[Edge], fixed: set[Edge], tolerance: float) -> set[XY]:
    """Fixed edges go in singly: they cannot be simplified, and the rest may not cross them."""
    singles = shapely.linestrings(np.reshape(sorted(fixed), (-1, 2, 2)))
    ends = {end for edge in fixed for end in edge}
    merged = shapely.line_merge(shapely.multilinestrings(np.array(sorted(free))))
    arcs = [arc for line in shapely.get_parts(merged) for arc in _cut_at(rounded(shapely.get_coordinates(line)), ends)]
    simpler = shapely.simplify(shapely.multilinestrings([*arcs, *singles]), tolerance, preserve_topology=True)
    kept = {*rounded(shapely.get_coordinates(simpler)), *(arc.coords[0] for arc in arcs)}
    return {end for edge in free for end in edge} - kept


def _cut_at(line: list[XY], corners: set[XY]) -> list[shapely.LineString]:
    stops = [0, *(index for index in range(1, len(line) - 1) if line[index] in corners), len(line) - 1]
    return [shapely.LineString(line[start : stop + 1]) for start, stop in pairwise(stops)]


def _without(area: Area, dropped: set[XY]) -> Area:
    if dropped.isdisjoint(rounded(shapely.get_coordinates(area))):
        return area
    parts = [[[at for at in ring if at not in dropped] for ring in rings_of(part)] for part in polygons_in(area)]
    if any(len(ring) < 3 for rings in parts for ring in rings):
        return shapely.Polygon()
    return gathered(shapely.Polygon(shell, holes) for shell, *holes in parts)


def corner_count(areas: Mapping[int, Area]) -> int:
    """A corner that several share counts once."""
    return len(np.unique(shapely.get_coordinates(list(areas.values())), axis=0))
