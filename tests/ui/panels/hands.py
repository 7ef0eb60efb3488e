"""What a user does with mouse and keys."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

LEFT = Qt.MouseButton.LeftButton
RED, BLUE = 7, 8


def settle():
    """Each level of nested layouts takes one turn of the event loop."""
    for _ in range(12):
        QApplication.processEvents()


def click(widget, at=None):
    settle()
    assert widget.isVisible()
    middle = QPoint(8, widget.height() // 2) if isinstance(widget, QCheckBox) else widget.rect().center()
    QTest.mouseClick(widget, LEFT, pos=at or middle)


def click_line(listing, key):
    settle()
    click(listing.viewport(), listing.visualRect(listing.index_of(key)).center())


def choose(combo, text):
    assert combo.isVisible() and combo.isEnabled() and combo.findText(text) >= 0
    combo.showPopup()
    QTest.keyClick(combo.view(), Qt.Key.Key_Home)
    for _ in range(combo.findText(text)):
        QTest.keyClick(combo.view(), Qt.Key.Key_Down)
    QTest.keyClick(combo.view(), Qt.Key.Key_Return)


def type_in(field, text, enter=False):
    field.setFocus()
    QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(field, Qt.Key.Key_Backspace)
    QTest.keyClicks(field, text)
    if enter:
        QTest.keyClick(field, Qt.Key.Key_Return)


def drag(plan, start, end, let_go=True):
    settle()
    QTest.mousePress(plan, LEFT, pos=plan.point_at(*start).toPoint())
    QTest.mouseMove(plan, plan.point_at(*end).toPoint())
    if let_go:
        QTest.mouseRelease(plan, LEFT, pos=plan.point_at(*end).toPoint())
