"""Mercenaries, allies, sieges and betrayal."""

import pytest

from marchlands.rules.war.declaring import Ally, Declare, Mercenary
from marchlands.rules.war.recording import AllyPicks, Record
from tests.rules.wars import fight, land, looped, marked, refusals, rules, war
from tests.worlds import after, allied, fault, told

WITH_RED, WITH_BLUE = Ally("Green", "attacker", "G"), Ally("Green", "defender", "G")


def isle(keep=""):
    return war(
        "A B C D E F G H I J U", under=rules("island-war", keep), Red="A B", Blue="C D E", Green="G H", Gold="I J"
    )


def attack(result, *allies, **keys):
    return fight("C", result, stake="A", allies=allies, **keys)


def lands(campaign):
    return [land(campaign, name) for name in ("Red", "Blue", "Green")]


def hired(*points, side="attacker"):
    return tuple(Mercenary(name, side, each) for name, each in zip(("Green", "Gold"), points, strict=False))


@pytest.mark.parametrize(("army", "most"), [(2100, 700), (None, 666)])
def test_mercenaries_total_at_most_a_third_of_the_army(army, most):
    assert lands(after(isle(), attack(100, points=army, mercenaries=hired(400, most - 400)))) == ["A B C", "D E", "G H"]
    assert refusals(isle(), attack(100, points=army, mercenaries=hired(400, most - 399))) == ["too-many-hired"]


def test_each_side_hires_its_own_third():
    both = Mercenary("Green", "attacker", 666), Mercenary("Gold", "defender", 666)
    assert land(after(isle(), attack(100, mercenaries=both))) == "A B C"


def test_mercenaries_need_no_initiative_and_neither_lose_nor_win_land():
    campaign = looped(isle("initiative"), Red=1, Blue=2, Green=3, Gold=4)
    beaten = after(campaign, attack(-2500, mercenaries=hired(500)))
    assert (land(beaten, "Green"), beaten.loop.markers[1]) == ("G H", campaign.loop.markers[2])
    assert refusals(campaign, attack(100, mercenaries=hired(500), shares=(("C", "Green"),))) == ["not-a-winner"]


def test_the_chronicle_names_the_mercenaries():
    assert "Green was hired by the attacker, with 500 points." in told(isle(), attack(100, mercenaries=hired(500)))


def test_an_ally_needs_a_held_action_and_a_stake():
    campaign = isle("initiative")
    assert refusals(looped(campaign, Red=1, Green=2), attack(100, WITH_RED)) == ["no-held-action"]
    holding = looped(campaign, held="Green", Red=1, Blue=2)
    assert refusals(holding, attack(100, Ally("Green", "attacker"))) == ["needs-stake"]
    assert after(holding, attack(100, WITH_RED)).loop.held == ()


def test_a_raid_has_no_allies_of_either_kind():
    assert refusals(isle(), attack(100, mercenaries=hired(100), raid=True)) == ["raid-allies"]
    assert refusals(isle(), attack(100, WITH_RED, raid=True)) == ["raid-allies"]


def test_no_faction_has_two_parts():
    assert refusals(isle(), attack(100, WITH_RED, mercenaries=hired(100))) == ["fights-twice"]


def test_no_one_joins_an_attack_on_its_own_land():
    shared = marked(isle(), "C", kind="special", second_holder="Green")
    assert refusals(shared, attack(100, WITH_RED)) == ["joins-against-itself"]
    pooled = allied(isle(), "Blue", "Green", pooled=True)
    assert refusals(pooled, attack(100, mercenaries=hired(100))) == ["joins-against-itself"]


def test_two_who_beat_one_take_at_most_two_in_the_order_of_their_scores():
    assert lands(after(isle(), attack(2000, WITH_RED, picks=("D",)))) == ["A B C", "E", "D G H"]
    assert lands(after(isle(), attack(2000, WITH_RED, picks=("D",), first="Green"))) == ["A B D", "E", "C G H"]
    assert refusals(isle(), attack(2000, WITH_RED, picks=("D", "E"))) == ["too-many-picks"]


def test_winners_may_agree_on_other_shares():
    assert lands(after(isle(), attack(2000, WITH_RED, picks=("D",), shares=(("D", "Red"),)))) == ["A B C D", "E", "G H"]
    assert refusals(isle(), attack(100, WITH_RED, shares=(("D", "Green"),))) == ["not-won"]


def test_one_who_beats_two_takes_up_to_four():
    assert land(after(isle(), attack(100, WITH_BLUE))) == "A B C G"
    both = attack(1000, WITH_BLUE, picks=("D",), from_allies=(AllyPicks("Green", ("H",)),))
    assert lands(after(isle(), both)) == ["A B C D G H", "E", ""]


