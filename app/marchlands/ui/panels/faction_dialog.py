"""Adding a faction, or changing one."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QGridLayout, QLineEdit, QWidget

from marchlands.campaign.action import Action
from marchlands.campaign.faction import Faction
from marchlands.campaign.territory import TERRAINS, Territory
from marchlands.edits.factions import AddFaction, AddSide, EditFaction, RemoveFaction, newcomer
from marchlands.ui.desk import Desk, Picking
from marchlands.ui.panels.controls import Choice, Form, Option, Spin, button, row
from marchlands.ui.panels.dialog import DeskDialog
from marchlands.ui.panels.livery import Livery
from marchlands.ui.text import caption

_NEW_SIDE = "new"
_MOST_POINTS = 1_000_000


class FactionDialog(DeskDialog):
    def __init__(self, desk: Desk, faction: Faction | None, parent: QWidget) -> None:
        super().__init__(desk, "Edit faction" if faction else "Add a faction", parent)
        self._id = faction.id if faction else None
        self._picking: Picking | None = None
        shown = faction or newcomer(desk.campaign)
        self.name = QLineEdit(shown.name)
        self.livery = Livery(shown, self)
        self.side, self.race, self.position = Choice(), Choice(), Choice()
        self.new_side = QLineEdit(placeholderText="Name of the new side")
        self.crosses = {terrain: QCheckBox(caption(terrain)) for terrain in self._terrains(shown)}
        self.flies = QCheckBox("Flies over hazards")
        self.pick_button = button("Pick on the map", self._pick_position)
        self.building_points = Spin(-_MOST_POINTS, _MOST_POINTS, shown.building_points)
        self.ok_button = self.add_ok_and_cancel("OK" if faction else "Add faction")
        self.remove_button = button("Remove faction", self._remove)
        if faction:
            self.buttons.addButton(self.remove_button, QDialogButtonBox.ButtonRole.ResetRole)
        self._lay_out()
        self._show(shown)
        self._at_first = self._fields()
        self.side.chosen.connect(self._on_side)
        self.race.chosen.connect(self._on_race)
        desk.hand_changed.connect(self._come_back)
        self.name.setFocus()

    def accept(self) -> None:
        fields, campaign = self._fields(), self.desk.campaign
        actions: list[Action] = [AddSide(name=self.new_side.text())] if self.side.value == _NEW_SIDE else []
        if self._id is None:
            actions.append(AddFaction(**fields))
        else:
            # Only what was touched, so that nothing that happened meanwhile is written over.
            changed = {key: value for key, value in fields.items() if value != self._at_first[key]}
            changed |= {"crosses": fields["crosses"]} if "race" in changed else {}
            old = campaign.factions.get(self._id)
            actions.append(EditFaction(faction=old.name if old else self._at_first["name"], **changed))
        if self.attempt(*actions):
            super().accept()

    def _terrains(self, faction: Faction) -> list[str]:
        campaign = self.desk.campaign
        marching = campaign.rules.marching
        wild = {territory.terrain for territory in campaign.territories.values() if territory.kind == "wild"}
        presets = {terrain for terrains in marching.races.values() for terrain in terrains}
        return sorted(({*TERRAINS, *wild} - {*marching.open_terrain}) | presets | {*faction.crosses})

    def _lay_out(self) -> None:
        terrains, rules = QGridLayout(), self.desk.campaign.rules
        for index, tick in enumerate(self.crosses.values()):
            terrains.addWidget(tick, *divmod(index, 4))
        self._form = Form(
            ("Name", self.name),
            ("Colour", self.livery.colour_row),
            ("Emblem", self.livery.emblem_grid),
            ("Hatch", self.livery.hatch_row),
            ("Side", self.side),
            ("", self.new_side),
            ("Race", self.race),
            ("Crosses wild", terrains),
            ("", self.flies),
            ("Army stands at", row(self.position, self.pick_button)),
            ("Building points", self.building_points),
        )
        self._form.setSpacing(10)
        self.building_points.setMaximumWidth(100)
        self.fill(self._form, width=440)
        self._form.show_row(self.new_side, False)
        self._form.show_row(self.flies, rules.hazards.on)
        self._form.show_row(self.building_points, rules.seats.on)

    def _show(self, faction: Faction) -> None:
        campaign = self.desk.campaign
        sides = (Option(id, side.name) for id, side in campaign.sides.items())
        self.side.offer([Option(None, "On its own"), *sides, Option(_NEW_SIDE, "A new side…")])
        self.side.show_value(faction.side)
        races = sorted({*campaign.rules.marching.races, faction.race} - {""})
        self.race.offer([Option("", "No preset"), *(Option(race, race) for race in races)])
        self.race.show_value(faction.race)
        self._tick(faction.crosses)
        self.flies.setChecked(faction.flies)
        self._show_position(faction.position)

    def _show_position(self, id: int | None) -> None:
        places = sorted(self.desk.campaign.in_number_order(), key=lambda place: (not place.name, place.name.casefold()))
        options = (Option(place.id, f"{place.name} #{place.number}".strip()) for place in places)
        self.position.offer([Option(None, "No position"), *options])
        self.position.show_value(id)

    def _tick(self, terrains: tuple[str, ...]) -> None:
        for terrain, tick in self.crosses.items():
            tick.setChecked(terrain in terrains)

    def _fields(self) -> dict[str, Any]:
        campaign = self.desk.campaign
        side, position = campaign.sides.get(self.side.value), campaign.territories.get(self.position.value)
        return {
            **self.livery.chosen,
            "name": self.name.text(),
            "side": self.new_side.text() if self.side.value == _NEW_SIDE else side and side.name,
            "race": self.race.value,
            "crosses": tuple(terrain for terrain, tick in self.crosses.items() if tick.isChecked()),
            "flies": self.flies.isChecked(),
            "position": position and position.number,
            "building_points": self.building_points.value(),
        }

    def _on_side(self, side: object) -> None:
        self._form.show_row(self.new_side, side == _NEW_SIDE)
        if side == _NEW_SIDE:
            self.new_side.setFocus()

    def _on_race(self, race: str) -> None:
        self._tick(self.desk.campaign.rules.marching.races.get(race, ()))

    def _pick_position(self) -> None:
        """The dialog steps aside until a territory is clicked or the picking is given up."""
        who = self.name.text().strip() or "the new faction"
        self._picking = Picking(f"Click where the army of {who} stands. Escape goes back.", self._on_picked)
        self.hide()
        self.desk.pick(self._picking)

    def _on_picked(self, territory: Territory) -> None:
        self._show_position(territory.id)

    def _come_back(self) -> None:
        if self._picking is not None and self.desk.picking is not self._picking:
            self._picking = None
            if self.desk.is_read_only:
                self.reject()
            else:
                self.open()

    def _remove(self) -> None:
        faction = self.desk.campaign.factions.get(self._id or 0)
        if faction is None or self.attempt(RemoveFaction(faction=faction.name)):
            super().accept()
