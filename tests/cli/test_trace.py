from pathlib import Path

import pytest
from PIL import Image

from marchlands.document.document import Document
from tests.tracing.drawn import RED, crossed, island

TRACE = ("trace", "map.png", "-o", "map.march")


@pytest.fixture(autouse=True)
def picture(cli):
    island().save("map.png")


def traced():
    return Document(Path("map.march"))


def test_a_picture_becomes_a_campaign_with_no_history(cli):
    assert cli(*TRACE).out.startswith("Wrote map.march: 4 territories")
    document = traced()
    assert document.picture(document.campaign.sheet.picture) == Path("map.png").read_bytes()
    assert not document.next_undo
    assert sorted(map(sorted, cli("borders", "map.march", "--json").json["numbers"])) == [
        [1, 2],
        [1, 3],
        [2, 4],
        [3, 4],
    ]


def test_the_sea_can_be_wild_and_a_campaign_is_overwritten_only_by_force(cli):
    Path("map.march").write_text("precious")
    assert (cli(*TRACE).status, Path("map.march").read_text()) == (1, "precious")
    assert cli(*TRACE, "--force", "--sea", "wild", "--rules", "grand").status == 0
    campaign = traced().campaign
    sea = campaign.territories[campaign.atlas.at((10, 10))]
    assert (sea.number, sea.kind, sea.terrain, campaign.rules.name) == (5, "wild", "sea", "grand")
    assert campaign.atlas.at((300, 210)) is None


def test_only_the_picked_ink_counts(cli):
    picture, pen = crossed()
    pen.line([(90, 0), (90, 240)], RED, 2)
    picture.save("map.png")
    assert cli(*TRACE, "--ink", "91,50").out.startswith("Wrote map.march: 2 territories")


@pytest.mark.parametrize(
    "table",
    [
        'name,x,y\nÅs,100,80\n"Ford, Old",180.5,160\n'.encode(),
        "Our map;;\r\n\r\nY;X ; Name\r\n80;100;Ås\r\n160;180,5;Ford, Old\r\n;;\r\n".encode("utf-8-sig"),
        "Ås\t100\t80\nFord, Old\t180\t160".encode("utf-16"),
    ],
)
def test_seeds_give_the_names(cli, table):
    Path("seeds.csv").write_bytes(table)
    assert cli(*TRACE, "--seeds", "seeds.csv").status == 0
    campaign = traced().campaign
    assert len(campaign.territories) == 2
    assert [campaign.territories[campaign.atlas.at(at)].name for at in [(120, 60), (160, 140)]] == ["Ås", "Ford, Old"]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("name,x,y\nA,100,80\nB,361,80", "line 3: the point is off the picture"),
        ("name,x,y\nA,100,80\n\nB,9,9\nC,100,80.5", "lines 2 and 5 are in the same spot"),
        ("name,x,y\nA,nan,80", "line 2: x must be a number"),
        ("name,x,y\nA,100", "line 2: y is missing"),
        ("name,x,y\nA,100,5,80", "line 2 has too many columns"),
        ("name,x,y\n", "lists no points"),
        ("town,east\nA,1", "needs the columns name, x and y"),
    ],
)
def test_bad_seeds_are_named_by_line(cli, table, cause):
    Path("seeds.csv").write_text(table)
    result = cli(*TRACE, "--seeds", "seeds.csv")
    assert (result.status, Path("map.march").exists()) == (1, False)
    assert cause in result.err


@pytest.mark.parametrize("option", [("--detail", "2"), ("--detail", "nan"), ("--ink", "5"), ("--sea", "keep")])
def test_a_bad_option_is_wrong_usage(cli, option):
    result = cli(*TRACE, *option)
    assert (result.status, option[0] in result.err) == (2, True)


def test_a_blank_picture_is_refused(cli):
    Image.new("RGB", (50, 40), "white").save("map.png")
    result = cli(*TRACE)
    assert (result.status, Path("map.march").exists()) == (1, False)
    assert "No territories were found in map.png" in result.err
