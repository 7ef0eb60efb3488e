from io import BytesIO

import pytest
from PIL import Image

from marchlands.campaign.messages import Fault
from marchlands.edits.factions import AddSide, EditFaction
from marchlands.edits.settings import SetLook
from marchlands.edits.territories import Assign
from marchlands.render.export import Poster, export_picture
from tests.render.pixels import pixels
from tests.worlds import after, grid

pytestmark = pytest.mark.usefixtures("qapp")

WAR = after(grid("A B C"), Assign("A", "Red"), Assign(("B", "C"), "Blue"), SetLook(labels="none"))


def row_across(campaign, faction=None):
    """One row of pixels near the top of the map, 1,200 long."""
    poster = Poster(campaign, 1254)
    box = poster.map_box
    return pixels(poster.painted(None, faction))[box.top() + 60, box.left() : box.right() + 1]


def ink(stretch):
    return (stretch.sum(axis=1).max() - stretch.sum(axis=1)).sum()


def test_a_realm_has_a_strong_outline_and_hairlines_inside():
    row = row_across(WAR)
    assert ink(row[390:410]) > 4 * ink(row[790:810]) > 0


def test_a_pooled_side_shows_in_one_colour():
    sides = [EditFaction(faction=name, side="Horde") for name in ("Red", "Blue")]
    apart, pooled = row_across(WAR), row_across(after(WAR, AddSide("Horde", pooled=True), *sides))
    assert (apart[100] != apart[500]).any()
    assert (pooled[100] == pooled[500]).all()


def test_targets_glow_and_what_is_out_of_reach_is_dimmed():
    plain, lit = row_across(WAR).sum(axis=1), row_across(WAR, faction=4).sum(axis=1)
    assert lit[100] == plain[100]
    assert lit[500] > plain[500]
    assert lit[900] < 0.7 * plain[900]


def test_a_hatch_marks_only_its_own_faction():
    row = row_across(after(WAR, EditFaction(faction="Red", hatch="upright")))
    assert ink(row[50:350]) > 0 == ink(row[450:750])


@pytest.mark.parametrize(("name", "format"), [("a.png", "PNG"), ("a.JPG", "JPEG"), ("地図.webp", "WEBP")])
def test_the_ending_picks_the_format_and_limits_are_kept(tmp_path, name, format):
    export_picture(WAR, None, tmp_path / name, width=1500)
    with Image.open(tmp_path / name) as image:
        assert (image.format, image.width) == (format, 1500)
    limit = (tmp_path / name).stat().st_size // 3
    export_picture(WAR, None, tmp_path / name, width=1500, max_bytes=limit)
    assert (tmp_path / name).stat().st_size <= limit


@pytest.mark.parametrize("limits", [{"width": 5}, {"width": 10**6}, {"max_bytes": 20}])
def test_an_impossible_export_leaves_the_old_file(tmp_path, limits):
    (tmp_path / "map.png").write_text("last week's")
    with pytest.raises(Fault):
        export_picture(WAR, None, tmp_path / "map.png", **limits)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["last week's"]


def test_an_empty_campaign_exports(tmp_path):
    export_picture(grid(".", factions=()), None, tmp_path / "map.png", width=400)
    with Image.open(tmp_path / "map.png") as image:
        assert image.width == 400


def test_blue_is_blue_on_brown_paper_too_and_its_ink_stays_black():
    picture, file = Image.new("RGB", (300, 100), (200, 150, 100)), BytesIO()
    picture.paste("black", (60, 0, 70, 100))
    picture.save(file, "PNG")
    poster = Poster(WAR, 1254)
    row = pixels(poster.painted(file.getvalue()))[poster.map_box.top() + 60, poster.map_box.left() :]
    red, _, blue = row[100]  # the first faction wears the palette's blue
    assert blue > red + 30
    assert row[260].tolist() == [0, 0, 0]
