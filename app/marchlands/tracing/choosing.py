"""Which borders stand, for a setting of the fewer/more slider."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from marchlands.tracing.cells import Labels
from marchlands.tracing.graph import Graph
from marchlands.tracing.merging import Border, Groups

# A border's worth starts as its mean strength, from 0 to 1. The rest are in the same unit.
WEAKEST = 0.15  # no setting keeps a border that is weaker
_USUAL = 0.66  # what a border must be worth, at the slider's middle
_FIRM = 0.9  # where even the better borders are weaker, as on a map of dashes, all gain the difference
_STRICTEST = 0.98
_PLAINLY_WEAK = 0.72  # the share of that under which a border goes before sizes are looked at
_COLOUR = 0.2  # gained between shapes whose colours are _UNLIKE apart
_UNLIKE = 90
_PALE = 0.07  # lost for each factor of e by which its ink is fainter than the map's
_SMALLER = 0.1  # lost for each factor of e by which the smaller shape is under _FULL_SIZE
_LARGER = 0.07  # and by which the larger is: a patch of small shapes is scenery
_FULL_SIZE = 0.8  # typical territories
_TIDY = 0.4  # how much smallness counts on a map with no stray lines
_CLUTTER = 2  # how much more for each stray line per border
_UNSURE = 0.8  # and how much more where the border is weak
_ISLAND = 0.5  # how much it counts for a shape with one neighbour
_SPECK = 0.008  # typical territories: nothing smaller stands alone, nor anything under _LEAST_AREA
_ROOMY = 80  # a square has 16 times the square of its area over its outline; this allows for a ragged one
_LEAST_AREA = 100  # square pixels
# Between a seed's territory and unmarked ground:
_CLAIM = 0.15  # lost outright
_CLAIM_COLOUR = 0.3  # gained if their colours are unlike
_CLAIM_SCRAP = 0.1  # lost for each factor of e by which that ground is small
_CLAIM_NEED = 0.1  # and by which the territory is

_STEPS = 10


def least_worth(detail: float) -> float:
    return float(np.interp(detail, (0, 0.5, 1), (_STRICTEST, _USUAL, WEAKEST)))


def strength_alone(_one: int, _other: int, border: Border) -> float:
    return border.strength


@dataclass(frozen=True)
class Style:
    """What is ordinary on this map."""

    area: float  # of a territory
    contrast: float  # of a border
    strength: float  # of a good border
    clutter: float  # stray lines for each border


class Hierarchy:
    """The groups at each tenth of the slider. Any setting is a few joins away from one of them."""

    def __init__(self, graph: Graph, seeded: Sequence[int] = ()) -> None:
        self._graph, self.seeded = graph, seeded
        self._plain: dict[int, Labels] = {}
        self._steps: dict[int, Labels] = {}
        self.style = _style_of(self._plainly_joined(_STEPS // 2), graph)

    def prepare(self) -> None:
        for step in reversed(range(_STEPS + 1)):
            self.groups(step / _STEPS)

    def groups(self, detail: float) -> Groups:
        step = math.ceil(round(detail * _STEPS, 6))
        if step not in self._steps:
            groups = self._plainly_joined(step)
            self._join(groups, step / _STEPS)
            self._steps[step] = groups.of_cells().copy()
        groups = Groups(self._graph, self.seeded, self._steps[step])
        self._join(groups, detail)
        return groups

    def _plainly_joined(self, step: int) -> Groups:
        finer = [known for known in self._plain if known >= step]
        groups = Groups(self._graph, self.seeded, self._plain[min(finer)] if finer else None)
        groups.join_below(
            _PLAINLY_WEAK * least_worth(step / _STEPS),
            lambda one, other, _: evidence(groups, one, other),
        )
        self._plain[step] = groups.of_cells().copy()
        return groups

    def _join(self, groups: Groups, detail: float) -> None:
        judge = _Judge(groups, self.style)
        groups.join_below(least_worth(detail), judge.worth)
        if self.seeded:
            groups.join_below(least_worth(detail), judge.worth_to_seeds)


class _Judge:
    def __init__(self, groups: Groups, style: Style) -> None:
        self._groups, self._style = groups, style
        self._wariness = _TIDY + min(1, _CLUTTER * style.clutter)
        self._speck = max(_LEAST_AREA, _SPECK * style.area)

    def worth(self, one: int, other: int, border: Border) -> float:
        groups, strength = self._groups, border.strength
        (room, small), (more_room, _) = sorted((self._room(group), group) for group in (one, other))
        if small in groups.seeded:
            room = more_room
        scenery = self._shortfall(more_room)
        smallness = _SMALLER * self._shortfall(room) * (self._wariness + _UNSURE * (1 - strength))
        if len(groups.borders[small]) == 1:
            smallness *= _ISLAND
        paleness = min(2, max(0, math.log((self._style.contrast + 1) / (border.contrast + 1))))
        worth = evidence(groups, one, other) - smallness - _LARGER * scenery - _PALE * paleness
        return worth + max(0, _FIRM - self._style.strength) - 2 * (room < self._speck)

    def _room(self, group: int) -> float:
        """Its area, but less for a strip such as a river, or the gap in a double line."""
        area = self._groups.area[group]
        return min(area, _ROOMY * (area / max(1, self._groups.outline[group])) ** 2)

    def worth_to_seeds(self, one: int, other: int, border: Border) -> float:
        groups, worth = self._groups, self.worth(one, other, border)
        seed, ground = (one, other) if one in groups.seeded else (other, one)
        if seed not in groups.seeded:
            return worth
        unlike = _unlike(groups, one, other)
        scrap, need = self._shortfall(groups.area[ground]), self._shortfall(groups.area[seed])
        return worth - _CLAIM + _CLAIM_COLOUR * unlike - _CLAIM_SCRAP * scrap - _CLAIM_NEED * (1 - unlike) * need

    def _shortfall(self, area: float) -> float:
        return max(0, math.log(_FULL_SIZE * self._style.area / area))


def evidence(groups: Groups, one: int, other: int) -> float:
    """What the picture says for a border, whatever the sizes of the shapes."""
    return groups.borders[one][other].strength + _COLOUR * _unlike(groups, one, other)


def _unlike(groups: Groups, one: int, other: int) -> float:
    return min(1, math.dist(groups.colour[one], groups.colour[other]) / _UNLIKE)


def _style_of(groups: Groups, graph: Graph) -> Style:
    areas = np.sort([groups.area[group] for group in groups.borders])
    # The shape around the middle pixel sets the scale, with the ocean counting for little. Scenery is far below it.
    running = np.cumsum(np.minimum(areas, areas.sum() / 100))
    least = areas[np.searchsorted(running, running[-1] / 2)] / 20
    main = [
        border
        for one, around in groups.borders.items()
        for other, border in around.items()
        if one < other and min(groups.area[one], groups.area[other]) > least
    ]
    sizes = areas[areas > least]
    weights = np.minimum(sizes, 20 * least) ** 0.3
    typical = float(np.quantile(sizes, 0.5, weights=weights, method="inverted_cdf"))
    if not main:
        return Style(typical, 0, 1, 0)
    contrasts, lengths = [border.contrast for border in main], [border.length for border in main]
    contrast = float(np.quantile(contrasts, 0.5, weights=lengths, method="inverted_cdf"))
    strength = float(np.quantile([border.strength for border in main], 0.75, weights=lengths, method="inverted_cdf"))
    return Style(
        typical, contrast, strength, graph.borders[:, 1].sum() / max(1, sum(border.evidence for border in main)) - 1
    )
