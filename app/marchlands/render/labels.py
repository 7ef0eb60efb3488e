"""Names and markers. Each territory's lie inside it, so that no two can overlap."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Territory
from marchlands.geometry.atlas import Atlas
from marchlands.geometry.shapes import XY
from marchlands.render.realms import banner_of
from marchlands.render.sprites import LEADING, SMALLEST, Badge, stamp_badge, stamp_words, text_width
from marchlands.render.view import View
from marchlands.rules.marching import works_on

OVERHANG = 12  # points: how far the markers of a speck of land may reach beyond it
_LARGEST = 16
_SMALLEST_BADGE = 11
_BLANK_SHIELD = Badge("")
# Where a label is tried, in radii of the territory's largest circle, nearest to its centre first.
_NUDGES = np.array(sorted(((x / 6, y / 6) for x in range(-4, 5) for y in range(-4, 5)), key=lambda n: np.hypot(*n)))


class Label(NamedTuple):
    """A row of badges over some lines of text."""

    lines: tuple[str, ...]
    size: int
    italic: bool
    badges: tuple[Badge, ...]
    badge_size: int
    centre: XY = (0, 0)

    @property
    def text_width(self) -> float:
        """With a little air, so that no letter touches a border."""
        return max((text_width(line, self.size, self.italic) + 3 for line in self.lines), default=0)

    @property
    def text_height(self) -> float:
        return self.size * LEADING * len(self.lines)

    @property
    def row_height(self) -> float:
        return self.badge_size if self.badges else 0

    def boxes(self) -> list[tuple[float, float, float, float]]:
        """What the row and the text cover, in points from the centre."""
        top = -(self.row_height + self.text_height) / 2
        row, text, middle = self.badge_size * len(self.badges) / 2, self.text_width / 2, top + self.row_height
        return [box for box in ((-row, top, row, middle), (-text, middle, text, -top)) if box[2]]


def paint_labels(painter: QPainter, campaign: Campaign, view: View) -> None:
    for id in campaign.atlas.near(view.bounds(margin=OVERHANG)):
        if label := label_of(campaign, campaign.territories[id], view.scale):
            _paint(painter, label, view.on_screen(label.centre))


def label_of(campaign: Campaign, territory: Territory, scale: float) -> Label | None:
    name = territory.name if campaign.look.labels == "names" else ""
    number = "" if campaign.look.labels == "none" else str(territory.number)
    markers, holder = tuple(markers_of(campaign, territory)), territory.holder
    # It is fitted with a blank shield, so that the fit is still known when the land changes hands.
    shield = None if holder is None else _BLANK_SHIELD
    label = _fitted(campaign.atlas, territory.id, scale, name, number, not territory.can_be_held, shield, markers)
    if label is None or holder is None or label.badges[:1] != (shield,):
        return label
    arms = Badge("", banner_of(campaign, holder).colour, campaign.factions[holder].emblem)
    return label._replace(badges=(arms, *markers))


def markers_of(campaign: Campaign, territory: Territory) -> Iterator[Badge]:
    if territory.kind in ("special", "tribal", "landmark"):
        yield Badge(territory.kind)
    if works := works_on(campaign, territory):
        yield Badge(works)
    if territory.hazard and campaign.rules.hazards.on:
        yield Badge("hazard")
    if territory.id in campaign.battlefields:
        yield Badge("battle")
    for faction in campaign.factions.values():
        if faction.position == territory.id:
            yield Badge("army", faction.colour)


def _paint(painter: QPainter, label: Label, centre: QPointF) -> None:
    for index, badge in enumerate(label.badges):
        along = (index - (len(label.badges) - 1) / 2) * label.badge_size
        size = round(label.badge_size * (0.8 if badge.emblem else 1))
        stamp_badge(painter, centre + QPointF(along, -label.text_height / 2), badge, size)
    if label.lines:
        stamp_words(painter, centre + QPointF(0, label.row_height / 2), label.lines, label.size, label.italic)


@lru_cache(maxsize=4000)
def _fitted(
    atlas: Atlas,
    id: int,
    scale: float,
    name: str,
    number: str,
    italic: bool,
    shield: Badge | None,
    markers: tuple[Badge, ...],
) -> Label | None:
    """The fullest label that fits inside the territory."""
    heart, radius = atlas.heart(id)
    area, spots = atlas.areas[id], heart + _NUDGES * radius
    shapely.prepare(area)
    left, top, right, bottom = (edge * scale for edge in area.bounds)
    size = min(max(round(_usual_width(atlas) * scale / 7.8), SMALLEST + 1), _LARGEST)
    for label in _choices(name, number, italic, size, shield, markers):
        if label.text_width > right - left or label.row_height + label.text_height > bottom - top:
            continue
        boxes = np.array(label.boxes()) / scale
        if np.hypot(np.abs(boxes[:, ::2]).max(), np.abs(boxes[:, 1::2]).max()) <= radius:
            return label._replace(centre=heart)
        if (spot := _first_inside(area, spots, boxes)) is not None:
            return label._replace(centre=spot)
    # A fort or an army matters too much to be left out, even where there is no room.
    return Label((), 0, False, markers[:2], _SMALLEST_BADGE, heart) if markers else None


def _first_inside(area: shapely.Geometry, spots: np.ndarray, boxes: np.ndarray) -> XY | None:
    corners = spots[:, None] + boxes[:, [0, 1, 2, 1, 0, 3, 2, 3]].reshape(-1, 2)
    for x, y in spots[shapely.contains_xy(area, corners).all(axis=1)].tolist():
        if shapely.contains(area, shapely.box(*(boxes + np.array([x, y, x, y])).T)).all():
            return x, y
    return None


def _choices(
    name: str, number: str, italic: bool, size: int, shield: Badge | None, markers: tuple[Badge, ...]
) -> Iterator[Label]:
    """From the best to the least: a smaller name, then no shield, then the number, then only the badges."""
    badges = (shield, *markers) if shield else markers
    rows = dict.fromkeys([badges, markers])
    for text in filter(None, (name, number)):
        for row in rows:
            for smaller in dict.fromkeys(max(size - less, SMALLEST) for less in (0, 1, 3, 5, 7)):
                for lines in _line_breaks(text):
                    yield Label(lines, smaller, italic, row, round(smaller * 1.8))
            yield from (Label(lines, SMALLEST, italic, row, 13) for lines in _line_breaks(text) if row)
    for row in filter(None, rows):
        for badge_size in (round(size * 1.8), 14, _SMALLEST_BADGE):
            yield Label((), 0, False, row, badge_size)


@lru_cache(maxsize=4000)
def _line_breaks(text: str) -> list[tuple[str, ...]]:
    """The text on one line, and at its narrowest on two and on three."""
    words = text.split()
    result: list[tuple[str, ...]] = [(text,)]
    for breaks in range(1, min(len(words), 3) if len(words) < 20 else 0):
        ways = [
            tuple(" ".join(words[start:stop]) for start, stop in zip((0, *cuts), (*cuts, None), strict=True))
            for cuts in combinations(range(1, len(words)), breaks)
        ]
        result.append(min(ways, key=lambda lines: max(map(len, lines))))
    return result


@lru_cache(maxsize=2)
def _usual_width(atlas: Atlas) -> float:
    """Of a territory. Lettering follows it, so that one map has one size of letters."""
    return float(np.sqrt(np.sort(shapely.area(list(atlas.areas.values())))[len(atlas.areas) // 2]))
