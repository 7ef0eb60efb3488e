"""The map as a picture for the group: all of it, with title, date and legend."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from marchlands.campaign.messages import Fault
from marchlands.campaign.state import Campaign
from marchlands.render.backdrop import Backdrop
from marchlands.render.fonts import ensure_application
from marchlands.render.legend import MARGIN, PAGE, TITLE_HEIGHT, Legend, paint_title
from marchlands.render.map_painting import paint_map
from marchlands.render.paths import pen
from marchlands.render.symbols import INK, PAPER
from marchlands.render.targets import paint_targets
from marchlands.render.view import View
from marchlands.rules.targets import outlook_of
from marchlands.store.campaign_file import write_whole

FORMATS = {".png": b"png", ".jpg": b"jpeg", ".jpeg": b"jpeg", ".webp": b"webp"}
NARROWEST, WIDEST = 200, 16_000

_MOST_PIXELS = 250e6
_LONGEST_SIDE = 32_000
_POINTS_A_TERRITORY = 135  # across a map of average territories: room enough for a name on each
_QUALITIES = (92, 82, 70, 55)


class Poster:
    """The layout of an export that is `width` pixels wide."""

    def __init__(self, campaign: Campaign, width: int | None = None) -> None:
        ensure_application()
        self._campaign = campaign
        self._legend = Legend(campaign)
        sheet = campaign.sheet
        self._frame = QRectF(MARGIN, TITLE_HEIGHT, PAGE - 2 * MARGIN, (PAGE - 2 * MARGIN) * sheet.height / sheet.width)
        self.width = usual_width(campaign) if width is None else width
        self._zoom = self.width / PAGE
        self.height = round((self._frame.bottom() + self._legend.height) * self._zoom)
        self.map_box = QRectF(self._frame.topLeft() * self._zoom, self._frame.size() * self._zoom).toRect()

    def painted(self, picture: bytes | None, faction: int | None = None) -> QImage:
        self._check_size()
        image = QImage(self.width, self.height, QImage.Format.Format_RGB32)
        image.fill(PAPER)
        remark = "" if faction is None else f"Where {self._campaign.factions[faction].name} may attack"
        with QPainter(image) as painter:
            land = self._map(picture, faction)
            painter.drawImage(self.map_box, land)
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
            painter.scale(self._zoom, self._zoom)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for outset, width in ((0, 1.6), (4, 0.6)):
                painter.setPen(pen(INK, width))
                painter.drawRect(self._frame.adjusted(-outset, -outset, outset, outset))
            paint_title(painter, self._campaign, remark)
            self._legend.paint(painter, self._frame.bottom())
        return image

    def _map(self, picture: bytes | None, faction: int | None) -> QImage:
        campaign, box = self._campaign, self.map_box
        # A crowded map gets finer lettering, but never so fine that the pixels cannot carry it.
        across = (len(campaign.territories) * campaign.sheet.width / campaign.sheet.height) ** 0.5
        ratio = max(box.width() / max(across * _POINTS_A_TERRITORY, self._frame.width()), 1)
        image = QImage(box.size(), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(PAPER)
        view = View.fitting(campaign.sheet.bounds, box.width() / ratio, box.height() / ratio)
        with QPainter(image) as painter:
            paint_map(painter, campaign, Backdrop(picture), view)
            if faction is not None:
                paint_targets(painter, outlook_of(campaign, faction), view)
        image.setDevicePixelRatio(1)
        return image

    def _check_size(self) -> None:
        if not NARROWEST <= self.width <= WIDEST:
            raise Fault("bad-width", "The width must be from {low} to {high} pixels.", low=NARROWEST, high=WIDEST)
        if self.width * self.height > _MOST_PIXELS or self.height > _LONGEST_SIDE:
            template = "A picture of {width} by {height} pixels is too large. Choose a smaller width."
            raise Fault("too-large", template, width=self.width, height=self.height)


def usual_width(campaign: Campaign) -> int:
    """About the picture's own size, within what a chat or a forum takes."""
    sheet = campaign.sheet
    longest = min(
        max(max(sheet.width, sheet.height) * sheet.density, 2000, 180 * len(campaign.territories) ** 0.5), 4000
    )
    return max(round(longest * min(sheet.width / sheet.height, 1)), NARROWEST)


def export_picture(
    campaign: Campaign,
    picture: bytes | None,
    path: Path,
    width: int | None = None,
    max_bytes: int | None = None,
    faction: int | None = None,
) -> None:
    if path.suffix.lower() not in FORMATS:
        raise Fault("bad-ending", "{name} does not end in {endings}.", name=path.name, endings=" or ".join(FORMATS))
    data = encoded(Poster(campaign, width).painted(picture, faction), FORMATS[path.suffix.lower()], max_bytes)
    write_whole(path, data)


def encoded(image: QImage, format: bytes, max_bytes: int | None = None) -> bytes:
    """To get under `max_bytes`, quality goes first, where the format has any to give, and then size."""
    smaller = image
    while True:
        for quality in (-1,) if format == b"png" else _QUALITIES:
            data = _encode(smaller, format, quality)
            if max_bytes is None or len(data) <= max_bytes:
                return data
        assert max_bytes is not None
        if smaller.width() <= NARROWEST:
            raise Fault("too-few-bytes", "No readable picture fits in {limit} bytes.", limit=max_bytes)
        width = max(int(smaller.width() * 0.95 * (max_bytes / len(data)) ** 0.5), NARROWEST)
        smaller = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


def _encode(image: QImage, format: bytes, quality: int) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, format)
    writer.setQuality(quality)
    if not writer.write(image):
        raise Fault("not-written", "The picture could not be written: {cause}.", cause=writer.errorString())
    return bytes(buffer.data().data())
