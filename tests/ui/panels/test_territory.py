from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from marchlands.campaign.rule_set import Places, RuleSet, Seats
from marchlands.edits.factions import EditFaction
from marchlands.edits.shapes import DeleteTerritory
from marchlands.edits.territories import Assign, EditTerritory
from marchlands.rules.forts import Fortify
from marchlands.rules.seats import FoundSeat
from tests.ui.panels.hands import BLUE, RED, choose, click, settle, type_in


def test_an_empty_panel_says_what_to_do(bench):
    b = bench()
    assert b.territory.hint.isVisible() and not b.territory.name.isVisible()
    b.desk.select(2)
    assert (b.territory.hint.isVisible(), b.territory.name.text(), b.territory.number.text()) == (False, "Birch", "2")


def test_name_and_number_commit_on_enter_and_a_taken_number_snaps_back(bench):
    b = bench()
    b.desk.select(1)
    b.territory.focus_name()
    QTest.keyClicks(b.territory.name, "Alder")
    b.territory.number.setFocus()
    assert b.land(1).name == "Alder"
    type_in(b.territory.number, "2", enter=True)
    assert b.notices[-1].is_refusal and b.territory.number.text() == "1"
    type_in(b.territory.number, "40", enter=True)
    assert b.land(1).number == 40


def test_typing_goes_to_its_own_territory_when_the_selection_moves_on(bench):
    b = bench()
    b.desk.select(1)
    type_in(b.territory.ownership.notes, "A ford")
    b.desk.perform(Assign(territory=1, to="Red"))
    b.desk.select(2)
    assert (b.land(1).notes, b.land(2).notes, b.territory.ownership.notes.toPlainText()) == ("A ford", "", "")
    type_in(b.territory.ownership.notes, "A mill")
    b.territory.flush()
    assert b.land(2).notes == "A mill"


def test_notes_outlast_player_mode_and_an_undone_deletion(bench):
    b = bench()
    b.desk.select(1)
    type_in(b.territory.ownership.notes, "A ford")
    b.desk.set_mode("player")
    b.desk.set_mode("play")
    assert b.land(1).notes == "A ford"
    type_in(b.territory.ownership.notes, "A bridge")
    b.desk.perform(DeleteTerritory(territory=1))
    b.desk.undo()
    b.territory.flush()
    assert b.land(1).notes == "A bridge"


def test_holder_kind_and_terrain(bench):
    b = bench()
    b.desk.select(1)
    section = b.territory.ownership
    choose(section.holder, "Blue")
    choose(section.kind, "Landmark")
    choose(section.terrain, "forest")
    assert (b.land(1).holder, b.land(1).kind, b.land(1).terrain) == (BLUE, "landmark", "forest")
    type_in(section.terrain, "Salt Flats", enter=True)
    assert b.land(1).terrain == section.terrain.currentText() == "salt flats"


def test_a_refused_kind_snaps_back(bench):
    b = bench(Fortify(territory=1))
    b.desk.select(1)
    choose(b.territory.ownership.kind, "Tribal home")
    assert b.notices[-1].overridable and b.territory.ownership.kind.value == "ordinary"


def test_the_wheel_over_an_unfocused_box_edits_nothing(bench):
    b = bench()
    b.desk.select(1)
    keys, phase = Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    for box in (b.territory.ownership.holder, b.territory.ownership.terrain):
        at = QPointF(5, 5)
        wheel = QWheelEvent(at, at, QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, keys, phase, False)
        QApplication.sendEvent(box, wheel)
        assert not wheel.isAccepted()
    assert not b.desk.document.history


def test_prerequisites_are_toggled_on_the_map(bench):
    b = bench(EditTerritory(territory=5, kind="special"))
    b.desk.select(5)
    editor = b.territory.ownership.prerequisites
    choose(editor.rule, "Any 2 neighbours")
    assert b.land(5).requires == 2
    click(editor.pick_button)
    for id in (1, 2, 3, 1):
        b.desk.picking.picked(b.land(id))
    assert b.land(5).requires == b.desk.picking.marked() == (2, 3)
    b.desk.select(1)
    assert b.desk.picking is None


def test_exceptions_are_added_and_removed(bench):
    b = bench()
    b.desk.select(1)
    section = b.territory.ownership.exceptions
    click(section.header)
    choose(section.faction, "Red")
    choose(section.rule, "cannot attack")
    type_in(section.note, "a truce", enter=True)
    assert b.land(1).exception("cannot-attack", RED).note == "a truce"
    click(section.remove_buttons[0])
    assert b.land(1).exceptions == ()


def test_a_neighbour_is_a_link_even_with_markup_for_a_name(bench):
    b = bench(EditTerritory(territory=2, name="<!-- Birch"))
    b.desk.select(1)
    links = b.territory.ownership.neighbours
    settle()
    click(links, QPoint(8, links.height() // 2))
    assert b.desk.selected == 2


def test_a_fort_is_built_opened_and_razed(bench):
    b = bench(Assign(territory=1, to="Red"))
    b.desk.select(1)
    section = b.territory.fortifications
    choose(section.works, "Fort")
    click(section.leave.header)
    click(section.leave.ticks[BLUE])
    assert b.land(1).leave == (BLUE,) and not section.leave.ticks[RED].isVisible()
    click(section.raze_button)
    assert b.land(1).fortification is None and not section.leave.isVisible()


def test_rules_that_are_off_have_no_section(bench):
    b = bench(rules=RuleSet(seats=Seats(on=False), places=Places(forts=False)))
    b.desk.select(1)
    panel = b.territory
    assert not any(part.isVisible() for part in (panel.seat, panel.fortifications, panel.ownership.hazard))


def test_long_names_do_not_widen_the_panel(bench):
    name = "Великоекняжество" * 8
    b = bench(
        Assign(territory=1, to="Red"),
        FoundSeat(faction="Red", territory=1),
        EditTerritory(territory=2, name=name),
        EditFaction(faction="Blue", name=name),
    )
    b.desk.select(1)
    click(b.territory.fortifications.leave.header)
    click(b.territory.ownership.exceptions.header)
    settle()
    scroller = b.territory.scroller
    assert scroller.widget().width() <= scroller.viewport().width()


def test_the_panel_follows_changes_made_elsewhere(bench):
    b = bench(Assign(territory=1, to="Red"), FoundSeat(faction="Red", territory=1))
    b.desk.select(1)
    b.desk.perform(Assign(territory=(2, 3, 4), to="Red"))
    assert b.territory.seat.editor.income.text() == "+2 a month"
    b.desk.select(2)
    b.desk.perform(Assign(territory=2, to="Blue"))
    assert b.territory.ownership.holder.currentText() == "Blue"
    b.desk.perform(EditTerritory(territory=3, name="Cypress " * 12))
    settle()
    links = b.territory.ownership.neighbours
    assert "Cypress" in links.text() and links.parentWidget().height() >= links.heightForWidth(links.width())
