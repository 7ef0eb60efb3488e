"""The chronicle: what has happened since the campaign began, newest first."""

from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QListView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from marchlands.campaign.battle import Battle
from marchlands.campaign.entry import Entry
from marchlands.rules.calendar import spelled
from marchlands.ui.amending import AmendDialog
from marchlands.ui.desk import Desk, worded
from marchlands.ui.panels.dialog import DeskDialog
from marchlands.ui.panels.listing import Index
from marchlands.ui.panels.preview import StoryBox, footnotes
from marchlands.ui.text import caption, label, tooltip

_DATE_WIDTH = 140
_GAP = 12
_AMEND = "Amend…"
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def told(entry: Entry) -> str:
    prefix = f"Ruling ({entry.ruling}): " if entry.ruling else "Ruling: " * (entry.category == "ruling")
    return prefix + worded(entry.story)


def _results_in(entry: Entry) -> list[int]:
    """The numbers of the battles whose result it tells."""
    numbers = (message.subjects.get("battle") for message in entry.story if message.code in ("battle", "void"))
    return [number for number in numbers if isinstance(number, int)]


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
            return tooltip("\n".join([f"Entry {entry.number}", *map(str, entry.story), *self.notes(entry)]))
        return told(entry) if role == Qt.ItemDataRole.DisplayRole else None

    def battles(self, entry: Entry) -> list[Battle]:
        return [self._battles[number] for number in _results_in(entry) if number in self._battles]

    def amendable(self, entry: Entry) -> list[Battle]:
        battles = [] if self._desk.is_read_only else self.battles(entry)
        return [battle for battle in battles if battle.settled or battle.state == "reported"]

    def fate(self, entry: Entry, battle: Battle) -> str:
        """What has become of the result that the entry tells."""
        if battle.state == "withdrawn":
            return "withdrawn"
        if self._last_ruling.get(battle.number, 0) <= entry.number:
            return ""
        return "void" if battle.state == "void" else "amended"

    def mark(self, entry: Entry) -> str:
        battles = self.battles(entry)
        fates = [(battle.number, fate) for battle in battles if (fate := self.fate(entry, battle))]
        return ", ".join(fate if len(battles) == 1 else f"battle {number} {fate}" for number, fate in fates)

    def played(self, entry: Entry) -> str:
        days = {battle.report.played for battle in self.battles(entry) if battle.report}
        day = days.pop() if len(days) == 1 else None
        return f"played {spelled(day)}" if day else ""

    def notes(self, entry: Entry) -> list[str]:
        notes = []
        for battle in self.battles(entry):
            if battle.report and battle.report.played:
                notes.append(f"{battle.title} was played on {spelled(battle.report.played)}.")
            if fate := self.fate(entry, battle):
                notes.append(f"{battle.title} has since been {'voided' if fate == 'void' else fate}.")
        return notes + footnotes(entry)

    def _reload(self) -> None:
        self.beginResetModel()
        self.entries = [entry for entry in reversed(self._desk.document.history) if entry.is_chronicled]
        self._battles = {battle.number: battle for battle in self._desk.campaign.battles.values()}
        rulings = (entry for entry in self.entries[::-1] if entry.action.get("do") in ("amend-battle", "void-battle"))
        self._last_ruling = {entry.action["battle"]: entry.number for entry in rulings}
        self.endResetModel()


def _amend_box(line: QRect, metrics: QFontMetrics) -> QRect:
    width = metrics.horizontalAdvance(_AMEND) + 2 * _GAP
    return QRect(line.right() - width, line.top(), width, line.height())


