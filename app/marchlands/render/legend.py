"""The title and the legend of an exported map, laid out on a page of fixed width."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from marchlands.campaign.state import Campaign
from marchlands.render.fonts import lettering
from marchlands.render.labels import markers_of
from marchlands.render.paths import faded, pen
from marchlands.render.realms import banner_of
from marchlands.render.sprites import Badge, paint_badge
from marchlands.render.symbols import INK
from marchlands.rules.calendar import season, spelled

PAGE = 1200
MARGIN = 26
TITLE_HEIGHT = 78

_INNER = PAGE - 2 * MARGIN
_FAINT = QColor("#6b5b47")
_FACTION_ROW, _KEY_ROW = 54, 32
_MARKER_NAMES = {
    "seat": "Seat", "fort": "Fort", "stronghold": "Stronghold", "special": "Special place",
    "tribal": "Tribal home", "landmark": "Landmark", "hazard": "Hazard", "army": "Army", "battle": "Battle",
}  # fmt: skip
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Item(NamedTuple):
    badge: Badge
    name: str
    detail: str = ""


def paint_title(painter: QPainter, campaign: Campaign, remark: str) -> None:
    date = campaign.heading.date
    _write(painter, QRectF(MARGIN, 14, _INNER - 320, 52), campaign.heading.title, lettering(34, 600), INK)
    right = QRectF(PAGE - MARGIN - 300, 19, 300, 26)
    _write(painter, right, spelled(date), lettering(19, 600), INK, _RIGHT)
    _write(
        painter,
        right.translated(0, 22),
        remark or season(date).capitalize(),
        lettering(14, italic=True),
        _FAINT,
        _RIGHT,
    )


class Legend:
    def __init__(self, campaign: Campaign) -> None:
        self._factions = [_faction_item(campaign, id) for id in _by_side(campaign)]
        used = {badge.icon for territory in campaign.territories.values() for badge in markers_of(campaign, territory)}
        self._markers = [Item(Badge(icon, "#b9ab90"), name) for icon, name in _MARKER_NAMES.items() if icon in used]
        widest = max((_width(item) for item in self._factions), default=0)
        most = int(_INNER // min(max(widest, 150), 380))
        self._rows = -(-len(self._factions) // most)
        self._columns = -(-len(self._factions) // max(self._rows, 1))
        self._column_width = min(_INNER / max(self._columns, 1), max(widest, 150) + 50)
        self.height = 22 + self._rows * _FACTION_ROW + bool(self._markers) * (_KEY_ROW + 6)

    def paint(self, painter: QPainter, top: float) -> None:
        left = (PAGE - self._columns * self._column_width) / 2
        for index, item in enumerate(self._factions):
            row, column = divmod(index, self._columns)
            self._paint_faction(painter, item, left + column * self._column_width, top + 18 + row * _FACTION_ROW)
        if self._markers:
            self._paint_key(painter, top + 16 + self._rows * _FACTION_ROW)

    def _paint_faction(self, painter: QPainter, item: Item, x: float, y: float) -> None:
        paint_badge(painter, item.badge, QRectF(x, y + 1, 38, 38))
        width = self._column_width - 48
        _write(painter, QRectF(x + 43, y - 2, width, 24), item.name, _name_font(), INK)
        _write(painter, QRectF(x + 43, y + 20, width, 18), item.detail, _detail_font(), _FAINT)

    def _paint_key(self, painter: QPainter, y: float) -> None:
        if self._factions:
            painter.setPen(pen(faded(INK, 0.25), 0.8))
            painter.drawLine(QLineF(MARGIN, y, PAGE - MARGIN, y))
        font = lettering(13)
        widths = [QFontMetricsF(font).horizontalAdvance(item.name) + 54 for item in self._markers]
        x = (PAGE - sum(widths)) / 2 + 13
        for item, width in zip(self._markers, widths, strict=True):
            paint_badge(painter, item.badge, QRectF(x, y + 9, 22, 22))
            _write(painter, QRectF(x + 28, y + 9, width, 24), item.name, font, INK)
            x += width


def _by_side(campaign: Campaign) -> list[int]:
    return sorted(campaign.factions, key=lambda id: campaign.allies(id)[0])


def _faction_item(campaign: Campaign, id: int) -> Item:
    faction, side, count = campaign.factions[id], campaign.side_of(id), len(campaign.land_of(id))
    land = "1 territory" if count == 1 else f"{count} territories"
    badge = Badge("", banner_of(campaign, id).colour, faction.emblem)
    return Item(badge, faction.name, f"{land} · {side.name}" if side else land)


def _name_font() -> QFont:
    return lettering(16, 600)


def _detail_font() -> QFont:
    return lettering(12, italic=True)


def _width(item: Item) -> float:
    texts = ((item.name, _name_font()), (item.detail, _detail_font()))
    return 56 + max(QFontMetricsF(font).horizontalAdvance(text) for text, font in texts)


def _write(
    painter: QPainter, box: QRectF, text: str, font: QFont, colour: QColor, align: Qt.AlignmentFlag = _LEFT
) -> None:
    """Too long a text is first set smaller, and only then cut short."""
    smallest = font.pixelSize() * 0.65
    while QFontMetricsF(font).horizontalAdvance(text) > box.width() and font.pixelSize() > smallest:
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(colour)
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.drawText(box, int(align) | int(Qt.TextFlag.TextDontClip), shown)
