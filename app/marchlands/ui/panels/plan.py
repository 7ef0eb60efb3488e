"""The plan of a seat's ground. It turns gestures into sites, and leaves their price to the editor."""

from typing import NamedTuple

import shapely
from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from marchlands.campaign.rule_set import Seats
from marchlands.campaign.seat import Inches, Piece, PieceKind
from marchlands.rules.pieces import footprint
from marchlands.ui.panels.plan_painting import CHOSEN, REFUSED, bottom_first, paint_ground, paint_piece

_MARGIN = 3  # pixels
_REACH = 8  # pixels from a piece within which a click is on it
_GATE_PULL = 3  # inches from a wall within which a gate jumps onto it


class Site(NamedTuple):
    start: Inches | None = None
    end: Inches | None = None
    at: Inches | None = None
    size: Inches | None = None


class Plan(QWidget):
    sketched = Signal(object)  # the Site under the pointer, or None
    settled = Signal(object)  # the Site where the button was let go
    chosen = Signal(object)  # a piece's number, or None
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rules = Seats()
        self.pieces: tuple[Piece, ...] = ()
        self.selected: int | None = None
        self.tool: PieceKind | None = None  # with none, pieces are chosen and moved
        self.is_locked = False
        self._ghost: tuple[Piece, bool] | None = None
        self._pressed: Inches | None = None
        self._held: Piece | None = None
        self._backdrop: tuple[object, QPixmap] | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Plan of the seat")

    def sizeHint(self) -> QSize:
        return QSize(260, 260)

    def show_seat(self, rules: Seats, pieces: tuple[Piece, ...], selected: int | None, tool: PieceKind | None) -> None:
        if (rules, pieces, selected, tool) != (self.rules, self.pieces, self.selected, self.tool):
            if (pieces, tool) != (self.pieces, self.tool):
                self._pressed = self._held = None
            self.rules, self.pieces, self.selected, self.tool = rules, pieces, selected, tool
            self.setCursor(Qt.CursorShape.CrossCursor if tool else Qt.CursorShape.ArrowCursor)
            self.update()

    def show_ghost(self, piece: Piece | None, is_allowed: bool = True) -> None:
        ghost = (piece, is_allowed) if piece else None
        if ghost != self._ghost:
            self._ghost = ghost
            self.update()

    def point_at(self, x: float, y: float) -> QPointF:
        """Where on the widget a spot of the ground is."""
        return self._to_pixels().map(QPointF(x, y))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture())
            if self._ghost:
                piece, is_allowed = self._ghost
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self._to_pixels())
                painter.setOpacity(0.85)
                paint_piece(painter, piece, self.pieces, CHOSEN if is_allowed else REFUSED)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self._cancel()
            return
        spot = self._spot(event)
        piece = None if self.tool else self._piece_at(spot)
        if not self.tool:
            self.chosen.emit(piece.number if piece else None)
        if not self.is_locked:
            self._pressed, self._held = spot, piece

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = self._spot(event)
        if not self.tool and not self._pressed:
            is_over = self._piece_at(spot) is not None
            self.setCursor(Qt.CursorShape.PointingHandCursor if is_over else Qt.CursorShape.ArrowCursor)
        else:
            self.sketched.emit(self._site(spot))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._pressed:
            site = self._site(self._spot(event))
            self._pressed = self._held = None
            (self.settled if site else self.sketched).emit(site)

    def leaveEvent(self, event: QEvent) -> None:
        if self._ghost and not self._pressed:
            self.sketched.emit(None)

    def event(self, event: QEvent) -> bool:
        # Escape is the window's shortcut too, but work in hand here comes first.
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape and (self.tool or self._pressed):
            if event.type() == QEvent.Type.KeyPress:
                self._cancel()
            event.accept()
            return True
        return super().event(event)

    def _cancel(self) -> None:
        was_dragging, self._pressed, self._held = self._pressed is not None, None, None
        self.sketched.emit(None)
        if not was_dragging:
            self.cancelled.emit()

    def _picture(self) -> QPixmap:
        """All but the ghost, drawn again only when some of it changes."""
        ratio = self.devicePixelRatioF()
        key = (self.size(), ratio, self.rules, self.pieces, self.selected)
        if self._backdrop is None or self._backdrop[0] != key:
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setTransform(self._to_pixels())
                paint_ground(painter, self.rules.ground, self.rules.wall_segment)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for piece in bottom_first(self.pieces):
                    paint_piece(painter, piece, self.pieces, CHOSEN if piece.number == self.selected else None)
            self._backdrop = key, pixmap
        return self._backdrop[1]

    def _to_pixels(self) -> QTransform:
        side = max(min(self.width(), self.height()) - 2 * _MARGIN, 1)
        inch = side / self.rules.ground
        return QTransform(inch, 0, 0, inch, (self.width() - side) // 2, (self.height() - side) // 2)

    def _spot(self, event: QMouseEvent) -> Inches:
        spot = self._to_pixels().inverted()[0].map(event.position())
        return spot.x(), spot.y()

    def _snapped(self, spot: Inches) -> Inches:
        x, y = (float(min(max(round(value), 0), self.rules.ground)) for value in spot)
        return x, y

    def _piece_at(self, spot: Inches) -> Piece | None:
        point, reach = shapely.Point(spot), _REACH / self._to_pixels().m11()
        for piece in reversed(bottom_first(self.pieces)):
            if footprint(piece).dwithin(point, 0.2 if piece.size else max(reach, 1.5 if piece.at else 0.9)):
                return piece
        return None

    def _site(self, spot: Inches) -> Site | None:
        if self.tool == "gate":
            return Site(at=self._on_a_wall(spot))
        if self._pressed is None:
            return None
        if self._held:
            return self._moved(self._held, self._pressed, spot)
        (x1, y1), (x2, y2) = start, end = self._snapped(self._pressed), self._snapped(spot)
        if self.tool == "wall":
            return Site(start, end) if start != end else None
        if self.tool and x1 != x2 and y1 != y2:
            return Site(at=((x1 + x2) / 2, (y1 + y2) / 2), size=(abs(x2 - x1), abs(y2 - y1)))
        return None

    def _moved(self, piece: Piece, pressed: Inches, spot: Inches) -> Site | None:
        dx, dy = spot[0] - pressed[0], spot[1] - pressed[1]
        if max(abs(dx), abs(dy)) < 0.8:  # a click, with an unsteady hand
            return None
        if piece.kind == "gate":
            return Site(at=self._on_a_wall(spot))
        dx, dy = round(dx), round(dy)
        if piece.ends:
            (x1, y1), (x2, y2) = piece.ends
            return Site((x1 + dx, y1 + dy), (x2 + dx, y2 + dy))
        assert piece.at is not None
        return Site(at=(piece.at[0] + dx, piece.at[1] + dy), size=piece.size)

    def _on_a_wall(self, spot: Inches) -> Inches:
        """A whole number of inches along the nearest wall, if one is near."""
        point = shapely.Point(spot)
        wall = min((footprint(piece) for piece in self.pieces if piece.ends), key=point.distance, default=None)
        if wall is None or wall.distance(point) > _GATE_PULL:
            return self._snapped(spot)
        on_it = wall.interpolate(round(wall.project(point)))
        return round(on_it.x, 2), round(on_it.y, 2)
