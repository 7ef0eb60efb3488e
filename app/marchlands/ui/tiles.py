"""The painted map, kept in tiles: panning paints only what comes into view, and a change only what it touches."""

import time
from dataclasses import dataclass, replace
from math import floor

from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from marchlands.campaign.state import Campaign
from marchlands.geometry.shapes import Bounds
from marchlands.render.backdrop import Backdrop
from marchlands.render.labels import OVERHANG
from marchlands.render.map_painting import outdated, paint_map
from marchlands.render.view import View

SIZE = 256  # device pixels
_KEPT = 400
_WHOLE = QRect(0, 0, SIZE, SIZE)


@dataclass
class Tile:
    image: QImage
    stale: QRect


class Tiles:
    def __init__(self, campaign: Campaign, backdrop: Backdrop) -> None:
        self.campaign = campaign
        self.backdrop = backdrop
        self._tiles: dict[tuple[int, int], Tile] = {}
        self._scale = self._ratio = 0.0

    def show(self, campaign: Campaign) -> list[Bounds] | None:
        """Gives the places that look different now, or None for all."""
        places = outdated(self.campaign, campaign)
        self.campaign = campaign
        if places is None:
            self.outdate_all()
            return None
        in_pixels, margin = View(self._scale * self._ratio, 0, 0, 0, 0), round(OVERHANG * self._ratio)
        for bounds in places:
            box = in_pixels.box(bounds).toAlignedRect().adjusted(-margin, -margin, margin, margin)
            for (column, row), tile in self._tiles.items():
                tile.stale |= box.translated(-column * SIZE, -row * SIZE) & _WHOLE
        return places

    def outdate_all(self) -> None:
        for tile in self._tiles.values():
            tile.stale = QRect(_WHOLE)

    def catch_up(self, view: View, ratio: float, seconds: float) -> bool:
        """Paint what the view lacks, from its middle outwards, for about so long. True when nothing is left to do."""
        if (view.scale, ratio) != (self._scale, self._ratio):
            self._tiles, self._scale, self._ratio = {}, view.scale, ratio
        deadline, keys = time.perf_counter() + seconds, self._keys(view)
        if len(self._tiles) > max(_KEPT, 2 * len(keys)):
            self._tiles = {key: self._tiles[key] for key in keys if key in self._tiles}
        for key in keys:
            if key not in self._tiles or not self._tiles[key].stale.isEmpty():
                if time.perf_counter() > deadline:
                    return False
                self._paint(key)
        return True

    def covers(self, view: View) -> bool:
        return all(key in self._tiles for key in self._keys(view))

    def draw(self, painter: QPainter, view: View) -> None:
        corner = QPoint(round(view.x * self._ratio), round(view.y * self._ratio))
        for column, row in self._keys(view):
            if tile := self._tiles.get((column, row)):
                painter.drawImage(QPointF(QPoint(column, row) * SIZE - corner) / self._ratio, tile.image)

    def _keys(self, view: View) -> list[tuple[int, int]]:
        side = SIZE / self._ratio
        columns = range(floor(view.x / side), floor((view.x + view.width) / side) + 1)
        rows = range(floor(view.y / side), floor((view.y + view.height) / side) + 1)
        x, y = (view.x + view.width / 2) / side - 0.5, (view.y + view.height / 2) / side - 0.5
        return sorted(((c, r) for c in columns for r in rows), key=lambda key: (key[0] - x) ** 2 + (key[1] - y) ** 2)

    def _paint(self, key: tuple[int, int]) -> None:
        if key not in self._tiles:
            image = QImage(SIZE, SIZE, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(self._ratio)
            self._tiles[key] = Tile(image, QRect(_WHOLE))
        tile, ratio = self._tiles[key], self._ratio
        part, tile.stale = tile.stale, QRect()
        patch = QImage(part.size(), QImage.Format.Format_RGB32)
        patch.setDevicePixelRatio(ratio)
        patch.fill(QGuiApplication.palette().dark().color())
        corner = QPointF(QPoint(*key) * SIZE + part.topLeft()) / ratio
        view = View(self._scale, corner.x(), corner.y(), part.width() / ratio, part.height() / ratio)
        with QPainter(patch) as painter:
            paint_map(painter, self.campaign, self.backdrop, view)
        with QPainter(tile.image) as painter:
            painter.drawImage(QPointF(part.topLeft()) / ratio, patch)


def on_whole_pixels(view: View, ratio: float) -> View:
    """So that tiles, and what is drawn over them, line up exactly."""
    return replace(view, x=round(view.x * ratio) / ratio, y=round(view.y * ratio) / ratio)
