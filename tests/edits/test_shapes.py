import pytest
import shapely

from marchlands.campaign.integrity import broken_references
from marchlands.campaign.state import Campaign
from marchlands.edits.borders import Link
from marchlands.edits.factions import EditFaction
from marchlands.edits.shapes import DeleteTerritory, Draw, Erase
from marchlands.edits.territories import EditTerritory
from marchlands.rules.seats import FoundSeat
from tests.worlds import after, fault, grid, holding, rectangle, told

EMPTY = Campaign.of()
ONE = after(EMPTY, Draw(outline=rectangle(100, 100, 200, 200), name="A"))


def areas(campaign):
    return [round(area.area, 2) for area in campaign.atlas.areas.values()]


def test_an_empty_map_answers_every_question():
    assert (EMPTY.atlas.at((1, 1)), EMPTY.atlas.snapped((1, 1), 5), list(EMPTY.graph)) == (None, None, [])


def test_a_new_territory_is_clipped_by_its_neighbours_and_by_the_sheet():
    campaign = after(ONE, Draw(outline=rectangle(-50, 120, 150, 180)))
    assert areas(campaign) == [10_000, 6_000]
    assert list(campaign.graph.edges) == [(1, 2)]


def test_an_enclave_is_cut_out_of_its_host():
    campaign = after(ONE, Draw(outline=rectangle(140, 140, 160, 160)))
    assert areas(campaign) == [9_600, 400]
    assert [campaign.atlas.at(point) for point in ((150, 150), (110, 110), (5, 5))] == [2, 1, None]
    assert campaign.atlas.at(campaign.atlas.heart(1)[0]) == 1


def test_a_ring_is_drawn_around_others():
    campaign = after(ONE, Draw(outline=rectangle(50, 50, 250, 250)))
    assert areas(campaign) == [10_000, 30_000]
    assert [campaign.atlas.at(point) for point in ((150, 150), (60, 60))] == [1, 2]


def test_an_island_joins_its_territory():
    campaign = after(ONE, Draw(outline=rectangle(300, 300, 310, 310), join="A"))
    assert areas(campaign) == [10_100]
    assert campaign.atlas.at((305, 305)) == 1


def test_a_lake_is_cut_out_and_can_hold_an_island():
    campaign = after(ONE, Erase(outline=rectangle(120, 120, 180, 180)), Draw(outline=rectangle(140, 140, 160, 160)))
    assert areas(campaign) == [6_400, 400]
    assert (campaign.atlas.at((130, 130)), list(campaign.graph.edges)) == (None, [])


def test_a_thin_pocket_beside_a_neighbour_is_filled():
    campaign = after(ONE, Draw(outline=((200, 100), (300, 100), (300, 200), (200, 200), (202, 150))))
    assert areas(campaign) == [10_000, 10_000]


def test_snapping_prefers_a_corner_to_a_border():
    assert ONE.atlas.snapped((203, 104), 6) == (200, 100)
    assert ONE.atlas.snapped((203, 150), 6) == (200, 150)
    assert ONE.atlas.snapped((207, 150), 6) is None


def test_a_corner_clicked_twice_does_no_harm():
    assert areas(after(EMPTY, Draw(outline=((0, 0), (10, 0), (10, 0), (0, 10), (0, 0))))) == [50]


def test_a_self_crossing_outline_is_told_where():
    bow = Draw(outline=((0, 0), (80, 60), (80, 0), (0, 60)))
    assert str(fault(EMPTY, bow)) == "The outline crosses itself, at (40, 30)."


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Draw(outline=()), "too-few-corners"),
        (Draw(outline=((0, 0), (5, 5), (9, 9))), "too-few-corners"),
        (Draw(outline=rectangle(-90, -90, -10, -10)), "off-sheet"),
        (Draw(outline=rectangle(100, 100, 200, 200)), "no-room"),
        (Draw(outline=rectangle(10, 10, 10.2, 50)), "too-thin"),
        (Draw(outline=rectangle(110, 110, 110.2, 150)), "too-thin"),
        (Draw(outline=rectangle(0, 0, 9, 9), number=1), "number-taken"),
        (Erase(outline=rectangle(0, 0, 9, 9)), "nothing-there"),
        (Erase(outline=rectangle(200, 120, 250, 150)), "nothing-there"),
        (Erase(outline=rectangle(0, 0, 900, 900)), "nothing-left"),
    ],
)
def test_outlines_that_cannot_be_taken(action, code):
    assert fault(ONE, action).code == code


def test_erasing_names_only_those_that_lose_ground():
    campaign = grid("A B")
    erase = Erase(outline=rectangle(50, 20, 100, 80))
    assert told(campaign, erase) == "Ground is cut out of A."
    assert shapely.coverage_is_valid(list(after(campaign, erase).atlas.areas.values()))


def test_deleting_takes_along_all_that_points_at_the_territory():
    campaign = after(
        holding(grid("A B C"), Red="A"),
        FoundSeat(faction="Red", territory="A"),
        EditFaction(faction="Red", position="A"),
        EditTerritory(territory="C", kind="special", requires=("A", "B")),
        Link(between=("A", "C")),
        DeleteTerritory(territory="A"),
    )
    assert not list(broken_references(campaign))
    assert (campaign.territories[3].requires, campaign.seats, campaign.border_rulings) == ((2,), {}, {})
