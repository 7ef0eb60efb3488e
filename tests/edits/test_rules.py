import json

import pytest
from msgspec.structs import replace

from marchlands.campaign.battle import Battle, Terms
from marchlands.campaign.messages import Fault, Refused
from marchlands.campaign.rule_set import Points, RuleSet
from marchlands.campaign.state import Campaign
from marchlands.edits.factions import AddFaction
from marchlands.edits.rules import SetRules
from marchlands.formats.actions import parse_action
from marchlands.formats.rule_sets import RULE_SET_NAMES, load_rule_set
from marchlands.rules.building import Build
from marchlands.rules.seats import FoundSeat
from marchlands.rules.turns import Start
from tests.worlds import after, fault, grid, holding, targets, told

ON, OFF = {"on": True}, {"on": False}


def setting(**keys):
    return parse_action(json.dumps({"do": "set-rules"} | keys))


def war(rules="simple"):
    return holding(grid("A B C D", rules=load_rule_set(rules), started=True), Red="A", Blue="C D")


def with_wall(**wall):
    return after(war(), FoundSeat(faction="Red", territory="A"), Build(faction="Red", piece="wall", **wall))


def balances(campaign):
    return [faction.building_points for faction in campaign.factions.values()]


def test_keys_left_out_stay_as_they_are():
    before = after(war("badlands"), setting(name="club", points={"fortified": 5}))
    rules = after(before, setting(points={"territory": 2})).rules
    assert rules == replace(before.rules, points=Points(territory=2, fortified=5))


def test_new_rules_hold_at_once():
    assert (targets(war()), targets(after(war(), setting(marching={"reach": "anywhere"})))) == ("B", "B C D")


@pytest.mark.parametrize("name", RULE_SET_NAMES)
def test_a_built_in_set_replaces_all_house_rules(name):
    house = after(war(), setting(name="club", points={"territory": 2}, marching={"races": {}}))
    assert after(house, setting(based_on=name.upper())).rules == load_rule_set(name)
    assert after(house, SetRules.between(house.rules, load_rule_set(name))).rules == load_rule_set(name)


def test_a_built_in_name_stands_only_for_its_own_figures():
    amended = after(war(), setting(based_on="grand", vassals=OFF))
    assert (amended.rules.name, amended.rules.description) == ("amended grand", "")
    assert after(amended, setting(vassals=ON)).rules == load_rule_set("grand")


def test_setting_what_is_already_so_changes_nothing():
    campaign = grid("A", rules=RuleSet(points=Points(territory=1)))
    assert after(campaign, setting(points={"territory": 1}), setting()) == campaign


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"battles": {"raids": True, "raid_least": 800}}, "Raids: switched on. Smallest raid: 800 instead of 1000."),
        ({"marching": {"reach": "neighbours"}}, "Reach: direct neighbours only."),
        ({"marching": {"open_terrain": [" Hills", "sea", "SEA", ""]}}, "Terrain open to all: hills and sea."),
        ({"challenges": {"home_ground": "It moves {first}."}}, "Home ground: “It moves {first}”."),
        (
            {"battles": {"spoils": [{"margin": 1}, {"margin": 9, "pick": "extra", "veto": True}]}},
            "Spoils by margin: from 1, the stake; from 9, the stake and a pick, with a veto.",
        ),
        ({"seats": {"grades": [{"points": 2, "modifier": -1}]}}, "Building grades: I costs 2, with a modifier of -1."),
        ({"marching": {"races": {"Norse": ["Sea"]}}}, "Race presets: Norse (sea); no longer Elves."),
    ],
)
def test_the_story_says_what_changed(keys, words):
    club = after(war(), setting(name="club", marching={"races": {"Elves": ["sea"]}}))
    assert told(club, setting(**keys)) == f"The rules change. {words}"


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"batles": {}}, "no key “batles”. Is it “battles”"),
        ({"battles": {"raid": True}}, "no key “raid”. Is it “raids”"),
        ({"vassals": {"percent": 100}}, "“vassals.percent” must be a whole number from 0 up to 99, not 100"),
        ({"rounds": True}, "“rounds” must be a set of keys and values"),
        ({"based_on": "huge"}, "no rule set called “huge”.*simple, grand"),
        ({"name": " "}, "needs a name"),
        ({"battles": {"raid_least": 1601}}, "smallest raid"),
        ({"battles": {"spoils": [{"margin": 500}, {"margin": 100}]}}, "100 follows 500"),
    ],
)
def test_nonsense_is_refused_whatever_the_ruling(keys, words):
    with pytest.raises(Fault, match=words):
        after(war(), setting(**keys, ruling="why not"))


def test_raids_may_have_one_size():
    assert after(war(), setting(battles={"raid_least": 1600})).rules.battles.raid_least == 1600


@pytest.mark.parametrize("planned", [False, True])
def test_a_grade_in_use_cannot_go(planned):
    campaign, grade = with_wall(grade=3, count=1, planned=planned), {"points": 1, "modifier": 0}
    assert len(after(campaign, setting(seats={"grades": [grade] * 3})).rules.seats.grades) == 3
    assert "at A use grade III" in str(fault(campaign, setting(seats={"grades": [grade] * 2}, ruling="why not")))


def test_a_ground_too_small_for_its_buildings_is_objected_to():
    campaign = with_wall(grade=1, start=(6, 6), end=(30, 6))
    assert after(campaign, setting(seats={"ground": 30})).rules.seats.ground == 30
    assert isinstance(fault(campaign, setting(seats={"ground": 29})), Refused)


def test_landing_points_come_with_seats_and_only_once():
    campaign = grid("A", factions=(), rules=load_rule_set("badlands"))
    campaign = holding(after(campaign, AddFaction(name="Red"), AddFaction(name="Blue"), Start()), Red="A")
    seated = after(campaign, setting(seats=ON | {"landing_points": 3}))
    assert (balances(campaign), balances(seated)) == ([0, 0], [3, 3])
    spent = after(seated, FoundSeat(faction="Red", territory="A"), Build(faction="Red", piece="wall", grade=3, count=1))
    assert balances(after(spent, setting(seats=OFF), setting(seats=ON))) == [0, 3]


def test_landing_points_follow_the_setting_until_the_campaign_starts():
    more = setting(seats={"landing_points": 10})
    assert (balances(after(grid("A"), more)), balances(after(war(), more))) == ([10, 10], [4, 4])


def test_the_time_loop_fills_and_empties():
    turns = after(war(), setting(initiative=ON))
    assert {marker.faction for marker in turns.loop.markers} == turns.factions.keys()
    assert after(turns, setting(initiative=OFF)).loop.markers == ()
    assert after(turns, setting(rounds=ON)).loop.markers == ()


def test_rounds_stay_on_while_a_result_waits():
    def with_battle(state):
        campaign, terms = after(war(), setting(rounds=ON)), Terms(attacker=5, target=3, holder=6, defender=6)
        battle = Battle(id=9, number=1, terms=terms, declared=campaign.heading.date, names={3: "C"}, state=state)
        return Campaign.of([*campaign.entities(), battle])

    refusal = fault(with_battle("reported"), setting(rounds=OFF))
    assert isinstance(refusal, Refused) and "Battle of C" in str(refusal)
    assert after(with_battle("reported"), setting(hazards=ON)).rules.hazards.on
    assert not after(with_battle("declared"), setting(rounds=OFF)).rules.rounds.on
