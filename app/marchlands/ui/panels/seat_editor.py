"""Building a seat."""

from PySide6.QtWidgets import QDialog, QWidget

from marchlands.ui.desk import Desk


class SeatEditor(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()

    def refresh(self) -> None:
        pass


class SeatDialog(QDialog):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
