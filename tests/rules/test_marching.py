"""Sides, wild land, forts, the march and its targets."""

import pytest

from marchlands.campaign.rule_set import Hazards, Marching, Places, RuleSet
from marchlands.edits.borders import CloseBorder, Link
from marchlands.edits.factions import AddSide, EditFaction, EditSide
from marchlands.edits.territories import EditTerritory, SetException
from marchlands.rules.forts import Fortify, GiveLeave, Raze
from marchlands.rules.seats import FoundSeat, GiveUpSeat
from marchlands.rules.targets import Outlook
from tests.worlds import after, allied, fault, grid, holding, id_of, targets, why_not

THREE = ("Red", "Blue", "Green")
FROM_POSITION = RuleSet(marching=Marching(from_position=True))


def road(rules=None, **side):
    """Red, then its ally Green, then two territories of Blue's."""
    campaign = holding(grid("A B C D", factions=THREE, rules=rules), Red="A", Green="B", Blue="C D")
    return allied(campaign, "Red", "Green", **side)


def wild(name, terrain):
    return EditTerritory(territory=name, kind="wild", terrain=terrain)


def route(campaign, target):
    return " ".join(campaign.labels(Outlook(campaign, id_of(campaign, "Red")).route(id_of(campaign, target))))


def test_bretonnia_and_blood_river():
    allies = ("Bretonnia", "Tilea", "Empire", "Dwarfs")
    campaign = grid("Home Tilean Imperial Hold Blood Behind", factions=(*allies, "Orcs"))
    campaign = holding(campaign, Bretonnia="Home", Tilea="Tilean", Empire="Imperial", Dwarfs="Hold")
    campaign = allied(holding(campaign, Orcs="Blood Behind"), *allies)
    assert targets(campaign, "Bretonnia") == "Blood"
    assert why_not(campaign, "Bretonnia", "Behind") == "Blood is in the way, held by Orcs."
    fallen = holding(campaign, Bretonnia="Blood")
    assert {targets(fallen, ally) for ally in allies} == {"Behind"}
    assert {targets(holding(fallen, Orcs="Blood"), ally) for ally in allies} == {"Blood"}


def test_tilea_crosses_the_sea_and_the_skaven_the_mountains():
    campaign = after(
        holding(grid("Port Sea Coast . Burrow", ". Peaks Inland Crags Warren", factions=("Tilea", "Skaven"))),
        *(wild("Sea", "sea"), wild("Peaks", "mountains"), wild("Crags", "mountains")),
        *(EditFaction(faction=race, race=race) for race in ("Tilea", "Skaven")),
    )
    campaign = holding(campaign, Tilea="Port", Skaven="Burrow Warren")
    assert (targets(campaign, "Tilea"), targets(campaign, "Skaven")) == ("Coast", "Inland")
    assert why_not(campaign, "Tilea", "Inland") == "Peaks is in the way: Tilea cannot cross the mountains."
    assert targets(holding(campaign, Skaven="Coast Inland"), "Skaven") == ""


@pytest.mark.parametrize(
    ("terrain", "races"),
    [
        ("mountains", {"Dwarfs", "Chaos dwarfs", "Skaven", "Orcs", "Ogres"}),
        ("sea", {"High elves", "Dark elves", "Empire", "Tilea", "Estalia", "Araby"}),
        ("swamp", {"Lizardmen", "Orcs"}),
        ("forest", set()),
    ],
)
def test_race_presets(terrain, races):
    campaign = after(holding(grid("A B C"), Red="A"), wild("B", terrain))
    known = [*campaign.rules.marching.races, "Bretonnia"]
    assert {race for race in known if targets(after(campaign, EditFaction(faction="Red", race=race)))} == races


def test_anyone_crosses_wild_plains_and_no_one_holds_or_attacks_them():
    campaign = after(road(), wild("B", "plains"))
    assert targets(campaign) == "C"
    assert why_not(campaign, "Red", "B") == "Wild land can never be held or attacked."
    assert campaign.territories[2].holder is None


def test_terrain_on_ordinary_land_does_not_hinder():
    assert targets(after(road(), EditTerritory(territory="B", terrain="mountains"))) == "C"


