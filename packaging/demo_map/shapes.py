"""Turns the atlas's rough marks into territories that share their borders exactly, and into rivers."""

from dataclasses import dataclass
from typing import Any

import networkx as nx
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.ops import polylabel

from . import atlas
from .atlas import XY

Points = NDArray[np.float64]
Shape = Any  # shapely has no type hints

SHEET = shapely.box(atlas.MARGIN, atlas.MARGIN, atlas.WIDTH - atlas.MARGIN, atlas.HEIGHT - atlas.MARGIN)


@dataclass(frozen=True)
class Land:
    territories: dict[str, Shape]
    poles: dict[str, XY]  # where the program puts each name and its markers
    ground: Shape
    borders: list[Shape]  # inland only
    rivers: list[Points]


def noise(points: Points, wavelength: float, seed: int) -> Points:
    """A smooth field over the plane, with a standard deviation of about 1."""
    rng = np.random.default_rng(seed)
    angles, phases = rng.uniform(0, 2 * np.pi, (2, 18))
    waves = np.array([np.cos(angles), np.sin(angles)]) * rng.uniform(0.7, 1.4, 18) * 2 * np.pi / wavelength
    return np.asarray(np.sin(points @ waves + phases).sum(axis=1) / 3)


def warp(points: Points, octaves: list[XY], seed: int) -> Points:
    """Moves points by each (wavelength, distance) in turn. Neighbours move alike, so lines do not cross."""
    for index, (wavelength, distance) in enumerate(octaves):
        shift = [noise(points, wavelength, seed + 2 * index + axis) for axis in (0, 1)]
        points = points + distance * np.column_stack(shift)
    return points


def resample(line: Shape, step: float) -> Points:
    stops = np.linspace(0, line.length, max(2, round(line.length / step) + 1))
    return np.asarray(shapely.get_coordinates(shapely.line_interpolate_point(line, stops)))


def _shore(marks: list[XY]) -> Shape:
    rounded = shapely.Polygon(marks).buffer(-18).buffer(18)
    points = resample(rounded.exterior, 5.5)[:-1]
    return shapely.Polygon(warp(points, [(150, 7), (65, 4.2), (30, 2), (16, 0.8)], 40))


def _wiggle(lines: Shape) -> Shape:
    arcs = shapely.get_parts(shapely.line_merge(lines))
    octaves: list[XY] = [(330, 11), (130, 5.5), (55, 2.4), (26, 0.9)]
    return shapely.MultiLineString([warp(resample(arc, 8), octaves, 7) for arc in arcs])


def _inland_lines() -> Shape:
    sites = [site for place in atlas.MAINLAND for site in place.sites]
    cells = iter(shapely.voronoi_polygons(shapely.MultiPoint(sites), extend_to=SHEET, ordered=True).geoms)
    regions = [shapely.union_all([next(cells) for _ in place.sites]) for place in atlas.MAINLAND]
    return _wiggle(shapely.union_all(shapely.boundary(regions)))


def _faces(mainland: Shape, islands: list[Shape]) -> list[Shape]:
    # Lines overshoot the coast and the frame, so that they surely meet them; polygonize drops the loose ends.
    inland = _inland_lines().intersection(mainland.buffer(0.5))
    at_sea = _wiggle(shapely.MultiLineString(atlas.SEA_BORDERS)).difference(mainland.buffer(-0.5))
    lines = [inland, at_sea, SHEET.exterior, mainland.exterior, *(island.exterior for island in islands)]
    return list(shapely.polygonize([shapely.union_all(lines, grid_size=0.01)]).geoms)


def _territories(faces: list[Shape], ground: Shape) -> dict[str, Shape]:
    found = {
        place.name: [face for face in faces if face.intersects(shapely.MultiPoint(place.sites))]
        for place in atlas.PLACES
    }
    # A border can cut off the tip of a headland or of a cove: it joins the neighbour that it touches most.
    for scrap in [face for face in faces if not any(face in parts for parts in found.values())]:
        places = atlas.MAINLAND if ground.contains(scrap.point_on_surface()) else atlas.SEAS
        nearest = max(places, key=lambda place: scrap.intersection(found[place.name][0]).length)
        found[nearest.name].append(scrap)
    return {name: shapely.union_all(parts, grid_size=0.01) for name, parts in found.items()}


def _pole(shape: Shape) -> XY:
    pole = polylabel(max(shapely.get_parts(shape), key=lambda part: part.area), 0.5)
    return pole.x, pole.y


def _river(borders: list[Shape], source: XY, mouth: XY) -> Points:
    """Meanders near the borders, which keeps it clear of the names."""
    graph: nx.Graph[XY] = nx.Graph()
    for border in borders:
        nx.add_path(graph, border.coords)
    start, end = (min(graph, key=lambda node: np.hypot(node[0] - x, node[1] - y)) for x, y in (source, mouth))
    course = resample(shapely.LineString(nx.shortest_path(graph, start, end)), 3)
    heading = (course[-1] - course[-15]) / 14
    course = np.vstack([course, course[-1] + np.outer(np.arange(1, 25), heading)])
    padded = np.pad(course, ((18, 18), (0, 0)), mode="edge")
    smooth = np.column_stack([np.convolve(axis, np.ones(37) / 37, mode="valid") for axis in padded.T])
    return warp(smooth, [(140, 8), (55, 4)], 90)


def survey() -> Land:
    mainland, islands = _shore(atlas.COAST), [_shore(marks) for marks in atlas.ISLAND_COASTS]
    territories = _territories(_faces(mainland, islands), mainland)
    dry = [territories[place.name] for place in atlas.MAINLAND + atlas.ISLANDS]
    ground = shapely.union_all(dry)
    inland = shapely.union_all(shapely.boundary(dry)).difference(ground.boundary)
    borders = list(shapely.line_merge(inland).geoms)
    poles = {name: _pole(shape) for name, shape in territories.items()}
    return Land(territories, poles, ground, borders, [_river(borders, *ends) for ends in atlas.RIVERS])
