"""Who faces whom across each stretch of each outline."""

from collections.abc import Mapping

import numpy as np
import shapely
from numpy.typing import NDArray

from marchlands.geometry.shapes import GRID, Area, Points

Indices = NDArray[np.int64]

NOBODY = 0
_TOUCHING = 2 * GRID  # rounding alone parts two edges by this much
_SHORTEST_SHARE = 5 * GRID  # rounding alone can stretch a shared corner into a shorter edge than this
_SHORTEST_TOUCH = 50 * GRID
_SHORTEST_RUN = 3  # hairlines: how far two shapes must run side by side across a gap
_PARALLEL = np.cos(np.radians(15))


class Borders:
    """All outlines as one array of edges, each with its owner and the neighbour that it faces."""

    def __init__(self, areas: Mapping[int, Area], hairline: float) -> None:
        self.edges, self.owner, following = _edges(areas)
        self.facing = _exact_twins(self.edges, self.owner)
        self.pairs: set[tuple[int, int]] = set()
        shared = np.flatnonzero(self.facing > self.owner)
        self._pair_up(shared, self.facing[shared], _lengths(self.edges[shared]) / _SHORTEST_SHARE)
        self._bridge_hairlines(hairline, following)

    def of(self, id: int) -> tuple[Points, Indices]:
        """One territory's edges, in the order of its rings, and whom each faces."""
        start, stop = np.searchsorted(self.owner, (id, id + 1))
        return self.edges[start:stop], self.facing[start:stop]

    def _pair_up(self, edges: Indices, others: Indices, *shares: Points) -> NDArray[np.bool_]:
        """Make neighbours of the owners whose edges' shares of any one kind add up to 1, and say which edges did."""
        keys, pair_of = np.unique(self.owner[edges] << 32 | others, return_inverse=True)
        enough = np.any([np.bincount(pair_of, share) >= 1 for share in shares], axis=0)
        found = (divmod(key, 1 << 32) for key in keys[enough].tolist())
        self.pairs |= {(min(pair), max(pair)) for pair in found}
        return np.asarray(enough[pair_of])

    def _bridge_hairlines(self, hairline: float, following: Indices) -> None:
        """Pair up the edges that have no exact twin but run alongside another shape's."""
        loose = np.flatnonzero(self.facing == NOBODY)
        lines = shapely.linestrings(self.edges[loose])
        low, high = self.edges[loose].min(axis=1) - hairline, self.edges[loose].max(axis=1) + hairline
        one, other = loose[shapely.STRtree(lines).query(shapely.box(*low.T, *high.T))]
        apart = self.owner[one] != self.owner[other]
        one, other = one[apart], other[apart]
        if not len(one):
            return
        run = _run_alongside(self.edges[one], self.edges[other], hairline + GRID)
        touch = _run_alongside(self.edges[one], self.edges[other], _TOUCHING)
        # The steps of a staircase of pixels are parallel to nothing, but the line through them is.
        smooth = _smoothed(self.edges, following, 1.5 * hairline)
        moved = sum(np.linalg.norm(smooth[side] - self.edges[side], axis=2).max(axis=1) for side in (one, other))
        smooth_run = _run_alongside(smooth[one], smooth[other], hairline + np.minimum(moved, hairline / 4))

        least = _SHORTEST_RUN * hairline
        bridged = self._pair_up(one, self.owner[other], run / least, smooth_run / least, touch / _SHORTEST_TOUCH)
        run = np.maximum(run, smooth_run)
        faces = bridged & (run >= np.minimum(_lengths(self.edges[one]) / 4, 2 * hairline))
        longest_last = np.flatnonzero(faces)[np.argsort(run[faces], kind="stable")]
        self.facing[one[longest_last]] = self.owner[other[longest_last]]


def _edges(areas: Mapping[int, Area]) -> tuple[Points, Indices, Indices]:
    """Edges in id order, their owners, and the edge that follows each around its ring.

    All have their shape on the same hand, so those of two neighbours run opposite ways.
    """
    ids = np.array(sorted(areas), np.int64)
    oriented = shapely.orient_polygons(np.array([areas[id] for id in ids.tolist()], object))
    parts, area_of = shapely.get_parts(oriented, return_index=True)
    rings, part_of = shapely.get_rings(parts, return_index=True)
    points, ring_of = shapely.get_coordinates(rings, return_index=True)
    starts = np.flatnonzero((ring_of[:-1] == ring_of[1:]) & (points[:-1] != points[1:]).any(axis=1))
    ring, following = ring_of[starts], np.arange(len(starts)) + 1
    following[np.diff(ring, append=-1) != 0] = np.flatnonzero(np.diff(ring, prepend=-1))
    return np.stack([points[starts], points[starts + 1]], axis=1), ids[area_of[part_of[ring]]], following


def _lengths(edges: Points) -> Points:
    return np.asarray(np.hypot(*(edges[:, 1] - edges[:, 0]).T))


def _smoothed(edges: Points, following: Indices, step: float) -> Points:
    """The same edges, with each corner between two that are shorter than `step` drawn in towards their middles."""
    is_short, middles = _lengths(edges) < step, edges.mean(axis=1)
    ends = np.where((is_short & is_short[following])[:, None], (middles + middles[following]) / 2, edges[:, 1])
    smooth = np.empty_like(edges)
    smooth[:, 1], smooth[following, 0] = ends, ends
    return smooth


def _exact_twins(edges: Points, owner: Indices) -> Indices:
    cells = np.rint(edges / GRID).astype(np.int64)
    ends = (cells[..., 0] * 2**32 + cells[..., 1]).T
    low, high = np.minimum(*ends), np.maximum(*ends)
    order = np.lexsort((low, high))
    same = np.flatnonzero((np.diff(low[order]) == 0) & (np.diff(high[order]) == 0))
    one, other = order[same], order[same + 1]
    facing = np.full(len(edges), NOBODY, np.int64)
    facing[one], facing[other] = owner[other], owner[one]
    return facing


def _run_alongside(one: Points, other: Points, gap: float | Points) -> Points:
    """For each pair of edges, the length along the first over which the second faces it, at most `gap` away."""
    length = np.maximum(_lengths(one), 1e-12)
    direction = (one[:, 1] - one[:, 0]) / length[:, None]
    offset = other - one[:, :1]
    along = np.einsum("npk,nk->np", offset, direction)
    across = offset[..., 0] * direction[:, 1:] - offset[..., 1] * direction[:, :1]
    span = along[:, 0] - along[:, 1]
    opposed = span > _PARALLEL * _lengths(other)
    slope = (across[:, 0] - across[:, 1]) / np.where(opposed, span, 1)
    # Where along the first edge the second enters and leaves the band; a level one is in it everywhere or nowhere.
    slope = np.where(np.abs(slope) < 1e-12, 1e-12, slope)
    band = np.sort(along[:, 1:] + (np.multiply.outer(gap, (-1, 1)) - across[:, 1:]) / slope[:, None], axis=1)
    start = np.maximum.reduce([along[:, 1], band[:, 0], np.zeros_like(length)])
    stop = np.minimum.reduce([along[:, 0], band[:, 1], length])
    return np.where(opposed, np.maximum(stop - start, 0), 0)
