import random
from heapq import heappop, heappush

import pytest
from msgspec.structs import replace

from marchlands.campaign.entry import Change
from marchlands.campaign.faction import Side
from marchlands.campaign.rule_set import Battles, Hazards, Marching, Places, RuleSet, Vassals
from marchlands.campaign.territory import RuleException
from marchlands.rules.imagining import after_taking
from marchlands.rules.places import wins_needed
from marchlands.rules.planning import way_to
from marchlands.rules.targets import Outlook, outlook_of
from marchlands.rules.threats import attackers_of, threats_to
from tests.worlds import allied, grid, holding, id_of

FROM_POSITION = RuleSet(marching=Marching(from_position=True))


def having(campaign, name, **fields):
    id = id_of(campaign, name)
    entity = campaign.territories.get(id) or campaign.factions[id]
    return campaign.changed([Change(entity, replace(entity, **fields))])


def asking(campaign, place, *names):
    return having(campaign, place, kind="special", requires=tuple(id_of(campaign, name) for name in names))


def plan_for(campaign, goal):
    return way_to(campaign, id_of(campaign, "Red"), id_of(campaign, goal))


def way(campaign, goal):
    return " ".join(campaign.labels(plan_for(campaign, goal).battles))


def why_no_way(campaign, goal):
    plan = plan_for(campaign, goal)
    assert not plan.steps
    return " ".join(map(str, plan.why_not))


def test_a_long_march_through_friendly_land_beats_a_short_one_through_battles():
    campaign = grid("A B C D", "E F G H", factions=("Red", "Blue", "Green"))
    campaign = allied(holding(campaign, Red="A", Blue="B C D", Green="E F G H"), "Red", "Green")
    assert way(campaign, "D") == "D"
    assert campaign.labels(plan_for(campaign, "D").steps[0].route) == ("A", "E", "F", "G", "H", "D")


def test_a_place_that_asks_for_two_neighbours_costs_a_detour():
    campaign = having(holding(grid("A B Keep", ". C D"), Red="A"), "Keep", kind="special", requires=2)
    assert way(campaign, "Keep") == "B C D Keep"
    keep = id_of(campaign, "Keep")
    assert [step.unlocks for step in plan_for(campaign, "Keep").steps] == [keep, None, keep, None]


def test_the_way_to_a_named_list_forks_where_that_saves_battles():
    campaign = holding(grid("a b X . .", "c . d . .", "A e f g Keep", "h . i . .", "j k Y . ."), Red="A")
    battles = way(asking(campaign, "Keep", "X", "Y"), "Keep").split()
    assert sorted(battles) == sorted(["e", "f", "d", "X", "i", "Y", "g", "Keep"])


def test_a_fork_on_one_front_is_found_when_the_goal_lies_on_another():
    campaign = grid("a b X . . .", "c . d . . .", "A e f . B Keep", "h . i . . .", "j k Y . . .")
    battles = way(asking(holding(campaign, Red="A B"), "Keep", "X", "Y"), "Keep").split()
    assert len(battles) == 7


def test_a_series_counts_each_win():
    campaign = having(holding(grid("A B Waste Isle"), Red="A"), "Waste", kind="wild")
    campaign = having(campaign, "Isle", kind="special", series=3)
    assert way(campaign, "Isle") == "B Isle Isle Isle"
    assert [step.numbers for step in plan_for(campaign, "Isle").steps] == ["1", "2–4"]


def test_a_tribal_home_in_native_hands_takes_two_wins():
    campaign = holding(grid("A Camp C", rules=RuleSet(places=Places(natives=True))), Red="A", Blue="Camp C")
    assert way(having(campaign, "Camp", kind="tribal", natives=id_of(campaign, "Blue")), "C") == "Camp Camp C"


