"""What a map shows besides borders and lettering, all of which the network must learn to pass over."""

import cv2
import numpy as np

from .borders import Sheet
from .chance import FINE, SIZE, Array, Chance, blur, paint, shrink


def _layer() -> Array:
    return np.zeros((FINE, FINE), np.uint8)


def _lay(sheet: Sheet, layer: Array, colour: Array, strength: float | Array = 1) -> None:
    cover = shrink(layer * np.uint8(255)).astype(np.float32) / 255 * strength
    paint(sheet.picture, cover, colour)
    sheet.hidden = np.maximum(sheet.hidden, cover)


def _other_ink(chance: Chance, sheet: Sheet) -> Array:
    """A colour that cannot be taken for the borders'."""
    while True:
        colour = chance.arrays.random(3, np.float32)
        if np.ptp(colour - sheet.ink) > 0.4:
            return colour


def _some_ground(chance: Chance, sheet: Sheet) -> Array:
    patches = np.clip(chance.clouds(70) * 3, 0, 1)
    return np.asarray(chance.choice((sheet.sea, ~sheet.sea, patches, np.ones_like(patches))), np.float32)


def add_relief(chance: Chance, sheet: Sheet) -> None:
    height = chance.fractal(chance.scale(2, 40), chance.uniform(0.4, 1))
    if chance.odds(0.6):
        height = np.abs(height) if chance.odds(0.5) else height
        height = height - np.roll(height, (1, chance.randint(0, 1)), (0, 1))
    tint = 1 + chance.arrays.standard_normal((3, 1, 1), np.float32) * 0.25
    sheet.picture *= 1 + height / height.std() * chance.scale(0.02, 0.13) * _some_ground(chance, sheet) * tint


