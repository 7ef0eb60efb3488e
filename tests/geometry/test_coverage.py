"""Any run of drawing, joining, erasing and deleting leaves a sound map."""

import math
import os
import random

import numpy as np
import pytest
import shapely

from marchlands.campaign.messages import Fault
from marchlands.campaign.settings import new_sheet
from marchlands.campaign.state import Campaign
from marchlands.edits.shapes import DeleteTerritory, Draw, Erase
from marchlands.geometry.coverage import as_coverage
from marchlands.geometry.shapes import GRID
from tests.worlds import after

SIZE = 400
SEEDS = range(*map(int, os.environ.get("MARCHLANDS_SEEDS", "0:5").split(":")))
ROUNDING = 5 * GRID


def corner(chance, atlas, point):
    """Where the pen came down: freely, on a whole pixel, snapped, or a hair from where it would snap."""
    style, snapped = chance.random(), atlas.snapped(point, 25)
    if style < 0.15:
        return round(point[0], -1), round(point[1], -1)
    if style < 0.35 or snapped is None:
        return point
    miss = chance.choice([0, 0, 0, 0.004, 0.011, 0.03, 0.3, 1.5])
    return snapped[0] + chance.uniform(-miss, miss), snapped[1] + chance.uniform(-miss, miss)


def random_edit(chance, campaign):
    x, y, radius = chance.uniform(0, SIZE), chance.uniform(0, SIZE), chance.choice([15, 50, 90, 150])
    turns = sorted(chance.uniform(0, math.tau) for _ in range(chance.randint(3, 8)))
    outline = tuple(corner(chance, campaign.atlas, (x + radius * math.cos(a), y + radius * math.sin(a))) for a in turns)
    numbers, what = [territory.number for territory in campaign.territories.values()], chance.random()
    if what < 0.6 or not numbers:
        return Draw(outline=outline)
    if what < 0.8:
        return Draw(outline=outline, join=chance.choice(numbers))
    return Erase(outline=outline) if what < 0.93 else DeleteTerritory(territory=chance.choice(numbers))


def without_pinches(area):
    """GEOS takes an edge inside a hole for an overlap, where the hole touches its shell. Cut such shapes up."""
    for part in shapely.get_parts(area):
        rings = shapely.get_rings(part)
        is_pinched = len(shapely.extract_unique_points(part).geoms) < sum(len(ring.coords) - 1 for ring in rings)
        yield from shapely.constrained_delaunay_triangles(part).geoms if is_pinched else [part]


def check_sound(campaign):
    areas = list(campaign.atlas.areas.values())
    assert all(area.is_valid and area.area > 0 for area in areas)
    assert shapely.coverage_is_valid([simple for area in areas for simple in without_pinches(area)])
    assert shapely.union_all(areas).area == pytest.approx(sum(area.area for area in areas), abs=1e-5)
    cells = shapely.get_coordinates(areas) / GRID
    assert np.allclose(cells, np.rint(cells), rtol=0, atol=1e-6)


def owner(campaign, point):
    return next((id for id, area in campaign.atlas.areas.items() if area.contains(point)), None)


def check_ground(chance, before, edit, now):
    """Sample points clear of every line, and work out who should have each without the clipping code."""
    drawn = shapely.Polygon(getattr(edit, "outline", ()))
    lines = shapely.GeometryCollection([area.boundary for area in (drawn, *before.atlas.areas.values()) if area])
    left, top, right, bottom = drawn.buffer(8).bounds if drawn else (0, 0, SIZE, SIZE)
    by_number = {territory.number: id for id, territory in (before.territories | now.territories).items()}
    for _ in range(40):
        xy = chance.uniform(max(left, 0), min(right, SIZE)), chance.uniform(max(top, 0), min(bottom, SIZE))
        point = shapely.Point(xy)
        if point.distance(lines) < ROUNDING or not shapely.box(0, 0, SIZE, SIZE).contains(point):
            continue
        was, got = owner(before, point), owner(now, point)
        assert now.atlas.at(xy) == got
        if isinstance(edit, DeleteTerritory):
            assert got == (None if was == by_number[edit.territory] else was)
        elif isinstance(edit, Erase):
            assert got == (None if drawn.contains(point) else was)
        else:
            new = by_number[edit.join] if edit.join else max(now.territories)
            if was is not None:
                is_enclave = before.atlas.areas[was].buffer(ROUNDING).contains(drawn & shapely.box(0, 0, SIZE, SIZE))
                assert got == was or (got == new and is_enclave and drawn.contains(point))
            elif drawn.contains(point):
                assert got == new or (got is None and point.distance(lines) < 0.5)  # a crumb is left out
            else:
                assert got is None or (got == new and point.distance(lines) < now.sheet.hairline + ROUNDING)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_run_of_edits_leaves_a_coverage_and_moves_only_the_ground_outlined(seed):
    chance, campaign, made = random.Random(seed), Campaign.of([new_sheet(SIZE, SIZE)]), 0
    for _ in range(40):
        edit = random_edit(chance, campaign)
        try:
            now = after(campaign, edit)
        except Fault:
            continue
        check_sound(now)
        check_ground(chance, campaign, edit, now)
        campaign, made = now, made + 1
    assert made >= 10


def test_of_two_imported_shapes_that_overlap_the_smaller_is_on_top():
    areas = as_coverage({1: shapely.box(0, 0, 100, 100), 2: shapely.box(90, 40, 110, 60)})
    assert (areas[1].area, areas[2].area) == (9800, 400)
    assert shapely.coverage_is_valid(list(areas.values()))
