"""The viewed faction's legal targets and locked places, as a list."""

from PySide6.QtWidgets import QWidget

from marchlands.rules.initiative import why_wait
from marchlands.rules.places import unmet_prerequisite
from marchlands.rules.targets import Outlook
from marchlands.ui.desk import Desk, worded
from marchlands.ui.panels.controls import Paragraph, ShortLabel, arms, column
from marchlands.ui.panels.listing import Line, Listing


class TargetsBox(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.heading = ShortLabel("heading")
        self.note = Paragraph()
        self.places = Listing()
        self.places.setMinimumHeight(100)
        self.places.chosen.connect(desk.seek)
        layout = column(self.heading, self.note, spacing=4)
        layout.addWidget(self.places, 1000)
        layout.addStretch(1)
        self.setLayout(layout)
        desk.selection_changed.connect(self._mark)

    def refresh(self) -> None:
        outlook = self._desk.outlook
        lines = _lines(outlook) if outlook else []
        self.heading.setVisible(outlook is not None)
        if outlook:
            count = len(outlook.targets)
            self.heading.setText(f"{count or 'NO'} TARGET{'S' * (count != 1)} · {outlook.faction.name.upper()}")
        self.note.say(_note(outlook) if outlook else self._next_step())
        self.places.show_lines(lines)
        self.places.setVisible(bool(lines))
        self._mark()

    def _next_step(self) -> str:
        if not self._desk.campaign.factions:
            return "No factions yet." if self._desk.is_read_only else "Add a faction for each player."
        if self._desk.is_read_only:
            return "Click your faction to see what it can attack."
        if self._desk.mode == "edit":
            return "Targets are shown in Play."
        return "Click a shield to paint its land, or a name to see its targets."

    def _mark(self) -> None:
        self.places.mark(self._desk.selected)


def _note(outlook: Outlook) -> str:
    if outlook.targets:
        return worded(why_wait(outlook.campaign, outlook.faction.id))
    return "Point at a territory on the map to see why it cannot be attacked."


def _lines(outlook: Outlook) -> list[Line]:
    campaign, lines = outlook.campaign, []
    shields = {id: arms(campaign.factions.get(id or 0)) for id in (None, *campaign.factions)}
    for id in outlook.targets:
        target = campaign.territories[id]
        holder = None if target.holder is None else campaign.factions[target.holder]
        tip = f"{target.label}, held by {holder.name}" if holder else f"{target.label}, unclaimed"
        lines.append(Line(id, target.label, str(target.number), shields[target.holder], tip))
    if outlook.locked:
        lines.append(Line(None, "Locked"))
    for id in outlook.locked:
        place = campaign.territories[id]
        why = worded(unmet_prerequisite(campaign, outlook.faction.id, place))
        lines.append(Line(id, place.label, str(place.number), "padlock", f"{place.label}: {why}"))
    return lines