def test_no_way_names_what_bars_it():
    campaign = having(holding(grid("A B Peak D"), Red="A"), "Peak", kind="wild", terrain="mountains")
    assert "Peak is in the way: Red cannot cross the mountains." in why_no_way(campaign, "D")
    assert why_no_way(campaign, "Peak") == "Wild land can never be held or attacked."
    assert why_no_way(campaign, "A") == "Red already holds it."


def test_places_that_ask_for_each_other_are_out_of_reach():
    campaign = asking(asking(holding(grid("X A Y"), Red="A"), "X", "Y"), "Y", "X")
    assert "Red must first hold Y." in why_no_way(campaign, "X")


def test_a_vassal_of_today_bars_the_way():
    campaign = holding(grid("A B C D", rules=RuleSet(vassals=Vassals(on=True))), Red="A B", Blue="C")
    assert "C cannot be taken. Blue is a vassal of Red" in why_no_way(campaign, "D")


def test_an_army_cannot_fight_on_two_fronts_that_are_cut_off_from_each_other():
    def world(rules):
        return asking(holding(grid("A Keep . B X", rules=rules), Red="A B"), "Keep", "X")

    assert way(world(None), "Keep") == "X Keep"
    assert "marches on from each battlefield" in why_no_way(world(FROM_POSITION), "Keep")


def test_own_land_that_the_army_cannot_get_to_opens_no_way():
    campaign = holding(grid("A B . C D", rules=FROM_POSITION), Red="A C")
    assert "No open border or link" in why_no_way(having(campaign, "Red", position=id_of(campaign, "A")), "D")


def test_a_plan_marches_around_hazards():
    campaign = grid("A Bog C D", "E F G .", rules=RuleSet(hazards=Hazards(on=True)))
    campaign = having(allied(holding(campaign, Red="A", Blue="Bog C E F G"), "Red", "Blue"), "Bog", hazard=True)
    assert campaign.labels(plan_for(campaign, "D").steps[0].route) == ("A", "E", "F", "G", "C", "D")


def test_under_infighting_the_land_that_the_army_stands_in_is_one_battle_away():
    campaign = allied(holding(grid("A B C", rules=FROM_POSITION), Red="A", Blue="C"), "Red", "Blue", infighting=True)
    assert way(having(campaign, "Red", position=id_of(campaign, "C")), "C") == "C"


def test_a_faction_with_no_land_is_told_to_raid():
    campaign = holding(grid("A B", rules=RuleSet(battles=Battles(raids=True)), started=True), Blue="A B")
    assert "must first win some by a raid" in why_no_way(campaign, "B")


def test_in_an_open_round_its_targets_stay_one_battle_away_and_land_tried_on_counts_at_once():
    campaign = holding(grid("A B C D"), Red="A", Blue="B C D")
    red, b, c, d = (id_of(campaign, name) for name in ("Red", "B", "C", "D"))
    campaign = campaign.changed([Change(None, replace(campaign.round, opening=((b, red),)))])
    assert (way(campaign, "C"), way(campaign, "D")) == ("C", "B C D")
    assert d in outlook_of(after_taking(campaign, red, [b, c]), red).targets


def test_threats_are_each_enemys_targets_among_ones_own_land():
    campaign = grid("A B C D E", factions=("Red", "Blue", "Green", "Grey"))
    campaign = holding(campaign, Blue="A", Red="B C", Green="D", Grey="E")
    red, blue, green, grey, b, c = (id_of(campaign, name) for name in ("Red", "Blue", "Green", "Grey", "B", "C"))
    assert threats_to(campaign, red) == {blue: [b], green: [c]}
    assert attackers_of(allied(campaign, "Green", "Grey"), red) == {b: [blue], c: [green, grey]}
    assert threats_to(allied(campaign, "Red", "Green", pooled=True), red) == {blue: [b], grey: [id_of(campaign, "D")]}


BOARD = grid("a b c d", "e f g h", "i j k l", factions=("Red", "Blue", "Green"))
RED, BLUE, GREEN = BOARD.factions


