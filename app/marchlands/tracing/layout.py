"""The cells, with all that can be worked out before the slider is set."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from marchlands.geometry.shapes import Points
from marchlands.tracing.cells import Cracks, Labels, Strength, cracks_in
from marchlands.tracing.graph import Graph, Signs, graph_of
from marchlands.tracing.outlines import Arcs, arcs_of

_PREVIEW = 2000  # pixels on the longer side, at most


@dataclass(frozen=True)
class Layout:
    labels: Labels
    strength: Strength
    graph: Graph
    arcs: Arcs
    arc_bounds: Points
    arc_lengths: NDArray[np.float64]
    small: Labels  # the labels at the preview's size
    small_cracks: Cracks


def layout_of(labels: Labels, signs: Signs) -> Layout:
    height, width = labels.shape
    step = max(1, max(height, width) / _PREVIEW)
    rows, columns = (_spread(side, max(1, round(side / step))) for side in (height, width))
    small = labels if step == 1 else np.ascontiguousarray(labels[rows][:, columns])
    arcs = arcs_of(labels)
    graph = graph_of(labels, signs)
    return Layout(
        labels,
        signs.strength,
        graph,
        arcs,
        shapely.bounds(arcs.lines),
        shapely.length(arcs.lines),
        small,
        cracks_in(small),
    )


def _spread(side: int, count: int) -> NDArray[np.intp]:
    return ((np.arange(count) + 0.5) * side / count).astype(np.intp)
