from marchlands.campaign.rule_set import Battles, Places, Points, RuleSet, Vassals
from marchlands.edits.factions import RemoveFaction
from marchlands.edits.territories import Assign, EditTerritory
from marchlands.rules.forts import Fortify
from marchlands.rules.standings import rank_of, series_in_progress, standings
from marchlands.rules.turns import Start
from marchlands.rules.war.declaring import Ally, Declare
from marchlands.rules.war.recording import Fight
from tests.worlds import after, grid, holding

RED, BLUE, GREEN = 10, 11, 12


def world(*set_up, **rules):
    campaign = grid("A B C", "D E F", "G H I", factions=("Red", "Blue", "Green"), rules=RuleSet(**rules))
    return after(holding(campaign, Red="A B C", Blue="D E F", Green="G H I"), *set_up, Start())


def by_name(campaign, *fields):
    return {line.faction.name: tuple(getattr(line, field) for field in fields) for line in standings(campaign)}


def test_only_settled_battles_count_and_a_betrayer_shares_its_new_sides_result():
    campaign = after(
        world(battles=Battles(coalitions=True)),
        Fight(attacker="Red", target="D", result="win"),
        Fight(attacker="Red", target="E", result="draw"),
        Fight(attacker="Red", target="E", result="loss", allies=(Ally("Green", "attacker"),), betrayers=("Green",)),
        Declare(attacker="Red", target="F"),
    )
    assert by_name(campaign, "wins", "draws", "losses") == {"Red": (1, 1, 1), "Blue": (1, 1, 1), "Green": (1, 0, 0)}
    assert by_name(after(campaign, RemoveFaction(faction="Blue")), "wins") == {"Red": (1,), "Green": (1,)}


def test_points_are_those_captured_and_those_held():
    points = Points(territory=1, special_place=10, fortified=100)
    campaign = world(EditTerritory(territory="D", kind="special", worth=2), Fortify(territory="F"), points=points)
    campaign = after(campaign, Fight(attacker="Red", target="D", result="win"))
    campaign = after(campaign, EditTerritory(territory="D", second_holder="Green"))
    assert list(by_name(campaign, "points").items()) == [("Blue", (102,)), ("Red", (2 + 4 + 20,)), ("Green", (3 + 20,))]


def test_equals_share_a_rank():
    table = standings(world(Assign(territory="I", to=None)))
    assert [rank_of(line, table) for line in table] == [1, 1, 3]


def test_lords_vassals_and_revolts():
    campaign = world(Assign(territory="F", to="Red"), vassals=Vassals(on=True))
    campaign = after(campaign, Fight(attacker="Blue", target="A", result="draw"))
    expected = {"Red": ((), (BLUE,), ()), "Blue": ((RED,), (), (RED,)), "Green": ((), (), ())}
    assert by_name(campaign, "lords", "vassals", "revolts") == expected


def test_a_series_is_in_progress_until_the_place_falls():
    win = Fight(attacker="Red", target="D", result="win")
    campaign = after(
        world(EditTerritory(territory="D", kind="tribal", natives="Blue"), places=Places(natives=True)), win
    )
    assert [(series.place.name, *series[1:]) for series in series_in_progress(campaign)] == [("D", RED, 1, 2)]
    assert not series_in_progress(after(campaign, win))
