"""Lays out territories: organic, hex and rectangular cells, seas, islands, enclaves and rivers."""

from typing import NamedTuple

import cv2
import numpy as np

from .chance import FINE, Array, Chance

SEA = 200  # Territories are numbered below this, and sea zones from it.


class Layout(NamedTuple):
    cells: Array
    across: float  # A usual territory's width, in pixels of the finished picture.


def lay_out(chance: Chance) -> Layout:
    across = chance.scale(*chance.choices(((12, 35), (35, 170), (170, 400)), (5, 80, 15))[0])
    kind = chance.choices((_organic, _hexes, _rectangles), (8, 1, 1))[0]
    cells = kind(chance, 2 * across)
    if kind is _organic:
        _add_features(chance, cells)
        cells = _warp(chance, cells, 2 * across)
    if chance.odds(0.65):
        if chance.odds(0.9 if kind is _organic else 0.2):
            _flood(chance, cells, 2 * across)
        else:
            cells[(chance.arrays.random(256) < 0.3)[cells]] = SEA
    if across > 45 and chance.odds(0.12):
        # The steps of a small picture that was enlarged.
        block = chance.choice((4, 4, 5, 8))
        cells = cells[::block, ::block].repeat(block, 0).repeat(block, 1)
    return Layout(cells, across)


def edges(cells: Array) -> Array:
    """The pixels on either side of each border."""
    found = np.zeros(cells.shape, bool)
    down, right = cells[1:] != cells[:-1], cells[:, 1:] != cells[:, :-1]
    found[1:] |= down
    found[:-1] |= down
    found[:, 1:] |= right
    found[:, :-1] |= right
    return found


def distance(cells: Array) -> Array:
    """How far each pixel of the layout is from a border, in pixels of the finished picture."""
    away = cv2.distanceTransform((~edges(cells)).view(np.uint8), cv2.DIST_L2, 5)
    return np.minimum(away, FINE) / 2 + 0.25


def _nearest(chance: Chance, points: Array) -> Array:
    """Give each pixel to the nearest point."""
    cells = np.zeros((FINE, FINE), np.uint8)
    diagram = cv2.Subdiv2D((-8 * FINE, -8 * FINE, 17 * FINE, 17 * FINE))
    diagram.insert([(float(x), float(y)) for x, y in points])
    first = chance.randrange(SEA)
    for number, facet in enumerate(diagram.getVoronoiFacetList([])[0]):
        cv2.fillConvexPoly(cells, np.asarray(facet).round().astype(np.int32), ((first + number) % (SEA - 1),))
    return cells


def _lattice(across: float) -> Array:
    count = int(FINE / across * 0.85) + 2
    row, column = np.mgrid[-count : count + 1, -count : count + 1].reshape(2, -1)
    return np.stack([column + row % 2 / 2, row * 0.866], 1) * across


def _near_sheet(points: Array, across: float) -> Array:
    return np.asarray(points[(np.abs(points - FINE / 2) < FINE / 2 + 1.5 * across).all(1)])


def _organic(chance: Chance, across: float) -> Array:
    points = _near_sheet(_lattice(across) + chance.spot(FINE), across)
    return _nearest(chance, points + chance.arrays.normal(0, 0.4 * across, points.shape))


def _hexes(chance: Chance, across: float) -> Array:
    points = _lattice(across) * (1, chance.uniform(0.9, 1.1)) + FINE / 2 + chance.spot(100)
    return _nearest(chance, _near_sheet(points, across))


def _rectangles(chance: Chance, across: float) -> Array:
    cells = np.zeros((FINE, FINE), np.uint8)
    spread, number, top = chance.choice((0, 0.5, 0.5)), 0, -chance.randrange(int(across))
    while top < FINE:
        left = -int(across * (0.5 + spread * chance.random()))
        bottom = top + int(across * chance.uniform(1 - spread, 1 + spread))
        while left < FINE:
            right, number = left + int(across * chance.uniform(1 - spread, 1 + 2 * spread)), number + 1
            reach = int(across * spread * chance.choice((0, 0, 0.6)))
            cv2.rectangle(cells, (left, top - reach), (right, bottom), (number % (SEA - 1),), -1)
            left = right
        top = bottom
    turn = cv2.getRotationMatrix2D((FINE / 2, FINE / 2), chance.choice((0, 0, chance.gauss(0, 6))), 1)
    return cv2.warpAffine(cells, turn, (FINE, FINE), flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)


def _add_features(chance: Chance, cells: Array) -> None:
    """Enclaves, and rivers wide enough to be territories."""
    for _ in range(chance.choice((0, 0, 1, 3))):
        x, y = chance.spot(FINE).astype(int).tolist()
        cv2.circle(cells, (x, y), int(chance.scale(20, 130)), (chance.randrange(SEA),), -1)
    if chance.odds(0.2):
        course = chance.wander(chance.spot(FINE), 40, 18, 0.2)
        cv2.polylines(cells, [course], False, (chance.choice((SEA - 1, SEA)),), int(chance.scale(16, 70)))


def _warp(chance: Chance, cells: Array, across: float) -> Array:
    grain, roughness = min(across, 220) * chance.uniform(0.4, 1), chance.uniform(0.2, 0.6)
    reach = grain * chance.choice((0, 0.08, 0.12, 0.12, 0.16, 0.16, 0.2))
    shifts = [cv2.resize(chance.fractal(grain / 2, roughness), (FINE, FINE)) * reach for _ in "xy"]
    if across > 80 and chance.odds(0.4):
        # Tight bends look much like letters, so the network must meet plenty of them.
        wiggle = chance.scale(4, 14)
        where = np.clip(chance.clouds(50) + 0.5, 0, 1) * wiggle * chance.uniform(0.4, 0.9)
        shifts = [shift + cv2.resize(chance.clouds(wiggle) * where, (FINE, FINE)) for shift in shifts]
    steps = np.arange(FINE, dtype=np.float32)
    x, y = shifts[0] + steps, shifts[1] + steps[:, None]
    return cv2.remap(cells, x, y, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REFLECT)


def _flood(chance: Chance, cells: Array, across: float) -> None:
    """Sink part of the land, leaving islands and straits, and perhaps rule the sea into zones."""
    height = chance.fractal(chance.scale(45, 200), chance.uniform(0.25, 0.6))
    wet = cv2.resize(height, (FINE, FINE)) < chance.uniform(-0.7, 0.4)
    if chance.odds(0.65):
        wet = _fray(chance, wet)
    zones = np.zeros_like(cells)
    if chance.odds(0.55):
        zones = chance.choice((_rectangles, _organic))(chance, max(120, 1.5 * across)) % (255 - SEA)
    np.copyto(cells, SEA + zones, where=wet)


def _fray(chance: Chance, wet: Array) -> Array:
    """Cut fjords into a coast, and add headlands and islets to it."""
    frayed = wet.astype(np.uint8)
    coast = 4 * np.argwhere(edges(wet[::4, ::4]))[:, ::-1]
    width = chance.scale(7, 24)
    for start in chance.arrays.choice(coast, min(len(coast), chance.randint(8, 45))):
        course = chance.wander(start + chance.arrays.normal(0, width, 2), chance.randint(2, 7), 0.8 * width, 0.4)
        side, taper = chance.randint(0, 1), chance.uniform(0.75, 1)
        for step in range(len(course) - 1):
            thickness = max(4, int(width * chance.uniform(0.7, 1.4) * taper**step))
            cv2.polylines(frayed, [course[step : step + 2]], False, (side,), thickness)
    return frayed > 0
