"""The selected territory's fort or stronghold, and who has leave to pass it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from marchlands.campaign.faction import Faction
from marchlands.campaign.territory import Fortification, Territory
from marchlands.rules.forts import Fortify, GiveLeave, Raze
from marchlands.rules.marching import works_on
from marchlands.ui.desk import Desk
from marchlands.ui.panels.controls import Choice, Form, Option, arms, badge_icon, boxed, button, column, row
from marchlands.ui.panels.section import Section
from marchlands.ui.text import caption, tooltip

_WORKS = (Option(None, "None"), Option("fort", "Fort", "fort"), Option("stronghold", "Stronghold", "stronghold"))
_NAME_WIDTH = 145


class FortificationsSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Fortifications")
        self.works = Choice(_WORKS)
        self.raze_button = button("Raze", lambda: self.perform(Raze(territory=self.territory.number)))
        self.leave: dict[int, QCheckBox] = {}
        self._named: list[tuple[int, str, object]] = []
        self._ticks = column(spacing=2)
        self._works_row, self._leave_row = boxed(row(self.works, self.raze_button)), boxed(self._ticks)
        self._form = Form(("Works", self._works_row), ("Leave\nto pass", self._leave_row))
        self.fill(self._form)
        self.works.chosen.connect(self._fortify)

    def applies_to(self, territory: Territory) -> bool:
        # A seat needs leave to pass even where there are no forts.
        campaign = self.desk.campaign
        return territory.can_be_held and (campaign.rules.places.forts or bool(works_on(campaign, territory)))

    def summary(self, territory: Territory) -> str:
        return works_on(self.desk.campaign, territory) or "none"

    def show_territory(self, territory: Territory) -> None:
        campaign, is_writable = self.desk.campaign, not self.desk.is_read_only
        self.works.show_value(territory.fortification)
        self.works.setEnabled(is_writable)
        self.raze_button.setVisible(is_writable and territory.fortification == "fort")
        self._form.show_row(self._works_row, campaign.rules.places.forts)
        others: set[int] = set()
        if territory.holder is not None and works_on(campaign, territory):
            others = campaign.factions.keys() - campaign.pool(territory.holder)
            self._name_ticks()
            for id, tick in self.leave.items():
                tick.setChecked(id in territory.leave)
                tick.setVisible(id in others)
            self._leave_row.setEnabled(is_writable)
        self._form.show_row(self._leave_row, bool(others))

    def _name_ticks(self) -> None:
        factions = self.desk.campaign.factions
        named: list[tuple[int, str, object]] = [(id, each.name, arms(each)) for id, each in factions.items()]
        if named != self._named:
            for tick in self.leave.values():
                tick.hide()
                tick.deleteLater()
            self._named, self.leave = named, {id: self._tick(faction) for id, faction in factions.items()}

    def _tick(self, faction: Faction) -> QCheckBox:
        tick = QCheckBox(caption(self.fontMetrics().elidedText(faction.name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)))
        tick.setIcon(badge_icon(arms(faction)))
        tick.setToolTip(tooltip(f"{faction.name} may march through, until the holder changes"))
        tick.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tick.clicked.connect(partial(self._give_leave, faction.id))
        self._ticks.addWidget(tick)
        return tick

    def _fortify(self, works: Fortification | None) -> None:
        self.perform(Fortify(territory=self.territory.number, fortification=works))

    def _give_leave(self, faction: int, *_: object) -> None:
        who, granted = self.desk.campaign.factions[faction].name, self.leave[faction].isChecked()
        self.perform(GiveLeave(territory=self.territory.number, faction=who, granted=granted))
