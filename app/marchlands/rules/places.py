"""What a special place asks of its attacker."""

from marchlands.campaign.messages import Message, say
from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Territory


def approaches(campaign: Campaign, place: Territory) -> list[Territory]:
    """The neighbours that can be held. A special place with none has no prerequisite."""
    return [neighbour for neighbour in campaign.neighbours(place.id) if neighbour.can_be_held]


def prerequisite(campaign: Campaign, place: Territory) -> tuple[int, list[Territory]]:
    """How many an attacker must hold, and of which territories."""
    if place.kind != "special" or not campaign.rules.places.prerequisites:
        return 0, []
    around = approaches(campaign, place)
    if not around:
        return 0, []
    if isinstance(place.requires, int):
        return min(place.requires, len(around)), around
    named = [campaign.territories[id] for id in place.requires if campaign.territories[id].can_be_held]
    return len(named), named


def unmet_prerequisite(campaign: Campaign, faction: int, place: Territory) -> list[Message]:
    needed, among = prerequisite(campaign, place)
    if not needed:
        return []
    pool, who = campaign.pool(faction), campaign.factions[faction].name
    held = [territory.id for territory in among if territory.holder in pool]
    lacking = [territory.id for territory in among if territory.holder not in pool]
    if len(held) >= needed:
        return []
    if not isinstance(place.requires, int):
        template = "{faction} must first hold {lacking}."
        return [say("needs-territories", template, lacking, faction=who, lacking=campaign.labels(lacking))]
    template = "{faction} must hold {needed} of its neighbours, and holds {count}" + (" ({held})." if held else ".")
    choice = "Still needed: {lacking}." if len(among) == needed else "Still needed: any {more} of {lacking}."
    return [
        say("needs-neighbours", template, faction=who, needed=needed, count=len(held), held=campaign.labels(held)),
        say("still-needed", choice, lacking, more=needed - len(held), lacking=campaign.labels(lacking)),
    ]
