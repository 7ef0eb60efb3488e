import pytest

from marchlands.document.document import Document
from marchlands.edits.territories import Assign, EditTerritory
from tests.render.pixels import pixels
from tests.ui.mouse import click_map, holder, hover, painted, press, spot, territory
from tests.ui.panels.hands import click, click_line, settle
from tests.worlds import after, grid, holding, id_of


@pytest.fixture
def window(open_window):
    campaign = grid(
        "A B C Keep", "D Peak E F", "G . . .", ". . . Isle", factions=("Red", "Blue", "Green"), started=True
    )
    campaign = holding(campaign, Red="A D", Blue="B C Keep E F Isle", Green="G")
    peak = EditTerritory("Peak", kind="wild", terrain="mountains")
    return open_window(after(campaign, peak, EditTerritory("Keep", kind="special", requires=2)), player="Red")


def listed(listing):
    return [line.text for line in listing.lines]


def count_of(window, faction):
    return window.factions.rows[id_of(window.desk.campaign, faction)].count


def around(window, place):
    painted(window)
    at = spot(window, place)
    return pixels(window.map.grab().toImage())[at.y() - 30 : at.y() + 30, at.x() - 30 : at.x() + 30].copy()


def test_clicking_distant_land_lists_and_draws_the_way(window):
    on_the_way, elsewhere = around(window, "E"), around(window, "Peak")
    click_map(window, "Keep")
    assert window.plan.title.text() == "5 battles to take Keep"
    assert listed(window.plan.steps) == ["1. B", "2. C", "3. E", "4. F", "5. Keep"]
    assert [line.figure for line in window.plan.steps.lines] == ["Blue", "prerequisite", "Blue", "prerequisite", "Blue"]
    assert (around(window, "E") != on_the_way).any() and (around(window, "Peak") == elsewhere).all()
    assert not any(window.plan.geometry().contains(spot(window, name)) for name in ("B", "C", "E", "F", "Keep"))
    click_line(window.plan.steps, territory(window, "C").id)
    click(window.plan.title)
    assert window.desk.territory.name == "Keep"
    click(window.plan.close_button)
    assert not window.plan.isVisible()


def test_the_card_says_why_there_is_no_way_and_keeps_off_own_and_wild_land(window):
    click_map(window, "Isle")
    assert window.plan.title.text() == "No way to Isle"
    assert "No open border or link" in window.plan.why_not.text()
    for place in ("A", "Peak"):
        click_map(window, place)
        assert not window.plan.isVisible()


def test_threats_are_listed_by_enemy_and_told_on_hover(window):
    box, before = window.factions.targets, around(window, "D")
    click(box.threats_button)
    assert listed(box.places) == ["From Blue", "A", "From Green", "D"]
    assert (around(window, "D") != before).any()
    hover(window, "D")
    assert window.map.tool.explanation() == "D: Green can attack it."
    click(box.targets_button)
    assert listed(box.places)[:2] == ["B", "G"]


def test_land_is_tried_on_cumulatively_and_the_file_is_untouched(window):
    document, box = window.desk.document, window.factions.targets
    real, stored = document.campaign, document.path.read_bytes()
    for place in ("B", "C"):
        click_map(window, place)
        click(window.plan.take)
    assert window.what_if.isVisible() and window.what_if.text.text() == "What if Red takes B and C?"
    assert (count_of(window, "Red"), count_of(window, "Blue")) == (4, 4)
    assert window.map.campaign.territories[id_of(real, "C")].holder == id_of(real, "Red")
    click_map(window, "Keep")
    assert listed(window.plan.steps) == ["1. E", "2. F", "3. Keep"]
    click(box.threats_button)
    assert listed(box.places) == ["From Blue", "C", "From Green", "D"]
    press(window, "Esc")
    assert not window.what_if.isVisible() and count_of(window, "Red") == 2
    assert window.map.campaign is document.campaign is real
    assert document.path.read_bytes() == stored and not document.history


def test_the_whole_way_is_tried_on_at_once(window):
    click_map(window, "Keep")
    click(window.plan.take_all)
    assert count_of(window, "Red") == 7
    click(window.what_if.back)
    assert holder(window, "Keep") == "Blue" and window.plan.isVisible()


def change_from_outside(window):
    Document(window.desk.document.path).perform(Assign("G", "Blue"))
    window.desk.document.refresh()


@pytest.mark.parametrize(
    "ending",
    [
        lambda window: click(window.top_bar.modes["edit"]),
        lambda window: click(window.top_bar.export),
        lambda window: window.desk.perform(Assign("G", "Blue")),
        change_from_outside,
    ],
)
def test_a_what_if_in_play_is_read_only_and_ends_with_anything_real(window, ending):
    click(window.top_bar.modes["play"])
    click_map(window, "B")
    assert window.battles.card.isVisible() and not window.plan.isVisible()
    click_map(window, "C")
    click(window.plan.take_all)
    press(window, "2")
    assert holder(window, "B") == "Red" and window.desk.brush is None
    ending(window)
    settle()
    assert holder(window, "B") == "Blue" and not window.what_if.isVisible() and not window.desk.is_read_only
    assert window.map.campaign is window.desk.document.campaign
