"""Declaring battles: who may, who answers, where the army ends up, and what the march costs."""

import pytest

from marchlands.document.resolving import resolved
from marchlands.edits.factions import EditFaction
from marchlands.edits.territories import EditTerritory, SetException
from marchlands.rules.war.declaring import Declare, Withdraw
from marchlands.rules.war.recording import Record
from tests.rules.wars import faction, fight, land, marked, notes, refusals, rules, war
from tests.worlds import after, allied, fault, grid, holding, targets, told

BADLANDS = rules("badlands")


def line(under=BADLANDS):
    """Green borders C and U, and Gold is far from both."""
    campaign = war("A B C D E", "F U G H Z", under=under, Red="A B F", Blue="C D E", Green="G", Gold="Z")
    return marked(marked(campaign, "Red", position="A"), "Blue", position="E")


def stands(campaign, name="Red"):
    return campaign.territories[faction(campaign, name).position].name


@pytest.mark.parametrize(("result", "position"), [("win", "C"), ("draw", "B"), ("loss", "B")])
def test_the_attacker_ends_on_its_capture_or_the_last_step_of_its_route(result, position):
    campaign = after(line(), fight("C", result))
    assert (stands(campaign), stands(campaign, "Blue")) == (position, "E")


def test_a_winner_that_picks_other_land_instead_falls_back():
    campaign = holding(line(rules()), Blue="U")
    assert stands(after(campaign, fight("C", 500, stake="A", picks=("U",)))) == "B"


def test_the_next_march_starts_from_the_last_battlefield():
    cut_off = holding(after(line(), fight("C")), Blue="B")
    assert targets(cut_off) == "B D G"


LIMITED = rules("badlands", "challenges")


def test_after_two_challenges_in_a_row_a_faction_must_answer_one():
    twice = after(line(LIMITED), fight("C", "draw"), fight("C", "loss"))
    assert str(fault(twice, fight("C"))) == "Red has issued 2 challenges in a row, and must answer one first."
    assert targets(twice) == "C U"
    assert refusals(after(twice, fight("G", "draw", attacker="Blue")), fight("C")) == ["must-answer"]
    assert "C" in land(after(twice, fight("B", "draw", attacker="Blue"), fight("C")))


def test_a_volunteer_has_answered_and_a_holder_that_declined_has_not():
    twice = after(line(LIMITED), fight("C", "draw"), fight("C", "draw"))
    assert "C" in land(after(twice, fight("G", "draw", attacker="Blue", defender="Red"), fight("C")))
    declined = after(twice, fight("B", "draw", attacker="Blue", defender="Gold"))
    assert refusals(declined, fight("C")) == ["must-answer"]


def test_the_limit_is_waived_while_no_one_else_can_challenge():
    campaign = after(war("A B", under=LIMITED, Red="A", Blue="B"), SetException(territory="A", rule="cannot-attack"))
    assert land(after(campaign, fight("B", "draw"), fight("B", "draw"), fight("B"))) == "A B"


def test_an_exception_does_not_lift_the_limit_and_a_withdrawn_challenge_does_not_count():
    twice = after(line(LIMITED), fight("C", "draw"), Declare(attacker="Red", target="C"))
    assert refusals(after(twice, SetException(territory="C", rule="may-attack")), fight("C")) == ["must-answer"]
    assert "C" in land(after(twice, Withdraw(battle=2), fight("C")))


@pytest.mark.parametrize("guard", [{"kind": "special"}, {"fortification": "fort"}, {"fortification": "stronghold"}])
def test_the_holder_of_a_special_place_or_fortified_land_must_fight(guard):
    campaign = marked(line(), "C", **guard)
    assert refusals(campaign, fight("C", defender="Green")) == ["holder-defends"]
    assert "C" in land(after(allied(campaign, "Blue", "Green", pooled=True), fight("C", defender="Green")))


def test_a_tribal_home_is_defended_by_the_native_side():
    campaign = allied(marked(line(), "C", kind="tribal", natives="Blue"), "Blue", "Gold")
    assert refusals(campaign, fight("C", defender="Green")) == ["natives-defend"]
    assert "a win for Gold over Red" in told(campaign, fight("C", "loss", defender="Gold"))


@pytest.mark.parametrize("target", ["C", "U"])
def test_a_volunteer_that_wins_takes_the_land_if_it_is_a_target_of_its_own(target):
    assert target in land(after(line(), fight(target, "loss", defender="Green")), "Green")
    assert land(after(line(), fight(target, "draw", defender="Green")), "Green") == "G"
    assert land(after(line(), fight(target, "loss", defender="Gold")), "Gold") == "Z"


def test_a_volunteer_takes_nothing_from_an_ally_nor_when_it_can_only_raid():
    volunteers = fight("C", "loss", defender="Green")
    assert land(after(allied(line(), "Blue", "Green"), volunteers), "Green") == "G"
    assert land(after(holding(line(rules()), Gold="G"), volunteers), "Green") == ""


def test_against_a_volunteer_the_target_is_the_only_prize():
    campaign = line(rules())
    assert refusals(campaign, fight("C", 2500, defender="Green", picks=("G",))) == ["no-pick"]
    assert refusals(campaign, fight("C", defender="Green", stake="A")) == ["no-stakes"]
    assert land(after(campaign, fight("C", -2500, defender="Green"))) == "A B F"


