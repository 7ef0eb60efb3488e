"""A seat's pieces as a list, and the work that can be done on the chosen one."""

from collections.abc import Callable
from math import dist

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from marchlands.campaign.messages import Fault
from marchlands.campaign.rule_set import Seats
from marchlands.campaign.seat import Piece, grade_name
from marchlands.campaign.state import Campaign
from marchlands.rules.building import BuildPlanned, Demolish, Repair, Upgrade, Work
from marchlands.rules.pieces import cost, described
from marchlands.ui.desk import worded
from marchlands.ui.panels.controls import boxed, button, column
from marchlands.ui.panels.listing import Line, Listing
from marchlands.ui.text import tooltip

_MOST_LINES = 6


def priced(text: str, points: int) -> str:
    return f"{text} · {points} pt{'s' * (points != 1)}" if points else f"{text} · free"


def show_price(widget: QPushButton, text: str, work: Work, campaign: Campaign) -> None:
    """Work that the rules object to stays on offer, since its refusal can be overridden."""
    try:
        widget.setText(priced(text, work.quote(campaign).points))
        widget.setToolTip(tooltip(worded(work.objections(campaign))))
    except Fault as fault:
        widget.setText(text)
        widget.setToolTip(tooltip(worded(fault.messages)))


class PieceList(QWidget):
    chosen = Signal(object)  # a piece's number, or None
    ordered = Signal(object)  # a Work

    def __init__(self, place: Callable[[], None], is_roomy: bool) -> None:
        super().__init__()
        self._is_roomy = is_roomy
        self._offers: dict[str, Work] = {}
        self.lines = Listing()
        self.lines.chosen.connect(self.chosen.emit)
        self.place_button = button("Place on the plan", place)
        self.build_button = button("", lambda: self.order("build"))
        self.upgrade_button = button("", lambda: self.order("upgrade"))
        self.repair_button = button("", lambda: self.order("repair"))
        self.remove_button = button("", lambda: self.order("remove"))
        self.remove_one_button = button("Remove one", lambda: self.order("remove one"))
        self._buttons = {
            "place": self.place_button,
            "build": self.build_button,
            "upgrade": self.upgrade_button,
            "repair": self.repair_button,
            "remove one": self.remove_one_button,
            "remove": self.remove_button,
        }
        self._grid, self._on_show = QGridLayout(), list(self._buttons)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        for each in self._buttons.values():
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(each)
        self._deeds = boxed(self._grid)
        self.setLayout(column(self.lines, self._deeds))  # below, so that no button appears under the pointer

    def order(self, deed: str) -> None:
        if deed in self._offers:
            self.ordered.emit(self._offers[deed])

    def show_pieces(self, campaign: Campaign, pieces: tuple[Piece, ...], chosen: Piece | None, builder: str) -> None:
        """With no builder, they can only be read."""
        self.lines.show_lines([_line(campaign.rules.seats, piece) for piece in pieces])
        self.lines.mark(chosen.number if chosen else None)
        if not self._is_roomy:
            self.lines.setFixedHeight(min(len(pieces), _MOST_LINES) * max(self.lines.sizeHintForRow(0), 0) + 4)
        self._offers = _offers(campaign.rules.seats, chosen, builder) if chosen and builder else {}
        self._deeds.setVisible(bool(self._offers))
        if chosen and self._offers:
            self._show_offers(campaign, chosen)

    def _show_offers(self, campaign: Campaign, piece: Piece) -> None:
        texts = {"build": "Build", "upgrade": f"Raise to {grade_name(piece.grade + 1)}", "repair": "Repair"}
        for deed in texts.keys() & self._offers.keys():
            show_price(self._buttons[deed], texts[deed], self._offers[deed], campaign)
        self.remove_button.setText("Drop the plan" if piece.planned else "Remove · no refund")
        on_show = [deed for deed in self._buttons if deed in self._offers or (deed == "place" and not piece.is_placed)]
        if on_show != self._on_show:
            self._on_show = on_show
            for deed, each in self._buttons.items():
                self._grid.removeWidget(each)
                each.setVisible(deed in on_show)
            for index, deed in enumerate(on_show):
                self._grid.addWidget(self._buttons[deed], *divmod(index, 2))


def _offers(rules: Seats, piece: Piece, faction: str) -> dict[str, Work]:
    offers: dict[str, Work] = {"remove": Demolish(faction=faction, number=piece.number)}
    if piece.planned:
        offers["build"] = BuildPlanned(faction=faction, number=piece.number)
    if piece.grade < len(rules.grades):
        offers["upgrade"] = Upgrade(faction=faction, number=piece.number, grade=piece.grade + 1)
    if piece.damaged:
        offers["repair"] = Repair(faction=faction, number=piece.number)
    if not piece.is_placed and piece.segments > 1:
        offers["remove one"] = Demolish(faction=faction, number=piece.number, count=1)
    return offers


def _line(rules: Seats, piece: Piece) -> Line:
    words = [f"{piece.kind.capitalize()} {grade_name(piece.grade)}"]
    if piece.ends:
        words.append(f"{round(dist(*piece.ends), 1):g}″")
    elif piece.size:
        words.append(f"{piece.size[0]:g}×{piece.size[1]:g}″" + f", {piece.storeys} storeys" * (piece.storeys > 1))
    elif not piece.is_placed:
        words.append(f"{piece.segments} to place")
    state = ["planned"] * piece.planned + ["damaged"] * piece.damaged
    price = cost(rules, min(piece.grade, len(rules.grades)), piece.segments)
    tip = ", ".join([described(piece), *state])
    return Line(piece.number, ", ".join(words + state), f"{price} pt{'s' * (price != 1)}", tip=_sentence(tip))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
