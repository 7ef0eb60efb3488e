"""The things that are dragged on a stage: a paper's corners, a crop's edges, and matching points."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from marchlands.geometry.shapes import XY, Bounds
from marchlands.render.view import View
from marchlands.ui.picture.stage import GRIP, Handles, stroke

_REACH = 14  # points
_NARROWEST_CROP = 0.03  # of the sheet
_LEFT, _TOP, _RIGHT, _BOTTOM = 1, 2, 4, 8  # a crop's grip is a sum of its edges


class Corners(Handles):
    def __init__(self, corners: Sequence[XY]) -> None:
        self.corners = list(corners)

    def grip_at(self, point: QPointF, view: View) -> int | None:
        return _nearest(self.corners, point, view)

    def drag(self, grip: int, to: XY) -> XY:
        self.corners[grip] = _rounded(to)
        return to

    def paint(self, painter: QPainter, view: View) -> None:
        points = [view.on_screen(corner) for corner in self.corners]
        _paint_frame(painter, view, points)
        for point in points:
            _paint_grip(painter, point, 7)


class Edges(Handles):
    def __init__(self, bounds: Bounds) -> None:
        self._sheet = bounds
        self.edges = list(bounds)

    def grip_at(self, point: QPointF, view: View) -> int | None:
        box = self._box(view)
        if not box.adjusted(-_REACH, -_REACH, _REACH, _REACH).contains(point):
            return None
        across = min((abs(point.x() - box.left()), _LEFT), (abs(point.x() - box.right()), _RIGHT))
        down = min((abs(point.y() - box.top()), _TOP), (abs(point.y() - box.bottom()), _BOTTOM))
        return sum(edge for distance, edge in (across, down) if distance < _REACH) or None

    def cursor(self, grip: int | None) -> Qt.CursorShape:
        shape = Qt.CursorShape
        if grip in (_LEFT, _RIGHT, _TOP, _BOTTOM):
            return shape.SizeHorCursor if grip in (_LEFT, _RIGHT) else shape.SizeVerCursor
        if grip in (_LEFT + _TOP, _RIGHT + _BOTTOM):
            return shape.SizeFDiagCursor
        return shape.SizeBDiagCursor if grip else shape.ArrowCursor

    def drag(self, grip: int, to: XY) -> XY:
        place = list(_rounded(to))
        for axis in (0, 1):
            low, high = self._sheet[axis], self._sheet[axis + 2]
            least = (high - low) * _NARROWEST_CROP
            if grip & _LEFT << axis:
                place[axis] = self.edges[axis] = min(max(place[axis], low), self.edges[axis + 2] - least)
            elif grip & _RIGHT << axis:
                place[axis] = self.edges[axis + 2] = max(min(place[axis], high), self.edges[axis] + least)
        return place[0], place[1]

    def paint(self, painter: QPainter, view: View) -> None:
        box = self._box(view)
        points = [box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()]
        _paint_frame(painter, view, points)
        for point, following in zip(points, [*points[1:], points[0]], strict=True):
            _paint_grip(painter, point, 6)
            _paint_grip(painter, (point + following) / 2, 4.5)

    def _box(self, view: View) -> QRectF:
        left, top, right, bottom = self.edges
        return view.box((left, top, right, bottom))


class Pins(Handles):
    """Numbered points on one picture, each matching the point with its number on the other."""

    def __init__(self, own: list[XY], other: list[XY]) -> None:
        self._own, self._other = own, other

    def grip_at(self, point: QPointF, view: View) -> int | None:
        return _nearest(self._own, point, view)

    def cursor(self, grip: int | None) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor if grip is None else Qt.CursorShape.SizeAllCursor

    def drag(self, grip: int, to: XY) -> XY:
        self._own[grip] = _rounded(to)
        return to

    def click(self, at: XY) -> None:
        """A point that still waits for its match is moved, so the pairs cannot get out of step."""
        self._own[len(self._other) :] = [_rounded(at)]

    def remove(self, grip: int) -> None:
        del self._own[grip : grip + 1], self._other[grip : grip + 1]

    def paint(self, painter: QPainter, view: View) -> None:
        for number, place in enumerate(self._own, 1):
            point, ring = view.on_screen(place), QPainterPath()
            ring.addEllipse(point, 6, 6)
            stroke(painter, ring)
            badge = QRectF(point.x() + 5, point.y() - 23, 19, 19)
            painter.setPen(QPen(QColor("white"), 1.2))
            painter.setBrush(GRIP if number <= len(self._other) else QColor("#c2570c"))
            painter.drawEllipse(point, 1.8, 1.8)
            painter.drawEllipse(badge)
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(number))


class Grid(Handles):
    """Level lines to judge a turn by."""

    def paint(self, painter: QPainter, view: View) -> None:
        painter.setPen(QPen(QColor(22, 115, 209, 70), 1))
        for step in range(24, int(max(view.width, view.height)), 48):
            painter.drawLine(QPointF(step + 0.5, 0), QPointF(step + 0.5, view.height))
            painter.drawLine(QPointF(0, step + 0.5), QPointF(view.width, step + 0.5))


def _rounded(place: XY) -> XY:
    return round(place[0], 2), round(place[1], 2)


def _nearest(places: Sequence[XY], point: QPointF, view: View) -> int | None:
    distances = [math.dist(place, view.on_map(point)) * view.scale for place in places]
    return distances.index(min(distances)) if distances and min(distances) < _REACH else None


def _paint_frame(painter: QPainter, view: View, points: list[QPointF]) -> None:
    frame = QPainterPath()
    frame.addPolygon(QPolygonF([*points, points[0]]))
    outside = QPainterPath(frame)
    outside.addRect(0, 0, view.width, view.height)
    painter.fillPath(outside, QColor(20, 16, 12, 110))
    stroke(painter, frame)


def _paint_grip(painter: QPainter, point: QPointF, radius: float) -> None:
    painter.setPen(QPen(GRIP, 2))
    painter.setBrush(QColor("white"))
    painter.drawEllipse(point, radius, radius)
