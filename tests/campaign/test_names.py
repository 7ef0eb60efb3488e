import pytest

from marchlands.campaign.messages import Fault, say
from marchlands.campaign.names import find_faction, find_territory
from tests.worlds import grid

CAMPAIGN = grid("Žďár Ford Ford 1 Брод")


@pytest.mark.parametrize(
    ("name", "number"), [(" žďÁR ", 1), ("Z\u030cďár", 1), ("БРОД", 5), (1, 1), ("#1", 1), ("3", 3)]
)
def test_a_territory_is_found_by_name_or_number(name, number):
    assert find_territory(CAMPAIGN, name).number == number


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("Ford", "“Ford” could be #2 Ford, #3 Ford. Name one by its number, such as “#2”."),
        ("Бродд", "There is no territory called “Бродд”. Is it Брод?"),
        (99, "There is no territory called “99”."),
    ],
)
def test_a_name_that_fits_none_or_several(name, sentence):
    with pytest.raises(Fault) as raised:
        find_territory(CAMPAIGN, name)
    assert str(raised.value) == sentence


def test_a_faction_is_found_in_any_letter_case():
    assert find_faction(CAMPAIGN, "RED").name == "Red"


def test_braces_in_a_name_stay_text():
    assert str(say("code", "{who} has {n:die|dice}.", who="{n}", n=1)) == "{n} has 1 die."
