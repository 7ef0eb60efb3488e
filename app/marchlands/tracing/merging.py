"""Joining cells across their weakest borders."""

import heapq
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from marchlands.tracing.cells import Labels
from marchlands.tracing.graph import Graph


@dataclass(slots=True)
class Border:
    length: float
    evidence: float
    ink: float

    @property
    def strength(self) -> float:
        return self.evidence / self.length

    @property
    def contrast(self) -> float:
        return self.ink / self.length


Worth = Callable[[int, int, Border], float]


class Groups:
    """Cells that have been joined. A group goes by the label of one of its cells. Two seeds are never joined."""

    def __init__(self, graph: Graph, seeded: Iterable[int] = (), start: Labels | None = None) -> None:
        """`start` is each cell's group so far."""
        graph = graph if start is None else graph.joined(start)
        self._joined_to = np.arange(len(graph.cells), dtype=np.int32) if start is None else start.copy()
        self.seeded = {int(self._joined_to[cell]) for cell in seeded}
        self.area: list[float] = graph.cells[:, 0].tolist()
        weight = np.maximum(graph.cells[:, 1], 1e-9)
        self._weight: list[float] = weight.tolist()
        self.colour: list[list[float]] = (graph.cells[:, 2:] / weight[:, None]).tolist()
        self.borders: dict[int, dict[int, Border]] = {cell: {} for cell in np.flatnonzero(self.area).tolist()}
        for (one, other), sums in zip(graph.pairs.tolist(), graph.borders.tolist(), strict=True):
            self.borders[one][other] = self.borders[other][one] = Border(*sums)
        lengths = np.repeat(graph.borders[:, 0], 2)
        self.outline: list[float] = np.bincount(graph.pairs.ravel(), lengths, len(self.area)).tolist()

    def join_below(self, limit: float, worth: Worth) -> None:
        """Remove the border that is worth least, again and again, until all are worth the limit."""
        # A join also changes the worth of borders that it does not touch, which the next round sees.
        while self._join_round(limit, worth):
            pass

    def _join_round(self, limit: float, worth: Worth) -> bool:
        before = len(self.borders)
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
        return len(self.borders) < before

    def _join(self, kept: int, gone: int) -> list[int]:
        """Returns the groups whose border with `kept` has changed."""
        moved = self.borders.pop(gone)
        self.outline[kept] += self.outline[gone] - 2 * moved[kept].length
        del moved[kept], self.borders[kept][gone]
        for third, border in moved.items():
            del self.borders[third][gone]
            if known := self.borders[kept].get(third):
                known.length += border.length
                known.evidence += border.evidence
                known.ink += border.ink
            else:
                self.borders[kept][third] = self.borders[third][kept] = border
        self.area[kept] += self.area[gone]
        self._weight[kept] += self._weight[gone]
        share = self._weight[gone] / self._weight[kept]
        self.colour[kept] = [a + (b - a) * share for a, b in zip(self.colour[kept], self.colour[gone], strict=True)]
        if gone in self.seeded:
            self.seeded.remove(gone)
            self.seeded.add(kept)
        self._joined_to[gone] = kept
        return list(moved)

    def of_cells(self) -> Labels:
        """Each cell's group."""
        while not np.array_equal(self._joined_to, further := self._joined_to[self._joined_to]):
            self._joined_to = further
        return further
