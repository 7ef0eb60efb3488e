"""The way to distant territories, and the threats to a faction, on a large map."""

import random

from msgspec.structs import replace

from marchlands.campaign.entry import Change
from marchlands.rules.planning import way_to
from marchlands.rules.threats import threats_to
from tests.benchmarks.big_map import big_campaign
from tests.benchmarks.timing import report, timed


def asking(campaign, places, requires):
    lands = [campaign.territories[id] for id in places]
    return campaign.changed(Change(land, replace(land, requires=requires())) for land in lands)


def time_plans(name, campaign, goals, chance):
    """Each on a fresh moment, so that nothing is remembered from the plan before."""
    asked = [(campaign.changed(()), chance.choice(list(campaign.factions)), goal) for goal in goals]
    report(name, [timed(way_to, *question) for question in asked])
    lengths = [len(way_to(*question).battles) for question in asked]
    print(f"    {len(asked)} plans of up to {max(lengths)} battles; {lengths.count(0)} have no way")


def main():
    campaign, chance = big_campaign(1000), random.Random(1)
    assert campaign.graph  # made once for a map, when it is opened
    lands = [id for id, land in campaign.territories.items() if land.can_be_held]
    places = [id for id in lands if campaign.territories[id].kind == "special"]
    time_plans("the way to any territory", campaign, chance.sample(lands, 150), chance)
    time_plans("to places that ask for two neighbours", asking(campaign, places, lambda: 2), 3 * places, chance)
    scattered = asking(campaign, places[:5], lambda: tuple(chance.sample(lands, 3)))
    time_plans("to places that name three scattered territories", scattered, 10 * places[:5], chance)
    report("the threats to a faction", [timed(threats_to, campaign.changed(()), id) for id in campaign.factions])


if __name__ == "__main__":
    main()
