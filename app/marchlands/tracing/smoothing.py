"""Staircases of pixels made into lines with few vertices, sharp corners and clean junctions."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from marchlands.geometry.shapes import XY, Points

_TOLERANCE = 0.8  # pixels that a line may stray from the ridge
_SAME_JUNCTION = 5  # junctions that are nearer are one: four corners must not make diagonal neighbours
_BLUNT = 6  # ink is rounded off over this distance at a corner or a junction
_STRAIGHT = 14  # a stretch this long shows where a corner should be
_WEIGHTS = np.array([1, 3, 4, 3, 1]) / 12


def smoothed(staircases: Sequence[Points], size: Sequence[int]) -> list[Points]:
    """Lines that meet where the staircases met. Those along the picture's edge stay on it."""
    junction = _junctions(staircases, size)
    lines: list[list[XY]] = []
    for stairs in staircases:
        start, end = (junction[x, y] for x, y in stairs[[0, -1]].tolist())
        if start == end and len(stairs) <= 2 * _SAME_JUNCTION:
            continue
        line = [start, *_simplified(stairs, size)[1:-1], end]
        lines.append(line if _on_edge(stairs[:2].mean(axis=0), size) else _sharpened(line))
    _settle_junctions(lines, size)
    return [np.array(line) for line in lines]


def _on_edge(point: XY | Points, size: Sequence[int]) -> bool:
    return point[0] in (0, size[0]) or point[1] in (0, size[1])


def _junctions(staircases: Sequence[Points], size: Sequence[int]) -> dict[XY, XY]:
    """Where each end goes: to the middle of all the ends that are a very short border away."""
    ends: list[list[XY]] = [[(x, y) for x, y in stairs[[0, -1]].tolist()] for stairs in staircases]
    cluster = {end: [end] for pair in ends for end in pair}
    for stairs, (start, end) in zip(staircases, ends, strict=True):
        if len(stairs) <= 2 * _SAME_JUNCTION and cluster[start] is not cluster[end]:
            both = cluster[start] + cluster[end]
            fixed = sum(_on_edge(point, size) for point in both)
            if fixed < 2 and math.hypot(*np.ptp(both, axis=0)) <= _SAME_JUNCTION:
                cluster.update(dict.fromkeys(both, both))
    return {end: _middle([p for p in near if _on_edge(p, size)] or near) for end, near in cluster.items()}


def _middle(points: Sequence[XY]) -> XY:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _simplified(stairs: Points, size: Sequence[int]) -> list[XY]:
    middles = (stairs[:-1] + stairs[1:]) / 2
    if _on_edge(middles[0], size):
        line, tolerance = stairs, 0.0
    else:
        if len(middles) > 2 * len(_WEIGHTS):
            for axis in (0, 1):
                middles[2:-2, axis] = np.convolve(middles[:, axis], _WEIGHTS, "valid")
        line, tolerance = np.vstack([stairs[:1], middles, stairs[-1:]]), _TOLERANCE
    simple = shapely.simplify(shapely.linestrings(line), tolerance, preserve_topology=False)
    points: list[XY] = [(x, y) for x, y in shapely.get_coordinates(simple).tolist()]
    if points[0] != tuple(stairs[0]):  # GEOS may start a ring elsewhere
        return [(x, y) for x, y in _opened(line, tolerance).tolist()]
    return points


def _opened(ring: Points, tolerance: float) -> Points:
    half = len(ring) // 2
    halves = [shapely.linestrings(part) for part in (ring[: half + 1], ring[half:])]
    first, second = map(shapely.get_coordinates, shapely.simplify(halves, tolerance, preserve_topology=False))
    return np.vstack([first, second[1:]])


def _sharpened(line: list[XY]) -> list[XY]:
    """Where two straight stretches meet by a short cut, they meet in a point instead."""
    for _ in range(2):
        near = [index for index in range(1, min(4, len(line) - 1)) if math.dist(line[0], line[index]) < _BLUNT]
        if near and math.dist(line[near[-1]], line[near[-1] + 1]) > _STRAIGHT and line[0] != line[-1]:
            del line[1 : near[-1] + 1]
        line.reverse()
    index = 1
    while index < len(line) - 2:
        for last in (index + 2, index + 1):
            if last < len(line) - 1 and (corner := _corner(line[index - 1], line[index], line[last], line[last + 1])):
                line[index : last + 1] = [corner]
                break
        index += 1
    return line


def _corner(a: XY, b: XY, c: XY, d: XY) -> XY | None:
    if math.dist(b, c) > _BLUNT * 1.5 or min(math.dist(a, b), math.dist(c, d)) < _STRAIGHT:
        return None
    (ux, uy), (vx, vy) = (b[0] - a[0], b[1] - a[1]), (d[0] - c[0], d[1] - c[1])
    if not (turn := ux * vy - uy * vx):
        return None
    along = ((c[0] - a[0]) * vy - (c[1] - a[1]) * vx) / turn
    corner = (a[0] + along * ux, a[1] + along * uy)
    return corner if max(math.dist(corner, b), math.dist(corner, c)) < _BLUNT * 1.5 else None


def _settle_junctions(lines: list[list[XY]], size: Sequence[int]) -> None:
    """Keep every vertex on the picture."""
    for line in lines:
        line[:] = [(min(max(x, 0), size[0]), min(max(y, 0), size[1])) for x, y in line]
