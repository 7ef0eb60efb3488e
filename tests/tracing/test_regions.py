"""From a given border strength, so that these hold whatever the network has learned."""

import cv2
import numpy as np
import pytest
import shapely

from marchlands.geometry.shapes import GRID
from marchlands.tracing.survey import Survey


def survey_of(strength):
    return Survey(np.full((*strength.shape, 3), 255, np.uint8), strength.astype(np.float32), strength.shape[::-1])


def test_the_slider_lets_weaker_borders_stand_and_they_are_doubted():
    strength = np.zeros((150, 400))
    strength[:, 100], strength[:, 200], strength[:, 300] = 1, 0.68, 0.3
    survey = survey_of(strength)
    assert [survey.regions(detail).count for detail in (0, 0.5, 1)] == [2, 3, 4]
    assert [x for x, _ in survey.regions().doubts()] == pytest.approx([200.5], abs=1)


def test_a_rounded_corner_is_made_sharp():
    strength = np.zeros((200, 200), np.uint8)
    cv2.polylines(strength, [np.array([(100, 0), (100, 96), (96, 100), (0, 100)])], False, 1)
    corner = survey_of(cv2.GaussianBlur(strength * 2.5, (0, 0), 1).clip(0, 1)).regions().at((50, 50))
    assert len(corner.exterior.coords) == 5
    assert corner.hausdorff_distance(shapely.box(0, 0, 100.5, 100.5)) < 1


@pytest.mark.parametrize("seed", range(25))
def test_any_tangle_gives_a_coverage_of_the_whole_picture_on_the_grid(seed):
    chance = np.random.default_rng(seed)
    noise = cv2.GaussianBlur(chance.normal(size=(120, 160)), (0, 0), chance.uniform(1, 6))
    seeds = [(x * 8 + 3, y) for x, y in enumerate(chance.uniform(0, 120, 20 * (seed % 2)))]
    regions = survey_of(np.exp(-((noise / noise.std() * 3) ** 2))).regions(chance.uniform(0.4, 1), seeds)
    shapes = regions.shapes()
    areas = [shape.area for shape in shapes]
    assert shapely.is_valid(areas).all()
    assert shapely.coverage_is_valid(areas)
    assert shapely.area(areas).sum() == pytest.approx(120 * 160)
    assert {area.geom_type for area in areas} == {"Polygon"}
    assert len(shapes) == regions.count + regions.outside_count
    assert sorted(shape.seed for shape in shapes if shape.seed is not None) == list(range(len(seeds)))
    steps = shapely.get_coordinates(areas) / GRID
    assert np.abs(steps - steps.round()).max() < 1e-6
