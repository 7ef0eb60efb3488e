"""How a seat's ground and pieces are drawn. The painter's unit is one inch."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from marchlands.campaign.seat import Piece
from marchlands.render.fonts import SANS, lettering
from marchlands.render.symbols import INK, PAPER, readable_on
from marchlands.rules.pieces import wall_of

# Wicker, timber, brick and stone. Walls thicken with the grade too, so colour is not the only cue.
_MATERIALS = ("#d9bd6a", "#a9783f", "#b0604a", "#9aa0a4")
_THICKNESS = (0.7, 1.0, 1.35, 1.8)
_GATE = QRectF(-2, -1.3, 4, 2.6)
_LINE = 0.16
_LAYERS = ("wall", "house", "tower", "gate")
CHOSEN, REFUSED = QColor("#1f78c8"), QColor("#c4261a")


def paint_ground(painter: QPainter, inches: int, stride: int) -> None:
    """An inch grid, with a stronger line at each wall segment's length."""
    painter.fillRect(QRectF(0, 0, inches, inches), PAPER)
    inch = painter.transform().m11()
    for step, alpha in ((1, 20), (stride, 55), (inches, 150)):
        if step * inch >= 3:
            painter.setPen(QPen(QColor(96, 72, 36, alpha), 0))
            marks = range(0, inches + 1, step)
            painter.drawLines([QLineF(n, 0, n, inches) for n in marks] + [QLineF(0, n, inches, n) for n in marks])


def bottom_first(pieces: Sequence[Piece]) -> list[Piece]:
    return sorted((piece for piece in pieces if piece.is_placed), key=lambda piece: _LAYERS.index(piece.kind))


def paint_piece(painter: QPainter, piece: Piece, pieces: Sequence[Piece], glow: QColor | None = None) -> None:
    painter.save()
    box = _face(painter, piece, pieces)
    material = QColor(_MATERIALS[min(piece.grade, len(_MATERIALS)) - 1])
    if glow is not None:
        painter.setPen(QPen(glow, 0.3))
        painter.setBrush(QColor(glow.red(), glow.green(), glow.blue(), 60))
        painter.drawRoundedRect(box.adjusted(-0.6, -0.6, 0.6, 0.6), 0.6, 0.6)
    if piece.planned:
        material.setAlpha(80)
    else:
        height = 0.25 + 0.12 * min(piece.storeys, 4)
        fall = painter.transform().inverted()[0].map(QLineF(0, 0, 1, 1))
        fall.setLength(height * 1.4)
        painter.fillRect(box.translated(fall.dx(), fall.dy()), QColor(43, 33, 24, 55))
    outline = QPen(INK, _LINE)
    if piece.planned:
        outline.setDashPattern([3, 3])
    painter.setPen(outline)
    painter.setBrush(material)
    painter.drawRect(box)
    _DETAILS[piece.kind](painter, box, piece, material)
    if piece.damaged:
        _crack(painter, box)
    painter.restore()


def _face(painter: QPainter, piece: Piece, pieces: Sequence[Piece]) -> QRectF:
    """Move the painter to the piece's centre, facing along its wall, and give the box that it fills."""
    if piece.ends:
        (x1, y1), (x2, y2) = piece.ends
        painter.translate((x1 + x2) / 2, (y1 + y2) / 2)
        painter.rotate(degrees(atan2(y2 - y1, x2 - x1)))
        thickness = _THICKNESS[min(piece.grade, len(_THICKNESS)) - 1]
        length = dist(*piece.ends) + thickness  # so that two walls close their corner
        return QRectF(-length / 2, -thickness / 2, length, thickness)
    assert piece.at is not None
    painter.translate(*piece.at)
    if piece.size:
        return QRectF(-piece.size[0] / 2, -piece.size[1] / 2, *piece.size)
    if (wall := wall_of(piece, pieces)) and wall.ends:
        (x1, y1), (x2, y2) = wall.ends
        painter.rotate(degrees(atan2(y2 - y1, x2 - x1)))
    return _GATE


def _wall(painter: QPainter, box: QRectF, piece: Piece, material: QColor) -> None:
    if not piece.planned:
        _battlements(painter, material, box.height() * 0.45)
        painter.drawLine(QLineF(box.left() + 0.4, 0, box.right() - 0.4, 0))


def _gate(painter: QPainter, box: QRectF, piece: Piece, material: QColor) -> None:
    painter.setBrush(PAPER)
    painter.drawRect(box.adjusted(1, 0, -1, 0))
    if not piece.planned:
        painter.setBrush(QColor("#5b3a1e"))
        painter.drawRect(QRectF(-1, -0.3, 2, 0.6))


def _tower(painter: QPainter, box: QRectF, piece: Piece, material: QColor) -> None:
    rim = min(0.8, box.width() / 4, box.height() / 4)
    if not piece.planned:
        painter.setBrush(material.lighter(122))
        painter.drawRect(box.adjusted(rim, rim, -rim, -rim))
        _battlements(painter, material, rim * 0.7)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2))
    _storeys(painter, box, piece, material)


def _house(painter: QPainter, box: QRectF, piece: Piece, material: QColor) -> None:
    """A hipped roof, lit from the top left."""
    hip = min(box.width(), box.height()) / 2
    ridge = box.adjusted(hip, hip, -hip, -hip)
    near, far = ridge.topLeft(), ridge.bottomRight()
    is_wide = box.width() >= box.height()
    slopes = (
        (118, [box.topLeft(), box.topRight(), *([far] if is_wide else []), near]),
        (78, [box.bottomLeft(), box.bottomRight(), far, *([near] if is_wide else [])]),
        (90, [box.topRight(), box.bottomRight(), far, *([] if is_wide else [near])]),
    )
    for light, corners in slopes:
        painter.setBrush(Qt.BrushStyle.NoBrush if piece.planned else material.lighter(light))
        painter.drawPolygon(QPolygonF(corners))
    _storeys(painter, box, piece, material)


def _battlements(painter: QPainter, material: QColor, width: float) -> None:
    pen = QPen(material.darker(150), width, c=Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([0.7 / width, 0.7 / width])
    painter.setPen(pen)


def _storeys(painter: QPainter, box: QRectF, piece: Piece, material: QColor) -> None:
    if piece.storeys > 1 and min(box.width(), box.height()) >= 3:
        painter.save()
        painter.scale(0.1, 0.1)
        painter.setFont(lettering(20, 700, family=SANS))
        painter.setPen(INK if piece.planned else readable_on(material.lighter(122)))
        painter.drawText(QRectF(-30, -20, 60, 40), Qt.AlignmentFlag.AlignCenter, str(piece.storeys))
        painter.restore()


def _crack(painter: QPainter, box: QRectF) -> None:
    x, reach = box.width() / 4, max(min(box.height() / 2, 2), 1.3)
    zigzag = QPolygonF([QPointF(x + dx, dy * reach) for dx, dy in ((0.5, -1), (-0.4, -0.2), (0.4, 0.2), (-0.5, 1))])
    for colour, width in ((PAPER, 0.75), (REFUSED, 0.36)):
        painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(zigzag)


_DETAILS = {"wall": _wall, "gate": _gate, "tower": _tower, "house": _house}
