import math

import numpy as np
import pytest
import shapely
from PIL import Image

from marchlands.campaign.messages import Fault
from marchlands.geometry.borders import Borders
from marchlands.tracing.survey import shrink_for, survey
from tests.tracing.drawn import HEIGHT, INK, PAPER, QUARTERS, RED, WIDTH, crossed, island, sheet, surveyed, territories


@pytest.fixture(scope="module")
def cross():
    return surveyed(crossed()[0])


@pytest.fixture(scope="module")
def isle():
    return surveyed(island())


def overlap(one, other):
    return (one & other).area / (one | other).area


@pytest.mark.parametrize("gap", [1, 3, 8])
def test_a_broken_border_still_parts_two_territories(gap):
    picture, pen = sheet()
    for top in range(0, HEIGHT, 30 + gap):
        pen.rectangle((179, top, 181, top + 29), INK)
    left, _ = territories(surveyed(picture).regions())
    assert left.hausdorff_distance(shapely.box(0, 0, 180.5, HEIGHT)) < 1


def test_a_narrow_wedge_keeps_its_point():
    picture, pen = sheet()
    rise = 300 * math.tan(math.radians(7.5))
    pen.line([(0, 120), (60, 120), (360, 120 - rise)], INK, 2)
    pen.line([(60, 120), (360, 120 + rise)], INK, 2)
    regions = surveyed(picture).regions()
    wedge = regions.at((300, 120))
    assert regions.count == 3
    assert overlap(wedge, shapely.Polygon([(60, 120.5), (360, 120.5 - rise), (360, 120.5 + rise)])) > 0.95
    assert wedge.bounds[0] < 76  # where the two lines of ink part


def test_specks_and_labels_make_no_territory():
    picture, pen = crossed()
    pen.ellipse((60, 50, 64, 54), INK)
    pen.ellipse((260, 50, 266, 56), None, INK)
    pen.text((150, 170), "Old Boot Bog", INK, font_size=13)
    areas = territories(surveyed(picture).regions())
    assert [len(area.interiors) for area in areas] == [0] * 4


def test_a_ring_has_a_hole_for_its_enclave():
    picture, pen = crossed()
    pen.ellipse((55, 25, 125, 95), None, INK, 2)
    regions = surveyed(picture).regions()
    (hole,) = regions.at((10, 10)).interiors
    assert regions.count == 5
    assert shapely.Polygon(hole).equals(regions.at((90, 60)))
    assert overlap(regions.at((90, 60)), shapely.Point(90.5, 60.5).buffer(34.5)) > 0.95


def test_four_corners_make_no_diagonal_neighbours(cross):
    areas = territories(cross.regions())
    assert Borders(dict(enumerate(areas, 1)), 3).pairs == {(1, 2), (1, 3), (2, 4), (3, 4)}


def test_straight_borders_are_single_lines_down_the_middle_of_the_ink_in_reading_order(cross):
    boxes = [(0, 0, 180.5, 120.5), (180.5, 0, 360, 120.5), (0, 120.5, 180.5, 240), (180.5, 120.5, 360, 240)]
    for area, box in zip(territories(cross.regions()), boxes, strict=True):
        assert area.hausdorff_distance(shapely.box(*box)) < 0.8
        assert len(area.exterior.coords) == 5


def test_a_change_of_colour_is_a_border():
    picture, pen = sheet((220, 170, 150))
    pen.rectangle((120, 0, 239, HEIGHT), (160, 205, 150))
    pen.rectangle((240, 0, WIDTH, HEIGHT), (225, 215, 130))
    assert [area.bounds[0] for area in territories(surveyed(picture).regions())] == pytest.approx([0, 120, 240], abs=1)


def test_sea_and_legend_are_outside_until_the_user_says_otherwise(isle):
    regions = isle.regions()
    kinds = {shape.outside: shape.area for shape in regions.shapes()}
    assert (regions.count, regions.outside_count) == (4, 2)
    assert kinds["sea"].contains(shapely.Point(10, 10))
    assert kinds["legend"].contains(shapely.Point(300, 210))
    regions.toggle_outside((300, 210))
    assert len(territories(regions)) == regions.count == 5
    regions.toggle_outside((300, 210))
    assert {shape.outside for shape in regions.shapes()} == {None, "sea", "legend"}


def test_bordered_sea_zones_are_territories():
    picture, pen = sheet((140, 180, 225))
    for x in (120, 240):
        pen.line([(x, 0), (x, HEIGHT)], INK, 2)
    pen.line([(0, 120), (WIDTH, 120)], INK, 2)
    pen.ellipse((130, 80, 230, 160), PAPER, INK, 2)
    regions = surveyed(picture).regions()
    assert (regions.count, regions.outside_count) == (7, 0)


def test_the_paper_around_a_frame_is_margin():
    picture, pen = sheet()
    pen.rectangle((12, 12, 347, 227), None, INK, 2)
    pen.line([(180, 12), (180, 227)], INK, 2)
    assert sorted(shape.outside or "" for shape in surveyed(picture).regions().shapes()) == ["", "", "margin"]


