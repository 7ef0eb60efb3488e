"""A list with a figure at the end of each line."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from marchlands.ui.panels.controls import Badge, badge_icon
from marchlands.ui.text import tooltip


class Line(NamedTuple):
    key: int | None  # None makes it a heading
    text: str
    figure: str = ""
    badge: Badge = None
    tip: str = ""


class Listing(QTreeWidget):
    def __init__(self, figure_width: int) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._items: list[QTreeWidgetItem] = []
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QTreeView::item { padding: 2px 0; }")
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(1, figure_width)

    def sizeHint(self) -> QSize:
        return QSize(100, 72)

    def key_of(self, item: QTreeWidgetItem | None) -> int | None:
        return None if item is None else self.lines[self.indexOfTopLevelItem(item)].key

    def item_for(self, key: int | None) -> QTreeWidgetItem | None:
        found = (item for line, item in zip(self.lines, self._items, strict=True) if line.key == key)
        return None if key is None else next(found, None)

    def mark(self, key: int | None) -> None:
        item = self.item_for(key)
        was_blocked = self.blockSignals(True)
        if item is None:
            self.selectionModel().clear()
        elif not item.isSelected():
            self.setCurrentItem(item)
        self.blockSignals(was_blocked)

    def show_lines(self, lines: Sequence[Line]) -> None:
        """Lines that stay keep their items, since one click on the map changes few of them."""
        if lines == self.lines:
            return
        was_blocked, wanted = self.blockSignals(True), set(lines)
        for index in reversed(range(len(self.lines))):
            if self.lines[index] not in wanted:
                self._take(index)
        for index, line in enumerate(lines):
            if self.lines[index : index + 1] != [line]:
                self._insert(index, line)
        while len(self.lines) > len(lines):
            self._take(len(lines))
        self.blockSignals(was_blocked)

    def _take(self, index: int) -> None:
        self.takeTopLevelItem(index)
        del self.lines[index], self._items[index]

    def _insert(self, index: int, line: Line) -> None:
        item = QTreeWidgetItem([line.text, line.figure])
        item.setIcon(0, badge_icon(line.badge))
        item.setToolTip(0, tooltip(line.tip or line.text))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if line.key is None:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
        self.lines.insert(index, line)
        self._items.insert(index, item)
        self.insertTopLevelItem(index, item)
