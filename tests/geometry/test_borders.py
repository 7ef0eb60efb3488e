"""Neighbours share a stretch of border, even across a hairline. Meeting at a point or coming close is not enough."""

import math
import random

import numpy as np
import pytest
import shapely
from shapely import Point, Polygon, affinity, box

from marchlands.geometry.borders import NOBODY, Borders
from marchlands.geometry.coverage import as_coverage
from marchlands.geometry.shapes import on_grid

GAPS = [0, 0.5, 1, 2, 3]


def pairs(*shapes, turned=0):
    areas = [on_grid(affinity.rotate(shape, turned, origin=(0, 0))) for shape in shapes]
    return Borders(dict(enumerate(areas, 1)), hairline=3).pairs


def either_side(left_line, right_line):
    (_, top), (_, bottom) = left_line[0], left_line[-1]
    return Polygon([*left_line, (-200, bottom), (-200, top)]), Polygon([*right_line, (200, bottom), (200, top)])


def traced(covers):
    """The pixels whose centres are covered, as one staircase outline."""
    x, y = (axis.ravel() for axis in np.meshgrid(np.arange(-20, 20), np.arange(-20, 20)))
    inside = covers(x + 0.5, y + 0.5)
    return shapely.union_all(shapely.box(x[inside], y[inside], x[inside] + 1, y[inside] + 1)).simplify(0)


def test_an_empty_map_and_a_lone_island_have_no_borders():
    assert pairs() == pairs(box(0, 0, 9, 9)) == set()


@pytest.mark.parametrize("turned", [0, 17, 45])
@pytest.mark.parametrize("gap", [-1, *GAPS])
def test_a_straight_border(gap, turned):
    assert pairs(box(0, 0, 100, 100), box(100 + gap, 20, 200, 80), turned=turned) == {(1, 2)}


def test_a_gap_wider_than_a_hairline_parts_two_shapes():
    assert pairs(box(0, 0, 100, 100), box(103.2, 0, 200, 100)) == set()


@pytest.mark.parametrize("gap", GAPS)
def test_a_wiggly_border(gap):
    line = [(8 * math.sin(y / 5), y) for y in range(0, 60, 2)]
    assert pairs(*either_side(line, [(x + gap, y) for x, y in line])) == {(1, 2)}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("gap", [1, 2, 2.5])
def test_a_border_traced_twice_by_an_unsteady_hand(gap, seed):
    chance = random.Random(seed)
    lines = [[(x + chance.uniform(-0.5, 0.5), y) for y in range(0, 31, step)] for x, step in ((0, 2), (gap, 3))]
    assert pairs(*either_side(*lines)) == {(1, 2)}


@pytest.mark.parametrize("degrees", [0, 10, 27, 45, 60])
@pytest.mark.parametrize("gap", GAPS)
def test_a_pixel_staircase(gap, degrees):
    across = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    left = traced(lambda x, y: x * across[0] + y * across[1] < 0.1)
    right = traced(lambda x, y: x * across[0] + y * across[1] >= 0.1 + gap)
    assert pairs(left, right) == {(1, 2)}


@pytest.mark.parametrize("gap", GAPS)
def test_a_staircase_beside_a_smooth_line(gap):
    smooth = Polygon([(-20, 20), (20, -20), (20, 20)])
    assert pairs(traced(lambda x, y: x + y < -gap * math.sqrt(2) + 0.3), smooth) == {(1, 2)}


@pytest.mark.parametrize("turned", [0, 31])
@pytest.mark.parametrize("gap", GAPS)
def test_a_t_junction(gap, turned):
    shapes = box(0, 0, 200, 100), box(0, 100 + gap, 100, 200), box(100 + gap, 100 + gap, 200, 200)
    assert pairs(*shapes, turned=turned) == {(1, 2), (1, 3), (2, 3)}


@pytest.mark.parametrize("turned", [0, 31, 45])
@pytest.mark.parametrize("gap", GAPS)
def test_corners_that_meet_are_no_border(gap, turned):
    shapes = [box(x, y, x + 100, y + 100) for y in (0, 100 + gap) for x in (0, 100 + gap)]
    assert pairs(*shapes, turned=turned) == {(1, 2), (1, 3), (2, 4), (3, 4)}


@pytest.mark.parametrize("gap", GAPS)
def test_the_corners_of_traced_shapes_are_no_border(gap):
    above, below = traced(lambda x, y: y < -abs(x) - gap / 2), traced(lambda x, y: y > abs(x) + gap / 2)
    assert pairs(above, below) == set()


@pytest.mark.parametrize("slices", [5, 8, 12, 16, 30])
def test_slices_of_a_pie_border_only_the_next_slice(slices):
    rim = [(200 * math.cos(math.tau * n / slices), 200 * math.sin(math.tau * n / slices)) for n in range(slices)]
    found = pairs(*(Polygon([(0, 0), rim[n - 1], rim[n]]) for n in range(slices)))
    assert found == {(n, n + 1) for n in range(1, slices)} | {(1, slices)}


@pytest.mark.parametrize("gap", GAPS)
def test_shapes_that_merely_come_close(gap):
    cape = Polygon([(100 + gap, 50), (200, 0), (200, 100)])
    assert pairs(box(0, 0, 100, 100), cape) == set()
    assert pairs(Point(0, 0).buffer(12), Point(24 + gap, 0).buffer(12)) == set()


def test_a_thin_territory_keeps_two_others_apart():
    areas = as_coverage({1: box(0, 0, 100, 100), 2: box(100, -5, 102, 105), 3: box(102, 0, 200, 100)})
    assert Borders(areas, 3).pairs == {(1, 2), (2, 3)}


def test_a_corner_that_rounding_has_stretched_is_still_a_corner():
    assert Borders(as_coverage({1: box(0, 0, 100, 100), 2: box(99.99, 99.99, 200, 200)}), 3).pairs == set()


def test_a_short_stretch_is_enough_when_the_shapes_touch():
    assert pairs(box(0, 0, 100, 100), box(100, 99, 200, 200)) == {(1, 2)}


def test_an_enclave_borders_its_host_and_an_island_in_a_lake_does_not():
    host = box(0, 0, 300, 100) - box(20, 20, 80, 80) - box(120, 20, 280, 80)
    assert pairs(host, box(20, 20, 80, 80), box(150, 40, 200, 60)) == {(1, 2)}


def test_any_part_of_a_territory_can_make_a_border():
    assert pairs(box(0, 0, 10, 10) | box(100, 0, 110, 10), box(110, 0, 120, 10)) == {(1, 2)}


@pytest.mark.parametrize("gap", GAPS)
def test_each_edge_knows_whom_it_faces(gap):
    edges, facing = Borders({4: box(0, 0, 100, 100), 9: box(100 + gap, 0, 200, 100)}, 3).of(4)
    assert sorted(facing) == [NOBODY, NOBODY, NOBODY, 9]
    assert edges[facing == 9][0, :, 0].tolist() == [100, 100]
