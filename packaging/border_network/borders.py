"""Colours the territories and inks the borders between them, in the many ways that maps do."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy import ndimage

from .chance import FINE, SIZE, Array, Chance, blur, paint, shrink
from .layout import SEA, Layout, distance


@dataclass
class Sheet:
    """A map being drawn."""

    picture: Array  # Channels first, 0 to 1.
    away: Array  # The distance from the middle of the nearest border.
    fine_away: Array  # The same, at the size of the layout.
    sea: Array
    hidden: Array  # Where a border would be lost, to a gap or under a label.
    ink: Array
    across: float


def draw_territories(chance: Chance, layout: Layout, family: str) -> Sheet:
    cells = layout.cells
    realms = _realms(chance, cells)
    if family == "unlined":
        cells = realms
    away = distance(cells)
    aliased = family in ("plain", "unlined") and chance.odds(0.5)
    fills = _fills(chance, family)
    picture = np.stack([shrink(cv2.LUT(realms, np.ascontiguousarray(fill)), aliased) for fill in fills.T])
    sea = shrink(cells >= SEA, aliased=True)
    ink = _contrasting_ink(chance, fills[np.unique(realms[::16, ::16])], family)
    hidden = np.zeros((SIZE, SIZE), np.float32)
    sheet = Sheet(picture, shrink(away, aliased), away, sea, hidden, ink, layout.across)
    if family == "painted":
        _shade(chance, sheet)
    if family != "unlined":
        _ink_borders(chance, sheet, cells, realms, family, aliased)
    return sheet


def _realms(chance: Chance, cells: Array) -> Array:
    """Group the territories into those that share a colour."""
    count = chance.choice((2, 3, 4, 7))
    groups = chance.arrays.integers(0, count, 256)
    if chance.odds(0.6):
        groups[cells[::8, ::8]] = np.floor(chance.clouds(30, FINE // 8) * 0.8) % count
    groups[SEA:] = SEA
    return cv2.LUT(cells, groups.astype(np.uint8))


def _fills(chance: Chance, family: str) -> Array:
    fills = np.ones((256, 3), np.float32)
    if family == "remnants":
        return fills
    low = 0.55 if family == "worn" else chance.choice((0.05, 0.3, 0.6))
    for realm in (*range(7), SEA):
        for _ in range(20):
            fills[realm] = chance.colour(low, 1)
            if np.abs(fills[: min(realm, 7)] - fills[realm]).max(1).min(initial=1) > 0.12:
                break
    if family != "unlined" and chance.odds(0.65 if family == "worn" else 0.3):
        fills[:SEA] = chance.colour(0.65, 1) if chance.odds(0.75) else 1
        if chance.odds(0.25):
            fills[SEA] = fills[0]
    return fills


def _contrasting_ink(chance: Chance, fills: Array, family: str) -> Array:
    if family == "remnants":
        return np.full(3, chance.uniform(0, 0.55), np.float32)
    if family == "worn" and chance.odds(0.8):
        return chance.colour(0, 0.3)
    for _ in range(30):
        ink = chance.ink()
        if np.abs(fills - ink).mean(1).min() > 0.1:
            break
    return ink


def _shade(chance: Chance, sheet: Sheet) -> None:
    """Bevels, inner shadows and the glow along a coast."""
    if chance.odds(0.5):
        fade = np.exp(-sheet.away / chance.scale(2, 12))
        paint(sheet.picture, fade * chance.uniform(0.15, 0.7), chance.ink())
    if chance.odds(0.25):
        dome = blur(np.minimum(sheet.away, chance.scale(3, 20)), 1.2)
        sheet.picture += (np.roll(dome, (1, 1), (0, 1)) - dome) * chance.uniform(-0.15, 0.15)
    if chance.odds(0.5):
        land = blur((~sheet.sea).astype(np.float32), chance.scale(2, 8))
        land = np.roll(land, chance.choice((0, 0, 3)), (0, 1))
        paint(sheet.picture, np.minimum(land * chance.uniform(0.6, 2), 1) * sheet.sea, chance.colour())


def _ink_borders(chance: Chance, sheet: Sheet, cells: Array, realms: Array, family: str, aliased: bool) -> None:
    def line(away: Array, width: float | Array) -> Array:
        return shrink((away <= width / 2).astype(np.float32), aliased)

    away = sheet.fine_away
    width = min(chance.choice((1, chance.scale(1, 3), chance.scale(1.5, 4), chance.scale(1, 8))), 1 + sheet.across / 14)
    if family in ("worn", "remnants"):
        width = min(chance.scale(1.2, 4.5), 1 + sheet.across / 14)
    swell = np.maximum(1, width * (1 + 0.25 * chance.clouds(40, FINE))) if chance.odds(0.25) else width
    whole = cover = line(away, swell)
    if family == "painted" and chance.odds(0.2):
        paint(sheet.picture, line(away, width + chance.uniform(2, 5)) * chance.uniform(0.4, 1), chance.colour())
    if chance.odds(0.2):
        cover = _dashes(chance, cells, width)
    if family in ("worn", "remnants") or chance.odds(0.15):
        cover = cover * _wear(chance, family)
    sheet.hidden = cv2.dilate(np.clip(whole - 2 * cv2.dilate(cover, np.ones((2, 2))), 0, 1), np.ones((3, 3)))
    strength = chance.uniform(0.3, 1) if chance.odds(0.5 if family == "painted" else 0.15) else 1
    # A border that cannot be seen at all would teach the network to imagine them.
    contrast = np.abs(sheet.picture[:, ::8, ::8] - sheet.ink[:, None, None]).mean(0)
    strength = min(1, max(strength, 0.15 / (float(np.quantile(contrast, 0.2)) + 0.01)))
    if family != "remnants" and chance.odds(0.12):
        # Only the colours tell one realm from the next.
        cover = cover * shrink(distance(realms) > width / 2 + 0.5, aliased=True)
    paint(sheet.picture, cover * strength, sheet.ink)
    if family == "painted" and width > 3 and chance.odds(0.4):
        paint(sheet.picture, line(away, width - 2), chance.choice((sheet.picture.mean((1, 2)), chance.colour())))
    if family in ("plain", "painted") and chance.odds(0.45):
        major = distance(chance.choice((realms, (cells >= SEA).view(np.uint8))))
        heavy = min(width * chance.uniform(1, 3.5), 12, 1.5 + sheet.across / 8)
        paint(sheet.picture, line(major, heavy), sheet.ink if chance.odds(0.6) else chance.ink())
        if heavy > 3 and chance.odds(0.25):
            paint(sheet.picture, line(major, heavy - 2), chance.colour(0.6, 1))


def _dashes(chance: Chance, cells: Array, width: float) -> Array:
    """Dotted or dashed borders. Each territory's outline wipes out its neighbour's, so the two do not interleave."""
    cover = np.zeros((FINE, FINE), np.uint8)
    thickness = max(2, round(2 * width) - 1)
    dash = chance.choice((1, int(chance.scale(4, 24))))
    period = dash + thickness + int(chance.scale(3, 18))
    for number, box in enumerate(ndimage.find_objects(cells.astype(np.int32) + 1)):
        if box is None:
            continue
        inside = (cells[box] == number).view(np.uint8)
        corner = (box[1].start, box[0].start)
        for ring in cv2.findContours(inside, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE, offset=corner)[0]:
            cv2.polylines(cover, [np.ascontiguousarray(ring[::3])], True, (0,), thickness + 3)
            pieces = [ring[start : start + dash + 1] for start in range(0, len(ring), period)]
            cv2.polylines(cover, pieces, False, (1,), thickness)
    cover[:thickness] = cover[-thickness:] = cover[:, :thickness] = cover[:, -thickness:] = 0
    return shrink(cover.astype(np.float32))


def _wear(chance: Chance, family: str) -> Array:
    """How much of the ink is left at each pixel."""
    left = np.clip((chance.clouds(chance.scale(3, 12)) + chance.uniform(0.8, 1.8)) * chance.scale(2, 12), 0, 1)
    for _ in range(chance.choice((0, 20, 60))):
        x, y = chance.spot().astype(int).tolist()
        cv2.circle(left, (x, y), chance.randint(2, 8), (0,), -1)
    left *= np.clip(0.85 + chance.uniform(0, 0.25) * chance.clouds(chance.scale(10, 80)), 0.3, 1)
    if family == "remnants" or chance.odds(0.15):
        left *= np.clip(0.8 + chance.uniform(0.1, 0.5) * chance.clouds(chance.scale(1, 3)), 0, 1)
    return np.asarray(left)