def random_world(seed, places, from_position=False):
    chance, ids = random.Random(seed), list(BOARD.territories)
    home, *specials = chance.sample(ids, 1 + places)
    lands = []
    for id, land in BOARD.territories.items():
        fields = chance.choice(
            [{"holder": BLUE}] * 12
            + [{}, {"holder": GREEN}, {"holder": GREEN}, {"holder": GREEN, "fortification": "fort"}, {"holder": RED}]
            + [
                {"kind": "wild"},
                {"kind": "wild", "terrain": "sea"},
                {"kind": "tribal", "holder": BLUE, "natives": BLUE},
            ]
        )
        if id in specials:
            named = tuple(chance.sample([other for other in ids if other != id], chance.randint(1, 3)))
            fields = {"kind": "special", "holder": BLUE, "requires": chance.choice([1, 2, 2, named, named])}
        if not from_position and chance.random() < 0.06:
            fields["exceptions"] = (
                RuleException(chance.choice(["may-pass", "cannot-pass", "may-attack", "cannot-attack"])),
            )
        lands.append(replace(land, **({"holder": RED} if id == home else fields)))
    side = Side(id=99, name="Allies", infighting=chance.random() < 0.5, pooled=chance.random() < 0.15)
    marching = Marching(
        reach=chance.choice(["march"] * 6 + ["neighbours", "anywhere"]),
        unclaimed=chance.choice(["target", "passable", "spoils"]),
        from_position=bool(from_position),
    )
    red = replace(BOARD.factions[RED], side=99, position=chance.choice([home, None, chance.choice(ids)]))
    entities = [
        *lands,
        side,
        red,
        replace(BOARD.factions[GREEN], side=99),
        RuleSet(marching=marching, places=Places(natives=True)),
    ]
    assert BOARD.graph  # made once, and handed on
    return BOARD.changed(Change(None, entity) for entity in entities)


def fewest_by_brute_force(campaign):
    """Every order of legal attacks is played out."""
    fewest, seen, waiting = {}, set(), [(0, ())]
    while waiting:
        battles, taken = heappop(waiting)
        state = frozenset(taken), campaign.rules.marching.from_position and taken[-1:]
        if state not in seen:
            seen.add(state)
            now = after_taking(campaign, RED, taken)
            for id in Outlook(now, RED).targets:
                total = battles + wins_needed(now, RED, now.territories[id])
                fewest[id] = min(total, fewest.get(id, total))
                heappush(waiting, (total, (*taken, id)))
    return fewest


def excesses(campaign):
    """For each territory that can be taken, by how many battles its plan is too long. Every plan must be legal."""
    fewest = fewest_by_brute_force(campaign)
    for goal in campaign.territories:
        plan, now = way_to(campaign, RED, goal), campaign
        assert bool(plan.steps) == (goal in fewest) != bool(plan.why_not)
        for step in plan.steps:
            assert step.territory in Outlook(now, RED).targets
            now = after_taking(now, RED, [step.territory])
        if plan.steps:
            assert plan.battles[-1] == goal
            yield goal, len(plan.battles) - fewest[goal]


@pytest.mark.parametrize("seed", range(20))
def test_plans_are_the_shortest_with_no_prerequisite_in_play(seed):
    assert {excess for _, excess in excesses(random_world(seed, 0, from_position=seed % 2))} <= {0}


@pytest.mark.parametrize("seed", range(40))
def test_plans_are_the_shortest_when_only_the_goal_has_a_prerequisite(seed):
    campaign = random_world(seed, 1)
    assert {excess for goal, excess in excesses(campaign) if campaign.territories[goal].kind == "special"} <= {0}


def test_among_several_special_places_plans_are_legal_and_nearly_always_the_shortest():
    found = [excess for seed in range(40) for _, excess in excesses(random_world(seed, 3, from_position=seed % 2))]
    assert min(found) == 0 and max(found) <= 2
    assert found.count(0) >= 0.98 * len(found)
