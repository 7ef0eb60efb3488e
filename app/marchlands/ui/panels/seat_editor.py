"""Building the selected territory's seat, on its plan or from a list."""

from functools import partial
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QDialog, QSizePolicy, QToolButton, QWidget

from marchlands.campaign.messages import Fault
from marchlands.campaign.seat import Piece, PieceKind, Seat, grade_name
from marchlands.rules.building import Build, PlacePiece, Work
from marchlands.rules.calendar import income
from marchlands.rules.pieces import described
from marchlands.ui.desk import Desk, worded
from marchlands.ui.panels.controls import Choice, Option, Paragraph, Spin, boxed, button, column, points, row, toggle
from marchlands.ui.panels.piece_list import PieceList, show_price
from marchlands.ui.panels.plan import Plan, Site
from marchlands.ui.text import label

_SMALL_PLAN = 262
_HINTS: dict[PieceKind | None, str] = {
    None: "Click a piece to work on it. Drag to move it.",
    "wall": "Drag from one end of the wall to the other.",
    "gate": "Click the wall where the gate goes.",
    "tower": "Drag out the tower’s footprint.",
    "house": "Drag out the house’s footprint.",
}


class SeatEditor(QWidget):
    def __init__(self, desk: Desk, is_roomy: bool = False, corner: QWidget | None = None) -> None:
        super().__init__()
        self._desk = desk
        self._seat: int | None = None
        self._tool: PieceKind | None = None
        self._selected: int | None = None
        self._is_placing = False  # the tool is placing the selected piece, and not a new one
        self._shown: object = None
        self.balance, self.income = label(), label(role="hint")
        self.tools = {kind: self._tool_button(kind) for kind in (None, *get_args(PieceKind))}
        self.grade, self.plan_only = Choice(), QCheckBox("Plan only")
        self.storeys, self.count = Spin(1, 20, 1), Spin(1, 1000, 1)
        self.kind = Choice([Option(kind, kind.capitalize()) for kind in get_args(PieceKind)])
        self.add_button = button("", lambda: self._order(self._from_the_list()))
        self.plan, self.quote = Plan(), Paragraph()
        self.pieces = PieceList(self._start_placing, is_roomy)
        self._is_roomy = is_roomy
        self._lay_out(corner)
        self._connect()

    @property
    def seat(self) -> Seat | None:
        return None if self._desk.selected is None else self._desk.campaign.seats.get(self._desk.selected)

    @property
    def _builder(self) -> str:
        """The faction that can build here now, if any."""
        seat = self.seat
        if seat is None or seat.faction is None or self._desk.is_read_only:
            return ""
        return self._desk.campaign.factions[seat.faction].name

    @property
    def _piece(self) -> Piece | None:
        return (
            next((piece for piece in self.seat.pieces if piece.number == self._selected), None) if self.seat else None
        )

    def refresh(self) -> None:
        seat, campaign = self.seat, self._desk.campaign
        if seat is None or seat.id != self._seat:
            self._seat, self._selected, self._tool, self._is_placing = seat.id if seat else None, None, None, False
        if seat is None:
            return
        if not self._builder or (self._is_placing and (self._piece is None or self._piece.is_placed)):
            self._tool, self._is_placing = None, False
        faction = None if seat.faction is None else campaign.factions[seat.faction]
        self.balance.setText(f"{points(faction.building_points)}" if faction else "Abandoned")
        self.income.setText(f"+{income(campaign, faction.id)} a month" if faction else "")
        shown = (seat, faction, campaign.rules, self._builder, self._tool, self._selected, self._is_placing)
        if shown != self._shown:
            self._shown = shown
            self._show_seat(seat)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self.pieces.order("remove")
        else:
            super().keyPressEvent(event)

    def _tool_button(self, kind: PieceKind | None) -> QToolButton:
        widget = toggle(partial(self._take, kind))
        widget.setText((kind or "select").capitalize())
        widget.setToolTip(_HINTS[kind])
        widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        widget.setFixedHeight(26)
        return widget

    def _lay_out(self, corner: QWidget | None) -> None:
        self.balance.setStyleSheet("font-weight: 600")
        self.plan_only.setToolTip("Sketch pieces for free, and build them when the points are there")
        self.add_button.setMinimumWidth(100)
        self.count.setPrefix("× ")
        self.count.setAccessibleName("Segments")
        self.storeys.setAccessibleName("Storeys")
        self.quote.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.quote.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._purse = boxed(row(self.balance, self.income, None, *([corner] if corner else [])))
        self._kit = boxed(column(row(*self.tools.values(), spacing=2), row(self.grade, self.storeys, self.plan_only)))
        heading = label("Or buy segments, to place later", "hint")
        self._shop = boxed(column(heading, row(self.kind, self.count, self.add_button), spacing=3))
        if self._is_roomy:
            side = boxed(column(self._purse, self._kit, self.quote, self.pieces, self._shop, spacing=8))
            side.setFixedWidth(300)
            self.setLayout(row(self.plan, side, spacing=14))
        else:
            self.plan.setFixedHeight(_SMALL_PLAN)
            self.setLayout(column(self._purse, self._kit, self.plan, self.quote, self.pieces, self._shop, None))

    def _connect(self) -> None:
        self.plan.sketched.connect(self._sketch)
        self.plan.settled.connect(lambda site: self._order(self._work_at(site)))
        self.plan.chosen.connect(self._choose)
        self.plan.cancelled.connect(partial(self._take, None))
        self.pieces.chosen.connect(self._choose)
        self.pieces.ordered.connect(self._order)
        for signal in (self.grade.chosen, self.kind.chosen, self.count.valueChanged, self.plan_only.toggled):
            signal.connect(self._price_the_list)
        self.storeys.valueChanged.connect(self._name_storeys)
        self._name_storeys()

    def _show_seat(self, seat: Seat) -> None:
        campaign, piece = self._desk.campaign, self._piece
        grades = enumerate(campaign.rules.seats.grades, 1)
        self.grade.offer([Option(n, f"Grade {grade_name(n)}") for n, _ in grades])
        for kind, widget in self.tools.items():
            widget.setChecked(kind == self._tool)
        self.storeys.setEnabled(self._tool in ("tower", "house"))
        self.plan.is_locked = not self._builder
        self.plan.show_seat(campaign.rules.seats, seat.pieces, self._selected, self._tool)
        self.pieces.show_pieces(campaign, seat.pieces, piece, self._builder)
        self.pieces.setVisible(bool(seat.pieces) or self._is_roomy)
        self._kit.setVisible(bool(self._builder))
        self._shop.setVisible(bool(self._builder))
        self._price_the_list()
        self._sketch(None)

    def _name_storeys(self) -> None:
        self.storeys.setSuffix(" storey" if self.storeys.value() == 1 else " storeys")

    def _take(self, kind: PieceKind | None) -> None:
        self._tool, self._is_placing, self._shown = kind, False, None
        if kind:
            self._selected = None
            self.kind.show_value(kind)
            self.plan.setFocus()
        self.refresh()

    def _choose(self, number: int | None) -> None:
        self._selected, self._tool, self._is_placing = number, None, False
        self.refresh()

    def _start_placing(self) -> None:
        if self._piece:
            self._tool, self._is_placing = self._piece.kind, True
            self.plan.setFocus()
            self.refresh()

    def _from_the_list(self) -> Build:
        kind, count, planned = self.kind.value, self.count.value(), self.plan_only.isChecked()
        return Build(faction=self._builder, piece=kind, grade=self.grade.value, count=count, planned=planned)

    def _price_the_list(self) -> None:
        if self._builder:
            text = "Plan" if self.plan_only.isChecked() else "Buy"
            show_price(self.add_button, text, self._from_the_list(), self._desk.campaign)

    def _work_at(self, site: Site) -> Work:
        storeys = self.storeys.value() if self._tool in ("tower", "house") else None
        if self._tool is None or self._is_placing:
            return PlacePiece(faction=self._builder, number=self._selected or 0, storeys=storeys, **site._asdict())
        grade, planned = self.grade.value, self.plan_only.isChecked()
        return Build(
            faction=self._builder, piece=self._tool, grade=grade, planned=planned, storeys=storeys, **site._asdict()
        )

    def _sketch(self, site: Site | None) -> None:
        if site is None:
            self.plan.show_ghost(None)
            self.quote.say(self._hint(), "hint")
            return
        work, campaign = self._work_at(site), self._desk.campaign
        try:
            quote, objections = work.quote(campaign), worded(work.objections(campaign))
        except Fault as fault:
            self.plan.show_ghost(None)
            self.quote.say(worded(fault.messages), "problem")
            return
        self.plan.show_ghost(quote.piece, not objections)
        price = points(quote.points) if quote.points else "Free"
        self.quote.say(objections or f"{price}: {described(quote.piece)}.", "problem" if objections else "quote")

    def _hint(self) -> str:
        if not self._builder:
            return ""
        if self._is_placing and self._piece:
            return f"Placing {described(self._piece)}. {_HINTS[self._tool]}"
        if self._tool is None and not any(piece.is_placed for piece in self.plan.pieces):
            ground = self._desk.campaign.rules.seats.ground
            return f"The ground is {ground} inches square. Choose Wall above, and drag on it."
        return _HINTS[self._tool]

    def _order(self, work: Work) -> None:
        fault = self._desk.attempt(work)
        self.refresh()
        self._sketch(None)
        if fault:
            self.quote.say(worded(fault.messages), "problem")


class SeatDialog(QDialog):
    """The same editor, with room to work."""

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.editor = SeatEditor(desk, is_roomy=True)
        self.done_button = button("Done", self.accept, "primary")
        layout = column(self.editor, row(None, self.done_button), spacing=10)
        layout.setContentsMargins(14, 14, 14, 12)
        self.setLayout(layout)
        self.resize(900, 630)
        self.setWindowTitle(f"The seat at {desk.territory.label}" if desk.territory else "Seat")
        # The window's own shortcuts cannot be reached from here.
        QShortcut(QKeySequence.StandardKey.Undo, self, desk.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, desk.redo)
        for signal in (desk.changed, desk.selection_changed, desk.hand_changed):
            signal.connect(self._refresh)
        self.finished.connect(self.deleteLater)
        self.editor.refresh()

    def _refresh(self) -> None:
        self.editor.refresh()
        if self.editor.seat is None:
            self.reject()
