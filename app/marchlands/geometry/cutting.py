"""Cutting shapes with a hasty stroke."""

from collections.abc import Sequence
from math import dist

import numpy as np
import shapely
from shapely.ops import substring

from marchlands.geometry.atlas import Atlas
from marchlands.geometry.coverage import deep_inside, faces, joined, shared_length
from marchlands.geometry.outlines import REACH
from marchlands.geometry.shapes import XY, Area, gathered, is_thinner, polygons_in

_SHORT = 0.25  # of its run across a territory: how far short of the border a stroke may stop
_AJAR = 0.1  # of its length: how far open a loop may be left


def cut(atlas: Atlas, stroke: Sequence[XY], thinnest: float) -> dict[int, list[Area]]:
    """The parts of each territory that the stroke divides, largest first."""
    line = _completed(atlas, list(stroke))
    parts = {id: _parts(atlas.areas[id], line, thinnest) for id in atlas.touching(line)}
    if not any(parts.values()):
        # Only now, or cutting a territory would also part the exclaves on either side of it.
        parts = {id: _islands_parted(atlas.areas[id], line) for id in atlas.near(line.bounds)}
    return {id: sorted(areas, key=lambda area: -area.area) for id, areas in parts.items() if areas}


def _completed(atlas: Atlas, stroke: list[XY]) -> shapely.LineString:
    line = shapely.LineString(stroke)
    if _is_loop(line):
        return line
    if not line.is_simple or dist(stroke[0], stroke[-1]) > _AJAR * line.length:
        return shapely.LineString([*_beyond(atlas, line), *stroke, *_beyond(atlas, line.reverse())])
    # A narrow hairpin from a border and back is no loop.
    ends = [atlas.snapped(end, REACH) for end in (stroke[0], stroke[-1])]
    return shapely.LineString([ends[0], *stroke, ends[1]] if ends[0] and ends[1] else [*stroke, stroke[0]])


def _is_loop(line: shapely.LineString) -> bool:
    """Whether the line is mostly a loop, whose tails are not meant to reach any border."""
    return bool(shapely.length(faces([line])).sum() > line.length / 2)


def _beyond(atlas: Atlas, line: shapely.LineString) -> list[XY]:
    """The point of the border that the line's start stops just short of, if any."""
    start = line.coords[0][0], line.coords[0][1]
    if on_border := atlas.snapped(start, REACH):
        return [on_border]
    if (id := atlas.at(start)) is None:
        return []
    outline = atlas.areas[id].boundary
    crossings = shapely.points(shapely.get_coordinates(line & outline))
    run = float(np.min(shapely.line_locate_point(line, crossings), initial=line.length))
    # The heading is taken over some length, since a hand wavers as it lifts.
    heading = np.subtract(start, substring(line, 0, run * _SHORT).coords[-1])
    ray = shapely.LineString([start, start + heading / max(float(np.hypot(*heading)), 1e-9) * run * _SHORT])
    hits = [(x, y) for x, y in shapely.get_coordinates(ray & outline).tolist()]
    return sorted(hits, key=lambda hit: dist(hit, start))[:1]


def _parts(area: Area, line: shapely.LineString, thinnest: float) -> list[Area]:
    """Islands that the line does not divide go with the nearest part."""
    parts: list[shapely.Polygon] = []
    whole: list[shapely.Polygon] = []
    for island in polygons_in(area):
        pieces = _pieces(island, line, thinnest) if island.intersects(line) else []
        parts += pieces if len(pieces) > 1 else []
        whole += [] if len(pieces) > 1 else [island]
    groups = [[part] for part in parts]
    for island in whole if parts else ():
        groups[int(shapely.distance(parts, island).argmin())].append(island)
    return [gathered(group) for group in groups]


def _pieces(island: shapely.Polygon, line: shapely.LineString, thinnest: float) -> list[shapely.Polygon]:
    """What a stroke shaves off as it grazes a border is put back."""
    every = faces([island.boundary, line])
    pieces = sorted(every[shapely.intersects(island, deep_inside(every))], key=lambda piece: piece.area)
    kept: list[shapely.Polygon] = []
    while pieces:
        piece = pieces.pop(0)
        hosts = [(shared_length(piece, host), at) for at, host in enumerate([*pieces, *kept])]
        length, at = max(hosts, default=(0, 0))
        if length > 0 and is_thinner(piece, thinnest):
            among, at = (pieces, at) if at < len(pieces) else (kept, at - len(pieces))
            among[at] = joined([among[at], piece])
        else:
            kept.append(piece)
    return kept


def _islands_parted(area: Area, line: shapely.LineString) -> list[Area]:
    main, *others = sorted(polygons_in(area), key=lambda island: -island.area)
    sides: tuple[list[shapely.Polygon], list[shapely.Polygon]] = [main], []
    for island in others:
        # Where the stroke is beside the straits and not across them, the way from middle to middle tells.
        ways = shapely.shortest_line(main, island), shapely.LineString(shapely.point_on_surface([main, island]))
        sides[any(len(shapely.get_coordinates((way - area) & line)) % 2 for way in ways)].append(island)
    return [gathered(side) for side in sides] if sides[1] else []
