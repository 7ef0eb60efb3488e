import numpy as np
import pytest

from marchlands.darkroom.corners import paper_corners
from marchlands.darkroom.printing import previewed


def test_a_wide_pale_tint_is_not_taken_for_paper():
    pixels = np.full((400, 600, 3), (240, 230, 210), np.uint8)
    pixels[:, 250:] = 204, 198, 176  # 85, 86 and 84 percent of the paper
    white = previewed(pixels, np.eye(3), (600, 400), whiten=True)
    assert white[200, 100].min() > 250
    assert white[200, 450].tolist() == pytest.approx((217, 220, 214), abs=8)


@pytest.mark.parametrize("size", [(1, 1), (3, 2000), (700, 2)])
@pytest.mark.parametrize(("shade", "whitened"), [(0, 0), (200, 255)])
def test_a_plain_picture_of_any_shape_has_no_corners_and_can_be_whitened(size, shade, whitened):
    pixels = np.full((size[1], size[0], 3), shade, np.uint8)
    assert paper_corners(pixels) is None
    assert (previewed(pixels, np.eye(3), size, whiten=True) == whitened).all()
