import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from marchlands.edits.factions import EditFaction
from marchlands.edits.territories import Assign, EditTerritory
from marchlands.rules.building import Build
from marchlands.rules.seats import FoundSeat
from tests.ui.panels.hands import BLUE, LEFT, RED, choose, click, click_line, drag, settle, type_in

WALL = Build(faction="Red", piece="wall", grade=2, start=(12, 12), end=(36, 12))


@pytest.fixture
def seat(bench):
    """Red's seat at Ash, with 30 points."""
    rich = EditFaction(faction="Red", building_points=30)
    b = bench(Assign(territory=1, to="Red"), FoundSeat(faction="Red", territory=1), rich, started=True)
    b.desk.select(1)
    b.editor = b.territory.seat.editor
    return b


def pieces(b):
    return b.desk.campaign.seats[1].pieces


def test_a_seat_is_founded_where_the_rules_allow_and_given_up(bench):
    b = bench(Assign(territory=(1, 2), to="Red"), EditTerritory(territory=2, kind="special"))
    section = b.territory.seat
    b.desk.select(2)
    assert "special place" in section.note.text()
    b.desk.select(1)
    click(section.found_button)
    assert (section.editor.balance.text(), section.editor.income.text()) == ("4 points", "+1 a month")
    click(section.give_up_button)
    assert not b.desk.campaign.seats and not section.editor.isVisible()


def test_a_13_inch_wall_of_grade_three_is_quoted_and_built_for_6(seat):
    editor = seat.editor
    click(editor.tools["wall"])
    choose(editor.grade, "Grade III")
    drag(editor.plan, (10.2, 9.8), (23.1, 10.2), let_go=False)
    assert editor.quote.text().startswith("6 points") and not pieces(seat)
    QTest.mouseRelease(editor.plan, LEFT, pos=editor.plan.point_at(23, 10).toPoint())
    assert (pieces(seat)[0].ends, seat.faction(RED).building_points) == (((10, 10), (23, 10)), 24)


def test_a_gate_jumps_onto_a_near_wall_and_is_refused_elsewhere(seat):
    seat.desk.perform(WALL)
    click(seat.editor.tools["gate"])
    drag(seat.editor.plan, (24, 30), (24, 30))
    assert seat.editor.quote.text() == "A gate must sit in a wall."
    drag(seat.editor.plan, (20, 14), (20, 14))
    assert [piece.at for piece in pieces(seat)] == [None, (20, 12)]


def test_a_tower_is_dragged_out_moved_and_removed(seat):
    editor = seat.editor
    click(editor.tools["tower"])
    choose(editor.grade, "Grade IV")
    type_in(editor.storeys, "2")
    drag(editor.plan, (10, 10), (15, 15))
    QTest.keyClick(editor.plan, Qt.Key.Key_Escape)
    drag(editor.plan, (12, 12), (22, 17))
    (tower,) = pieces(seat)
    assert (tower.at, tower.size, tower.storeys, seat.faction(RED).building_points) == ((22.5, 17.5), (5, 5), 2, 22)
    QTest.keyClick(editor.plan, Qt.Key.Key_Delete)
    assert not pieces(seat)


def test_too_dear_a_piece_can_only_be_planned(seat):
    editor = seat.editor
    click(editor.tools["house"])
    drag(editor.plan, (0, 0), (40, 40))
    assert "costs 64 building points" in editor.quote.text() and not pieces(seat)
    click(editor.plan_only)
    drag(editor.plan, (0, 0), (6, 5))
    click_line(editor.pieces.lines, 1)
    assert (editor.pieces.build_button.text(), seat.faction(RED).building_points) == ("Build · 2 pts", 30)
    click(editor.pieces.build_button)
    assert seat.faction(RED).building_points == 28


def test_segments_are_bought_raised_and_placed_later(seat):
    editor = seat.editor
    type_in(editor.count, "3")
    assert editor.add_button.text() == "Buy · 3 pts"
    click(editor.add_button)
    click_line(editor.pieces.lines, 1)
    click(editor.pieces.upgrade_button)
    click(editor.pieces.place_button)
    drag(editor.plan, (0, 5), (24, 5))
    assert [(piece.grade, piece.segments, piece.is_placed) for piece in pieces(seat)] == [(2, 2, True), (2, 1, False)]
    assert seat.faction(RED).building_points == 24


def test_captured_buildings_are_adopted_and_repaired(seat):
    seat.desk.perform(WALL)
    seat.desk.perform(Assign(territory=1, to="Blue"))
    click(seat.territory.seat.found_button)
    drag(seat.editor.plan, (20, 12), (20, 12))
    click(seat.editor.pieces.repair_button)
    assert (pieces(seat)[0].damaged, seat.faction(BLUE).building_points) == (False, 2)


def test_the_larger_plan_edits_the_same_seat(seat):
    click(seat.territory.seat.enlarge_button)
    large = seat.territory.seat.dialog.editor
    click(large.tools["wall"])
    drag(large.plan, (4, 4), (4, 16))
    assert [piece.ends for piece in seat.editor.plan.pieces] == [((4, 4), (4, 16))]


def test_a_player_can_move_and_remove_nothing(seat):
    seat.desk.perform(WALL)
    before = seat.desk.campaign
    seat.desk.set_mode("player")
    drag(seat.editor.plan, (20, 12), (20, 30))
    QTest.keyClick(seat.editor.plan, Qt.Key.Key_Delete)
    assert seat.desk.campaign is before and not any(notice.is_refusal for notice in seat.notices)
    assert not any(part.isVisible() for part in (seat.editor.add_button, seat.editor.pieces.remove_button))


def test_choosing_a_piece_does_not_move_the_list_under_the_pointer(bench):
    b = bench(Assign(1, "Red"), FoundSeat("Red", 1), Build(faction="Red", piece="wall", grade=1))
    b.desk.select(1)
    editor = b.territory.seat.editor
    settle()
    before = editor.pieces.lines.mapTo(editor, editor.pieces.lines.rect().topLeft())
    click_line(editor.pieces.lines, 1)
    settle()
    assert editor.pieces.remove_button.isVisible()
    assert editor.pieces.lines.mapTo(editor, editor.pieces.lines.rect().topLeft()) == before
