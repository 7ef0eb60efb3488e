"""A picture to zoom into and drag things about on, with a magnifier under the hand."""

from contextlib import suppress

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from marchlands.geometry.shapes import XY
from marchlands.render.view import View
from marchlands.ui.picture.scene import Scene

GRIP = QColor("#1673d1")

_MARGIN = 22
_MOST_ZOOM = 40
_LOUPE, _LOUPE_POWER = 66, 4  # its radius in points, and how much it magnifies
_CLICK = 4  # points: a press that strays less is a click


class Handles:
    """What can be dragged on a stage. Places are in the scene's units."""

    def grip_at(self, point: QPointF, view: View) -> int | None:
        return None

    def cursor(self, grip: int | None) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor if grip is None else Qt.CursorShape.SizeAllCursor

    def drag(self, grip: int, to: XY) -> XY:
        """Gives the place that the grip took."""
        return to

    def click(self, at: XY) -> None:
        pass

    def remove(self, grip: int) -> None:
        pass

    def paint(self, painter: QPainter, view: View) -> None:
        pass


class Stage(QWidget):
    edited = Signal()  # the handles have moved
    _decoded = Signal()

    def __init__(self, blank: str = "") -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.handles = Handles()
        self.blank = blank  # said while there is no scene
        self._zoom, self._centre = 1.0, (0.0, 0.0)
        self._pressed: QPointF | None = None
        self._is_panning = False
        self._grip: int | None = None
        self._magnified: XY | None = None
        self._painted: tuple[View, QPixmap] | None = None
        self.setMouseTracking(True)
        self.setMinimumSize(240, 170)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._decoded.connect(self._paint_afresh, Qt.ConnectionType.QueuedConnection)

    def set_scene(self, scene: Scene | None) -> None:
        if scene and (self.scene is None or scene.sheet.bounds != self.scene.sheet.bounds):
            left, top, right, bottom = scene.sheet.bounds
            self._zoom, self._centre = 1, ((left + right) / 2, (top + bottom) / 2)
        self.scene = scene
        self._paint_afresh()

    def more_to_show(self) -> None:
        """For a decoding thread, which may outlive the dialog."""
        with suppress(RuntimeError):
            self._decoded.emit()

    @property
    def view(self) -> View:
        bounds = self.scene.sheet.bounds if self.scene else (0, 0, 1, 1)
        fitting = View.fitting(bounds, self.width(), self.height(), min(_MARGIN, self.height() / 24))
        return View.centred(self._centre, fitting.scale * self._zoom, self.width(), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.scene is None:
                painter.fillRect(self.rect(), self.palette().dark())
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.blank)
                return
            painter.drawPixmap(0, 0, self._pixmap(self.scene))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.handles.paint(painter, self.view)
            if self._magnified:
                self._paint_loupe(painter, self.scene, self._magnified)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        grip = self.handles.grip_at(event.position(), self.view)
        if event.button() == Qt.MouseButton.RightButton and grip is not None:
            self.handles.remove(grip)
            self._tell()
        else:
            self._pressed, self._is_panning = event.position(), event.button() != Qt.MouseButton.LeftButton
            self._grip = None if self._is_panning else grip

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, view = event.position(), self.view
        if self._pressed is None:
            cursor = self.handles.cursor(self.handles.grip_at(at, view))
            self.setCursor(cursor)
            self._magnified = view.on_map(at) if cursor == Qt.CursorShape.CrossCursor else None
        elif self._grip is not None:
            self._magnified = self.handles.drag(self._grip, view.on_map(at))
            self._tell()
        elif self._is_panning or (at - self._pressed).manhattanLength() > _CLICK:
            self._look_at(view.on_map(QRectF(self.rect()).center() + self._pressed - at))
            self._pressed, self._is_panning, self._magnified = at, True, None
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.scene and self._pressed is not None and self._grip is None and not self._is_panning:
            self.handles.click(self.view.on_map(event.position()))
            self._tell()
        self._pressed = self._grip = self._magnified = None
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        (x, y), (across, down) = self.view.on_map(event.position()), self._centre
        zoom = min(max(self._zoom * 1.25 ** (event.angleDelta().y() / 120), 0.7), _MOST_ZOOM)
        share, self._zoom = self._zoom / zoom, zoom
        self._look_at((x + (across - x) * share, y + (down - y) * share))
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._magnified = None
        self.update()

    def _tell(self) -> None:
        self.update()
        self.edited.emit()

    def _look_at(self, centre: XY) -> None:
        if self.scene:
            left, top, right, bottom = self.scene.sheet.bounds
            self._centre = min(max(centre[0], left), right), min(max(centre[1], top), bottom)

    def _paint_afresh(self) -> None:
        self._painted = None
        self.update()

    def _pixmap(self, scene: Scene) -> QPixmap:
        """Kept while only the handles move."""
        if self._painted is None or self._painted[0] != self.view:
            pixmap = QPixmap(self.size() * self.devicePixelRatioF())
            pixmap.setDevicePixelRatio(self.devicePixelRatioF())
            pixmap.fill(self.palette().dark().color())
            with QPainter(pixmap) as painter:
                scene.paint(painter, self.view)
            self._painted = self.view, pixmap
        return self._painted[1]

    def _paint_loupe(self, painter: QPainter, scene: Scene, place: XY) -> None:
        at, away = self.view.on_screen(place), _LOUPE + 14
        middle = at + QPointF(
            away if at.x() < self.width() - 2.2 * away else -away, -away if at.y() > 2 * away else away
        )
        view = View.centred(place, self.view.scale * _LOUPE_POWER, 2 * _LOUPE, 2 * _LOUPE)
        lens = QPainterPath()
        lens.addEllipse(QRectF(0, 0, 2 * _LOUPE, 2 * _LOUPE))
        painter.translate(middle - QPointF(_LOUPE, _LOUPE))
        painter.setClipPath(lens)
        painter.fillPath(lens, self.palette().dark())
        scene.paint(painter, view)
        painter.setClipping(False)
        sights = QPainterPath(lens)
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            sights.moveTo(_LOUPE + 4 * x, _LOUPE + 4 * y)
            sights.lineTo(_LOUPE + 20 * x, _LOUPE + 20 * y)
        stroke(painter, sights)


def stroke(painter: QPainter, path: QPainterPath) -> None:
    """Cased in white, so that it shows on any picture."""
    painter.strokePath(path, QPen(QColor(255, 255, 255, 220), 3.5))
    painter.strokePath(path, QPen(GRIP, 1.6))