def test_each_pick_comes_from_its_own_loser_and_only_once():
    assert refusals(isle(), attack(1000, WITH_BLUE, picks=("H",))) == ["pick-not-losers"]
    twice = attack(1000, WITH_BLUE, picks=("U",), from_allies=(AllyPicks("Green", ("U",)),))
    assert refusals(isle(), twice) == ["picked-twice"]
    assert refusals(isle(), attack(1000, picks=("D",), from_allies=(AllyPicks("Blue", ("E",)),))) == ["picks-twice"]


def test_a_drawn_coalition_says_who_stood_with_whom():
    assert told(isle(), attack("draw", WITH_RED)).startswith("Battle of C: a draw for Red and Green against Blue.")


@pytest.mark.parametrize(
    ("result", "red", "green"), [("win", "A B", "C D G H"), ("draw", "A B C D", "G H"), ("loss", "A B C D", "G H")]
)
def test_allies_who_dispute_the_spoils_fight_for_them_the_next_day(result, red, green):
    overnight = after(isle("calendar"), attack(1000, WITH_RED, picks=("D",), dispute=True))
    assert (land(overnight), overnight.heading.date.day) == ("A B C D", 2)
    assert lands(after(overnight, Record(battle=2, result=result))) == [red, "E", green]


def test_the_standings_count_the_spoils_that_are_kept_overnight():
    story = told(isle("vassals"), attack(1000, WITH_RED, picks=("D",), dispute=True))
    assert "Green becomes a vassal of Red." in story
    assert "Green takes" not in story


def test_only_winning_allies_dispute():
    assert refusals(isle(), attack(100, dispute=True)) == ["no-dispute"]
    assert refusals(isle(), attack(0, WITH_RED, dispute=True)) == ["no-dispute"]


def test_a_siege_needs_odds_of_two_to_one_in_whole_armies():
    assert refusals(isle(), attack("win", siege=True, mercenaries=hired(300, 300))) == ["no-siege"]
    five = war("A C G I K", under=rules("island-war"), Red="A", Blue="C", Green="G", Gold="I", Grey="K")
    three_to_two = attack("win", WITH_RED, Ally("Gold", "attacker", "I"), Ally("Grey", "defender", "K"), siege=True)
    assert refusals(five, three_to_two) == ["no-siege"]


def test_if_the_walls_hold_no_one_gains_and_if_they_fall_the_margin_is_1000():
    assert lands(after(isle(), attack("loss", WITH_RED, siege=True))) == ["A B", "C D E", "G H"]
    fallen = attack("win", WITH_RED, siege=True, vetoed="D", picks=("E",))
    assert lands(after(isle(), fallen)) == ["A B C", "D", "E G H"]
    assert refusals(isle(), attack(100, WITH_RED, siege=True)) == ["siege-score"]


def test_a_volunteer_that_holds_the_walls_gains_nothing():
    campaign = war("A U C G", Red="A", Blue="C", Green="G")
    siege = fight("U", "loss", defender="Blue", allies=(Ally("Green", "attacker"),), siege=True)
    assert land(after(campaign, siege), "Blue") == "C"


def test_a_betrayer_shares_the_result_of_the_side_that_it_ends_on():
    turned = attack(1000, WITH_BLUE, betrayers=("Green",), picks=("D",))
    assert lands(after(isle(), turned)) == ["A B C", "E", "D G H"]
    assert "Green betrayed its side" in told(isle(), turned)
    assert lands(after(isle(), attack(100, WITH_RED, betrayers=("Green",)))) == ["A B C G", "D E", "H"]


def test_only_allies_and_mercenaries_betray():
    assert "Green betrayed" in told(isle(), attack(100, mercenaries=hired(100), betrayers=("Green",)))
    assert str(fault(isle(), attack(100, betrayers=("Blue",)))) == (
        "Blue is neither ally nor mercenary here, so has no side to betray."
    )


def test_an_ally_can_join_a_battle_that_is_already_declared():
    terms = {"attacker": "Red", "target": "C", "stake": "A"}
    declared = after(looped(isle("initiative"), held="Green", Red=1, Blue=2), Declare(**terms))
    joined = after(declared, Declare(**terms, allies=(WITH_BLUE,), battle=1))
    assert land(after(joined, Record(battle=1, result="win"))) == "A B C G"
    assert refusals(declared, Declare(**terms, allies=(Ally("Gold", "defender", "I"),), battle=1)) == ["no-held-action"]
