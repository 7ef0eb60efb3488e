"""The chronicle: what has happened since the campaign began, newest first."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from marchlands.campaign.entry import Entry
from marchlands.rules.calendar import spelled
from marchlands.ui.desk import Desk, worded
from marchlands.ui.text import tooltip

Index = QModelIndex | QPersistentModelIndex

_DATE_WIDTH = 140


def told(entry: Entry) -> str:
    return (f"Ruling ({entry.ruling}): " if entry.ruling else "") + worded(entry.story)


class ChronicleModel(QAbstractListModel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.entries: list[Entry] = []
        self._reload()
        desk.changed.connect(self._reload)

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            dice = [f"Dice for the {roll.purpose}: {' '.join(map(str, roll.faces))}" for roll in entry.dice]
            overridden = [f"Overridden: {objection}" for objection in entry.overridden]
            return tooltip("\n".join([f"Entry {entry.number}", *map(str, entry.story), *overridden, *dice]))
        return told(entry) if role == Qt.ItemDataRole.DisplayRole else None

    def _reload(self) -> None:
        self.beginResetModel()
        self.entries = [entry for entry in reversed(self._desk.document.history) if entry.is_chronicled]
        self.endResetModel()


class _Line(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, ChronicleModel)
        entry, box, palette = model.entries[index.row()], option.rect.adjusted(12, 0, -8, 0), option.palette
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, palette.midlight())
        painter.setPen(palette.placeholderText().color())
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, spelled(entry.date))
        box.setLeft(box.left() + _DATE_WIDTH)
        painter.setPen((palette.link() if entry.ruling else palette.text()).color())
        text = option.fontMetrics.elidedText(told(entry), Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)


class ChroniclePanel(QListView):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.lines = ChronicleModel(desk)
        self.setModel(self.lines)
        self.setItemDelegate(_Line(self))
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(40)
        self.setAccessibleName("Chronicle")
        self.clicked.connect(self._seek)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.lines.entries:
            return
        started = self._desk.campaign.heading.started
        text = (
            "What happens from now on is written here." if started else "The chronicle begins when the campaign starts."
        )
        with QPainter(self.viewport()) as painter:
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, text)

    def _seek(self, index: QModelIndex) -> None:
        places = [place for message in self.lines.entries[index.row()].story for place in message.places]
        if places:
            self._desk.seek(places[0])
