"""Small maps whose territories are known, because they are drawn here."""

import numpy as np
from PIL import Image, ImageDraw

from marchlands.tracing.survey import survey

WIDTH, HEIGHT = 360, 240
PAPER, INK, WATER, RED = (244, 238, 220), (30, 25, 25), (140, 180, 225), (200, 30, 30)
QUARTERS = [(90, 60), (270, 60), (90, 180), (270, 180)]


def sheet(colour=PAPER):
    picture = Image.new("RGB", (WIDTH, HEIGHT), colour)
    return picture, ImageDraw.Draw(picture)


def crossed(ink=INK):
    """Four territories. The middles of the lines are at x = 180.5 and y = 120.5."""
    picture, pen = sheet()
    pen.line([(180, 0), (180, HEIGHT)], ink, 3)
    pen.line([(0, 120), (WIDTH, 120)], ink, 3)
    return picture, pen


def island():
    """Four territories in the open sea, and a legend box at the bottom right."""
    picture, pen = sheet(WATER)
    pen.ellipse((30, 30, 250, 210), PAPER, INK, 2)
    pen.line([(140, 30), (140, 210)], INK, 2)
    pen.line([(30, 120), (250, 120)], INK, 2)
    pen.rectangle((272, 160, 342, 222), "white", INK, 2)
    pen.text((284, 172), "Key\n10 miles", INK)
    return picture


def surveyed(picture, **options):
    return survey(np.asarray(picture), picture.size, **options)


def territories(regions):
    return [shape.area for shape in regions.shapes() if shape.outside is None]
