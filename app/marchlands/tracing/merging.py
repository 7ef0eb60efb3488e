"""Cells as a graph, and joining them across their weakest borders."""

import heapq
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from marchlands.tracing.cells import Labels, Pixels, Strength, cracks_in

Numbers = NDArray[np.float64]

_SURE = 0.9  # a border is no more a border for being stronger than this


@dataclass(frozen=True)
class Graph:
    """Each cell's measures by its label, and each border's. Label 0 is beyond the picture."""

    area: Numbers
    depth: Numbers  # the radius of the widest circle of open ground
    colour: Numbers
    pairs: NDArray[np.int64]
    length: Numbers
    evidence: Numbers  # strength, summed along the border


def graph_of(labels: Labels, strength: Strength, clearance: Pixels, pixels: Pixels) -> Graph:
    flat, cracks = labels.ravel(), cracks_in(labels)
    area = np.bincount(flat).astype(float)
    count = len(area)
    one, other = flat[cracks.first].astype(np.int64), flat[cracks.second].astype(np.int64)
    keys, border = np.unique(np.minimum(one, other) * count + np.maximum(one, other), return_inverse=True)
    crest = np.maximum(strength.ravel()[cracks.first], strength.ravel()[cracks.second])
    sample, depth = labels[::2, ::2].ravel(), np.zeros(count, np.uint8)
    np.maximum.at(depth, sample, clearance[::2, ::2].ravel())
    colour = np.stack([np.bincount(sample, pixels[::2, ::2, band].ravel(), count) for band in range(3)], axis=1)
    return Graph(
        area=area,
        depth=depth.astype(float),
        colour=colour / np.maximum(np.bincount(sample, minlength=count), 1)[:, None],
        pairs=np.stack(np.divmod(keys, count), axis=1),
        length=np.bincount(border).astype(float),
        evidence=np.bincount(border, np.minimum(crest, _SURE) / _SURE),
    )


@dataclass(slots=True)
class Border:
    length: float
    evidence: float

    @property
    def strength(self) -> float:
        return self.evidence / self.length


class Groups:
    """Cells that have been joined. A group goes by the label of one of its cells. Two seeds are never joined."""

    def __init__(self, graph: Graph, seeded: Iterable[int] = ()) -> None:
        self.area: list[float] = graph.area.tolist()
        self.depth: list[float] = graph.depth.tolist()
        self.colour: list[list[float]] = graph.colour.tolist()
        self.seeded = set(seeded)
        self.borders: dict[int, dict[int, Border]] = {cell: {} for cell in np.flatnonzero(graph.area).tolist()}
        self._joined_to = np.arange(len(self.area), dtype=np.int32)
        for (one, other), length, evidence in zip(
            graph.pairs.tolist(), graph.length.tolist(), graph.evidence.tolist(), strict=True
        ):
            self.borders[one][other] = self.borders[other][one] = Border(length, evidence)

    def join_below(self, limit: float, worth: Callable[[int, int, Border], float]) -> None:
        """Remove the border that is worth least, again and again, until all are worth the limit."""
        queue = [
            (value, one, other)
            for one, around in self.borders.items()
            for other, border in around.items()
            if one < other and (value := worth(one, other, border)) < limit
        ]
        heapq.heapify(queue)
        while queue:
            value, one, other = heapq.heappop(queue)
            border = self.borders.get(one, {}).get(other)
            if border is None or (one in self.seeded and other in self.seeded):
                continue
            if (now := worth(one, other, border)) > value + 1e-9:
                if now < limit:
                    heapq.heappush(queue, (now, one, other))
                continue
            if len(self.borders[one]) < len(self.borders[other]):
                one, other = other, one
            for third in self._join(one, other):
                if (value := worth(one, third, self.borders[one][third])) < limit:
                    heapq.heappush(queue, (value, one, third))

    def _join(self, kept: int, gone: int) -> list[int]:
        """Returns the groups whose border with `kept` has changed."""
        moved = self.borders.pop(gone)
        del moved[kept], self.borders[kept][gone]
        for third, border in moved.items():
            del self.borders[third][gone]
            if known := self.borders[kept].get(third):
                known.length += border.length
                known.evidence += border.evidence
            else:
                self.borders[kept][third] = self.borders[third][kept] = border
        self.area[kept] += self.area[gone]
        share = self.area[gone] / self.area[kept]
        self.colour[kept] = [a + (b - a) * share for a, b in zip(self.colour[kept], self.colour[gone], strict=True)]
        self.depth[kept] = max(self.depth[kept], self.depth[gone])
        if gone in self.seeded:
            self.seeded.remove(gone)
            self.seeded.add(kept)
        self._joined_to[gone] = kept
        return list(moved)

    def of_cells(self) -> Labels:
        """Each cell's group."""
        group = self._joined_to
        while not np.array_equal(group, further := group[group]):
            group = further
        return further
