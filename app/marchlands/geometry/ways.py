"""A line from one point of a shape to another that stays inside it."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from math import dist

import shapely

from marchlands.geometry.shapes import XY, Area


@lru_cache(maxsize=500)
def way_across(area: Area, start: XY, end: XY) -> list[XY]:
    """Down the middle where the shape bends. Between two islands it is a straight line."""
    import networkx as nx

    slack = area.area**0.5 / 100
    roomy = area.buffer(slack, quad_segs=1)
    shapely.prepare(roomy)
    if roomy.covers(shapely.LineString([start, end])):
        return [start, end]
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(area.simplify(slack / 2)))
    doors = _doors(triangles)
    for point in (start, end):
        doors[int(shapely.distance(triangles, shapely.Point(point)).argmin())].append(point)
    graph: nx.Graph[XY] = nx.Graph()
    graph.add_nodes_from([start, end])
    graph.add_weighted_edges_from((a, b, dist(a, b)) for room in doors.values() for a, b in combinations(room, 2))
    if not nx.has_path(graph, start, end):
        return [start, end]
    way = shapely.LineString(nx.shortest_path(graph, start, end, weight="weight"))
    simpler = (way.simplify(slack * times) for times in (8, 4, 2))
    return list(next(filter(roomy.covers, simpler), way).coords)


def _doors(triangles: list[shapely.Polygon]) -> dict[int, list[XY]]:
    """For each triangle, the middles of the sides that it shares with another."""
    sharing = defaultdict(list)
    for index, triangle in enumerate(triangles):
        for (x1, y1), (x2, y2) in combinations(triangle.exterior.coords[:3], 2):
            sharing[(x1 + x2) / 2, (y1 + y2) / 2].append(index)
    doors = defaultdict(list)
    for middle, rooms in sharing.items():
        for room in rooms if len(rooms) > 1 else ():
            doors[room].append(middle)
    return doors
