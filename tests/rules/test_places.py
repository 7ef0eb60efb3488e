"""What a special place asks of its attacker."""

from marchlands.campaign.rule_set import Places, RuleSet
from marchlands.edits.territories import EditTerritory, SetException
from marchlands.rules.targets import Outlook
from tests.worlds import after, allied, fault, grid, holding, id_of, why_not


def shrine(requires, rules=None, wild="", **lands):
    campaign = grid("Far North .", "West Shrine East", factions=("Red", "Blue", "Green"), rules=rules)
    edits = [EditTerritory(territory=name, kind="wild") for name in wild.split()]
    campaign = after(campaign, EditTerritory(territory="Shrine", kind="special", requires=requires), *edits)
    return holding(campaign, Blue="Shrine", **lands)


def why(campaign):
    return why_not(campaign, "Red", "Shrine")


def test_any_two_neighbours():
    assert why(shrine(2, Red="West")) == (
        "Red must hold 2 of its neighbours, and holds 1 (West). Still needed: any 1 of North and East."
    )
    assert why(shrine(2, Red="West East")) == why(shrine(1, Red="West")) == ""


def test_an_allys_land_does_not_count_but_a_pooled_sides_does():
    campaign = shrine(1, Red="Far", Green="West")
    assert why(allied(campaign, "Red", "Green")) == (
        "Red must hold 1 of its neighbours, and holds 0. Still needed: any 1 of North, West and East."
    )
    assert why(allied(campaign, "Red", "Green", pooled=True)) == ""


def test_a_named_list_is_needed_whole_and_may_name_any_territory():
    assert why(shrine(("Far", "East", "West"), Red="West")) == "Red must first hold Far and East."
    assert why(shrine(("Far", "East"), Red="Far East")) == ""


def test_the_number_is_capped_at_the_neighbours_that_can_be_held():
    assert why(shrine(2, wild="North East", Red="West")) == ""
    assert why(shrine(2, wild="North", Red="West")).endswith("Still needed: East.")


def test_a_place_with_no_neighbour_that_can_be_held_has_no_prerequisite():
    assert why(shrine(2, wild="North East West", Red="Far")) == ""
    assert why(shrine(("East",), wild="North East West", Red="Far")) == ""


def test_an_exception_or_the_rule_set_lifts_the_prerequisite():
    locked = shrine(2, Red="West")
    assert Outlook(locked, id_of(locked, "Red")).locked == [id_of(locked, "Shrine")]
    assert why(after(locked, SetException(territory="Shrine", rule="may-attack"))) == ""
    assert why(shrine(2, RuleSet(places=Places(prerequisites=False)), Red="West")) == ""


def test_a_prerequisite_must_be_one_that_can_be_met():
    campaign = shrine(1, wild="East")
    assert fault(campaign, EditTerritory(territory="Shrine", requires=("Shrine",))).code == "requires-itself"
    assert fault(campaign, EditTerritory(territory="Shrine", requires=("East",))).code == "cannot-be-held"
