"""The strip above the map that says the campaign on show is an imagined one."""

from PySide6.QtWidgets import QFrame

from marchlands.campaign.messages import listed
from marchlands.ui.desk import Desk
from marchlands.ui.panels.controls import ShortLabel, button, row
from marchlands.ui.text import embolden, label, tooltip

_STYLE = """
QFrame#what-if { background: palette(highlight); }
QFrame#what-if > QLabel { color: palette(highlighted-text); }
"""


class WhatIfBanner(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.text = ShortLabel()
        self.back = button("Back to the real map", desk.stop_imagining)
        self.back.setToolTip("Escape")
        embolden(self.text)
        layout = row(self.text, label("Nothing is saved."), self.back, spacing=12)
        layout.setStretch(0, 1)
        layout.setContentsMargins(12, 4, 6, 4)
        self.setLayout(layout)
        self.setObjectName("what-if")
        self.setStyleSheet(_STYLE)
        desk.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        campaign = self._desk.campaign
        gains: dict[int, list[int]] = {}
        for territory, faction in self._desk.tried_on.items():
            gains.setdefault(faction, []).append(territory)
        takes = [f"{campaign.name_of(faction)} takes {listed(campaign.labels(ids))}" for faction, ids in gains.items()]
        self.text.setText(f"What if {'; '.join(takes)}?")
        self.text.setToolTip(tooltip(self.text.text()))
        self.setVisible(bool(gains))
