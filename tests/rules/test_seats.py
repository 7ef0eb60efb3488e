"""Founding a seat, and building it."""

import pytest

from marchlands.edits.factions import EditFaction
from marchlands.edits.territories import EditTerritory
from marchlands.rules.building import Build, BuildPlanned, Demolish, PlacePiece, Repair, Upgrade
from marchlands.rules.forts import Fortify
from marchlands.rules.seats import FoundSeat, GiveUpSeat
from tests.worlds import after, allied, fault, grid, holding, id_of, told

LAND = holding(grid("A B C", started=True), Red="A B", Blue="C")
POOR = after(LAND, FoundSeat(faction="Red", territory="A"))
RICH = after(POOR, EditFaction(faction="Red", building_points=100))


def wall(start, end, grade=1, **more):
    return Build(faction="Red", piece="wall", grade=grade, start=start, end=end, **more)


def piece(kind, grade=1, **more):
    return Build(faction="Red", piece=kind, grade=grade, **more)


def spent(*actions):
    return 100 - after(RICH, *actions).factions[id_of(RICH, "Red")].building_points


def pieces(campaign):
    return [(piece.kind, piece.grade, piece.segments, piece.is_placed) for piece in campaign.seats[1].pieces]


def test_the_worked_examples():
    assert spent(wall((0, 0), (13, 0), grade=3)) == 6
    assert spent(piece("house", at=(9, 9), size=(6, 5))) == 2
    corners = [(12, 12), (36, 12), (36, 36), (12, 36)]
    walls = [wall(corners[n - 1], corners[n], grade=2) for n in range(4)]
    assert spent(*walls, piece("gate", 3, at=(24, 12)), piece("tower", 4, at=(12, 12), size=(5, 5), storeys=2)) == 27


def test_grades():
    assert [spent(piece("wall", grade)) for grade in (1, 2, 3, 4)] == [1, 2, 3, 4]
    assert [grade.modifier for grade in RICH.rules.seats.grades] == [9, 6, 3, 0]
    assert fault(RICH, piece("wall", 0)).code == fault(RICH, piece("wall", 5)).code == "no-grade"


@pytest.mark.parametrize(("end", "segments"), [((0.1, 0), 1), ((12, 0), 1), ((7.2, 9.6), 1), ((12.01, 0), 2)])
def test_a_wall_takes_a_segment_for_every_started_twelve_inches(end, segments):
    assert spent(wall((0, 0), end)) == segments


@pytest.mark.parametrize(("size", "storeys", "segments"), [((5, 5), 1, 1), ((5, 5.01), 1, 2), ((6, 5), 3, 6)])
def test_a_tower_takes_a_segment_for_every_started_25_square_inches_and_storey(size, storeys, segments):
    assert spent(piece("tower", at=(9, 9), size=size, storeys=storeys)) == segments


def test_the_last_point_can_be_spent_and_a_ruling_allows_debt():
    assert told(POOR, wall((0, 0), (1, 0), 4)) == "Red builds a grade IV wall of 1 inch, for 4 points."
    assert str(fault(POOR, wall((0, 0), (13, 0), 3))) == (
        "That work on a grade III wall of 13 inches costs 6 building points, and Red has 4."
    )
    in_debt = after(POOR, piece("wall", count=5, ruling="a loan"))
    assert in_debt.factions[id_of(POOR, "Red")].building_points == -1
    assert pieces(after(in_debt, Demolish(faction="Red", number=1))) == []


def test_a_gate_sits_in_a_wall():
    walled = after(RICH, wall((0, 10), (20, 10)))
    assert pieces(after(walled, piece("gate", 2, at=(5, 10))))[1] == ("gate", 2, 1, True)
    for campaign, at in ((walled, (5, 11)), (walled, (21, 10)), (RICH, None), (after(RICH, piece("wall")), (5, 10))):
        assert fault(campaign, piece("gate", at=at)).code == "gate-outside-wall"


def test_a_real_gate_needs_a_real_wall():
    planned = after(RICH, wall((0, 10), (20, 10), planned=True), piece("gate", at=(5, 10), planned=True))
    assert fault(planned, BuildPlanned(faction="Red", number=2)).code == "gate-outside-wall"


def test_a_gate_goes_back_to_the_list_when_its_wall_goes():
    campaign = after(RICH, piece("wall"), wall((0, 9), (9, 9)), piece("gate", at=(5, 9)))
    assert pieces(after(campaign, Demolish(faction="Red", number=2))) == [("wall", 1, 1, False), ("gate", 1, 1, False)]


