"""What comes of fighting at special places, forts, strongholds and tribal homes."""

import pytest

from marchlands.edits.territories import EditTerritory
from marchlands.rules.forts import Raze
from marchlands.rules.natives import LoseGeneral
from marchlands.rules.war.declaring import Declare
from tests.rules.wars import faction, fight, land, marked, notes, place, refusals, rules, war
from tests.worlds import after, allied, fault, holding, id_of, targets, told

BADLANDS = rules("badlands")


def site(under=BADLANDS, **fields):
    """Blue holds P, which borders all three factions."""
    campaign = war("A B P C D", "E F G H I", under=under, Red="A B", Blue="P C D", Green="G H")
    return marked(campaign, "P", **fields)


def honours(campaign, name="Red"):
    return faction(campaign, name).campaign_points, [trophy.lesser for trophy in faction(campaign, name).trophies]


@pytest.mark.parametrize("worth", [1, 2])
def test_a_special_place_gives_its_points_and_trophy_once_to_each_faction(worth):
    taken = after(site(kind="special", worth=worth), fight("P"))
    again = after(taken, fight("P", attacker="Blue"), fight("P"))
    assert honours(taken) == honours(again) == honours(again, "Blue") == (worth, [False])


def test_only_capture_in_battle_gives_them():
    assert honours(holding(site(kind="special"), Red="P")) == (0, [])
    assert honours(after(site(kind="special"), fight("P", "loss")), "Blue") == (0, [])
    assert honours(after(site(), fight("P"))) == (0, [])


def test_the_story_of_a_trophy():
    story = told(site(kind="special", worth=2, trophy="the Iron Bell"), fight("P"))
    assert story.endswith("Red takes P from Blue. Red wins 2 campaign points and a trophy: the Iron Bell.")


def test_two_holders_both_hold_and_either_defends_and_both_are_ousted():
    shared = after(site(kind="special"), EditTerritory(territory="P", second_holder="Green"))
    assert ("P" in targets(shared, "Green"), land(shared, "Green")) == (False, "G H")
    assert refusals(shared, fight("P", attacker="Green")) == ["own-land"]
    assert place(after(shared, fight("P", defender="Green")), "P").holders == [id_of(shared, "Red")]


def test_a_prerequisite_binds_a_battle():
    assert refusals(site(kind="special", requires=2), fight("P")) == ["needs-neighbours", "still-needed"]


def remote(series=2, under=BADLANDS):
    """P lies in wild plains, which all can cross."""
    campaign = war("A W P X C", "G . . . .", "H . . . .", under=under, Red="A", Blue="P C", Green="G H")
    campaign = marked(marked(campaign, "W", kind="wild"), "X", kind="wild")
    return marked(marked(campaign, "P", kind="special", series=series), "Green", position="W")


@pytest.mark.parametrize("series", [2, 3])
def test_a_place_with_no_neighbour_to_hold_falls_to_wins_in_a_row(series):
    almost = after(remote(series), *[fight("P")] * (series - 1))
    assert (land(almost), honours(almost)) == ("A", (0, []))
    assert land(after(almost, fight("P"))) == "A P"


@pytest.mark.parametrize("setback", ["draw", "loss"])
def test_a_draw_or_a_loss_there_resets_the_count(setback):
    assert land(after(remote(), fight("P"), fight("P", setback), fight("P"))) == "A"
    assert land(after(remote(), fight("P"), fight("G", setback), fight("P"))) == "A P"


def test_each_attacker_has_its_own_count_but_a_pooled_side_shares_one():
    by_turns = fight("P"), fight("P", attacker="Green")
    assert land(after(remote(), *by_turns), "Blue") == "P C"
    assert land(after(remote(), fight("P"), fight("P", "loss", attacker="Green"), fight("P"))) == "A P"
    assert land(after(allied(remote(), "Red", "Green", pooled=True), *by_turns), "Green") == "P G H"


def test_a_change_of_holder_resets_the_count():
    assert land(after(holding(after(remote(), fight("P")), Green="P"), fight("P"))) == "A"


def test_while_a_place_holds_out_the_attacker_takes_nothing():
    campaign = remote(under=rules())
    assert "P holds out: Red has 1 of the 2 wins" in told(campaign, fight("P", 2500, stake="A"))
    assert refusals(campaign, fight("P", 2500, stake="A", picks=("C",))) == ["no-pick"]


def test_a_win_that_takes_other_land_instead_does_not_break_the_run():
    campaign = after(holding(remote(under=rules()), Blue="G"), fight("P", stake="A"))
    campaign = after(campaign, fight("P", 500, stake="A", picks=("G",)), fight("P", stake="A"))
    assert land(campaign) == "A P G"


