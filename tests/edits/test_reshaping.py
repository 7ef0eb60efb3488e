import pytest
import shapely

from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Shape
from marchlands.edits.reshaping import MoveCorners, Redraw, RemoveCorner, Simplify
from marchlands.edits.shapes import Draw
from marchlands.geometry.coverage import flaws
from tests.worlds import after, fault, grid, rectangle, told

TWO, ROW, FOUR = grid("A B"), grid("A B C"), grid("A B", "C D")
ISLAND = after(Campaign.of(), Draw(outline=rectangle(100, 100, 200, 200), name="A"))


def areas(campaign):
    assert not flaws(campaign.atlas.areas)
    return [round(area.area) for area in campaign.atlas.areas.values()]


def corners(campaign, id):
    return set(map(tuple, shapely.get_coordinates(campaign.atlas.areas[id]).tolist()))


def move(*points):
    return MoveCorners(moves=tuple(zip(points[::2], points[1::2], strict=True)))


def test_all_four_follow_their_junction():
    campaign = after(FOUR, move((100.3, 100), (120, 100)))
    assert areas(campaign) == [11_000, 9_000, 11_000, 9_000]
    assert corners(campaign, 1) == {(0, 0), (100, 0), (120, 100), (0, 100)}


def test_two_pairs_move_an_edge():
    assert areas(after(TWO, move((100, 0), (130, 0), (100, 100), (130, 100)))) == [13_000, 7_000]


def test_a_corner_is_added_on_both_sides_and_removed_again():
    add = move((100.4, 50), (100.4, 50))
    assert told(TWO, add) == "A corner is added to A and B."
    campaign = after(TWO, add)
    assert (100, 50) in corners(campaign, 1) & corners(campaign, 2)
    assert after(campaign, RemoveCorner(at=(100, 50))).shapes == TWO.shapes


def test_a_junction_slides_along_the_edge_of_the_sheet():
    assert areas(after(TWO, move((100, 0), (120, 30)))) == [11_000, 9_000]


def test_a_corner_stops_at_the_edge_of_the_sheet():
    assert min(y for _, y in corners(after(ISLAND, move((100, 100), (100, -50))), 1)) == 0


def test_a_corner_dropped_on_the_next_joins_it():
    campaign = after(TWO, move((100, 30), (110, 30)), move((105, 65), (120, 60)), move((110, 30), (120.2, 60.2)))
    assert corners(campaign, 1) == {(0, 0), (100, 0), (120, 60), (100, 100), (0, 100)}


def test_a_third_territory_gives_way():
    campaign = after(FOUR, move((100, 50), (100, 50)), move((100, 100), (150, 150)))
    assert (sum(areas(campaign)), campaign.atlas.at((120, 120))) == (40_000, 1)
    campaign = after(ISLAND, Draw(outline=rectangle(220, 100, 300, 200)), move((200, 150), (240, 150)))
    assert areas(campaign) == [12_000, 7_500]


def test_a_junction_is_dragged_past_the_next_corner():
    campaign = after(FOUR, move((100, 90), (102, 90)), move((100, 100), (100, 70)))
    assert sum(areas(campaign)) == 40_000
    assert {area.geom_type for area in campaign.atlas.areas.values()} == {"Polygon"}


def test_redrawing_may_cross_the_old_line_many_times():
    line = ((100, 10), (110, 20), (90, 40), (110, 60), (100, 70))
    campaign = after(TWO, Redraw(line=line))
    assert areas(campaign) == [10_100, 9_900]
    assert corners(campaign, 1) & corners(campaign, 2) == {(100, 0), *line, (100, 100)}
    assert after(TWO, Redraw(line=line[::-1])).shapes == campaign.shapes


@pytest.mark.parametrize(("x", "area"), [(220, 11_200), (180, 8_800)])
def test_a_coast_is_redrawn(x, area):
    assert areas(after(ISLAND, Redraw(line=((200, 120), (x, 120), (x, 180), (200, 180))))) == [area]


@pytest.mark.parametrize(("y", "expected"), [(80, [18_000, 11_000, 11_000]), (120, [22_000, 9_000, 9_000])])
def test_redrawing_carries_a_junction_along(y, expected):
    campaign = after(grid(". .", "B C"), Draw(outline=rectangle(0, 0, 200, 100)))
    campaign = after(campaign, Redraw(line=((50, 100), (50, y), (150, y), (150, 100))))
    assert areas(campaign) == [*expected[1:], expected[0]]
    assert (100, y) in corners(campaign, 1) & corners(campaign, 2) & corners(campaign, 5)


def test_simplifying_one_territory_leaves_other_borders_alone():
    campaign = after(ROW, move((100, 50), (101, 50)), move((200, 50), (201, 50)))
    assert told(campaign, Simplify(territory="A")) == "The outline of A is simpler by 1 corner."
    assert areas(after(campaign, Simplify(territory="A"))) == [10_000, 10_050, 9_950]
    assert after(campaign, Simplify()).shapes == ROW.shapes
    assert fault(campaign, Simplify(tolerance=0.5)).code == "already-simple"


def test_simplifying_keeps_neighbours_across_a_hairline_gap():
    bulging = shapely.Polygon([(0, 0), (95, 0), (99, 10), (99, 90), (95, 100), (0, 100)])
    campaign = Campaign.of([*ROW.entities(), Shape(id=1, wkb=bulging.wkb)])
    campaign = after(campaign, move((200, 50), (201, 50)), Simplify(tolerance=5))
    assert list(campaign.graph.edges) == [(1, 2), (2, 3)]


@pytest.mark.parametrize(
    ("campaign", "action", "code"),
    [
        (TWO, move(), "no-moves"),
        (TWO, move((50, 50), (60, 60)), "no-border"),
        (Campaign.of(), move((50, 50), (60, 60)), "no-border"),
        (ROW, move((100, 50), (250, 50)), "cut-in-two"),
        (TWO, move((100, 0), (200, 0), (100, 100), (200, 100)), "nothing-left"),
        (TWO, RemoveCorner(at=(100, 50)), "no-corner"),
        (FOUR, RemoveCorner(at=(100, 100)), "junction"),
        (after(ISLAND, RemoveCorner(at=(100, 100))), RemoveCorner(at=(200, 200)), "too-few-corners"),
        (TWO, Redraw(line=()), "too-short"),
        (TWO, Redraw(line=((100, 50), (120, 50), (100, 50))), "too-short"),
        (TWO, Redraw(line=((100, 50), (120, 50))), "no-border"),
        (ROW, Redraw(line=((50, 0), (250, 100))), "two-outlines"),
        (Campaign.of(), Simplify(), "already-simple"),
    ],
)
def test_refusals(campaign, action, code):
    assert fault(campaign, action).code == code
