"""Any run of edits leaves a valid coverage, no broken references, and the graph that would be built afresh."""

import math
import os
import random

import pytest
import shapely

from marchlands.campaign.integrity import broken_references
from marchlands.campaign.messages import Fault
from marchlands.campaign.state import Campaign
from marchlands.edits.problems import problems
from marchlands.edits.regrouping import FillGap, Merge, Split
from marchlands.edits.reshaping import MoveCorners, Redraw, RemoveCorner, Simplify
from tests.document.random_actions import random_action
from tests.geometry.test_coverage import check_sound
from tests.worlds import after, grid, holding

SEEDS = range(*map(int, os.environ.get("MARCHLANDS_SEEDS", "0:4").split(":")))


def random_edit(chance, campaign):
    pick, numbers = chance.choice, [territory.number for territory in campaign.territories.values()]
    ring = pick(shapely.get_rings(shapely.get_parts(pick(list(campaign.atlas.areas.values())))))
    index, spread = chance.randrange(len(ring.coords) - 1), pick([0.02, 1, 10, 30, 120])

    def near(point):
        return point[0] + chance.uniform(-spread, spread), point[1] + chance.uniform(-spread, spread)

    def on_ring():
        return pick([pick(ring.coords), ring.interpolate(chance.random(), normalized=True).coords[0]])

    def line():
        way = shapely.LineString([on_ring(), on_ring()])
        middle = [near(way.interpolate(step / 5, normalized=True).coords[0]) for step in range(1, chance.randint(1, 5))]
        return way.coords[0], *middle, way.coords[1]

    start, (dx, dy) = on_ring(), near((0, 0))
    return pick(
        [
            MoveCorners(moves=((start, pick([near(start), near(start), on_ring()])),)),
            MoveCorners(moves=tuple(((x, y), (x + dx, y + dy)) for x, y in ring.coords[index : index + 2])),
            RemoveCorner(at=ring.coords[index]),
            Redraw(line=line()),
            Simplify(territory=pick([None, pick(numbers)]), tolerance=spread),
            Split(stroke=line()),
            Split(stroke=tuple(map(near, line()))),
            Merge(territories=(pick(numbers), pick(numbers))),
            FillGap(at=near(start), join=pick([None, pick(numbers)])),
        ]
    )


def check_ground(before, edit, now):
    was, got = (shapely.union_all(list(campaign.atlas.areas.values())) for campaign in (before, now))
    rounding = 0.01 * was.length
    assert shapely.box(*now.sheet.bounds).buffer(0.03, join_style="mitre").covers(got)  # sheets end on whole pixels
    if isinstance(edit, Split | Merge | FillGap):
        assert (was - got).area < rounding
    if isinstance(edit, Split):
        assert got.area == pytest.approx(was.area, abs=rounding)
    if isinstance(edit, Simplify):
        assert set(now.graph.edges) == set(before.graph.edges)
    if isinstance(edit, MoveCorners) and all(was.boundary.distance(shapely.Point(at)) > 1 for at, _ in edit.moves):
        assert (was - got).area < rounding


@pytest.mark.parametrize("seed", SEEDS)
def test_any_run_of_edits(seed):
    chance, made = random.Random(seed), 0
    campaign = holding(grid("A B C D", "E F . G", "H I J K", "L M N .", started=True), Red="A B E", Blue="F I J")
    for _ in range(70):
        edit = (random_edit if chance.random() < 0.7 else random_action)(chance, campaign)
        try:
            now = after(campaign, edit)
        except Fault:
            continue
        check_sound(now)
        assert not list(broken_references(now))
        assert set(now.graph.edges) == set(Campaign.of(now.entities()).graph.edges)
        if now.sheet == campaign.sheet:
            check_ground(campaign, edit, now)
        assert all(not problem.is_damage and math.isfinite(sum(problem.at)) for problem in problems(now))
        campaign, made = now, made + 1
    assert made >= 15
