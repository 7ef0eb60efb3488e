"""Exporting the map, with a look at it first."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from marchlands.campaign.messages import Fault
from marchlands.formats.geojson.writing import write_geojson
from marchlands.render.export import FORMATS, NARROWEST, WIDEST, Poster, encoded, usual_width
from marchlands.store.campaign_file import is_campaign, write_whole
from marchlands.ui.background import Cancelled, waited_for
from marchlands.ui.choosers import choose_to_write, file_filter
from marchlands.ui.desk import Desk
from marchlands.ui.preferences import file_name
from marchlands.ui.text import label

_KINDS = {"PNG picture": ".png", "JPEG picture (smaller)": ".jpg", "GeoJSON, for other programs": ".geojson"}
_PREVIEW = (560, 520)


def copy_map(desk: Desk, width: int | None = None, faction: int | None = None) -> None:
    try:
        QGuiApplication.clipboard().setImage(_painted(desk, width, faction))
    except Fault as fault:
        desk.refuse(fault)
    else:
        desk.tell("The map is on the clipboard, ready to paste into a chat.")


class ExportDialog(QDialog):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.setWindowTitle("Export the map")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.preview = QLabel(self, alignment=Qt.AlignmentFlag.AlignCenter)
        self.kind = QComboBox(self)
        self.kind.addItems(list(_KINDS))
        self.pixels = QSpinBox(self, minimum=NARROWEST, maximum=WIDEST, singleStep=200, suffix=" pixels")
        self.pixels.setValue(usual_width(desk.campaign))
        self.targets = QComboBox(self)
        self.targets.addItem("No one", None)
        for faction in desk.campaign.factions.values():
            self.targets.addItem(faction.name, faction.id)
        self.problem = label(role="problem", wrap=True)
        self.copy = QPushButton("Copy to clipboard", self)
        self.save = QPushButton("Save as…", self, default=True)
        self.save.setProperty("role", "primary")
        self._lay_out()
        self._show_preview()
        self.targets.currentIndexChanged.connect(self._show_preview)
        self.kind.currentTextChanged.connect(self._offer_what_applies)
        self.copy.clicked.connect(self._copy)
        self.save.clicked.connect(self._save)

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        form.addRow("As", self.kind)
        form.addRow("Width", self.pixels)
        form.addRow("Light up the targets of", self.targets)
        cancel = QPushButton("Cancel", self)
        cancel.clicked.connect(self.reject)
        choices = QWidget(self)
        choices.setFixedWidth(240)
        column = QVBoxLayout(choices)
        column.addLayout(form)
        column.addWidget(self.problem)
        column.addStretch()
        for button in (self.save, self.copy, cancel):
            column.addWidget(button)
        row = QHBoxLayout(self)
        row.addWidget(self.preview, 1)
        row.addWidget(choices)

    def _offer_what_applies(self, kind: str) -> None:
        for widget in (self.pixels, self.targets, self.copy):
            widget.setEnabled(_KINDS[kind] in FORMATS)

    def _show_preview(self) -> None:
        with self._showing_faults():
            image = _painted(self._desk, min(usual_width(self._desk.campaign), 1200), self.targets.currentData())
            ratio = self.devicePixelRatioF()
            width, height = (round(side * ratio) for side in _PREVIEW)
            small = image.scaled(
                width, height, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            small.setDevicePixelRatio(ratio)
            self.preview.setPixmap(QPixmap.fromImage(small))

    def _copy(self) -> None:
        copy_map(self._desk, self.pixels.value(), self.targets.currentData())
        self.accept()

    def _save(self) -> None:
        kind, heading = self.kind.currentText(), self._desk.campaign.heading
        name = f"{file_name(heading.title)} {heading.date}{_KINDS[kind]}"
        suggestion = self._desk.document.path.with_name(name)
        if path := choose_to_write(self, "Export the map", file_filter("Maps", [_KINDS[kind]]), suggestion):
            with self._showing_faults():
                self._write(path)
                self._desk.tell(f"The map is exported to {path}.")
                self.accept()

    def _write(self, path: Path) -> None:
        if is_campaign(path):
            raise Fault("is-campaign", "{name} is a campaign, and an export never replaces one.", name=path.name)
        ending = path.suffix.lower()
        if ending not in FORMATS:
            ending = ending if ending == ".geojson" else _KINDS[self.kind.currentText()]
        if ending == ".geojson":
            write_geojson(self._desk.campaign, path)
        else:
            image = _painted(self._desk, self.pixels.value(), self.targets.currentData())
            write_whole(path, waited_for(self, "Writing the picture…", lambda: encoded(image, FORMATS[ending])))

    @contextmanager
    def _showing_faults(self) -> Iterator[None]:
        self.problem.clear()
        try:
            yield
        except Fault as fault:
            self.problem.setText(str(fault))
        except Cancelled:
            pass


def _painted(desk: Desk, width: int | None, faction: int | None) -> QImage:
    key = desk.campaign.sheet.picture
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        return Poster(desk.campaign, width).painted(None if key is None else desk.document.picture(key), faction)
    finally:
        QGuiApplication.restoreOverrideCursor()