class _Line(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, ChronicleModel)
        entry, box, palette = model.entries[index.row()], option.rect.adjusted(_GAP, 0, -8, 0), option.palette
        metrics, faint, accent = option.fontMetrics, palette.placeholderText().color(), palette.link().color()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, palette.midlight())
        painter.setPen(faint)
        painter.drawText(box, _MIDDLE, spelled(entry.date))
        box.setLeft(box.left() + _DATE_WIDTH)
        if model.amendable(entry):
            painter.setPen(accent)
            painter.drawText(link := _amend_box(option.rect, metrics), Qt.AlignmentFlag.AlignCenter, _AMEND)
            box.setRight(link.left())
        mark = model.mark(entry)
        for note, colour in ((model.played(entry), faint), (mark and f"({mark})", accent)):
            if note:
                note = metrics.elidedText(note, Qt.TextElideMode.ElideRight, box.width() // 2)
                painter.setPen(colour)
                painter.drawText(box, _MIDDLE | Qt.AlignmentFlag.AlignRight, note)
                box.setRight(box.right() - metrics.horizontalAdvance(note) - _GAP)
        is_outdated = mark in ("void", "amended", "withdrawn")
        painter.setPen(faint if is_outdated else accent if entry.category == "ruling" else palette.text().color())
        painter.drawText(box, _MIDDLE, metrics.elidedText(told(entry), Qt.TextElideMode.ElideRight, box.width()))


class EntryDialog(DeskDialog):
    def __init__(self, desk: Desk, entry: Entry, notes: list[str], parent: QWidget) -> None:
        super().__init__(desk, f"Entry {entry.number}", parent)
        self.story = StoryBox("The whole story", 320)
        self.story.show_story(entry.story, notes)
        self.buttons.addButton("Close", QDialogButtonBox.ButtonRole.RejectRole)
        self.fill(label(spelled(entry.date), "title"), self.story, width=520)


class ChroniclePanel(QListView):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.lines = ChronicleModel(desk)
        self.menu = QMenu(self)
        self.dialog: QDialog | None = None  # the one opened last
        self.setModel(self.lines)
        self.setItemDelegate(_Line(self))
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseTracking(True)
        self.setMinimumHeight(40)
        self.setAccessibleName("Chronicle")
        self.clicked.connect(self._seek)
        desk.hand_changed.connect(self.viewport().update)

    def amend_box(self, row: int) -> QRect:
        line = self.visualRect(self.lines.index(row))
        return _amend_box(line.intersected(self.viewport().rect()), self.fontMetrics())

    def amend(self, battle: Battle) -> None:
        self.dialog = AmendDialog(self._desk, battle, self)
        self.dialog.open()

    def read(self, entry: Entry) -> None:
        self.dialog = EntryDialog(self._desk, entry, self.lines.notes(entry), self)
        self.dialog.open()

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

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_link = bool(self._amendable_at(event.position().toPoint()))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        at = event.position().toPoint()
        battles = self._amendable_at(at) if event.button() == Qt.MouseButton.LeftButton else []
        if len(battles) == 1:
            self.amend(battles[0])
        elif battles:
            self._offer_menu(at)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and self.indexAt(at).isValid() and not self._amendable_at(at):
            self.read(self.lines.entries[self.indexAt(at).row()])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.indexAt(event.pos()).isValid():
            self._offer_menu(event.pos())

    def _amendable_at(self, at: QPoint) -> list[Battle]:
        row = self.indexAt(at).row()
        return self.lines.amendable(self.lines.entries[row]) if row >= 0 and self.amend_box(row).contains(at) else []

    def _offer_menu(self, at: QPoint) -> None:
        entry = self.lines.entries[self.indexAt(at).row()]
        self.menu.clear()
        for battle in self.lines.amendable(entry):
            text = f"Amend or void {battle.title} (battle {battle.number})…"
            self.menu.addAction(caption(text), partial(self.amend, battle))
        self.menu.addAction("Read the whole entry", partial(self.read, entry))
        self.menu.popup(self.viewport().mapToGlobal(at))

    def _seek(self, index: QModelIndex) -> None:
        places = [place for message in self.lines.entries[index.row()].story for place in message.places]
        if places:
            self._desk.show_place(places[0])
