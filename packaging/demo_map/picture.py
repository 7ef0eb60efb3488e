"""Paints the sheet: washes, then ink, then the parchment's stains over both."""

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from . import atlas, ornaments, scenery
from .pen import INK, PAPER, Pen, arc
from .shapes import SHEET, Land, Points, Shape, resample, warp

SEED = 2512
SIZE = (atlas.WIDTH, atlas.HEIGHT)
SEA, SHALLOWS, SEA_INK = "#d3dacb", "#b3c8c0", "#4f6a68"
WASHES = {
    "forest": "#e2e2bd",
    "pines": "#e2e2c4",
    "swamp": "#d6dcc0",
    "mountains": "#ece1c7",
    "hills": "#ede0c0",
    "waste": "#e9dfca",
    "grass": "#f0e6c2",
}


def _mask(shape: Shape, blur: float) -> Image.Image:
    mask = Image.new("L", SIZE)
    canvas = ImageDraw.Draw(mask)
    for part in shapely.get_parts(shape):
        canvas.polygon(list(part.exterior.coords), fill=255)
        for hole in part.interiors:
            canvas.polygon(list(hole.coords), fill=0)
    return mask.filter(ImageFilter.GaussianBlur(blur))


def _washes(land: Land) -> Image.Image:
    water = Image.new("RGB", SIZE, SEA)
    water.paste(SHALLOWS, mask=_mask(land.ground.buffer(20), 24))
    sheet = Image.new("RGB", SIZE, PAPER)
    for kind, colour in WASHES.items():
        region = shapely.union_all([land.territories[place.name] for place in atlas.PLACES if place.scenery == kind])
        sheet.paste(colour, mask=_mask(region, 26))
    sea = SHEET.difference(land.ground)
    sheet.paste("#d9c496", mask=_mask(sea, 9))
    sheet.paste(water, mask=_mask(sea, 0.7))
    return sheet


def _ripples(pen: Pen, land: Land) -> None:
    for distance, opacity in [(6, 0.6), (13, 0.45), (22, 0.32), (33, 0.22), (47, 0.13)]:
        outline = land.ground.buffer(distance * 1.6).buffer(-distance * 0.6).boundary.intersection(SHEET)
        for line in shapely.get_parts(shapely.line_merge(outline)):
            pen.line(resample(line, 3), 1.1, opacity, SEA_INK)


def _rhumb_lines(pen: Pen, land: Land) -> None:
    sea = SHEET.difference(land.ground.buffer(8))
    for angle in np.arange(0, 360, 11.25):
        ray = shapely.LineString([atlas.COMPASS, arc(*atlas.COMPASS, 3000, 3000, angle)[0]])
        for part in shapely.get_parts(ray.intersection(sea)):
            pen.line(part.coords, 0.8, 0.14)


def _river(pen: Pen, course: Points, ground: Shape) -> None:
    """Widens from its source to the first place where it meets the sea."""
    dry = shapely.contains_xy(ground, *course.T)
    course = course[: len(course) if dry.all() else np.argmin(dry) + 1]
    widths = np.linspace(0, 5.5, len(course))
    for extra, colour in [(2, "#6c7d74"), (0, SHALLOWS)]:
        for index in range(1, len(course)):
            pen.line(course[index - 1 : index + 1], widths[index] + extra * min(1, 0.3 + index / 30), 1, colour)


def _ink(pen: Pen, land: Land) -> None:
    _rhumb_lines(pen, land)
    _ripples(pen, land)
    for border in land.borders:
        for x, y in resample(border, 8):
            pen.wash(arc(x, y, 1, 1), INK, 0.35)
    for course in land.rivers:
        _river(pen, course, land.ground)
    for island in land.ground.geoms:
        coast = resample(island.exterior, 2)
        pen.line(coast, 2.1)
        # A second stroke, a little astray, swells and thins the line as a nib would.
        pen.line(warp(coast, [(70, 0.8)], SEED), 1.5, 0.8)
    scenery.draw(pen, land)
    ornaments.draw(pen)


def _age(sheet: Image.Image) -> Image.Image:
    rng = np.random.default_rng(SEED)
    stain = np.zeros(SIZE[::-1], dtype=np.float32)
    for cell, strength in [(300, 0.011), (100, 0.009), (30, 0.006), (8, 0.005), (2, 0.007)]:
        blots = rng.normal(0, strength, (atlas.HEIGHT // cell, atlas.WIDTH // cell)).astype(np.float32)
        stain += np.asarray(Image.fromarray(blots).resize(SIZE, Image.Resampling.BICUBIC))
    across, down = np.meshgrid(np.linspace(-1, 1, atlas.WIDTH), np.linspace(-1, 1, atlas.HEIGHT))
    stain += 0.06 * (across**14 + down**14)
    # Age takes the blue first, so stains are brown.
    aged = np.asarray(sheet) * (1 - stain[..., None] * np.array([0.7, 1, 1.6]))
    return Image.fromarray(aged.clip(0, 255).astype(np.uint8))


def draw(land: Land) -> Image.Image:
    if QGuiApplication.instance() is None:  # fonts need one
        QGuiApplication(["demo_map", "-platform", "offscreen"])
    image = QImage(_washes(land).tobytes(), *SIZE, QImage.Format.Format_RGB888).copy()
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _ink(Pen(painter, SEED), land)
    return _age(Image.frombytes("RGB", SIZE, bytes(image.constBits())))
