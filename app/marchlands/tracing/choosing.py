"""Which borders stand, for a setting of the fewer/more slider."""

import math
from collections.abc import Sequence

import numpy as np

from marchlands.tracing.merging import Border, Graph, Groups

WEAKEST = 0.1  # no setting keeps a border that is weaker
_USUAL = 0.45
_STRONGEST = 0.9
_SPECK = 40  # square pixels
_SMALL = 0.02  # of a typical territory
_MODEST = 0.3
_SEEDED = 0.15
_SEEDED_SMALL = 0.2


def least_strength(detail: float) -> float:
    return float(np.interp(detail, (0, 0.5, 1), (_STRONGEST, _USUAL, WEAKEST)))


def strength_alone(_one: int, _other: int, border: Border) -> float:
    return border.strength


def chosen(graph: Graph, detail: float, seeded: Sequence[int]) -> Groups:
    groups, least = Groups(graph, seeded), least_strength(detail)
    groups.join_below(least, strength_alone)
    typical = typical_area(groups)
    small = max(_SPECK, typical * _SMALL * 4 ** (1 - 2 * detail))

    def worth(one: int, other: int, border: Border) -> float:
        """A small shape needs a better border than a large one, and a speck is never kept."""
        unseeded = [group for group in (one, other) if group not in groups.seeded]
        if not unseeded:
            return math.inf
        area = min(groups.area[group] for group in unseeded)
        if area < small:
            return border.strength - 2 + area / small
        doubt = (
            _MODEST * max(0, math.log(typical / 2 / area) / math.log(typical / 2 / small)) if area < typical / 2 else 0
        )
        if len(unseeded) == 1 and math.dist(groups.colour[one], groups.colour[other]) < 40:
            doubt += _SEEDED + (area < typical * _SEEDED_SMALL) * 0.5
        return border.strength - doubt

    groups.join_below(least, worth)
    return groups


def typical_area(groups: Groups) -> float:
    """The size of an ordinary territory. Weighing by width keeps both specks and the ocean from deciding it."""
    areas = np.sort([groups.area[group] for group in groups.seeded or groups.borders])
    running = np.cumsum(np.sqrt(areas))
    return float(areas[np.searchsorted(running, running[-1] / 2)])
