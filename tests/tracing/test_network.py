import cv2
import numpy as np
import pytest

from marchlands.tracing import network
from marchlands.tracing.network import border_strength

PAPER = (235, 225, 200)
INK = (40, 30, 30)


def page(height=160, width=200):
    return np.full((height, width, 3), PAPER, np.uint8)


def divided():
    """Two territories, with a border down columns 99 to 101."""
    picture = page()
    picture[:, 99:102] = INK
    return picture


def weakest_point(strength):
    return strength[:, 96:105].max(axis=1).min()


def test_a_thick_border_gives_a_thin_ridge_down_its_middle():
    picture = page()
    picture[:, 97:104] = INK
    strength = border_strength(picture)
    assert set(strength.argmax(axis=1)) <= {99, 100, 101}
    assert weakest_point(strength) > 0.5
    assert (strength > 0.5).sum(axis=1).max() <= 5


def test_blank_paper_has_no_borders_even_at_its_edges():
    assert border_strength(page()).max() < 0.1


@pytest.mark.parametrize("gap", [1, 3, 8, 14])
def test_a_gap_is_bridged(gap):
    picture = divided()
    picture[70 : 70 + gap] = PAPER
    assert weakest_point(border_strength(picture)) > 0.5


def test_a_dotted_border_is_one_line():
    picture = page()
    for y in range(0, 161, 7):
        cv2.circle(picture, (100, y), 1, INK, -1, cv2.LINE_AA)
    assert weakest_point(border_strength(picture)) > 0.5


def test_a_change_of_colour_is_a_border():
    picture = page()
    picture[:, 100:] = (150, 190, 140)
    assert weakest_point(border_strength(picture)) > 0.5


def test_a_pale_line_on_dark_ground_is_a_border():
    assert weakest_point(border_strength(255 - divided())) > 0.5


def test_a_label_is_passed_over_and_the_border_under_it_kept():
    picture = divided()
    cv2.putText(picture, "Oldenburg 80", (40, 85), cv2.FONT_HERSHEY_SIMPLEX, 0.6, INK, 2, cv2.LINE_AA)
    strength = border_strength(picture)
    assert weakest_point(strength) > 0.5
    assert np.delete(strength, np.s_[90:111], axis=1).max() < 0.5


@pytest.mark.parametrize("size", [(0, 5), (1, 1), (3, 50), (17, 33), (20, network.TILE + 1)])
def test_any_size_of_picture_gets_a_likelihood_for_each_pixel(size):
    strength = border_strength(np.random.default_rng(1).integers(0, 256, (*size, 3), np.uint8))
    assert strength.shape == size
    assert strength.dtype == np.float32
    assert ((strength >= 0) & (strength <= 1)).all()


def test_tiles_leave_no_seams(monkeypatch):
    picture = page(250, 300)
    cv2.circle(picture, (150, 120), 90, INK, 2, cv2.LINE_AA)
    cv2.line(picture, (0, 10), (299, 230), INK, 2, cv2.LINE_AA)
    whole = border_strength(picture)
    monkeypatch.setattr(network, "TILE", 128)
    assert np.abs(border_strength(picture) - whole).max() < 0.05


def test_progress_is_told_after_each_tile(monkeypatch):
    monkeypatch.setattr(network, "TILE", 128)
    told = []
    border_strength(page(), told.append)
    assert told == [0.25, 0.5, 0.75, 1]


def test_progress_can_cancel(monkeypatch):
    def cancel(done):
        raise InterruptedError(done)

    monkeypatch.setattr(network, "TILE", 128)
    with pytest.raises(InterruptedError, match=r"0\.25"):
        border_strength(page(), cancel)


def test_the_model_is_under_two_megabytes():
    assert network.MODEL.stat().st_size < 2_000_000