def test_the_preview_greys_the_outside_and_darkens_borders(isle):
    preview = isle.regions().preview()
    zoom = len(preview) / HEIGHT
    sea, land = preview[round(10 * zoom), round(10 * zoom)], preview[round(80 * zoom), round(100 * zoom)]
    assert len(set(sea[:3])) == 1 < len(set(land[:3]))
    assert 0 < land[3] < 255 == preview[round(80 * zoom), round(138 * zoom) : round(144 * zoom), 3].max()


def test_one_region_is_outlined_as_it_is_among_all(isle):
    regions = isle.regions()
    for area in territories(regions):
        assert regions.at(area.point_on_surface().coords[0]).equals(area)
    assert regions.key_at((100, 80)) == regions.key_at((120, 100)) != regions.key_at((160, 100))
    assert (regions.at((-1, 5)), regions.key_at((5, HEIGHT))) == (None, 0)


def test_picked_inks_count_and_others_do_not():
    picture, pen = sheet()
    pen.line([(0, 120), (WIDTH, 120)], INK, 3)
    pen.line([(120, 0), (120, HEIGHT)], RED, 2)
    pen.line([(240, 0), (240, HEIGHT)], (30, 60, 200), 2)
    red = territories(surveyed(picture, inks=[(123, 40)]).regions())
    assert [area.bounds[2] for area in red] == pytest.approx([121, WIDTH], abs=1.5)
    assert surveyed(picture, inks=[(123, 40), (238, 200)]).regions().count == 3
    black = territories(surveyed(picture, inks=[(40, 118)]).regions())
    assert [area.bounds[3] for area in black] == pytest.approx([120.5, HEIGHT], abs=1.5)


def test_picked_ink_ends_at_a_coast_of_another_ink():
    picture, pen = sheet((140, 180, 225))
    pen.ellipse((70, 30, 290, 210), PAPER, INK, 2)
    pen.line([(70, 120), (290, 120)], INK, 2)
    pen.line([(180, 32), (180, 208)], RED, 2)
    regions = surveyed(picture, inks=[(180, 70)]).regions()
    assert regions.count == 2
    assert regions.at((120, 100)).bounds == pytest.approx((71, 31, 181, 210), abs=3)


@pytest.mark.parametrize(("pick", "cause"), [((90, 60), "no line at 90,60"), ((400, 60), "off the picture")])
def test_a_pick_must_be_on_a_line(pick, cause):
    with pytest.raises(Fault, match=cause):
        surveyed(crossed()[0], inks=[pick])


def test_seeds_take_neither_the_sea_nor_unmarked_land(isle):
    shapes = isle.regions(seeds=[(180, 160), (100, 80)]).shapes()
    seeded = {shape.seed: shape.area for shape in shapes if shape.outside is None}
    assert seeded.keys() == {0, 1}
    assert seeded[0].bounds == pytest.approx((141, 121, 250, 210), abs=3)
    assert seeded[1].bounds == pytest.approx((31, 31, 141, 121), abs=3)
    assert [shape.outside for shape in shapes].count("sea") == 1


@pytest.mark.parametrize("detail", [0, 0.5, 1])
def test_every_seed_has_a_territory_even_with_no_border_between(cross, detail):
    seeds = [*QUARTERS, (30, 60), (180, 120), (WIDTH, HEIGHT), (33, 60)]
    shapes = [shape for shape in cross.regions(detail, seeds).shapes() if shape.outside is None]
    assert sorted(shape.seed for shape in shapes) == list(range(len(seeds)))
    assert all(shape.area.distance(shapely.Point(seeds[shape.seed])) < 1.5 for shape in shapes)


@pytest.mark.parametrize("size", [(1, 1), (2, 3), (300, 1), (200, 150)])
def test_a_blank_picture_has_no_territories(size):
    blank = surveyed(Image.new("RGB", size, "white"))
    regions = blank.regions()
    assert (regions.count, regions.doubts(), regions.preview().shape[2]) == (0, [], 4)
    assert [shape.area.area for shape in regions.shapes()] == [size[0] * size[1]]
    assert blank.cling((0, 0), size) == [(0, 0), size]


def test_a_shrunk_picture_gives_shapes_at_full_size():
    regions = survey(np.asarray(crossed()[0]), (WIDTH * 4, HEIGHT * 4)).regions()
    assert regions.at((1000, 800)).bounds == pytest.approx((722, 482, 1440, 960), abs=3)
    assert [shrink_for(*size) for size in [(1, 1), (3600, 2400), (14000, 10000)]] == [1, 1, 4]


def test_progress_rises_to_one_and_can_cancel():
    seen = []
    surveyed(crossed(RED)[0], inks=[(180, 30)], progress=seen.append)
    assert (seen, seen[-1]) == (sorted(seen), 1)
    with pytest.raises(ZeroDivisionError):
        surveyed(crossed()[0], progress=lambda done: 1 / (done < 0.5))


def test_the_pen_follows_ink_and_is_straight_without_it(isle):
    way = isle.cling((63, 57), (217, 57))
    coast = shapely.affinity.scale(shapely.Point(140.5, 120.5).buffer(1, 64), 109.5, 89.5).exterior
    assert shapely.distance(shapely.points(way), coast).max() < 2
    assert min(y for _, y in way) < 34
    assert isle.cling((290, 20), (340, 100)) == [(290, 20), (340, 100)]
