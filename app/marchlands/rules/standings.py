"""How the factions stand."""

from collections import Counter, defaultdict
from typing import NamedTuple

from marchlands.campaign.battle import Result
from marchlands.campaign.faction import Faction
from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Territory
from marchlands.rules.marching import works_on
from marchlands.rules.places import wins_asked
from marchlands.rules.vassals import lords_of


class Standing(NamedTuple):
    faction: Faction
    territories: int
    points: int  # won by capture, and for what is held
    wins: int
    draws: int
    losses: int
    lords: tuple[int, ...]
    vassals: tuple[int, ...]
    revolts: tuple[int, ...]  # those of its lords whose protection it has lost

    @property
    def merit(self) -> tuple[bool, int, int, int]:
        return self.faction.is_victor, self.points, self.territories, self.wins


class Series(NamedTuple):
    place: Territory
    faction: int
    wins: int
    asked: int


def standings(campaign: Campaign) -> list[Standing]:
    """The best first."""
    results, lords = _results(campaign), {id: lords_of(campaign, id) for id in campaign.factions}
    table = [
        Standing(
            faction=faction,
            territories=len(campaign.land_of(id)),
            points=faction.campaign_points + points_held(campaign, id),
            wins=results[id]["win"],
            draws=results[id]["draw"],
            losses=results[id]["loss"],
            lords=tuple(lords[id]),
            vassals=tuple(vassal for vassal in lords if id in lords[vassal]),
            revolts=tuple(lord for lord in lords[id] if lord in faction.revolts),
        )
        for id, faction in campaign.factions.items()
    ]
    return sorted(table, key=lambda standing: standing.merit, reverse=True)


def rank_of(standing: Standing, table: list[Standing]) -> int:
    """Equals share a rank."""
    return 1 + sum(other.merit > standing.merit for other in table)


def points_held(campaign: Campaign, faction: int) -> int:
    """Both holders of a special place score for it, but only the first counts it as a territory."""
    points, lands = campaign.rules.points, campaign.land_of(faction)
    places = (place for place in campaign.territories.values() if place.kind == "special")
    worth = sum(place.worth for place in places if faction in place.holders)
    fortified = sum(works_on(campaign, land) is not None for land in lands)
    return points.territory * len(lands) + points.special_place * worth + points.fortified * fortified


def series_at(campaign: Campaign, place: Territory) -> list[Series]:
    asked = wins_asked(campaign, place) if place.streaks else 1
    return [Series(place, streak.faction, streak.wins, asked) for streak in place.streaks if asked > 1]


def series_in_progress(campaign: Campaign) -> list[Series]:
    return [series for place in campaign.in_number_order() for series in series_at(campaign, place)]


def _results(campaign: Campaign) -> dict[int, Counter[Result]]:
    """Of whole armies. Mercenaries win nothing."""
    results: dict[int, Counter[Result]] = defaultdict(Counter)
    for battle in campaign.battles.values():
        if battle.state != "settled" or (report := battle.report) is None:
            continue
        for army in battle.terms.armies():
            results[army.faction][report.result_for(army)] += 1
    return results
