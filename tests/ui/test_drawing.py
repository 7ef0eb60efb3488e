import pytest
import shapely
from PySide6.QtCore import Qt

from tests.ui.mouse import click_map, drag_map, press, territory
from tests.worlds import grid


@pytest.fixture
def window(open_window):
    window = open_window(grid("A B .", ". . .", ". . C"))
    press(window, "Ctrl+2")
    return window


def area(window, name):
    return window.desk.campaign.atlas.areas[territory(window, name).id]


def test_corners_snap_to_a_neighbours(window):
    press(window, "D")
    click_map(window, (102, 102), (198, 102), (150, 170))
    press(window, "Return")
    assert {(100, 100), (200, 100)} < set(area(window, 4).exterior.coords)
    assert window.desk.campaign.graph.has_edge(territory(window, 4).id, territory(window, "B").id)


def test_shift_stops_the_snapping(window):
    press(window, "D")
    click_map(window, (103, 103), (197, 103), (150, 170), keys=Qt.KeyboardModifier.ShiftModifier)
    press(window, "Return")
    assert area(window, 4).bounds[1] == pytest.approx(103, abs=1)


def test_a_crossing_outline_is_refused_and_kept_to_be_mended(window):
    press(window, "D")
    click_map(window, (20, 130), (120, 130), (120, 230), (150, 180))
    press(window, "Return")
    assert "crosses itself" in window.refusal.text.text()
    assert len(window.desk.campaign.territories) == 3
    press(window, "Ctrl+Z")
    click_map(window, (20, 230), (20, 130))
    assert area(window, 4).area == pytest.approx(100 * 100, rel=0.03)


def test_a_freehand_loop_closes_itself(window):
    press(window, "D")
    drag_map(window, *shapely.Point(80, 200).buffer(50).exterior.coords)
    assert area(window, 4).area == pytest.approx(3.14 * 50 * 50, rel=0.05)


def test_a_click_picks_the_enclave_the_island_or_nothing_in_a_hole(window):
    press(window, "D")
    click_map(window, (30, 30), (70, 30), (50, 70), (30, 30))
    window.map.setFocus()
    press(window, "C")
    click_map(window, (130, 30), (170, 30), (150, 70), (130, 30))
    window.desk.select(None)
    press(window, "A")
    click_map(window, "C", (30, 230), (70, 230), (50, 270), (30, 230))
    press(window, "V")
    for point, seen in (((50, 40), "4"), ((15, 80), "A"), ((150, 40), None), ((50, 240), "C")):
        click_map(window, point)
        assert (window.desk.territory and window.desk.territory.label) == seen


def test_two_clicks_link_strangers_and_part_neighbours(window):
    press(window, "L")
    click_map(window, "A", "C", "A", "B")
    assert [window.desk.campaign.labels(pair) for pair in window.desk.campaign.graph.edges] == [("A", "C")]
    click_map(window, "A", "C", "A", "B")
    assert not window.desk.campaign.border_rulings


def test_delete_works_only_while_editing_the_map(window):
    click_map(window, "B")
    press(window, "Ctrl+1")
    press(window, "Del")
    assert len(window.desk.campaign.territories) == 3
    press(window, "Ctrl+2")
    press(window, "Del")
    assert len(window.desk.campaign.territories) == 2
    assert window.desk.selected is None