def test_bonuses_hold_in_a_place_and_its_neighbours_and_add_up():
    campaign = marked(site(kind="special", bonus="A re-roll"), "D", kind="special", bonus="A cannon")
    reroll, cannon = "Blue has the bonus of P: A re-roll.", "Blue has the bonus of D: A cannon."
    assert notes(campaign, "P", "bonus") == notes(campaign, "B", "bonus", "Blue") == [reroll]
    assert notes(campaign, "C", "bonus", "Green") == [reroll, cannon]
    assert notes(campaign, "A", "bonus", "Blue") == notes(campaign, "G", "bonus") == []


def test_the_captor_of_a_fort_razes_or_keeps_it():
    fort = site(fortification="fort")
    assert [place(after(fort, fight("P", raze=raze)), "P").fortification for raze in (False, True)] == ["fort", None]
    assert refusals(fort, fight("P", "loss", raze=True)) == ["nothing-to-raze"]


def test_a_stronghold_yields_a_trophy_and_cannot_be_razed():
    hold = site(fortification="stronghold")
    assert honours(after(hold, fight("P"))) == (0, [False])
    assert refusals(hold, fight("P", raze=True)) == ["nothing-to-raze"]
    assert refusals(hold, Raze(territory="P")) == ["unrazable"]


def lair():
    return after(site(fortification="stronghold", natives="Blue"), fight("P"))


def elsewhere(*dice):
    return fight("D", "draw", attacker="Green", ruling="far away", dice=dice)


def test_a_stronghold_is_safe_while_its_captors_general_stays():
    assert refusals(after(lair(), LoseGeneral(faction="Green")), elsewhere(6)) == ["spare-dice"]


def test_once_he_is_gone_it_returns_on_a_6_after_any_battle():
    leaderless = after(lair(), LoseGeneral(faction="Red", successor="Brand"))
    assert land(after(leaderless, elsewhere(5))) == "A B P"
    assert land(after(leaderless, elsewhere(5), elsewhere(6)), "Blue") == "P C D"


def test_a_general_who_falls_as_he_takes_it_leaves_it_open_at_once():
    costly = fight("P", fallen=("Red",), dice=(6,))
    assert land(after(site(fortification="stronghold", natives="Blue"), costly)) == "A B"


def test_a_new_captors_general_replaces_the_old_but_a_trade_does_not():
    leaderless = after(lair(), LoseGeneral(faction="Red"))
    assert refusals(after(leaderless, fight("P", attacker="Green")), elsewhere(6)) == ["spare-dice"]
    traded = holding(lair(), Green="P")
    assert refusals(after(traded, LoseGeneral(faction="Green")), elsewhere(6)) == ["spare-dice"]
    assert land(after(traded, LoseGeneral(faction="Red"), elsewhere(6)), "Blue") == "P C D"


def home(**fields):
    return site(kind="tribal", natives="Blue", **fields)


def test_a_tribal_home_falls_to_two_wins_in_a_row():
    assert land(after(home(), fight("P"))) == "A B"
    assert land(after(home(), fight("P"), fight("P", "draw"), fight("P"))) == "A B"
    taken = after(home(), fight("P"), fight("P", dice=(1,)))
    assert (land(taken), honours(taken)) == ("A B P", (0, [True]))


@pytest.mark.parametrize("removal", [{"general_removed": True}, {"fallen": ("Blue",)}], ids=["removed", "dead"])
def test_or_to_one_win_in_which_its_general_is_removed(removal):
    assert land(after(home(), fight("P", dice=(1,), **removal))) == "A B P"
    assert land(after(home(), fight("P", "draw", **removal))) == "A B"


def test_between_other_factions_a_tribal_home_is_ordinary_land():
    taken = after(holding(home(), Green="P"), fight("P", dice=(1,)))
    assert (land(taken), honours(taken)) == ("A B P", (0, []))


def test_a_lost_home_is_resettled_on_a_6_beside_native_land_or_as_an_enclave():
    assert [land(after(holding(home(), Red="P"), elsewhere(face))) for face in (5, 6)] == ["A B P", "A B"]
    assert refusals(holding(home(), Red="P C"), elsewhere(6)) == ["spare-dice"]
    assert land(after(holding(home(enclave=True), Red="P C"), elsewhere(6))) == "A B C"


def test_one_homecoming_does_not_bring_on_the_next():
    two = holding(marked(home(), "B", kind="tribal", natives="Blue"), Red="P")
    assert refusals(two, elsewhere(6, 6)) == ["spare-dice"]


def test_the_simple_rules_know_no_natives():
    assert land(after(site(rules("simple"), kind="tribal", natives="Blue"), fight("P"))) == "A B P"


def test_landmarks_and_terrain_change_nothing():
    campaign = marked(site(kind="landmark"), "B", terrain="mountains", kind="landmark")
    taken = after(marked(campaign, "Red", position="A"), fight("P"))
    assert (land(taken), honours(taken)) == ("A B P", (0, []))


def test_wild_land_is_never_won_even_by_a_ruling():
    assert fault(remote(), Declare(attacker="Red", target="W", ruling="why not")).code == "cannot-be-held"