def test_who_may_defend_depends_on_the_rule_set():
    assert refusals(line(rules("island-war")), fight("C", defender="Green")) == ["holder-defends"]
    fort = marked(line(rules("simple")), "C", fortification="fort")
    assert land(after(fort, fight("C", "loss", defender="Green")), "Blue") == "C D E"


def test_undefended_land_falls_in_a_walkover_that_counts_as_a_challenge():
    assert told(line(), fight("U")) == "Battle of U: no one stands against Red. Red takes U."
    assert refusals(line(), fight("U", "loss")) == ["walkover"]
    assert refusals(after(line(LIMITED), fight("U"), fight("G")), fight("C")) == ["must-answer"]


def test_home_ground_is_a_neighbour_that_the_faction_itself_holds():
    campaign = marked(line(rules("badlands", challenges={"home_ground": "It moves first."})), "Gold", position="G")
    blue = "Blue is on home ground. It moves first."
    assert notes(campaign, "C", "home-ground") == ["Red is on home ground. It moves first.", blue]
    assert notes(allied(campaign, "Green", "Gold"), "C", "home-ground", "Gold") == [blue]
    assert len(notes(allied(campaign, "Green", "Gold", pooled=True), "C", "home-ground", "Gold")) == 2
    assert notes(line(rules("simple")), "C", "home-ground") == []


def hazardous(campaign, names):
    return after(campaign, *(EditTerritory(territory=name, hazard=True) for name in names.split()))


def test_each_hazard_entered_costs_a_point_and_the_one_left_costs_nothing():
    assert notes(hazardous(line(), "A"), "C", "attrition") == []
    assert notes(hazardous(line(), "A B C"), "C", "attrition") == [
        "Red takes 2 points of attrition on the march, in B and C."
    ]
    assert notes(marked(hazardous(line(), "B C"), "Red", flies=True), "C", "attrition") == []
    assert notes(hazardous(line(rules("simple")), "B C"), "C", "attrition") == []


def test_a_landless_raider_enters_the_battlefield_too():
    campaign = hazardous(holding(line(rules()), Blue="Z"), "A")
    assert notes(campaign, "A", "attrition", "Gold") == ["Gold takes 1 point of attrition on the march, in A."]


def test_retreating_and_being_placed_cost_a_point_but_ground_that_turns_does_not():
    campaign, toll = hazardous(line(), "B"), "Red takes 1 point of attrition on entering B."
    assert told(campaign, fight("C", "loss")).endswith(toll)
    assert told(campaign, EditFaction(faction="Red", position="B")).endswith(toll)
    assert "attrition" not in told(campaign, fight("C"))
    assert "attrition" not in told(campaign, EditTerritory(territory="A", hazard=True))


def test_a_battle_takes_the_route_with_the_fewest_hazards_then_the_fewest_steps():
    campaign = holding(line(), Red="U G")
    routes = [Declare(attacker="Red", target="C").terms(each).route for each in (campaign, hazardous(campaign, "B"))]
    assert [" ".join(campaign.labels(route)) for route in routes] == ["A B C", "A F U G C"]


def test_no_hazard_is_on_a_special_place_nor_in_a_tournament_beside_another():
    hazard = EditTerritory(territory="B", hazard=True)
    assert refusals(marked(line(), "B", kind="special"), hazard) == ["special-hazard"]
    assert refusals(hazardous(line(), "B"), EditTerritory(territory="B", kind="special")) == ["special-hazard"]
    tournament = hazardous(line(rules(hazards={"tournament": True})), "A U")
    assert str(fault(tournament, hazard)) == "B borders the hazard of A, and no hazard is placed next to another."


def test_a_ruling_overrides_any_objection_and_is_marked():
    assert refusals(line(), fight("E")) == ["way-enemy", "way-enemy"]
    entry, campaign = resolved(line(), fight("E", ruling="by balloon"))
    assert (entry.category, entry.ruling, len(entry.overridden)) == ("ruling", "by balloon", 2)
    assert land(campaign) == "A B E F"


def test_a_ruling_on_the_declaration_need_not_be_given_again():
    declared = after(line(), Declare(attacker="Red", target="E", ruling="by balloon"))
    assert land(after(declared, Record(battle=1, result="win"))) == "A B E F"


def test_open_battles_are_recorded_in_any_order_and_only_once():
    campaign = after(line(), Declare(attacker="Red", target="C"), Declare(attacker="Gold", target="E"))
    campaign = after(campaign, Record(battle=2, result="win"), Record(battle=1, result="win"))
    assert land(campaign, "Blue") == "D"
    assert str(fault(campaign, Record(battle=1, result="win"))) == "Battle 1 is already settled."
    assert str(fault(campaign, Withdraw(battle=3))) == "There is no battle 3."


def test_a_battle_that_events_have_overtaken_says_so():
    declared, win = after(line(), Declare(attacker="Red", target="C")), Record(battle=1, result="win")
    assert str(fault(after(declared, fight("C", attacker="Green")), win)) == (
        "C has changed hands since the battle was declared, and is held by Green."
    )
    assert str(fault(holding(declared, Green="B"), win)) == "B is in the way, held by Green."


def test_no_battle_is_fought_during_set_up():
    assert refusals(holding(grid("A B"), Red="A"), fight("B")) == ["not-started"]
