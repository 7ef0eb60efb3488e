import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from marchlands.document.document import Document
from marchlands.edits.factions import EditFaction
from marchlands.edits.territories import Assign, EditTerritory
from marchlands.rules.forts import Fortify
from marchlands.rules.seats import FoundSeat
from marchlands.ui.find import FindDialog
from tests.benchmarks.big_map import big_campaign
from tests.render.pixels import pixels
from tests.ui.mouse import LEFT, click_map, drag_map, holder, hover, painted, press, spot, territory
from tests.ui.panels.hands import click, settle, type_in
from tests.worlds import after, grid


@pytest.fixture
def window(open_window):
    campaign = grid("A B C", "D Peak Žďár", ". . I", started=True)
    return open_window(after(campaign, Assign("A", "Red"), EditTerritory("Peak", kind="wild", terrain="mountains")))


def wheel(window, at, angle=120, phase=Qt.ScrollPhase.NoScrollPhase, by=(0, 0)):
    buttons, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    event = QWheelEvent(QPointF(at), QPointF(at), QPoint(*by), QPoint(0, angle), buttons, keys, phase, False)
    QApplication.sendEvent(window.map, event)


def test_a_drag_with_a_brush_is_one_entry_and_skips_nothing_but_wild_land(window):
    press(window, "2")
    drag_map(window, "A", "C", "Žďár", "D")
    assert [holder(window, name) for name in ("A", "B", "C", "Žďár", "Peak", "D")] == [*4 * ["Blue"], None, "Blue"]
    assert len(window.desk.document.history) == 1


def test_escape_in_the_middle_of_a_stroke_leaves_no_trace(window):
    before = window.desk.campaign
    press(window, "2")
    drag_map(window, "A", "C", let_go=False)
    assert window.map.campaign != before
    press(window, "Esc")
    QTest.mouseRelease(window.map, LEFT, pos=spot(window, "C"))
    assert window.map.campaign == window.desk.campaign == before


def test_painting_wild_land_says_why_not_and_points_at_it(window):
    press(window, "1")
    click_map(window, "Peak")
    assert "Peak is wild land" in window.refusal.text.text()
    assert window.map.pointed_at == (territory(window, "Peak").id,)
    assert not window.refusal.override.isVisible()


def test_an_objection_is_overridden_with_a_reason(window):
    window.desk.perform(EditTerritory("A", kind="special"))
    window.desk.perform(FoundSeat("Red", "A"))
    click(window.refusal.override)
    type_in(window.refusal.reason, "house rule", enter=True)
    assert window.chronicle.lines.index(0).data() == "Ruling (house rule): Red founds its seat at A."
    assert not window.refusal.isVisible()


def test_a_right_click_reassigns(window):
    click_map(window, "B", button=Qt.MouseButton.RightButton)
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    click(menu, menu.actionGeometry(next(item for item in menu.actions() if item.text() == "Give to Blue")).center())
    assert holder(window, "B") == "Blue"


def test_player_mode_explores_and_changes_nothing(window):
    window.desk.perform(Assign("I", "Blue"))
    before = window.desk.campaign
    click(window.top_bar.modes["player"])
    press(window, "1")
    click_map(window, "B")
    assert window.status.text == "B: Red may attack, by A → B."
    for keys in ("Ctrl+Z", "Del", "D", "F2"):
        press(window, keys)
    assert not window.desk.perform(Assign("B", "Red"))
    assert window.desk.campaign == before


def test_the_wheel_zooms_at_the_pointer_and_one_key_fits_again(window):
    fitted, at = window.map.view, spot(window, (50.0, 50.0))
    wheel(window, at, 360)
    assert window.map.view.scale > 1.9 * fitted.scale
    assert (spot(window, (50.0, 50.0)) - at).manhattanLength() <= 3
    press(window, "F")
    assert window.map.view == fitted


def test_two_fingers_and_a_plain_drag_pan_without_selecting(window):
    before = window.map.view
    wheel(window, QPoint(200, 200), phase=Qt.ScrollPhase.ScrollUpdate, by=(30, 0))
    assert (window.map.view.scale, window.map.view.x) == (before.scale, before.x - 30)
    under = spot(window, "D")
    drag_map(window, "A", "D")
    assert (spot(window, "A") - under).manhattanLength() <= 3
    assert window.desk.selected is None


def test_find_needs_no_accents(window):
    press(window, "Ctrl+F")
    type_in(window.findChild(FindDialog).wanted, "zdar", enter=True)
    assert window.desk.territory.name == "Žďár"


def test_undo_names_what_it_will_undo(window):
    window.desk.perform(Assign("B", "Red"))
    assert window.commands["undo"].text() == "Undo: Red takes B"


def test_a_change_made_by_another_program_appears(window, qtbot):
    Document(window.desk.document.path).perform(Assign("C", "Blue"))
    qtbot.waitUntil(lambda: holder(window, "C") == "Blue", timeout=20_000)
    assert window.map.campaign == window.desk.campaign


def test_the_tint_slider_is_one_entry(window):
    slider = window.top_bar.tint
    middle = slider.rect().center()
    QTest.mousePress(slider, LEFT, pos=middle)
    for step in (10, 20, 30):
        QTest.mouseMove(slider, middle + QPoint(step, 0))
    assert window.map.campaign.look.tint > window.desk.campaign.look.tint == 50
    QTest.mouseRelease(slider, LEFT, pos=middle + QPoint(30, 0))
    assert window.desk.campaign.look.tint > 70
    assert len(window.desk.document.history) == 1


def test_repainting_only_what_changed_gives_the_same_screen_as_repainting_all(open_window):
    window = open_window(big_campaign(60))
    held = [land.number for land in window.desk.campaign.territories.values() if land.holder]
    for action in (
        Assign(tuple(held[::5]), "House 3"),
        Assign(held[1], None),
        Fortify(held[2]),
        EditFaction(faction="House 1", position=held[3]),
        EditTerritory(held[4], name="Elsewhere", kind="wild"),
    ):
        assert window.desk.perform(action)
        painted(window)
    patched = pixels(window.map.grab().toImage())
    window.map.zoom(2)
    painted(window)
    window.map.fit()
    painted(window)
    differing = np.abs(patched - pixels(window.map.grab().toImage())).max(axis=2) > 60
    assert differing.sum() < 60  # Qt rounds a few pixels of a line otherwise where a patch cuts it


def test_hovering_a_locked_place_names_the_neighbours_still_needed(window):
    window.desk.perform(EditTerritory("B", kind="special", requires=2))
    window.desk.view_as(territory(window, "A").holder)
    hover(window, "B")
    assert window.status.text == "B: Red must hold 2 of its neighbours, and holds 1 (A). Still needed: C."


def test_after_enter_in_a_field_keys_are_shortcuts_again(window):
    click_map(window, "B")
    type_in(window.territory.name, "Birch", enter=True)
    press(window, "2")
    assert window.desk.brush is not None
    assert window.territory.name.text() == "Birch"


def test_one_escape_puts_the_brush_down_after_a_refusal_too(window):
    press(window, "1")
    click_map(window, "Peak")
    press(window, "Esc")
    assert window.desk.brush is None
    assert not window.refusal.isVisible()


def test_a_long_list_of_prerequisites_is_shown_whole(window):
    for name in "CDI":
        window.desk.perform(EditTerritory(name, name=f"The Long Valley of {name}"))
    window.desk.perform(EditTerritory("B", kind="special", requires=(3, 4, 7)))
    click_map(window, "B")
    settle()
    named = window.territory.ownership.prerequisites.named
    assert named.visibleRegion().boundingRect().height() >= named.heightForWidth(named.width())
