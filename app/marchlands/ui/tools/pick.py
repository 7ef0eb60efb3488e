"""Clicking territories on behalf of a panel."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QPainter

from marchlands.render.highlights import paint_outlines
from marchlands.render.symbols import LINK
from marchlands.ui.tools.tool import Pointer, Tool


class PickTool(Tool):
    follows_pointer = True

    def cursor(self) -> QCursor:
        return QCursor(Qt.CursorShape.PointingHandCursor)

    def explanation(self) -> str:
        return self.desk.picking.prompt if self.desk.picking else ""

    def click(self, pointer: Pointer) -> None:
        picking, territory = self.desk.picking, self.hovered
        if picking and territory:
            picking.picked(territory)
            if picking.once and self.desk.picking is picking:
                self.desk.put_down()

    def finish(self) -> bool:
        self.desk.put_down()
        return True

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self.desk.picking:
            paint_outlines(
                painter, self.canvas.campaign, self.canvas.view, self.desk.picking.marked(), LINK.lighter(150), 3.5
            )
