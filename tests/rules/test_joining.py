import pytest

from marchlands.campaign.integrity import broken_references
from marchlands.campaign.rule_set import Battles, Hazards, Initiative, Marching, Places, Rounds, RuleSet, Vassals
from marchlands.campaign.settings import Marker
from marchlands.edits.factions import AddFaction, RemoveFaction
from marchlands.edits.territories import Assign, EditTerritory
from marchlands.rules.building import Build
from marchlands.rules.forts import Fortify
from marchlands.rules.initiative import whose_turn
from marchlands.rules.joining import DeclareVictor, Land, Pause, PlaceFort, Return
from marchlands.rules.natives import may_return
from marchlands.rules.seats import FoundSeat
from marchlands.rules.turns import Start
from marchlands.rules.war.declaring import Ally, Declare, Mercenary
from marchlands.rules.war.recording import Fight
from tests.worlds import after, allied, fault, grid, holding, told

RED, BLUE, GREEN, GOLD = 13, 14, 15, 16
FOUR = ("I", "J", "K", "L")
TURNS = {"initiative": Initiative(on=True), "dice": (1, 1, 3, 3, 6, 6)}


def world(*set_up, dice=(), **rules):
    campaign = grid("A B C D", "E F G H", "I J K L", factions=("Red", "Blue", "Green"), rules=RuleSet(**rules))
    return after(holding(campaign, Red="A B", Blue="E F"), *set_up, Start(dice=dice))


def test_a_faction_lands_once_with_four_free_territories():
    for names in (FOUR[:3], (*FOUR, "H")):
        assert fault(world(), Land(faction="Green", territories=names)).code == "landing-size"
    assert fault(world(), Land(faction="Green", territories=("A", *FOUR[1:]))).code == "not-free"
    campaign = after(world(), Land(faction="Green", territories=FOUR))
    assert tuple(land.name for land in campaign.land_of(GREEN)) == FOUR
    campaign = after(campaign, Assign(territory=FOUR, to=None))
    assert fault(campaign, Land(faction="Green", territories=FOUR)).code == "has-landed"


def test_with_little_land_free_it_takes_what_there_is():
    campaign = world(
        Assign(territory=("C", "D", "G", "H", "I"), to="Red"), EditTerritory(territory="J", kind="special")
    )
    assert len(after(campaign, Land(faction="Green", territories=("K", "L"))).land_of(GREEN)) == 2


def test_the_army_comes_ashore_on_the_first_and_suffers_its_hazard():
    rules = {"hazards": Hazards(on=True), "marching": Marching(from_position=True)}
    campaign, landing = (
        world(EditTerritory(territory="I", hazard=True), **rules),
        Land(faction="Green", territories=FOUR),
    )
    assert "Green takes 1 point of attrition on entering I." in told(campaign, landing)
    assert after(campaign, landing).factions[GREEN].position == 9
    assert "attrition" not in told(campaign, Land(faction="Green", territories=FOUR[::-1]))


def test_a_latecomer_rolls_from_the_rider_with_its_land_counted():
    campaign = after(world(**TURNS), AddFaction(name="Gold", territories=FOUR, dice=(2, 2)))
    assert Marker(GOLD, 3 + 4 + 2) in campaign.loop.markers
    assert fault(world(), AddFaction(name="Gold", territories=("A",))).code == "not-free"


def test_each_pooled_member_places_one_fort_on_the_sides_land():
    assert fault(world(), PlaceFort(faction="Red", territory="A")).code == "not-pooled"
    campaign = allied(world(), "Red", "Green", pooled=True)
    assert fault(campaign, PlaceFort(faction="Green", territory="E")).code == "not-side-land"
    campaign = after(campaign, PlaceFort(faction="Green", territory="A"))
    assert campaign.territories[1].fortification == "fort"
    assert fault(campaign, PlaceFort(faction="Green", territory="B")).code == "fort-placed"
    assert fault(campaign, PlaceFort(faction="Red", territory="A")).code == "has-fort"


def test_a_paused_faction_is_off_the_loop_and_returns_from_the_rider():
    campaign = after(world(**TURNS), Pause(faction="Red"))
    assert (whose_turn(campaign), campaign.loop.rider, len(campaign.loop.markers)) == (BLUE, 7, 2)
    assert fault(campaign, Declare(attacker="Red", target="E")).code == "paused"
    assert Marker(RED, 7 + 2 + 1) in after(campaign, Return(faction="Red", dice=(1, 1))).loop.markers
    assert fault(campaign, Return(faction="Blue")).code == "not-paused"
    assert fault(after(campaign, Declare(attacker="Blue", target="A")), Pause(faction="Blue")).code == "still-fighting"


