import datetime

from marchlands.campaign.rule_set import Calendar, Initiative, Places, RuleSet, Vassals
from marchlands.campaign.settings import Marker
from marchlands.campaign.territory import Garrison
from marchlands.document.resolving import resolved
from marchlands.edits.factions import AddSide, EditFaction, EditSide, RemoveSide
from marchlands.edits.territories import EditTerritory
from marchlands.rules.building import Build
from marchlands.rules.diplomacy import Exchange
from marchlands.rules.forts import Fortify
from marchlands.rules.natives import LoseGeneral, may_return
from marchlands.rules.seats import FoundSeat
from marchlands.rules.turns import Hold, Start
from marchlands.rules.war.declaring import Declare
from marchlands.rules.war.recording import Fight
from tests.worlds import after, fault, grid, holding, told

RED, BLUE, GREEN = 10, 11, 12
GIFT = Exchange(faction="Red", partner="Blue", gives=("A",))


def world(*set_up, dice=(), **rules):
    campaign = grid("A B C", "D E F", "G H I", factions=("Red", "Blue", "Green"), rules=RuleSet(**rules))
    return after(holding(campaign, Red="A B C", Blue="D E F", Green="G H I"), *set_up, Start(dice=dice))


def test_without_calendar_and_turns_an_exchange_rolls_nothing():
    entry, campaign = resolved(world(), Exchange(faction="Red", partner="Blue", gives=("A", "B"), gets=("D",)))
    assert [campaign.territories[id].holder for id in (1, 2, 4)] == [BLUE, BLUE, RED]
    assert not entry.dice
    assert list(map(str, entry.story)) == ["Red gives A and B to Blue, in exchange for D."]
    assert told(world(), Exchange(faction="Red", partner="Blue", gets=("D",))) == "Blue gives D to Red."


def test_a_gift_moves_each_party_d3_and_passes_ten_dice_of_days_in_winter():
    campaign = world(dice=(1, 1, 3, 3, 6, 6), initiative=Initiative(on=True), calendar=Calendar(on=True))
    campaign = after(campaign, Exchange(faction="Red", partner="Blue", gives=("A",), dice=(2, 3, *[2] * 10)))
    assert set(campaign.loop.markers) == {Marker(RED, 3 + 2), Marker(BLUE, 7 + 3), Marker(GREEN, 13)}
    assert campaign.heading.date == datetime.date(2512, 1, 21)
    assert fault(campaign, Exchange(faction="Red", partner="Blue", gives=("B",), dice=(4,))).code == "bad-die"


def test_a_party_loses_its_held_action_and_enters_past_the_rider():
    campaign = after(world(dice=(1, 1, 3, 3, 6, 6), initiative=Initiative(on=True)), Hold(faction="Red"))
    campaign = after(campaign, Exchange(faction="Red", partner="Green", gives=("A",), dice=(2, 1)))
    assert campaign.loop.held == ()
    assert Marker(RED, 7 + 2) in campaign.loop.markers


def test_no_dealing_while_challenged_or_with_land_at_stake():
    campaign = after(world(), Declare(attacker="Red", target="D", stake="B", ruling="a wager"))
    assert str(fault(campaign, GIFT)).startswith("Blue stands challenged")
    assert fault(campaign, Exchange(faction="Red", partner="Green", gives=("B",))).code == "at-stake"
    assert after(campaign, Exchange(faction="Red", partner="Green", gives=("A",))).territories[1].holder == GREEN


def test_senseless_deals_name_their_cause():
    assert fault(world(), Exchange(faction="Red", partner="red", gives=("A",))).code == "one-party"
    assert fault(world(), Exchange(faction="Red", partner="Blue")).code == "nothing-given"
    assert fault(world(), Exchange(faction="Red", partner="Blue", gives=("G",), ruling="x")).code == "not-holder"


def test_a_traded_seat_is_none_any_more_and_is_undamaged():
    campaign = world(FoundSeat(faction="Red", territory="A"), Build(faction="Red", piece="wall", grade=1, count=1))
    seat = after(campaign, GIFT).seats[1]
    assert (seat.faction, [piece.damaged for piece in seat.pieces]) == (None, [False])


def test_a_trade_keeps_the_general_who_took_a_stronghold():
    lair = Fortify(territory="D", fortification="stronghold"), EditTerritory(territory="D", natives="Blue")
    campaign = world(*lair, EditFaction(faction="Red", general="Odo"), places=Places(natives=True))
    campaign = after(campaign, Fight(attacker="Red", target="D", result="win"))
    campaign = after(campaign, Exchange(faction="Red", partner="Green", gives=("D",)), LoseGeneral(faction="Green"))
    assert campaign.territories[4].garrison == Garrison(RED, "Odo")
    campaign = after(campaign, LoseGeneral(faction="Red"))
    assert may_return(campaign, campaign.territories[4])


def test_a_gift_does_not_oust_a_second_holder():
    campaign = world(EditTerritory(territory="A", kind="special", second_holder="Green"))
    assert after(campaign, GIFT).territories[1].holders == [BLUE, GREEN]
    assert after(campaign, Exchange(faction="Red", partner="Green", gives=("A",))).territories[1].holders == [GREEN]


def test_gifts_and_changes_of_side_tell_who_is_a_vassal():
    campaign = world(AddSide(name="Horde", pooled=True), vassals=Vassals(on=True))
    assert "Red becomes a vassal of Blue." in told(campaign, GIFT)
    campaign, join = after(campaign, GIFT), EditFaction(faction="Red", side="Horde")
    assert told(campaign, join) == "Red joins Horde. Red is no longer a vassal of Blue."
    for parting in (RemoveSide(side="Horde"), EditSide(side="Horde", pooled=False)):
        assert told(after(campaign, join), parting).endswith("Red becomes a vassal of Blue.")
