"""From labelled pixels to a coverage: each border is drawn once, and both sides take that line."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from marchlands.geometry.coverage import joined
from marchlands.geometry.shapes import GRID, Area, Points, gathered
from marchlands.tracing.cells import Labels, Strength
from marchlands.tracing.smoothing import smoothed

Geometries = NDArray[np.object_]


@dataclass(frozen=True)
class Arcs:
    """The borders between cells, from junction to junction along the pixels' edges, and the cells on their sides."""

    lines: Geometries
    sides: Labels


def arcs_of(labels: Labels) -> Arcs:
    padded = np.pad(labels, 1)
    stride = padded.shape[1]
    flat = padded.ravel()
    # A corner has the index of the pixel above and left of it. Its ways are bits: east, south, west, north.
    ways = np.zeros(flat.size, np.uint8)
    east = np.flatnonzero(flat[1:-stride] != flat[stride + 1 :])
    south = np.flatnonzero(flat[stride:-1] != flat[stride + 1 :])
    for bit, corners in ((1, east), (2, south), (4, east + 1), (8, south + stride)):
        ways[corners] |= bit
    paths = _walk(ways, stride)
    corners = np.concatenate(paths)
    points = np.stack(np.divmod(corners, stride)[::-1], axis=1)
    lines = shapely.linestrings(points, indices=np.repeat(np.arange(len(paths)), [len(path) for path in paths]))
    first = np.sort([path[:2] for path in paths], axis=1)
    beside = np.where(first[:, 1] - first[:, 0] == 1, 1, stride)
    return Arcs(lines, np.stack([flat[first[:, 0] + beside], flat[first[:, 0] + stride + 1]], axis=1))


def _walk(ways: NDArray[np.uint8], stride: int) -> list[list[int]]:
    """Every run of corners between junctions, then the rings that have no junction."""
    steps = {1: (1, 4), 2: (stride, 8), 4: (-1, 1), 8: (-stride, 2)}
    corners = np.flatnonzero(ways)
    junctions = corners[np.bitwise_count(ways[corners]) > 2].tolist()
    stops, left, paths = set(junctions), bytearray(ways.data), []
    for start in junctions + corners.tolist():
        while left[start]:
            here, path = start, [start]
            while len(path) == 1 or (here != start and here not in stops):
                way = left[here] & -left[here]
                step, back = steps[way]
                left[here] ^= way
                here += step
                left[here] ^= back
                path.append(here)
            paths.append(path)
    return paths


def outlines(
    arcs: Arcs, labels: Labels, strength: Strength, group_of: Labels, scale: Points, only: Collection[int] | None = None
) -> dict[int, Area]:
    """Each group's shape, or those of `only`, in pixels times `scale`."""
    sides = group_of[arcs.sides]
    drawn = sides[:, 0] != sides[:, 1]
    if only is not None:
        own = np.isin(sides, list(only)).any(axis=1) & drawn
        # The borders that branch off have a say in where the junctions lie.
        drawn &= np.isin(sides, sides[own]).all(axis=1)
    merged = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(arcs.lines[drawn])))
    staircases = [shapely.get_coordinates(line) for line in merged]
    wanted = set(np.unique(sides[drawn]).tolist()) - {0} if only is None else set(only)
    rough = np.zeros(len(merged), bool)
    while True:
        faces = _faces(smoothed(staircases, strength, rough.tolist()), scale)
        owners = _owners(faces, labels, group_of, scale)
        lost = wanted - set(owners)
        if not lost or rough.all():
            return _owned(faces, owners, only)
        # Smoothing has squeezed a tiny shape to nothing, so the lines around it stay as they are.
        near = shapely.intersects(merged, shapely.multilinestrings(arcs.lines[np.isin(sides, list(lost)).any(axis=1)]))
        rough = rough | near if (near & ~rough).any() else np.ones_like(rough)


def _faces(lines: list[Points], scale: Points) -> Geometries:
    noded = shapely.union_all([shapely.linestrings(line * scale) for line in lines], grid_size=GRID)
    return np.asarray(shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.set_precision(noded, 0)))))


def _owners(faces: Geometries, labels: Labels, group_of: Labels, scale: Points) -> list[int]:
    points = shapely.point_on_surface(faces)
    shallow = shapely.dwithin(points, shapely.boundary(faces), 3 * scale.max())
    points[shallow] = shapely.get_point(shapely.maximum_inscribed_circle(faces[shallow], scale.max() / 4), 0)
    x, y = np.minimum((shapely.get_coordinates(points) / scale).astype(int), np.subtract(labels.shape[::-1], 1)).T
    return list(group_of[labels[y, x]].tolist())


def _owned(faces: Geometries, owners: list[int], only: Collection[int] | None) -> dict[int, Area]:
    """Each group keeps its largest face. Scraps, left where smoothed lines cross, go to the face beside them."""
    largest = {owners[face]: face for face in np.argsort(shapely.area(faces)).tolist()}
    if only is not None:
        return {group: gathered([faces[largest[group]]]) for group in only if group in largest}
    home = {face: group for group, face in largest.items()}
    scraps, tree = [face for face in range(len(faces)) if face not in home], shapely.STRtree(faces)
    while scraps:
        for scrap in scraps:
            near = [face for face in tree.query(faces[scrap]).tolist() if face in home]
            shared = shapely.length(shapely.intersection(faces[scrap].boundary, shapely.boundary(faces[near])))
            if shared.any():
                home[scrap] = home[near[shared.argmax()]]
        scraps, before = [face for face in scraps if face not in home], scraps
        if scraps == before:
            break
    pieces = defaultdict(list)
    for face, group in home.items():
        pieces[group].append(faces[face])
    return {group: joined(own) for group, own in pieces.items()}