def add_grain(chance: Chance, sheet: Sheet) -> None:
    """The fibres and mottling of paper or cloth."""
    fibres = chance.arrays.standard_normal((SIZE // chance.randint(1, 4), SIZE // chance.randint(1, 8)), np.float32)
    tint = chance.arrays.uniform(0.2, 1.5, (3, 1, 1)).astype(np.float32)
    sheet.picture += cv2.resize(fibres, (SIZE, SIZE)) * chance.scale(0.01, 0.06) * tint


def add_hatching(chance: Chance, sheet: Sheet) -> None:
    y, x = np.ogrid[:SIZE, :SIZE]
    angle = chance.choice((0, np.pi / 4, chance.uniform(0, np.pi)))
    phase = ((x * np.cos(angle) + y * np.sin(angle)) * chance.scale(0.6, 2)).astype(np.float32)
    stripes = np.clip(2 * np.sin(phase + chance.choice((0, 1)) * chance.clouds(12)) - 0.7, 0, 1)
    paint(sheet.picture, stripes * _some_ground(chance, sheet) * chance.uniform(0.1, 0.55), chance.ink())


def add_ranges(chance: Chance, sheet: Sheet) -> None:
    """Chains of mountains, or woods."""
    body, strokes = _layer(), _layer()
    size, trees, shaded = chance.scale(7, 48), chance.odds(0.4), chance.odds(0.6)
    tall, weight = chance.uniform(0.8, 1.5), chance.randint(2, 3)
    spots = [chance.wander(chance.spot(FINE), chance.randint(2, 18), size, 0.4) for _ in range(chance.randint(2, 7))]
    feet = np.concatenate(spots)
    spread = chance.uniform(0.5, 1.3)
    if not trees and len(along := np.argwhere((sheet.away < 1) & (chance.clouds(60) > 0.4))) and chance.odds(0.45):
        # Ranges often are the border.
        feet = 2 * chance.arrays.choice(along, min(300, int(3 * len(along) / size) + 1))[:, ::-1] + (0, size / 2)
        spread = chance.uniform(0.3, 0.7)
    elif trees and chance.odds(0.7):
        size, spread = chance.scale(12, 42), 0.12
        feet = _thicket(chance, sheet, size)
    feet = feet + chance.arrays.normal(0, size * spread, feet.shape)
    for foot in feet[np.argsort(feet[:, 1])]:
        if trees:
            turn = np.linspace(1.6, 7.9, 10)
            shape = np.vstack([(0, 1.1), 0.6 * np.stack([np.cos(turn), np.sin(turn)], 1)])
        else:
            shape = np.array([(-1, 0), (-0.5, -0.5), (0, -1.2), (0.5, -0.6), (1, 0), (0.1, -0.2)])
        shape = shape * (1, tall) + chance.arrays.normal(0, 0.08, shape.shape)
        points = (foot + size * chance.uniform(0.6, 1.2) * shape).astype(np.int32)
        cv2.fillPoly(body, [points], (1,))
        cv2.fillPoly(strokes, [points], (0,))
        cv2.polylines(strokes, [points if trees else points[:5]], False, (1,), weight)
        if shaded and not trees:
            cv2.fillPoly(strokes, [points[2:]], (1,))
    colour = sheet.ink if chance.odds(0.5) else chance.colour(0, 0.3)
    if not trees and chance.odds(0.5):
        _lay(sheet, body, chance.colour(0.15, 0.7))
        _lay(sheet, strokes, colour, np.clip(0.7 + 0.25 * chance.clouds(2), 0, 1))
    else:
        _lay(sheet, body, chance.colour(0.1, 0.8), chance.choice((0, 0, 1)))
        _lay(sheet, strokes, colour)


def _thicket(chance: Chance, sheet: Sheet, size: float) -> Array:
    """Places for trees so close that they overlap like scales."""
    row, column = np.mgrid[-7:8, -7:8].reshape(2, -1)
    feet = np.stack([column + row % 2 / 2, row * 0.8], 1)[np.hypot(row, column) < chance.uniform(4, 8)]
    feet = feet * size + chance.spot(FINE)
    x, y = np.clip(feet / 2, 0, SIZE - 1).astype(int).T
    return np.asarray(feet[sheet.away[y, x] > size / 4])


def add_markers(chance: Chance, sheet: Sheet) -> None:
    """Towns, and numbers in discs or boxes."""
    body, strokes = _layer(), _layer()
    radius, boxed, weight = int(chance.scale(5, 26)), chance.odds(0.25), chance.randint(2, 3)
    numbered = radius > 12 and chance.odds(0.7)
    for _ in range(chance.randint(4, 16)):
        x, y = chance.spot(FINE).astype(int).tolist()
        if sheet.away[y // 2, x // 2] < radius / 2 and chance.odds(0.7):
            continue
        for layer, thickness in ((body, -1), (strokes, weight)):
            if boxed:
                cv2.rectangle(layer, (x - radius, y - radius), (x + radius, y + radius), (1,), thickness)
            else:
                cv2.circle(layer, (x, y), radius, (1,), thickness)
        if numbered:
            digits = np.zeros((radius, 3 * radius // 2), np.uint8)
            cv2.putText(digits, str(chance.randint(1, 99)), (0, radius - 2), 0, radius / 28, (255,), 2)
            rows, columns = np.nonzero(digits > 127)
            strokes[(rows + y - radius // 2) % FINE, (columns + x - 2 * radius // 3) % FINE] = 1
        else:
            cv2.circle(strokes, (x, y), radius // 3, (1,), -1)
    if chance.odds(0.7):
        _lay(sheet, body, chance.colour(chance.choice((0, 0.85)), 1))
    _lay(sheet, strokes, chance.ink())


def add_rivers(chance: Chance, sheet: Sheet) -> None:
    """Rivers and roads that end inside a territory."""
    layer, bend = _layer(), chance.choice((0.05, 0.25, 0.35))
    for _ in range(chance.randint(2, 6)):
        course = chance.wander(chance.spot(FINE), chance.randint(6, 45), 7, bend)
        cv2.polylines(layer, [course], False, (1,), chance.randint(1, 3))
    _lay(sheet, layer, _other_ink(chance, sheet), (~sheet.sea).astype(np.float32) * chance.uniform(0.5, 1))


def add_links(chance: Chance, sheet: Sheet) -> None:
    """Routes from one land to another, over the sea."""
    layer, weight, dotted = _layer(), chance.randint(2, 6), chance.odds(0.35)
    for _ in range(200):
        start = chance.spot()
        path = np.clip(np.linspace(start, start + chance.arrays.normal(0, 40, 2), 11), 0, SIZE - 1).astype(np.int32)
        wet = sheet.sea[path[:, 1], path[:, 0]]
        if not wet[0] and not wet[-1] and wet.mean() > 0.3:
            pieces = [2 * path[step : step + 2] for step in range(0, 10, 2)] if dotted else [2 * path[[0, -1]]]
            cv2.polylines(layer, pieces, False, (1,), weight)
    _lay(sheet, layer, _other_ink(chance, sheet) if chance.odds(0.75) else chance.ink(), chance.uniform(0.6, 1))


def add_graticule(chance: Chance, sheet: Sheet) -> None:
    layer, step, lean = _layer(), chance.randint(90, 330), chance.choice((0, chance.randint(-90, 90)))
    for place in range(-chance.randrange(step), FINE + step, step):
        cv2.line(layer, (place, 0), (place + lean, FINE), (1,), chance.randint(1, 2))
        cv2.line(layer, (0, place), (FINE, place - lean), (1,), chance.randint(1, 2))
    _lay(sheet, layer, chance.ink(), chance.uniform(0.1, 0.3))


def add_folds(chance: Chance, sheet: Sheet) -> None:
    steps = np.arange(SIZE, dtype=np.float32)
    for _ in range(chance.randint(1, 2)):
        off = steps - chance.uniform(0, SIZE) + steps[:, None] * chance.choice((0, chance.gauss(0, 0.05)))
        off = off.T if chance.odds(0.5) else off
        shade = np.exp(-np.minimum((off / chance.scale(1.5, 8)) ** 2, 30)) * chance.uniform(-0.4, 0.12)
        if chance.odds(0.4):
            shade += np.tanh(off) * np.exp(-np.abs(off) / chance.scale(8, 40)) * chance.uniform(-0.3, 0.3)
        sheet.picture *= 1 + shade


def add_stains(chance: Chance, sheet: Sheet) -> None:
    stain = np.clip((chance.fractal(chance.scale(20, 90), 0.45) - 0.6) * chance.scale(0.4, 2), 0, 1)
    paint(sheet.picture, stain * chance.uniform(0.1, 0.4), chance.colour(0.1, 0.8))


def add_specks(chance: Chance, sheet: Sheet) -> None:
    specks = np.clip(chance.clouds(chance.scale(1.5, 4)) + 0.5 * chance.clouds(30) - chance.uniform(1.7, 3), 0, 1)
    paint(sheet.picture, blur(specks, 0.5), sheet.ink)
