"""Which part of the map is shown, and how large."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from marchlands.geometry.shapes import XY, Bounds


@dataclass(frozen=True)
class View:
    """Lines and letters are sized in points: a screen's logical pixels, or a fixed share of an export's width."""

    scale: float  # points to a map unit
    x: float  # where the view's corner lies on the scaled map
    y: float
    width: float
    height: float

    @classmethod
    def fitting(cls, bounds: Bounds, width: float, height: float, margin: float = 0) -> "View":
        left, top, right, bottom = bounds
        scale = min(max(width - 2 * margin, 1) / (right - left), max(height - 2 * margin, 1) / (bottom - top))
        return cls.centred(((left + right) / 2, (top + bottom) / 2), scale, width, height)

    @classmethod
    def centred(cls, centre: XY, scale: float, width: float, height: float) -> "View":
        return cls(scale, centre[0] * scale - width / 2, centre[1] * scale - height / 2, width, height)

    @property
    def centre(self) -> XY:
        return self.on_map(QPointF(self.width / 2, self.height / 2))

    def on_map(self, point: QPointF) -> XY:
        return (point.x() + self.x) / self.scale, (point.y() + self.y) / self.scale

    def on_screen(self, point: XY) -> QPointF:
        return QPointF(point[0] * self.scale - self.x, point[1] * self.scale - self.y)

    def box(self, bounds: Bounds) -> QRectF:
        return QRectF(self.on_screen(bounds[:2]), self.on_screen(bounds[2:]))

    def bounds(self, margin: float = 0) -> Bounds:
        return (
            *self.on_map(QPointF(-margin, -margin)),
            *self.on_map(QPointF(self.width + margin, self.height + margin)),
        )

    @contextmanager
    def map_units(self, painter: QPainter) -> Iterator[None]:
        painter.save()
        painter.translate(-self.x, -self.y)
        painter.scale(self.scale, self.scale)
        try:
            yield
        finally:
            painter.restore()
