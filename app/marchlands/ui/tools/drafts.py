"""How the tools show what is not yet committed."""

from collections.abc import Iterable, Sequence

import numpy as np
from PySide6.QtGui import QColor, QPainter, QPainterPath

from marchlands.geometry.shapes import XY
from marchlands.render.paths import border_pen, faded, path_of, pen
from marchlands.render.symbols import GLOW, INK, LINK, WHITE
from marchlands.render.view import View

SNAP = 9  # points: how near the pointer must be to catch a corner or a line


def paint_line(painter: QPainter, view: View, points: Sequence[XY], colour: QColor = LINK) -> None:
    if len(points) > 1:
        paint_path(painter, view, path_of([np.array(points, float)]), colour)


def paint_path(painter: QPainter, view: View, path: QPainterPath, colour: QColor = LINK) -> None:
    with view.map_units(painter):
        painter.strokePath(path, border_pen(WHITE, 3.6 / view.scale))
        painter.strokePath(path, border_pen(colour, 1.8 / view.scale))


def paint_area(painter: QPainter, view: View, path: QPainterPath, colour: QColor = LINK) -> None:
    with view.map_units(painter):
        painter.fillPath(path, faded(colour, 0.2))
    paint_path(painter, view, path, colour)


def paint_pins(painter: QPainter, view: View, points: Iterable[XY], radius: float = 5, colour: QColor = GLOW) -> None:
    painter.setPen(pen(INK, 1.2))
    painter.setBrush(colour)
    for point in points:
        painter.drawEllipse(view.on_screen(point), radius, radius)
