"""Telling open sea, legend and margin from territories. In doubt a shape is kept: deleting it is one click."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from marchlands.tracing.cells import Labels
from marchlands.tracing.layout import Layout
from marchlands.tracing.merging import Groups

Outside = Literal["sea", "legend", "margin"]

_ALIKE = 22  # the distance between two mean colours of one sea
_VAST = 6  # typical territories
_BOXY = 0.9  # the share of its bounding box that a legend fills


@dataclass(frozen=True)
class _Place:
    """Where a group lies in the picture, in shares of the picture."""

    area: float
    rim: float  # how much of the picture's edge it has
    width: float
    height: float

    @property
    def fullness(self) -> float:
        return self.area / (self.width * self.height)


def outside_of(groups: Groups, layout: Layout, typical: float) -> dict[int, Outside]:
    """`typical` is the area of an ordinary territory."""
    places = _places(groups, groups.of_cells(), layout)
    if len(places) == 1:
        return {group: "margin" for group in places if group not in groups.seeded}
    free = {group: place for group, place in places.items() if group not in groups.seeded}
    outside: dict[int, Outside] = {group: "margin" for group, place in free.items() if _is_margin(place)}
    seas = [g for g, place in free.items() if g not in outside and _is_open(place, groups.area[g] / typical)]
    outside |= dict.fromkeys(seas, "sea")
    outside |= dict.fromkeys(_same_water(groups, seas, free.keys() - outside.keys()), "sea")
    outside |= dict.fromkeys(_legends(groups, free, outside), "legend")
    if groups.seeded:
        # Land that nobody marked is left out too, but must not turn into wild sea.
        return {group: outside.get(group, "margin") for group in free}
    return outside


def _places(groups: Groups, group_of: Labels, layout: Layout) -> dict[int, _Place]:
    size, sides = np.array(layout.labels.shape[::-1]), group_of[layout.arcs.sides]
    low, high = np.ones((len(group_of), 2)), np.zeros((len(group_of), 2))
    for side in sides.T:
        np.minimum.at(low, side, layout.arc_bounds[:, :2] / size)
        np.maximum.at(high, side, layout.arc_bounds[:, 2:] / size)
    rim = np.bincount(sides.max(axis=1), layout.arc_lengths * (sides.min(axis=1) == 0), len(group_of)) / size.sum() / 2
    measures = np.column_stack([np.divide(groups.area, size.prod()), rim, high - low])
    return {group: _Place(*measures[group].tolist()) for group in groups.borders}


def _is_margin(place: _Place) -> bool:
    """A frame around the picture, or a strip along its edge."""
    if min(place.width, place.height) > 0.85 and place.fullness < 0.25 and (place.rim > 0.9 or place.fullness < 0.1):
        return True
    if place.rim > 0.2 and place.area < 0.1 * place.rim:
        return True
    return place.rim > 0 and min(place.width, place.height) < 0.02 and place.area < 0.06 * place.rim


def _is_open(place: _Place, territories: float) -> bool:
    """Open sea wraps around the land, or dwarfs it. A large sea zone or steppe does neither."""
    if place.rim > 0.9 or (min(place.width, place.height) > 0.85 and place.fullness < 0.8 and territories > 1):
        return True
    return territories > _VAST and (place.area > 0.15 or (place.area > 0.06 and place.fullness < 0.4))


def _same_water(groups: Groups, seas: list[int], others: set[int]) -> list[int]:
    """Gulfs and lakes have the sea's colour. If much else has it too, it is that of the paper, or of sea zones."""
    alike = [g for g in others if any(math.dist(groups.colour[g], groups.colour[sea]) < _ALIKE for sea in seas)]
    among_their_own = [group for group in alike if len(groups.borders[group].keys() & alike) > 1]
    return alike if len(among_their_own) < max(3, len(others) / 8) and len(alike) < len(others) / 2 else []


def _legends(groups: Groups, places: dict[int, _Place], outside: dict[int, Outside]) -> set[int]:
    """Boxes that stand apart from the land, with whatever is drawn in them, on a map that is not made of boxes."""
    inside = groups.borders.keys() - outside.keys()
    boxes = {group for group in inside & places.keys() if places[group].fullness > _BOXY}
    land = sum(groups.area[group] for group in inside)
    found: set[int] = set()
    for island in _islands(groups, inside):
        area = sum(groups.area[group] for group in island)
        framed = island & boxes or {g for g in island & places.keys() if _is_framed(groups, places, g, island)}
        if area < land / 5 and not island & groups.seeded and sum(groups.area[g] for g in framed) > area * 0.6:
            found |= island
    return found if len(boxes - found) < len(inside - found) / 2 or groups.seeded else set()


def _is_framed(groups: Groups, places: dict[int, _Place], group: int, island: set[int]) -> bool:
    """Whether the group is a box once its contents are counted in."""
    place, area = places[group], sum(groups.area[other] for other in island)
    return _BOXY < place.fullness * area / groups.area[group] < 1.02


def _islands(groups: Groups, inside: set[int]) -> list[set[int]]:
    islands, left = [], set(inside)
    while left:
        island = edge = {left.pop()}
        while edge := {other for group in edge for other in groups.borders[group] if other in left}:
            left -= edge
            island = island | edge
        islands.append(island)
    return islands
