"""What the players must know at the table: bonuses, home ground, attrition, and what it takes to win."""

from collections.abc import Iterator

from marchlands.campaign.battle import Terms
from marchlands.campaign.messages import Message, say
from marchlands.campaign.state import Campaign
from marchlands.rules.hazards import is_hazard_to
from marchlands.rules.holding import opening_map
from marchlands.rules.places import is_native_home, wins_asked, wins_needed
from marchlands.rules.war.terms import is_for_seat


def table_notes(campaign: Campaign, terms: Terms) -> Iterator[Message]:
    campaign = opening_map(campaign)
    target, around = campaign.territories[terms.target], campaign.neighbours(terms.target)
    for army in terms.armies():
        pool, who = set(campaign.pool(army.faction)), campaign.name_of(army.faction)
        for place in (target, *around) if campaign.rules.places.bonuses else ():
            if place.kind == "special" and pool & set(place.holders):
                template = (
                    "{faction} has the bonus of {name}: {bonus}."
                    if place.bonus
                    else "{faction} has the bonus of {name}."
                )
                yield say("bonus", template, [place.id], faction=who, name=place.label, bonus=place.bonus.rstrip("."))
        if (advantage := campaign.rules.challenges.home_ground) and any(pool & set(land.holders) for land in around):
            yield say("home-ground", "{faction} is on home ground. {advantage}", faction=who, advantage=advantage)
    # An army with no way there, such as a landless raider, still enters the battlefield.
    is_there = campaign.factions[terms.attacker].position == terms.target
    entered = terms.route[1:] or (() if is_there else (terms.target,))
    if hazards := [id for id in entered if id in campaign.territories and is_hazard_to(campaign, terms.attacker, id)]:
        template = "{faction} takes {points:point|points} of attrition on the march, in {names}."
        points, who = len(hazards) * campaign.rules.hazards.attrition, campaign.name_of(terms.attacker)
        yield say("attrition", template, hazards, faction=who, points=points, names=campaign.labels(hazards))
    yield from _what_it_takes(campaign, terms)


def _what_it_takes(campaign: Campaign, terms: Terms) -> Iterator[Message]:
    target = campaign.territories[terms.target]
    if (asked := wins_asked(campaign, target)) > 1:
        template = "It falls to {asked} wins in a row, of which {faction} has {wins}"
        template += (
            ", or to one in which the defending general is removed." if is_native_home(campaign, target) else "."
        )
        wins = asked - wins_needed(campaign, terms.attacker, target)
        yield say("series", template, asked=asked, faction=campaign.name_of(terms.attacker), wins=wins)
    if target.kind == "special" and target.scenario:
        yield say("scenario", "Scenario: {scenario}", scenario=target.scenario)
    if terms.siege and is_for_seat(campaign, terms):
        yield say(
            "walls", "The attacker wins if, after seven turns, an unbroken unit that does not fly is in the heart."
        )
    elif target.fortification == "fort" and campaign.rules.places.forts:
        yield say("storm", "The fort is stormed. Its captor razes it or keeps it.")
