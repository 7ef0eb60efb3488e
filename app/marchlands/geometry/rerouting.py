"""Moving shared borders. The new outlines may fold over themselves and others; ground goes to whom they wind around."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from math import dist

import numpy as np
import shapely

from marchlands.geometry.atlas import Atlas
from marchlands.geometry.borders import NOBODY
from marchlands.geometry.coverage import changes, deep_inside, faces, joined, shared_length
from marchlands.geometry.outlines import Edge, Outlines, Ring, edges_of, lines_of, nearest_on, rings_of
from marchlands.geometry.shapes import GRID, XY, Area, Points, gathered, polygons_in

_CRUMB = 0.03  # of a territory: a smaller part that is cut off goes with the ground around it


def rerouted(atlas: Atlas, outlines: Mapping[int, Sequence[Edge]], first: int = NOBODY) -> dict[int, Area]:
    """The shapes that change when some territories get new edges. Contested ground goes to the newcomer."""
    moved = {edge for id, edges in outlines.items() for edge in set(edges) ^ set(edges_of(rings_of(atlas.areas[id])))}
    if not moved:
        return {}
    swept = shapely.multipoints(np.reshape(list(moved), (-1, 2))).convex_hull

    def settle(ids: list[int]) -> dict[int, Area]:
        edges = {id: outlines[id] if id in outlines else edges_of(rings_of(atlas.areas[id])) for id in ids}
        return _without_crumbs(atlas, _wound(atlas, edges, first))

    return changes(atlas, {*outlines, *atlas.within(swept, 2 * GRID)}, settle)


def _wound(atlas: Atlas, outlines: Mapping[int, Sequence[Edge]], first: int) -> dict[int, Area]:
    pieces = faces([line for edges in outlines.values() for line in lines_of(edges)])
    points = shapely.get_coordinates(deep_inside(pieces))
    inside = {id: _windings(edges, points) > 0 for id, edges in outlines.items()}
    won = defaultdict(list)
    for index, (x, y) in enumerate(points.tolist()):
        if claimants := [id for id in outlines if inside[id][index]]:
            old = atlas.at((x, y)) if len(claimants) > 1 else None
            won[min((id != first, id == old, id) for id in claimants)[2]].append(pieces[index])
    return {id: joined(won[id]) for id in outlines}


def _windings(edges: Sequence[Edge], points: Points) -> Points:
    """How many times the edges go round each point."""
    (x1, y1), (x2, y2) = np.reshape(edges, (-1, 2, 2)).transpose(1, 2, 0)
    x, y = points[:, :1], points[:, 1:]
    side = (x2 - x1) * (y - y1) - (x - x1) * (y2 - y1)
    return np.asarray(((y1 <= y) & (y < y2) & (side > 0)).sum(axis=1) - ((y2 <= y) & (y < y1) & (side < 0)).sum(axis=1))


def _without_crumbs(atlas: Atlas, areas: dict[int, Area]) -> dict[int, Area]:
    """A fold leaves scraps of one territory inside another, which no one meant."""
    for id in areas:
        for crumb in _crumbs(atlas.areas[id], areas[id]):
            if not areas[id].covers(crumb):
                continue
            length, heir = max((shared_length(crumb, area), to) for to, area in _others(areas, id) or [(id, crumb)])
            if heir != id and length > 0:
                areas[heir] = joined([*polygons_in(areas[heir]), crumb])
            elif (crumb & atlas.areas[id]).area > crumb.area / 2:
                continue
            areas[id] = gathered(part for part in polygons_in(areas[id]) if not part.equals(crumb))
    return areas


def _others(areas: Mapping[int, Area], id: int) -> list[tuple[int, Area]]:
    return [(other, area) for other, area in areas.items() if other != id and not area.is_empty]


def _crumbs(old: Area, new: Area) -> list[shapely.Polygon]:
    return [part for part in offshoots(old, new) if (part & old).area < _CRUMB * old.area]


def offshoots(old: Area, new: Area) -> list[shapely.Polygon]:
    """The parts of the new shape that are not the main heir of any part of the old."""
    parts = polygons_in(new)
    if len(parts) < 2 or shapely.equals_exact(old, new):
        return []
    heirs = {int(shapely.area(shapely.intersection(parts, was)).argmax()) for was in polygons_in(old)}
    return [part for index, part in enumerate(parts) if index not in heirs]


def stretch_beside(outlines: Outlines, line: Sequence[XY]) -> tuple[int, list[XY]] | None:
    """Of all the ways round one outline between the line's ends, the nearest to the line, and whose outline it is."""
    ways = [
        (id, way)
        for id, rings in outlines.rings.items()
        for ring in rings
        if line[0] in ring and line[-1] in ring
        for way in (_between(ring, line[0], line[-1]), _between(ring, line[-1], line[0]))
    ]
    return min(ways, key=lambda way: _ground_between(way[1], line), default=None)


def _between(ring: Ring, start: XY, end: XY) -> list[XY]:
    turned = ring[ring.index(start) :] + ring[: ring.index(start)]
    return turned[: turned.index(end) + 1]


def _ground_between(way: list[XY], line: Sequence[XY]) -> float:
    back = line[::-1] if way[0] == line[0] else line
    return float(shapely.make_valid(shapely.Polygon([*way, *back])).area)


def redrawn(atlas: Atlas, outlines: Outlines, id: int, stretch: list[XY], line: list[XY]) -> dict[int, Area]:
    """The shapes that change when a line replaces a stretch of one outline. Junctions on it are carried to the line."""
    line = line if line[0] == stretch[0] else line[::-1]
    near = atlas.within(shapely.LineString(stretch), 2 * GRID)
    edges = {each: edges_of(outlines.rings.get(each) or rings_of(atlas.areas[each])) for each in {id, *near}}
    across = {(end, start): other for other in edges for start, end in edges[other]}
    whole: list[Edge] = []
    for other, group in groupby(pairwise(stretch), lambda edge: across.get(edge, NOBODY)):
        run = list(group)
        part, line = (line, []) if run[-1][1] == stretch[-1] else _parted(line, run[-1][1])
        whole += pairwise(part)
        if other != NOBODY:
            detour = [run[-1][1], *part[::-1], run[0][0]]
            edges[other] = _replaced(edges[other], [(end, start) for start, end in run], list(pairwise(detour)))
    edges[id] = _replaced(edges[id], list(pairwise(stretch)), whole)
    return rerouted(atlas, edges, first=id)


def _parted(line: list[XY], junction: XY) -> tuple[list[XY], list[XY]]:
    """The line up to its nearest point to the junction, and from there on."""
    index, foot = nearest_on(list(pairwise(line)), junction)
    foot = next((end for end in line[index : index + 2] if dist(end, foot) < 1), foot)
    return [*line[: index + 1], foot], [foot, *line[index + 1 :]]


def _replaced(edges: list[Edge], old: list[Edge], new: list[Edge]) -> list[Edge]:
    gone = set(old)
    return [edge for edge in edges if edge not in gone] + [edge for edge in new if edge[0] != edge[1]]
