"""Puts a synthetic map together, with the answer that the network should give for it."""

from collections.abc import Callable

import cv2
import numpy as np

from . import lettering, scenery
from .borders import Sheet, draw_territories
from .chance import SIZE, Array, Chance, blur
from .layout import lay_out

# "Remnants" is what is left of a map once the ink of its borders has been picked out by colour.
FAMILIES = {"plain": 20, "painted": 40, "worn": 27, "unlined": 6, "remnants": 7}

# In the order of drawing, with the odds of each in each family.
EXTRAS: tuple[tuple[Callable[[Chance, Sheet], None], tuple[float, ...]], ...] = (
    (scenery.add_relief, (0.1, 0.65, 0.15, 0.3, 0)),
    (scenery.add_grain, (0.15, 0.3, 0.2, 0.2, 0)),
    (scenery.add_hatching, (0.03, 0.1, 0.08, 0.05, 0)),
    (scenery.add_graticule, (0.03, 0.15, 0.05, 0.1, 0)),
    (scenery.add_rivers, (0.05, 0.2, 0.1, 0.2, 0)),
    (scenery.add_ranges, (0.3, 0.45, 0.12, 0.15, 0)),
    (scenery.add_links, (0.55, 0.5, 0.05, 0.3, 0)),
    (scenery.add_markers, (0.2, 0.3, 0.15, 0.2, 0.05)),
    (lettering.add_titles, (0.2, 0.4, 0.1, 0.2, 0)),
    (lettering.add_labels, (0.75, 0.85, 0.95, 0.8, 0.25)),
    (scenery.add_stains, (0, 0.35, 0.3, 0.1, 0)),
    (scenery.add_specks, (0.02, 0.05, 0.2, 0.05, 0.8)),
    (scenery.add_folds, (0, 0.25, 0.6, 0.1, 0)),
)


def draw_map(chance: Chance) -> Array:
    """Five planes of bytes: red, green, blue, the ridge along the borders, and where they are hidden."""
    column = chance.choices(range(len(FAMILIES)), list(FAMILIES.values()))[0]
    family = list(FAMILIES)[column]
    sheet = draw_territories(chance, lay_out(chance), family)
    for add, odds in EXTRAS:
        if chance.odds(odds[column]):
            add(chance, sheet)
    picture, away, hidden = _scan(chance, sheet.picture, family), sheet.away, sheet.hidden
    if sheet.across < 90 and chance.odds(0.2 if family == "worn" else 0.5):
        # The tracer enlarges small pictures.
        picture, away, hidden = np.stack(list(map(_enlarged, picture))), 2 * sheet.fine_away, _enlarged(hidden)
    return np.concatenate([picture, _bytes(np.stack([np.clip(1.8 - away, 0, 1), hidden]))])


def _enlarged(plane: Array) -> Array:
    return cv2.resize(plane, None, None, 2, 2, cv2.INTER_CUBIC)


def _bytes(planes: Array) -> Array:
    return np.asarray(np.clip(planes, 0, 1) * 255 + 0.5, np.uint8)


def _scan(chance: Chance, picture: Array, family: str) -> Array:
    """Blur, uneven light, noise and JPEG."""
    rough = {"plain": 0.15, "worn": 0.9}.get(family, 0.4)
    if chance.odds(rough):
        radius = chance.uniform(0.4, 1.3)
        picture = np.stack([blur(plane, radius) for plane in picture])
    elif chance.odds(0.15):
        picture = np.stack([1.7 * plane - 0.7 * blur(plane, 1) for plane in picture])
    if family != "remnants" and chance.odds(rough):
        picture = picture * (chance.uniform(0.8, 1) + 0.07 * chance.clouds(200))
    if chance.odds(rough):
        picture = picture + chance.clouds(chance.choice((1, 1, 2))) * chance.scale(0.005, 0.045)
    if not chance.odds(rough + 0.2):
        return _bytes(picture)
    packed = cv2.imencode(".jpg", cv2.merge(list(_bytes(picture))), (cv2.IMWRITE_JPEG_QUALITY, chance.randint(40, 92)))
    return np.asarray(cv2.imdecode(packed[1], cv2.IMREAD_COLOR)).reshape(SIZE, SIZE, 3).transpose(2, 0, 1)