def test_pieces_stay_on_the_ground():
    assert spent(wall((0, 48), (48, 48)), piece("house", at=(45.5, 2.5), size=(5, 5))) == 5
    for action in (wall((0, 0), (48.1, 0)), wall((-0.1, 0), (5, 5)), piece("house", at=(45.6, 9), size=(5, 5))):
        assert fault(RICH, action).code == "off-ground"


def test_towers_may_touch_but_not_overlap_and_walls_may_run_into_anything():
    tower = piece("tower", at=(10, 10), size=(4, 4))
    assert spent(tower, piece("house", at=(14, 10), size=(4, 4)), wall((5, 10), (15, 10)), wall((9, 5), (9, 15))) == 4
    assert str(fault(after(RICH, tower), piece("house", at=(13.9, 10), size=(4, 4)))) == (
        "The house would stand on top of a grade I tower of 4 by 4 inches."
    )


def test_raising_costs_the_difference_and_demolition_refunds_nothing():
    bought = piece("wall", count=3)
    assert spent(bought, Upgrade(faction="Red", number=1, grade=4)) == 12
    assert spent(bought, Upgrade(faction="Red", number=1, grade=3, count=1)) == 5
    assert spent(bought, Demolish(faction="Red", number=1)) == 3
    assert fault(after(RICH, bought), Upgrade(faction="Red", number=1, grade=1)).code == "no-raise"
    assert fault(after(RICH, bought), Demolish(faction="Red", number=1, count=4)).code == "bad-count"


def test_planning_is_free_until_the_piece_is_built():
    plan = piece("wall", 2, count=3, planned=True), Upgrade(faction="Red", number=1, grade=3)
    assert (spent(*plan), spent(*plan, BuildPlanned(faction="Red", number=1))) == (0, 9)
    assert fault(after(POOR, *plan), BuildPlanned(faction="Red", number=1)).code == "too-dear"


def test_placing_keeps_spare_segments_and_buys_missing_ones():
    bought = piece("wall", 2, count=3)
    short, long = (PlacePiece(faction="Red", number=1, start=(0, 0), end=(inches, 0)) for inches in (24, 48))
    assert pieces(after(RICH, bought, short)) == [("wall", 2, 2, True), ("wall", 2, 1, False)]
    assert (spent(bought, short), spent(bought, long)) == (6, 8)


@pytest.mark.parametrize(("grade", "repair"), [(1, 1), (3, 2), (4, 2)])
def test_a_captor_adopts_the_damaged_buildings_and_repairs_them_for_half(grade, repair):
    captured = holding(after(RICH, piece("wall", grade), piece("tower", planned=True)), Blue="A")
    assert not captured.is_seat(1)
    assert [piece.damaged for piece in captured.seats[1].pieces] == [True]
    mended = after(captured, FoundSeat(faction="Blue", territory="A"), Repair(faction="Blue", number=1))
    assert mended.factions[id_of(mended, "Blue")].building_points == 4 - repair
    assert fault(mended, Repair(faction="Blue", number=1)).code == "undamaged"


def test_a_seat_handed_to_a_pooled_fellow_is_not_damaged():
    handed = holding(allied(after(RICH, piece("wall")), "Red", "Blue", pooled=True), Blue="A")
    assert (handed.is_seat(1), handed.seats[1].pieces[0].damaged) == (False, False)


def test_one_seat_on_own_land_and_another_only_when_it_is_gone():
    second = FoundSeat(faction="Red", territory="B")
    assert fault(LAND, FoundSeat(faction="Red", territory="C")).code == "not-holder"
    assert fault(LAND, FoundSeat(faction="Red", territory="C", ruling="even so")).code == "not-holder"
    assert str(fault(POOR, second)) == "Red already has a seat, at A, and a seat cannot be moved."
    moved = after(POOR, piece("wall"), GiveUpSeat(faction="Red"), second)
    assert (moved.is_seat(1), moved.is_seat(2), pieces(moved)) == (False, True, [("wall", 1, 1, False)])
    assert after(holding(POOR, Blue="A"), second).is_seat(2)


@pytest.mark.parametrize(
    ("action", "ground"),
    [
        (EditTerritory(territory="A", kind="special"), "special place"),
        (EditTerritory(territory="A", kind="tribal"), "tribal home"),
        (Fortify(territory="A", fortification="stronghold"), "stronghold"),
    ],
)
def test_ground_that_takes_no_seat(action, ground):
    refusal = fault(after(LAND, action), FoundSeat(faction="Red", territory="A"))
    assert str(refusal) == f"A is a {ground}, where no seat can be founded."
    assert ground in str(fault(POOR, action))