def test_unmapped_land_is_closed_even_by_exception():
    exceptions = [SetException(territory="B", rule=rule) for rule in ("may-pass", "may-attack")]
    campaign = after(road(), EditTerritory(territory="B", kind="unmapped"), *exceptions)
    assert targets(campaign) == ""
    assert why_not(campaign, "Red", "C") == "B is in the way: unmapped land is closed to all."


def test_sides():
    assert targets(road()) == "C"
    assert why_not(road(), "Red", "B") == "Green is on the same side as Red."
    assert targets(road(infighting=True)) == "B C"
    assert targets(after(road(), EditFaction(faction="Green", side=None))) == "B"
    assert why_not(road(pooled=True), "Red", "B") == "Green holds it, and pools its land with Red."
    assert fault(road(pooled=True), EditSide(side="Allies", infighting=True)).code == "pooled-infighting"
    assert fault(road(), AddSide(name="allies")).code == "name-taken"


def test_a_corner_is_no_border_but_a_link_is():
    campaign = holding(grid("A B", "C D"), Red="A")
    assert targets(campaign) == "B C"
    campaign = after(campaign, Link(between=("D", "A")), CloseBorder(between=("A", "B")))
    assert targets(campaign) == "C D"
    assert not after(campaign, CloseBorder(between=("A", "D")), Link(between=("A", "B"))).border_rulings


def test_land_that_no_border_leads_to():
    campaign = holding(grid("A . B"), Red="A")
    assert why_not(campaign, "Red", "B") == "No open border or link leads from where Red stands to B."
    assert why_not(campaign, "Blue", "B") == "Blue has no land to march from."


@pytest.mark.parametrize(
    ("works", "action"),
    [
        ("fort", Fortify(territory="B")),
        ("stronghold", Fortify(territory="B", fortification="stronghold")),
        ("seat", FoundSeat(faction="Green", territory="B")),
    ],
)
def test_an_allys_fortified_land_needs_leave_unless_the_side_is_pooled(works, action):
    campaign = after(road(), action)
    assert why_not(campaign, "Red", "C") == f"The {works} at B bars the way: Green has not given Red leave to pass."
    assert targets(campaign, "Green") == "C"
    assert targets(after(campaign, GiveLeave(territory="B", faction="Blue"))) == ""
    campaign = after(campaign, GiveLeave(territory="B", faction="Red"))
    assert targets(campaign) == "C"
    assert targets(after(campaign, GiveLeave(territory="B", faction="Red", granted=False))) == ""
    assert targets(after(road(pooled=True), action)) == "C"


def test_leave_opens_an_enemys_fort_which_stays_a_target_and_lapses_with_its_holder():
    campaign = after(road(), Fortify(territory="C"), GiveLeave(territory="C", faction="Red"))
    assert targets(campaign) == "C D"
    assert targets(holding(holding(campaign, Green="C"), Blue="C")) == "C"
    assert targets(after(campaign, Raze(territory="C"), Fortify(territory="C"))) == "C"


def test_leave_ends_with_the_seat_that_it_was_for():
    campaign = after(road(), FoundSeat(faction="Blue", territory="C"), GiveLeave(territory="C", faction="Red"))
    assert targets(after(campaign, GiveUpSeat(faction="Blue"), Fortify(territory="C"))) == "C"


def test_a_fort_is_razed_but_not_a_stronghold():
    assert targets(after(road(), Fortify(territory="B"), Raze(territory="B"))) == "C"
    stronghold = after(road(), Fortify(territory="B", fortification="stronghold"))
    assert fault(stronghold, Raze(territory="B")).code == "unrazable"
    assert fault(road(RuleSet(places=Places(forts=False))), Fortify(territory="B")).code == "forts-off"


def split_realm(position, rules=FROM_POSITION):
    campaign = holding(grid("A B C D E F G", factions=THREE, rules=rules), Red="A E", Blue="B C D F G")
    return after(campaign, EditFaction(faction="Red", position=position))


@pytest.mark.parametrize(
    ("position", "expected"), [("A", "B"), ("E", "D F"), ("B", "B"), ("D", "D F"), ("C", "B D F"), (None, "B D F")]
)
def test_the_march_starts_at_the_army_or_beside_it_or_from_all_own_land(position, expected):
    assert targets(split_realm(position)) == expected


