"""Hazardous ground."""

from collections.abc import Iterator

from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Message, say
from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Territory


def is_hazard_to(campaign: Campaign, faction: int, territory: int) -> bool:
    return campaign.rules.hazards.on and campaign.territories[territory].hazard and not campaign.factions[faction].flies


def tell_attrition(draft: Draft, faction: int, territory: int) -> None:
    """For an army that has just retreated, or been placed, there."""
    if is_hazard_to(draft.now, faction, territory):
        template = "{faction} takes {points:point|points} of attrition on entering {name}."
        who, points = draft.now.name_of(faction), draft.now.rules.hazards.attrition
        draft.tell("attrition", template, [territory], faction=who, points=points, name=draft.now.labels([territory]))


def misplaced_hazard(campaign: Campaign, land: Territory) -> Iterator[Message]:
    """The territory is as it would be."""
    if land.kind == "special":
        yield say("special-hazard", "A special place such as {name} cannot be a hazard.", [land.id], name=land.label)
    if campaign.rules.hazards.tournament and (
        near := [each.id for each in campaign.neighbours(land.id) if each.hazard]
    ):
        template = "{name} borders the hazard of {other}, and no hazard is placed next to another."
        yield say("hazard-beside", template, near, name=land.label, other=campaign.labels(near[:1]))
