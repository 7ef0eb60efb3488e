"""Lords, vassals and revolts."""

import pytest

from marchlands.rules.vassals import lords_of, rules_all
from marchlands.rules.war.declaring import Ally, Mercenary
from tests.rules.wars import faction, fight, land, refusals, rules, war
from tests.worlds import after, allied, holding, id_of, targets, told

ROW = "A B C D E F G H I J K L M N O P Q"
ISLAND = rules("island-war", "vassals")


def realm(under=ISLAND):
    """Blue is a vassal of Red, and of no one else."""
    return war(ROW, under=under, Red="A B C D E F", Blue="G H I", Green="J K L M", Gold="N O P Q")


def marching():
    return holding(realm(rules("grand", "vassals")), Green="G", Blue="M")


def lords(campaign, name="Blue"):
    return [campaign.name_of(id) for id in lords_of(campaign, id_of(campaign, name))]


def in_revolt(campaign):
    return faction(campaign, "Blue").revolts == (id_of(campaign, "Red"),)


@pytest.mark.parametrize(("red", "blue", "bound"), [(4, 2, 1), (3, 2, 0), (5, 2, 1), (5, 3, 0), (1, 0, 1), (0, 0, 0)])
def test_a_vassal_has_at_most_half_the_land_of_a_lord_that_has_some(red, blue, bound):
    names = ROW.split()
    campaign = war(ROW, under=ISLAND, Red=" ".join(names[:red]), Blue=" ".join(names[8 : 8 + blue]))
    assert lords(campaign) == ["Red"] * bound


def test_a_vassal_can_have_several_lords_and_a_pooled_side_has_none():
    small = holding(realm(), Gold="I")
    assert lords(small) == ["Red", "Green", "Gold"]
    assert lords(allied(small, "Green", "Gold", pooled=True)) == ["Red"]
    assert lords(allied(small, "Blue", pooled=True)) == []


@pytest.mark.parametrize(
    "keys",
    [
        {"attacker": "Red", "target": "G", "stake": "A"},
        {"attacker": "Red", "target": "G", "stake": "A", "raid": True},
        {"attacker": "Green", "target": "G", "stake": "J", "allies": (Ally("Red", "attacker", "A"),)},
        {"attacker": "Blue", "target": "J", "stake": "G", "allies": (Ally("Red", "defender", "A"),)},
        {"attacker": "Blue", "target": "J", "stake": "G", "mercenaries": (Mercenary("Red", "defender", 100),)},
        {"attacker": "Blue", "target": "J", "stake": "G", "allies": (Ally("Red", "attacker", "A"),)}
        | {"betrayers": ("Red",)},
        {"attacker": "Green", "target": "N", "stake": "J", "betrayers": ("Red",)}
        | {"mercenaries": (Mercenary("Blue", "attacker", 100), Mercenary("Red", "attacker", 100))},
        {"attacker": "Blue", "target": "J", "stake": "G", "allies": (Ally("Red", "attacker", "A"),), "dispute": True},
    ],
    ids=["battle", "raid", "attacking ally", "defending ally", "hired", "betrayer", "betrays a hireling", "dispute"],
)
def test_a_lord_never_takes_the_field_against_its_vassal(keys):
    assert refusals(realm(), fight(**keys)) == ["vassal"]


def test_a_lord_cannot_volunteer_against_its_vassal():
    assert refusals(marching(), fight("G", attacker="Blue", defender="Red")) == ["vassal"]


@pytest.mark.parametrize(
    "keys",
    [
        {"attacker": "Blue", "target": "A", "stake": "G"},
        {"attacker": "Blue", "target": "A", "stake": "G", "raid": True},
        {"attacker": "Red", "target": "J", "stake": "A", "allies": (Ally("Blue", "defender", "G"),)},
        {"attacker": "Green", "target": "A", "stake": "J", "mercenaries": (Mercenary("Blue", "attacker", 1),)},
        {"attacker": "Red", "target": "J", "stake": "A", "mercenaries": (Mercenary("Blue", "attacker", 1),)}
        | {"betrayers": ("Blue",)},
    ],
    ids=["battle", "raid", "ally", "mercenary", "betrayer"],
)
def test_a_vassal_that_takes_up_arms_loses_its_protection(keys):
    assert "G" not in targets(realm())
    assert "G" in targets(after(realm(), fight(result="draw", **keys)))


def test_volunteering_is_a_revolt_and_no_punishment():
    volunteers = fight("G", "draw", defender="Blue")
    once = after(marching(), volunteers)
    assert in_revolt(once)
    assert "punitive" not in told(once, volunteers)


def test_fighting_beside_the_lord_or_against_another_is_no_revolt():
    beside = fight("J", "draw", stake="A", allies=(Ally("Blue", "attacker", "G"),))
    assert not in_revolt(after(realm(), beside, fight("J", "draw", attacker="Blue", stake="G")))


def test_defending_its_own_land_is_no_revolt():
    assert not in_revolt(after(realm(), fight("G", "draw", stake="A", ruling="an old grudge")))
    beside_a_volunteer = fight("G", "draw", defender="Green", allies=(Ally("Blue", "defender"),), ruling="a grudge")
    assert not in_revolt(after(realm(), beside_a_volunteer))


@pytest.mark.parametrize("result", ["win", "draw"])
def test_protection_returns_after_one_punitive_attack(result):
    revolt = after(realm(), fight("A", "draw", attacker="Blue", stake="G"))
    assert in_revolt(after(revolt, fight("J", "draw", stake="A")))
    assert refusals(after(revolt, fight("G", result, stake="A")), fight("H", stake="A")) == ["vassal"]


def test_a_revolt_that_succeeds_ends_the_bond():
    rising = fight("A", attacker="Blue", stake="G")
    assert "Blue is no longer a vassal of Red." in told(realm(), rising)
    assert not in_revolt(after(realm(), rising))


def test_a_loser_that_shrinks_into_vassalage_part_way_still_loses_both_territories():
    campaign, rout = war(ROW, under=ISLAND, Red="A B C", Blue="G H"), fight("G", 1000, stake="A", picks=("H",))
    won = after(campaign, rout)
    assert (land(won), rules_all(won, id_of(won, "Red")), rules_all(campaign, id_of(won, "Red"))) == (
        "A B C G H",
        True,
        False,
    )
    assert told(campaign, rout).endswith(
        "Blue has no land left. Blue becomes a vassal of Red. "
        "Red is lord of every rival, and may be declared the victor."
    )