def test_pooled_sides_and_the_simple_rules_march_from_all_own_land():
    assert targets(allied(holding(split_realm("A"), Green="G"), "Red", "Green", pooled=True)) == "B D F"
    assert targets(split_realm("A", RuleSet())) == "B D F"


def test_an_army_without_land_marches_from_its_position():
    campaign = after(holding(road(FROM_POSITION), Green="A"), EditFaction(faction="Red", position="A"))
    assert route(campaign, "C") == "A B C"


def test_unclaimed_land_is_a_target_and_not_passable():
    campaign = holding(grid("A B C"), Red="A", Blue="C")
    assert targets(campaign) == "B"
    assert why_not(campaign, "Red", "C") == "B is in the way: unclaimed land must be taken first."
    assert "The fort at B bars the way" in why_not(after(campaign, Fortify(territory="B")), "Red", "C")


def test_a_setting_makes_unclaimed_land_passable_and_no_target():
    campaign = holding(grid("A B C", rules=RuleSet(marching=Marching(unclaimed="passable"))), Red="A", Blue="C")
    assert targets(campaign) == "C"
    assert why_not(campaign, "Red", "B") == "Unclaimed land is gained only as the spoils of a battle."


def test_distance_can_play_no_part():
    rules = RuleSet(marching=Marching(reach="anywhere", unclaimed="spoils"))
    assert targets(holding(grid("A B . C", rules=rules), Red="A", Blue="C")) == "C"


def test_a_long_list_of_obstacles_is_cut_short():
    campaign = holding(grid("A B C D E F"), Red="A", Blue="B C D E")
    assert why_not(campaign, "Red", "E").count("held by Blue") == 3
    assert why_not(campaign, "Red", "F").endswith("C is in the way, held by Blue. 2 more territories bar the way.")


def test_the_route_has_the_fewest_hazards_then_the_fewest_steps():
    campaign = grid("A B C", "D E F", factions=THREE, rules=RuleSet(hazards=Hazards(on=True)))
    campaign = allied(holding(campaign, Red="A", Green="B D E F", Blue="C"), "Red", "Green")
    assert route(campaign, "C") == "A B C"
    campaign = after(campaign, EditTerritory(territory="B", hazard=True))
    assert route(campaign, "C") == "A D E F C"
    assert route(after(campaign, EditFaction(faction="Red", flies=True)), "C") == "A B C"
    assert route(after(campaign, EditTerritory(territory="E", hazard=True)), "C") == "A B C"


@pytest.mark.parametrize(
    "obstacle", [wild("B", "sea"), Fortify(territory="B"), EditFaction(faction="Green", side=None)]
)
def test_may_pass_opens_the_way_for_the_faction_named(obstacle):
    campaign = after(road(), obstacle)
    assert "C" not in targets(after(campaign, SetException(territory="B", rule="may-pass", faction="Blue")))
    assert "C" in targets(after(campaign, SetException(territory="B", rule="may-pass", faction="Red")))


def test_may_pass_opens_unclaimed_land():
    assert targets(after(holding(grid("A B C"), Red="A"), SetException(territory="B", rule="may-pass"))) == "B C"


def test_cannot_pass_binds_the_holder_and_beats_may_pass():
    campaign = after(
        holding(road(), Red="B"),
        SetException(territory="B", rule="may-pass", faction="Red"),
        SetException(territory="B", rule="cannot-pass", note="plague."),
    )
    assert why_not(campaign, "Red", "C") == "Red may not pass through B (plague)."
    assert targets(after(campaign, SetException(territory="B", rule="cannot-pass", remove=True))) == "C"


def test_may_attack_lifts_reach_and_sides_but_not_ownership_or_wildness():
    everywhere = [SetException(territory=name, rule="may-attack") for name in "ABCD"]
    assert targets(after(road(), *everywhere)) == "B C D"
    assert targets(after(road(pooled=True), *everywhere, wild("C", "plains"))) == "D"


def test_cannot_attack_beats_may_attack():
    campaign = after(
        road(),
        SetException(territory="C", rule="cannot-attack", note="a truce"),
        SetException(territory="C", rule="may-attack", faction="Red"),
    )
    assert (targets(campaign), why_not(campaign, "Red", "C")) == ("", "Red may not attack it: a truce.")
