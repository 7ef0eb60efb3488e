import json
import shutil
from pathlib import Path

from PIL import Image


def test_an_earlier_entry_can_be_exported(cli, war):
    def holders(entry):
        assert cli("export", war, "-o", "then.geojson", "--at", entry).status == 0
        return [
            feature["properties"]["holder"] for feature in json.loads(Path("then.geojson").read_bytes())["features"]
        ]

    assert holders(0) == [None] * 4
    assert holders(1) == ["Red", "Red", None, None]
    assert holders(2) == ["Red", "Red", "Орки", None]
    assert "from 0, its start, to 2" in cli("export", war, "-o", "then.geojson", "--at", 3).err


def test_the_ending_picks_the_format(cli, war, qapp):
    for name, kind in {"a.png": "PNG", "a.JPG": "JPEG", "a.webp": "WEBP"}.items():
        assert cli("export", war, "-o", name, "--width", 400, "--faction", "Red", "--max-bytes", 200_000).status == 0
        with Image.open(name) as image:
            assert (image.format, image.width) == (kind, 400)
    result = cli("export", war, "-o", "a.doc")
    assert (result.status, ".png" in result.err, Path("a.doc").exists()) == (1, True, False)


def test_no_campaign_is_overwritten_whatever_its_ending(cli, war):
    other = Path(shutil.copy(war, "other.geojson"))
    assert "--force" in cli("export", war, "-o", other).err
    assert cli("export", other, "-o", other, "--force").status == 1
    assert other.read_bytes() == war.read_bytes()
    assert cli("export", war, "-o", other, "--force").status == 0
    assert json.loads(other.read_bytes())["type"] == "FeatureCollection"
