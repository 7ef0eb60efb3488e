"""Scatters symbols over the map, clear of the names, the rivers and the coast."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely

from . import atlas, symbols
from .pen import Pen, arc
from .shapes import SHEET, Land, Points, Shape, noise


class Crop(NamedTuple):
    symbol: Callable[[Pen], None]
    radius: float  # of the ground that it needs to itself
    height: float
    scale: tuple[float, float] = (0.9, 1.15)
    above: float = -9  # grows only where a noise field is above this, which makes clumps
    most: int = 999


class Planted(NamedTuple):
    y: float
    x: float
    scale: float
    crop: Crop


TOWN = Crop(symbols.town, 25, 30, (1.1, 1.25), most=1)
HILLS = Crop(symbols.hill, 16, 13, (0.85, 1.35))
TREES = Crop(symbols.tree, 7, 18)
PINES = Crop(symbols.pine, 7, 22)
GRASS = Crop(symbols.grass, 11, 6, most=9)
CROPS = {
    "mountains": [
        Crop(symbols.mountain, 24, 50, (1.25, 1.7)),
        Crop(symbols.mountain, 15, 42, (0.7, 1.05)),
        HILLS._replace(radius=12, scale=(0.7, 0.9)),
    ],
    "hills": [Crop(symbols.mountain, 19, 45, (0.6, 0.8), most=2), HILLS._replace(above=-0.7), PINES._replace(most=7)],
    "forest": [TREES._replace(above=-0.45), GRASS],
    "pines": [PINES._replace(above=-0.35), HILLS._replace(most=3), GRASS],
    "farms": [TOWN, Crop(symbols.field, 15, 10, above=0, most=7), TREES._replace(above=0.9), GRASS],
    "downs": [TOWN, HILLS._replace(most=4), TREES._replace(above=1), GRASS],
    "grass": [GRASS._replace(most=99, radius=9, scale=(1.1, 1.5))],
    "swamp": [Crop(symbols.snag, 12, 16, most=4), Crop(symbols.reeds, 11, 12)],
    "waste": [Crop(symbols.snag, 14, 16, most=14), HILLS._replace(most=3)],
    "sea": [Crop(symbols.wave, 34, 4, above=-0.3)],
}


def _open_ground(land: Land, at_sea: bool) -> Shape:
    clearings = [shapely.Polygon(arc(x, y, 62, 37)) for x, y in land.poles.values()]
    rivers = [shapely.LineString(river).buffer(7) for river in land.rivers]
    ground = SHEET.buffer(-12).difference(land.ground.buffer(45)) if at_sea else land.ground.buffer(-3)
    if at_sea:
        clearings += [shapely.Point(mark).buffer(85) for mark in [*atlas.SHIPS, atlas.SERPENT]]
        clearings.append(shapely.Point(atlas.COMPASS).buffer(140))
    ground = ground.difference(shapely.union_all(clearings + rivers))
    shapely.prepare(ground)
    return ground


def _spots(pen: Pen, crop: Crop, territory: Shape, ground: Shape) -> Points:
    """Rows of x, y and scale, where the whole symbol would stand on open ground."""
    left, top, right, bottom = territory.bounds
    count = int((right - left) * (bottom - top) / crop.radius**2 * 6)
    spots = pen.rng.uniform((left, top, crop.scale[0]), (right, bottom, crop.scale[1]), (count, 3))
    x, y, scale = spots.T
    fits = shapely.contains_xy(territory, x, y) & (noise(spots[:, :2], 190, 3) > crop.above)
    # A tall symbol may lean a little over a border, but must not seem to belong to the neighbour.
    fits &= shapely.contains_xy(territory, x, y - 0.6 * crop.height * scale)
    for across, up in [(-1, 0), (-0.5, 0), (0, 0), (0.5, 0), (1, 0), (-0.6, 0.5), (0.6, 0.5), (0, 0.5), (0, 1)]:
        fits &= shapely.contains_xy(ground, x + across * crop.radius * scale * 1.1, y - up * crop.height * scale)
    return np.asarray(spots[fits])


def _plant(pen: Pen, land: Land) -> list[Planted]:
    planted: list[Planted] = []
    taken = np.empty((0, 3))
    dry, wet = _open_ground(land, at_sea=False), _open_ground(land, at_sea=True)
    for place in sorted(atlas.PLACES, key=lambda place: place.scenery != "mountains"):
        for crop in CROPS[place.scenery]:
            limit = len(planted) + crop.most
            for x, y, scale in _spots(pen, crop, land.territories[place.name], wet if place in atlas.SEAS else dry):
                # Rows stand closer than columns, so that the symbols overlap as if seen from the south.
                if (np.hypot(taken[:, 0] - x, (taken[:, 1] - y) * 1.25) > taken[:, 2] + crop.radius).all():
                    planted.append(Planted(y, x, scale, crop))
                    taken = np.vstack([taken, (x, y, crop.radius)])
                if len(planted) == limit:
                    break
    return planted


def draw(pen: Pen, land: Land) -> None:
    for item in sorted(_plant(pen, land), key=lambda item: item.y):
        with pen.at(item.x, item.y, item.scale):
            item.crop.symbol(pen)
