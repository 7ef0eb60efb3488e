from io import BytesIO

import pytest
from PIL import Image

from marchlands.render.backdrop import decoded
from tests.render.pixels import pixels


@pytest.mark.parametrize(
    ("orientation", "shape", "red_at"),
    [(1, (20, 40), (10, 5)), (6, (40, 20), (5, 10)), (3, (20, 40), (10, 35))],
)
def test_a_jpeg_is_shown_upright_whichever_library_decodes_it(orientation, shape, red_at):
    picture, exif, file = Image.new("RGB", (80, 40), "blue"), Image.Exif(), BytesIO()
    picture.paste("red", (0, 0, 40, 40))
    exif[0x0112] = orientation
    picture.save(file, "JPEG", exif=exif)
    shown = pixels(decoded(file.getvalue(), 2))
    assert shown.shape[:2] == shape
    assert shown[red_at].tolist() == pytest.approx([255, 0, 0], abs=6)
