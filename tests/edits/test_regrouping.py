import pytest
import shapely

from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Shape
from marchlands.edits.regrouping import FillGap, Merge, Split, gap_at
from marchlands.edits.shapes import Draw, Erase
from marchlands.edits.territories import EditTerritory
from tests.edits.test_reshaping import areas, corners
from tests.worlds import after, fault, grid, rectangle, told

ROW, RING = grid("A B C"), grid("A B C", "D . E", "F G .")


@pytest.mark.parametrize(
    "stroke",
    [
        ((130, 0), (130, 100)),
        ((130, -40), (130, 160)),
        ((130, 8), (130, 50), (130, 50), (130, 90)),
        ((130, 0.3), (130, 99.7)),
    ],
)
def test_the_largest_part_is_the_old_territory(stroke):
    campaign = after(ROW, Split(stroke=stroke))
    assert areas(campaign) == [10_000, 7_000, 10_000, 3_000]
    assert [territory.label for territory in campaign.territories.values()] == ["A", "B", "C", "4"]


def test_overshoots_cut_nothing():
    split = Split(stroke=((60, 30), (230, 30)))
    assert told(ROW, split) == "B is split, and 4 is new."
    assert areas(after(ROW, split)) == [10_000, 7_000, 10_000, 3_000]


def test_one_stroke_cuts_several():
    assert areas(after(ROW, Split(stroke=((-5, 30), (210, 30))))) == [7_000, 7_000, 10_000, 3_000, 3_000]


@pytest.mark.parametrize("end", [(120, 20), (120, 26), (120, 10)])
def test_a_loop_cuts_an_enclave(end):
    campaign = after(ROW, Split(stroke=(*rectangle(120, 20, 160, 60), end)))
    assert areas(campaign) == [10_000, 8_400, 10_000, 1_600]


def test_islands_are_joined_and_parted():
    campaign = after(grid("A . B"), Merge(territories=("A", "B")))
    assert areas(campaign) == [20_000]
    assert areas(after(campaign, Split(stroke=((150, 10), (150, 90))))) == [10_000, 10_000]
    assert areas(after(campaign, Split(stroke=((270, -5), (270, 105))))) == [17_000, 3_000]


def test_cutting_what_lies_between_two_exclaves_leaves_them_one():
    campaign = after(ROW, Merge(territories=("A", "C")), Split(stroke=((130, 0), (130, 100))))
    assert areas(campaign) == [20_000, 7_000, 3_000]


def test_the_first_keeps_its_id_number_and_name():
    (kept, _) = after(ROW, Merge(territories=("B", "A"))).territories.values()
    assert (kept.id, kept.number, kept.name) == (2, 2, "B")
    campaign = after(ROW, EditTerritory(territory="B", name=""), Merge(territories=(2, "A")))
    assert (campaign.territories[2].name, areas(campaign)) == ("A", [20_000, 10_000])


def test_merging_closes_a_hairline_gap():
    campaign = Campaign.of([*ROW.entities(), Shape(id=1, wkb=shapely.box(0, 0, 98, 100).wkb)])
    campaign = after(campaign, Merge(territories=("A", "B")))
    assert (areas(campaign), campaign.atlas.areas[1].geom_type) == ([20_000, 10_000], "Polygon")


def test_merging_leaves_a_bay_as_it_is():
    campaign = after(grid("A B"), Erase(outline=((90, 0), (110, 0), (100, 50))))
    assert corners(after(campaign, Merge(territories=("A", "B"))), 1) == corners(campaign, 1) | corners(campaign, 2)


def test_a_gap_becomes_a_territory_or_joins_one():
    assert gap_at(RING, (150, 150)).equals(shapely.box(100, 100, 200, 200))
    assert (gap_at(RING, (50, 50)), gap_at(RING, (-5, 50)), gap_at(Campaign.of(), (5, 5))) == (None, None, None)
    assert told(RING, FillGap(at=(150, 150))) == "The gap is now territory 8."
    assert areas(after(RING, FillGap(at=(250, 250)))) == [10_000] * 8
    assert areas(after(RING, FillGap(at=(150, 150), join="B")))[1] == 20_000


def test_a_gap_does_not_leak_along_hairlines():
    shrunk = [Shape(id=id, wkb=area.buffer(-1).wkb) for id, area in RING.atlas.areas.items()]
    campaign = Campaign.of([*RING.entities(), *shrunk])
    assert gap_at(campaign, (150, 150)).bounds == pytest.approx((99, 99, 201, 201), abs=1)
    assert gap_at(campaign, (100, 50)).bounds == pytest.approx((99, 0, 101, 100), abs=3)
    assert areas(after(campaign, FillGap(at=(150, 150))))[-1] == pytest.approx(102 * 102, abs=20)


def test_a_sliver_goes_to_the_longest_border():
    campaign = after(ROW, Erase(outline=((100, 20), (103, 50), (100, 80))), FillGap(at=(101, 50)))
    assert areas(campaign) == [10_000] * 3


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Split(stroke=((5, 5), (5, 5))), "too-short"),
        (Split(stroke=((130, 0), (130, 50))), "nothing-cut"),
        (Split(stroke=((100, 0), (101, 50), (99, 70), (100, 100))), "nothing-cut"),
        (Merge(territories=("A", 1)), "too-few-territories"),
        (Merge(territories=("A", "Z")), "unknown-territory"),
        (FillGap(at=(50, 50)), "no-gap"),
    ],
)
def test_refusals(action, code):
    assert fault(ROW, action).code == code


def test_the_sea_around_an_island_is_a_gap():
    campaign = after(Campaign.of(), Draw(outline=rectangle(100, 100, 200, 200)), FillGap(at=(5, 5)))
    assert areas(campaign) == [10_000, 2000 * 1500 - 10_000]
