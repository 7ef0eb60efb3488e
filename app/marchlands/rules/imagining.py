"""Campaigns that might be. None of them is ever stored."""

from collections.abc import Iterable

from msgspec.structs import replace

from marchlands.campaign.draft import Draft
from marchlands.campaign.entry import Change
from marchlands.campaign.state import Campaign
from marchlands.rules.holding import hand_over


def can_try_on(campaign: Campaign, faction: int, territory: int) -> bool:
    land = campaign.territories[territory]
    return land.can_be_held and set(land.holders).isdisjoint(campaign.pool(faction))


def after_taking(campaign: Campaign, faction: int, territories: Iterable[int]) -> Campaign:
    """As if the faction had captured them in that order, legally or not. Its army stands in the last."""
    draft = Draft(campaign)
    for id in territories:
        hand_over(draft, id, faction, captured=True)
        draft.update(campaign.factions[faction], position=id)
    draft.update(campaign.round, opening=())  # or in rounds the new land would open no new targets
    return draft.now


def with_land(campaign: Campaign, faction: int, territories: Iterable[int]) -> Campaign:
    """Only the holders change. Lords and vassals are left out, since they would change with them."""
    lands, rules = [campaign.territories[id] for id in territories], campaign.rules
    changes = [Change(land, replace(land, holder=faction, second_holder=None)) for land in lands]
    return campaign.changed([*changes, Change(rules, replace(rules, vassals=replace(rules.vassals, on=False)))])
