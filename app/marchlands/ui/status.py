"""The line at the foot of the window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget


class StatusLine(QWidget):
    """Room for two lines, whatever it says, so that the map never jumps."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.setFixedHeight(2 * self.fontMetrics().height() + 4)

    def say(self, text: str) -> None:
        self.text = text
        self.setAccessibleName(text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self.rect().adjusted(12, 1, -12, 0)
        text = self.fontMetrics().elidedText(self.text, Qt.TextElideMode.ElideRight, round(1.85 * box.width()))
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, self.palette().mid())
            painter.drawText(box, int(Qt.AlignmentFlag.AlignVCenter) | int(Qt.TextFlag.TextWordWrap), text)
