"""Telling open sea, legend and margin from territories. In doubt a shape is kept: deleting it is one click."""

import math
from typing import Literal, NamedTuple

import numpy as np

from marchlands.tracing.cells import Labels
from marchlands.tracing.layout import Layout
from marchlands.tracing.merging import Groups

Outside = Literal["sea", "legend", "margin"]

_ALIKE = 22  # the distance between two mean colours of one sea
_VAST = 6  # typical territories
_EDGE = 0.06  # the share of the picture's side that a frame may take
_BOXY = 0.88  # the share of its bounding box that a legend fills


class _Place(NamedTuple):
    """Where a group lies in the picture, in shares of the picture."""

    area: float
    rim: float  # how much of the picture's edge it has
    inner: float  # its area away from the edge
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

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
    outside |= _trimmings(groups, places, places.keys() - outside.keys())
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
    sample = layout.small[::4, ::4]
    top, left = (round(side * _EDGE) for side in sample.shape)
    middle = group_of[sample[top : len(sample) - top, left : sample.shape[1] - left]]
    inner = np.bincount(middle.ravel(), minlength=len(group_of)) / sample.size
    measures = np.column_stack([np.divide(groups.area, size.prod()), rim, inner, low, high])
    return {group: _Place(*measures[group].tolist()) for group in groups.borders}


def _is_margin(place: _Place) -> bool:
    """A frame around the picture, or a strip along its edge."""
    if min(place.width, place.height) > 0.85 and place.fullness < 0.25 and (place.rim > 0.9 or place.fullness < 0.1):
        return True
    if place.inner < place.area / 20 and max(place.width, place.height) > 0.4:
        return True
    return place.rim > 0 and min(place.width, place.height) < 0.02 and place.area < 0.06 * place.rim


def _is_open(place: _Place, territories: float) -> bool:
    """Open sea wraps around the land, or dwarfs it. A large sea zone or steppe does neither."""
    if place.rim > 0.9 or (min(place.width, place.height) > 0.85 and place.fullness < 0.8 and territories > 1):
        return True
    return territories > _VAST and (place.area > 0.15 or (place.area > 0.06 and place.fullness < 0.4))


def _same_water(groups: Groups, seas: list[int], others: set[int]) -> list[int]:
    """Gulfs and lakes have the sea's colour. If much else is near it too, it is that of the paper, or of sea zones."""
    if not seas:
        return []
    apart = {group: min(math.dist(groups.colour[group], groups.colour[sea]) for sea in seas) for group in others}
    near = {group for group in others if apart[group] < 2 * _ALIKE}
    among_their_own = [group for group in near if len(groups.borders[group].keys() & near) > 1]
    if len(among_their_own) >= max(3, len(others) / 8) or len(near) >= len(others) / 2:
        return []
    return [group for group in near if apart[group] < _ALIKE]


def _trimmings(groups: Groups, places: dict[int, _Place], inside: set[int]) -> dict[int, Outside]:
    """What stands apart from the land: scraps of frame, and boxes with their contents unless the map is all boxes."""
    land = sum(places[group].area for group in inside)
    found: dict[int, Outside] = {}
    for island in _islands(groups, inside):
        place = _together([places[group] for group in island])
        if place.area > land / 4 or island & groups.seeded:
            continue
        if not place.inner and (place.rim or max(place.width, place.height) > 0.1):
            found |= dict.fromkeys(island, "margin")
        elif place.fullness > _BOXY:
            found |= dict.fromkeys(island, "legend")
    rest = inside - found.keys()
    if sum(places[group].fullness > _BOXY for group in rest) >= len(rest) / 2:
        return {group: kind for group, kind in found.items() if kind == "margin"}
    return found


def _together(places: list[_Place]) -> _Place:
    area, rim, inner, left, top, right, bottom = zip(*places, strict=True)
    return _Place(sum(area), sum(rim), sum(inner), min(left), min(top), max(right), max(bottom))


def _islands(groups: Groups, inside: set[int]) -> list[set[int]]:
    islands, left = [], set(inside)
    while left:
        island = edge = {left.pop()}
        while edge := {other for group in edge for other in groups.borders[group] if other in left}:
            left -= edge
            island = island | edge
        islands.append(island)
    return islands
