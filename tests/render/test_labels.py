import numpy as np
import pytest
import shapely

from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Shape, Territory
from marchlands.render.labels import label_of
from tests.benchmarks.big_map import big_campaign

pytestmark = pytest.mark.usefixtures("qapp")

DISC = shapely.Point(500, 500).buffer(400)


def alone(area, **fields):
    territory = Territory(id=1, number=7, name="The Long Name", **fields)
    return Campaign.of([territory, Shape(id=1, wkb=area.wkb)]), territory


def covered(label, scale):
    return shapely.union_all([shapely.box(*(np.array(box) / scale + 2 * label.centre)) for box in label.boxes()])


@pytest.mark.parametrize("bite", [shapely.Point(500, 500).buffer(250), shapely.Point(650, 500).buffer(380)])
def test_a_name_sits_inside_a_ring_or_a_crescent(bite):
    label = label_of(*alone(DISC - bite), 1)
    assert " ".join(label.lines) == "The Long Name"
    assert (DISC - bite).contains(covered(label, 1))


def test_a_crowded_name_falls_back_to_the_number_and_then_to_nothing():
    assert label_of(*alone(DISC), 0.025).lines == ("7",)
    assert label_of(*alone(DISC), 0.005) is None


def test_a_fort_is_shown_however_small_its_land():
    assert [badge.icon for badge in label_of(*alone(DISC, fortification="fort"), 0.005).badges] == ["fort"]


@pytest.mark.parametrize("scale", [0.15, 0.3, 0.8])
def test_no_two_names_overlap(scale):
    campaign = big_campaign(80)
    labels = [label_of(campaign, territory, scale) for territory in campaign.territories.values()]
    boxes = [covered(label, scale) for label in labels if label and label.lines]
    assert len(boxes) > 60
    assert shapely.union_all(boxes).area == pytest.approx(sum(box.area for box in boxes))
