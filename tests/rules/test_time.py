"""Building income, the time loop and vassals."""

from datetime import date

import pytest

from marchlands.campaign.rule_set import Initiative, RuleSet, Vassals
from marchlands.edits.factions import AddFaction, RemoveFaction
from marchlands.edits.settings import SetDate
from marchlands.edits.territories import SetException
from marchlands.rules.calendar import Advance
from marchlands.rules.initiative import whose_turn
from marchlands.rules.seats import FoundSeat, GiveUpSeat
from marchlands.rules.turns import Start
from tests.worlds import after, allied, fault, grid, holding, id_of, targets, told, why_not

LOOP = RuleSet(initiative=Initiative(on=True))


def realm(held, rules=None):
    return holding(grid("A B C D E F G H I", rules=rules), Red=" ".join("ABCDEFGHI"[:held]))


def points(campaign, faction="Red"):
    return campaign.factions[id_of(campaign, faction)].building_points


def until(campaign, *day):
    return after(campaign, Advance(days=(date(*day) - campaign.heading.date).days))


@pytest.mark.parametrize(("year", "last"), [(2512, 29), (2513, 28), (2500, 28)])
def test_a_faction_that_landed_on_31_january(year, last):
    campaign = after(realm(7), SetDate(date=date(year, 1, 31)), Start())
    days = [(2, last - 1), (2, last), (3, 30), (3, 31)]
    assert [points(until(campaign, year, *day)) for day in days] == [4, 7, 7, 10]
    assert points(until(until(campaign, year, 2, last), year, 3, 31)) == 10


@pytest.mark.parametrize(("held", "income"), [(0, 0), (1, 1), (3, 1), (4, 2), (6, 2), (7, 3)])
def test_a_point_a_month_for_every_started_three_territories(held, income):
    assert points(until(after(realm(held), Start()), 2513, 1, 1)) == 4 + 12 * income


def test_a_newcomer_gets_four_points_and_its_own_payday():
    campaign = until(after(realm(1), Start()), 2512, 1, 20)
    campaign = holding(after(campaign, AddFaction(name="Green")), Green="I")
    assert [points(until(campaign, 2512, 2, day), "Green") for day in (19, 20)] == [4, 5]


def test_the_story_of_passing_days():
    campaign = after(realm(1), Start())
    assert told(campaign, Advance(days=1)) == "1 day passes, to 2 January 2512."
    assert told(campaign, Advance(days=31)) == "31 days pass, to 1 February 2512. Red gets 1 building point."


def test_time_passes_only_in_a_started_campaign_and_within_the_calendar():
    assert fault(realm(1), Advance(days=1)).code == "not-started"
    assert fault(after(realm(1), Start()), Advance(days=10**30)).code == "end-of-time"
    assert fault(after(realm(1), Start()), Start()).code == "started"


def spaces(campaign):
    return [marker.travelled for marker in campaign.loop.markers]


@pytest.mark.parametrize(("held", "moved"), [(0, 7), (3, 8), (4, 9), (7, 10)])
def test_initiative_is_two_dice_and_one_for_every_started_three_territories(held, moved):
    assert spaces(after(holding(realm(held, LOOP), Blue="I"), Start(dice=(3, 4, 1, 1)))) == [moved, 3]


def test_a_marker_goes_on_to_a_free_space_and_a_newcomer_counts_from_the_rider():
    campaign = after(realm(0, LOOP), Start(dice=(3, 4, 5, 2)), AddFaction(name="Green", dice=(1, 1)))
    assert (spaces(campaign), whose_turn(campaign)) == ([7, 8, 9], id_of(campaign, "Red"))
    assert whose_turn(after(campaign, RemoveFaction(faction="Red"))) == id_of(campaign, "Blue")


def test_typed_dice_must_fit():
    assert str(fault(realm(0, LOOP), Start(dice=(7,)))) == "A d6 cannot show 7 (initiative of Red)."
    assert str(fault(realm(0, LOOP), Start(dice=(1,) * 5))) == "That is 1 die more than the action needs."


def test_a_first_seat_is_founded_at_any_time_and_a_later_one_on_the_factions_initiative():
    seats = FoundSeat(faction="Red", territory="A"), GiveUpSeat(faction="Red")
    rivals = holding(realm(2, LOOP), Blue="I")
    waiting, acting = (after(rivals, Start(dice=dice), *seats) for dice in ((6, 6, 1, 1), (1, 1, 6, 6)))
    assert fault(waiting, FoundSeat(faction="Red", territory="B")).code == "later-seat"
    assert after(acting, FoundSeat(faction="Red", territory="B")).is_seat(2)


def test_a_lord_cannot_attack_a_faction_with_at_most_half_its_land():
    campaign = holding(realm(4, RuleSet(vassals=Vassals(on=True))), Blue="E F")
    assert why_not(campaign, "Red", "E") == "Blue is a vassal of Red, and a lord cannot attack its vassal."
    assert targets(campaign, "Blue") == "D G"
    assert targets(holding(campaign, Blue="G")) == "E"
    assert targets(allied(campaign, "Blue", pooled=True)) == targets(allied(campaign, "Red", pooled=True)) == "E"
    assert targets(after(campaign, SetException(territory="E", rule="may-attack"))) == "E"
    assert targets(holding(realm(4), Blue="E F")) == "E"