def test_the_victor_is_lord_of_every_rival():
    campaign = world(Assign(territory="C", to="Red"), vassals=Vassals(on=True))
    assert str(fault(campaign, DeclareVictor(faction="Red"))).endswith("Red is not lord of Blue.")
    campaign = after(campaign, Assign(territory="D", to="Red"), DeclareVictor(faction="Red"))
    assert [faction.is_victor for faction in campaign.factions.values()] == [True, False, False]


@pytest.mark.parametrize(("heir", "holder"), [(None, None), ("Blue", BLUE)])
@pytest.mark.parametrize(("seat", "stands"), [("keep", True), ("raze", False)])
def test_a_leavers_land_and_seat(heir, holder, seat, stands):
    campaign = world(FoundSeat(faction="Red", territory="A"), Build(faction="Red", piece="wall", grade=1, count=1))
    campaign = after(campaign, RemoveFaction(faction="Red", heir=heir, seat=seat))
    assert (campaign.territories[1].holder, 1 in campaign.seats) == (holder, stands)
    assert not list(broken_references(campaign))


@pytest.mark.parametrize(
    ("leaver", "battles", "state", "holders"),
    [
        ("Blue", "withdraw", "withdrawn", [RED, None]),
        ("Blue", "forfeit", "settled", [RED, RED]),
        ("Red", "forfeit", "settled", [BLUE, BLUE]),
    ],
)
def test_a_leavers_battles(leaver, battles, state, holders):
    campaign = after(world(battles=Battles(stakes=True), **TURNS), Declare(attacker="Red", target="E", stake="A"))
    campaign = after(campaign, RemoveFaction(faction=leaver, battles=battles))
    (battle,) = campaign.battles.values()
    assert (battle.state, [campaign.territories[id].holder for id in (1, 5)]) == (state, holders)
    assert {"Red", "Blue"} <= set(battle.names.values())
    assert not list(broken_references(campaign))


def test_a_result_that_awaits_its_round_stands():
    campaign = after(world(rounds=Rounds(on=True)), Fight(attacker="Red", target="E", result="win"))
    campaign = after(campaign, RemoveFaction(faction="Blue"))
    assert (campaign.territories[5].holder, campaign.round.opening) == (RED, ())


@pytest.mark.parametrize(
    "part", [{"allies": (Ally("Green", "attacker"),)}, {"mercenaries": (Mercenary("Green", "defender", 100),)}]
)
def test_an_ally_or_a_mercenary_just_drops_out(part):
    campaign = after(
        world(battles=Battles(coalitions=True, mercenaries=True)), Declare(attacker="Red", target="E", **part)
    )
    (battle,) = after(campaign, RemoveFaction(faction="Green", battles="forfeit")).open_battles()
    assert battle.terms.factions() == [RED, BLUE]


def test_nothing_points_at_a_faction_that_has_left():
    campaign = world(
        Assign(territory=("G", "H"), to="Blue"),
        EditTerritory(territory="H", kind="special", second_holder="Red"),
        EditTerritory(territory="B", kind="special", second_holder="Green"),
        EditTerritory(territory="F", kind="tribal", natives="Blue"),
        EditTerritory(territory="E", natives="Blue"),
        Fortify(territory="E", fortification="stronghold"),
        places=Places(natives=True),
        vassals=Vassals(on=True),
    )
    campaign = after(campaign, *(Fight(attacker="Red", target=name, result="win") for name in "FE"))
    assert campaign.territories[6].streaks
    campaign = after(campaign, RemoveFaction(faction="Red"))
    lands = campaign.territories
    assert (lands[8].holders, lands[2].holders, lands[6].streaks) == ([BLUE], [GREEN], ())
    assert lands[5].garrison.faction != RED and may_return(campaign, lands[5])
    assert fault(campaign, RemoveFaction(faction="Blue", heir="Blue")).code == "own-heir"


def test_a_revolt_ends_when_the_lord_leaves():
    campaign = world(Assign(territory=("G", "H"), to="Blue"), vassals=Vassals(on=True))
    campaign = after(campaign, Fight(attacker="Red", target="E", result="draw"))
    assert campaign.factions[RED].revolts == (BLUE,)
    assert after(campaign, RemoveFaction(faction="Blue")).factions[RED].revolts == ()
