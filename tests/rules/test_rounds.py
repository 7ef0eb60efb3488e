import datetime

import pytest

from marchlands.document.resolving import resolved
from marchlands.edits.rules import SetRules
from marchlands.edits.settings import SetDate
from marchlands.edits.territories import Assign, EditTerritory
from marchlands.rules.war.declaring import Declare, find_battle
from marchlands.rules.war.recording import Fight, Record
from marchlands.rules.war.rounds import Answer, CloseRound, conflicts, reported
from tests.worlds import after, fault, grid, holding, id_of, targets, told


def world(**rules):
    """Everyone borders Mill, which is Blue's."""
    campaign = grid("Ash Mill Cedar", "Dale Elm Fen", factions=("Red", "Blue", "Green"), started=True)
    campaign = holding(campaign, Red="Ash Dale", Blue="Mill Elm", Green="Cedar Fen")
    return after(campaign, SetRules(rounds={"on": True}, **rules))


def win(attacker, target, day=None, **keys):
    played = day and datetime.date(2026, 3, day)
    return Fight(attacker=attacker, target=target, played=played, **({"result": "win"} | keys))


def holder(campaign, name):
    id = campaign.territories[id_of(campaign, name)].holder
    return id and campaign.name_of(id)


def closing(**answers):
    return CloseRound(answers=tuple(Answer(int(key[1:]), answer) for key, answer in answers.items()))


def test_results_wait_for_the_close_and_unplayed_battles_carry_over():
    campaign = after(world(), win("Red", "Mill"), Declare(attacker="Green", target="Elm"))
    assert holder(campaign, "Mill") == "Blue" and targets(campaign) == "Mill Elm"
    assert told(campaign, CloseRound()).endswith("Round 2 opens, with Battle of Elm still to be played.")
    campaign = after(campaign, CloseRound())
    assert holder(campaign, "Mill") == "Red" and targets(campaign) == "Cedar Elm"
    assert (campaign.round.number, campaign.round.opening) == (2, ())
    assert [battle.state for battle in campaign.battles.values()] == ["settled", "declared"]
    assert holder(after(campaign, Record(battle=2, result="win"), CloseRound()), "Elm") == "Green"


def test_battles_settle_by_the_day_played_then_by_number():
    draws = [win("Red", "Mill", day, result="draw") for day in (None, 9, 2, 9)]
    campaign = after(world(), *draws)
    assert [battle.number for battle in reported(campaign)] == [3, 2, 4, 1]
    assert [battle.settled for battle in after(campaign, CloseRound()).battles.values()] == [4, 2, 1, 3]


def test_the_calendar_is_rolled_once():
    campaign = after(world(calendar={"on": True}), SetDate(date=datetime.date(2512, 7, 1)))
    campaign = after(campaign, win("Red", "Mill"), win("Green", "Elm"))
    entry, closed = resolved(campaign, CloseRound(dice=(1, 2, 3, 4, 5, 6)))
    assert len(entry.dice) == 1 and closed.heading.date == datetime.date(2512, 7, 22)


@pytest.mark.parametrize(
    ("answer", "keeper", "state"),
    [("take", "Red", "settled"), ("leave", "Green", "settled"), ("withdraw", "Green", "withdrawn")],
)
def test_land_won_twice_is_asked_about(answer, keeper, state):
    campaign = after(world(), win("Red", "Mill", 5), win("Green", "Mill", 4))
    (conflict,) = conflicts(campaign)
    assert str(conflict.why[0]) == "Red wins Mill in battle 1, but Green takes it earlier, in battle 2."
    assert [message.code for message in fault(campaign, CloseRound()).messages] == ["conflict", "unanswered"]
    closed = after(campaign, closing(b1=answer))
    assert (holder(closed, "Mill"), find_battle(closed, 1).state) == (keeper, state)


def test_land_that_the_gamemaster_has_moved_is_asked_about():
    campaign = after(world(), win("Red", "Mill"), Assign(territory="Mill", to="Green"))
    (conflict,) = conflicts(campaign)
    assert str(conflict.why[0]) == "Red wins Mill in battle 1, but since the round opened it has gone to Green."
    assert "Red takes Mill from Green." in told(campaign, closing(b1="take"))


def test_a_battle_that_wins_nothing_is_in_no_conflict():
    assert not conflicts(after(world(), win("Red", "Mill"), win("Green", "Mill", result="loss")))


def test_only_the_contested_land_stays_put_and_withdrawing_ends_later_conflicts():
    rout = {"result": None, "score": (2500, 0), "picks": ("Elm",)}
    campaign = after(
        world(battles={"stakes": True}),
        win("Green", "Mill", stake="Fen"),
        win("Red", "Mill", stake="Ash", **rout),
        win("Green", "Elm", stake="Fen"),
    )
    assert [each.battle.number for each in conflicts(campaign)] == [2, 3]
    closed = after(campaign, closing(b2="leave", b3="leave"))
    assert (holder(closed, "Mill"), holder(closed, "Elm")) == ("Green", "Red")
    assert holder(after(campaign, closing(b2="withdraw")), "Elm") == "Green"


def test_two_wins_in_one_round_make_a_run():
    home = EditTerritory(territory="Mill", kind="tribal", natives="Blue")
    campaign = after(world(places={"natives": True, "return_roll": 6}), home, win("Red", "Mill"))
    assert holder(after(campaign, CloseRound()), "Mill") == "Blue"
    assert holder(after(campaign, win("Red", "Mill"), CloseRound(dice=(1,))), "Mill") == "Red"


def test_what_cannot_be_closed_says_why():
    campaign = after(world(), win("Red", "Mill"), Declare(attacker="Green", target="Elm"))
    assert fault(grid("A", started=True), CloseRound()).code == "no-rounds"
    assert fault(after(grid("A"), SetRules(rounds={"on": True})), CloseRound()).code == "not-started"
    assert fault(campaign, closing(b2="take")).code == "not-in-round"
    assert fault(campaign, closing(b9="take")).code == "unknown-battle"
    assert fault(campaign, CloseRound(answers=(Answer(1, "take"), Answer(1, "leave")))).code == "two-answers"
