"""The dialog that makes a campaign from a picture."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from marchlands.campaign.messages import Fault
from marchlands.document.document import Document
from marchlands.edits.settings import SetTitle
from marchlands.formats.picture import PICTURE_ENDINGS, Picture, page_count, read_picture
from marchlands.formats.rule_sets import RULE_SET_NAMES, load_rule_set
from marchlands.render.backdrop import decoded
from marchlands.store.campaign_file import ENDING
from marchlands.ui.background import Cancelled, waited_for
from marchlands.ui.choosers import choose_to_open, choose_to_write, file_filter
from marchlands.ui.picture.page_choice import PageChoice
from marchlands.ui.preferences import campaigns_folder, free_path, made_folder
from marchlands.ui.text import label

GEOJSON_ENDINGS = (".geojson", ".json")

_OWN_RULES = "Our own rules…"
_THUMBNAIL = (520, 230)


class NewCampaignDialog(QDialog):
    created = Signal(object)  # carries the Document

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("New campaign")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._picture: Picture | None = None
        self._picture_from = Path(), 1  # its file and page
        self._shapes: Path | None = None
        self._chosen_path: Path | None = None
        self.thumbnail = label(
            "A scan, a photo or a drawing of your map.\nGeoJSON with ready-made territories works too.", "hint"
        )
        self.thumbnail.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.thumbnail.setMinimumSize(*_THUMBNAIL)
        self.choose = QPushButton("Choose a picture…", self)
        self.pages = PageChoice(self)
        self.title = QLineEdit(self, placeholderText="Shown on every exported map")
        self.rules = QComboBox(self)
        for name in RULE_SET_NAMES:
            self.rules.addItem(name, name)
        self.rules.addItem(_OWN_RULES)
        self.about_rules = label(role="hint", wrap=True)
        self.about_rules.setMinimumHeight(3 * self.fontMetrics().height())
        self.about_rules.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.file = QLineEdit(self, readOnly=True)
        self.problem = label(role="problem", wrap=True)
        self.make = QPushButton("Create", self, default=True)
        self.make.setEnabled(False)
        self.make.setProperty("role", "primary")
        self._lay_out()
        self.choose.clicked.connect(self._choose_map)
        self.pages.chosen.connect(self._turn_page)
        self.title.textChanged.connect(self._show_path)
        self.rules.currentIndexChanged.connect(self._choose_rules)
        self.make.clicked.connect(self._create)
        self._choose_rules()
        self._show_path()

    def take_map(self, path: Path, page: int = 1) -> None:
        self.problem.clear()
        try:
            if path.suffix.lower() in GEOJSON_ENDINGS:
                self._shapes, self._picture = path, None
                self.thumbnail.setText(f"The territories come from {path.name}.")
                self.pages.offer(1, 1)
            else:
                picture, small, pages = waited_for(self, f"Reading {path.name}…", lambda: _with_thumbnail(path, page))
                self._shapes, self._picture, self._picture_from = None, picture, (path, page)
                self.pages.offer(page, pages)
                self.thumbnail.setPixmap(QPixmap.fromImage(small))
        except Fault as fault:
            self.problem.setText(str(fault))
        except Cancelled:
            pass
        else:
            if not self.title.isModified():
                title = path.stem.replace("_", " ")
                self.title.setText(title[:1].upper() + title[1:])
            self.make.setEnabled(True)
            self.title.setFocus()
            self.title.selectAll()

    def _turn_page(self, page: int) -> None:
        self.take_map(self._picture_from[0], page)
        self.pages.offer(self._picture_from[1], self.pages.box.maximum())  # that page may have been unreadable
        self.pages.box.setFocus()

    def _lay_out(self) -> None:
        move, cancel = QPushButton("Change…", self), QPushButton("Cancel", self)
        move.clicked.connect(self._choose_path)
        cancel.clicked.connect(self.reject)
        where, buttons, form = QHBoxLayout(), QHBoxLayout(), QFormLayout()
        where.addWidget(self.file, 1)
        where.addWidget(move)
        for name, field in (("Title", self.title), ("Rules", self.rules), ("", self.about_rules)):
            form.addRow(name, field)
        form.addRow("Kept in", where)
        buttons.addWidget(self.problem, 1)
        buttons.addWidget(cancel)
        buttons.addWidget(self.make)
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addWidget(self.thumbnail, 1)
        column.addWidget(self.pages, alignment=Qt.AlignmentFlag.AlignCenter)
        column.addWidget(self.choose, alignment=Qt.AlignmentFlag.AlignCenter)
        column.addLayout(form)
        column.addLayout(buttons)

    def _path(self) -> Path:
        return self._chosen_path or free_path(campaigns_folder(), self.title.text(), ENDING)

    def _show_path(self) -> None:
        self.file.setText(str(self._path()))

    def _choose_map(self) -> None:
        filters = f"{file_filter('Pictures', PICTURE_ENDINGS)};;{file_filter('GeoJSON', GEOJSON_ENDINGS)}"
        if path := choose_to_open(self, "Choose the map", filters):
            self.take_map(path)

    def _choose_path(self) -> None:
        path = choose_to_write(self, "Keep the campaign in", file_filter("Campaigns", [ENDING]), self._path())
        self._chosen_path = path or self._chosen_path
        self._show_path()

    def _choose_rules(self) -> None:
        if self.rules.currentData() is None:
            path = choose_to_open(self, "Choose a rule set", file_filter("Rule sets", [".toml"]))
            if path:
                self.rules.blockSignals(True)
                self.rules.insertItem(self.rules.count() - 1, path.name, str(path))
                self.rules.blockSignals(False)
            self.rules.setCurrentIndex(self.rules.count() - 2 if path else 0)
            return
        try:
            self.about_rules.setText(load_rule_set(self.rules.currentData()).description)
        except Fault as fault:
            self.about_rules.setText(str(fault))

    def _create(self) -> None:
        try:
            document = self._document()
        except Fault as fault:
            self.problem.setText(str(fault))
        else:
            self.accept()
            self.created.emit(document)

    def _document(self) -> Document:
        from marchlands.document.creating import import_campaign, new_campaign

        path, rules = self._path(), load_rule_set(self.rules.currentData())
        made_folder(path.parent)
        if self._shapes is None:
            return new_campaign(path, self._picture, rules, self.title.text())
        document = import_campaign(self._shapes, path, rules)
        if self.title.isModified() or not document.campaign.heading.title:
            document.perform(SetTitle(self.title.text()))
        return document


def _with_thumbnail(path: Path, page: int) -> tuple[Picture, QImage, int]:
    picture = read_picture(path, page)
    shrink = 2 ** (max(picture.width, picture.height) // 1200).bit_length()
    keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return picture, decoded(picture.data, shrink).scaled(*_THUMBNAIL, keep, smooth), page_count(path)
