"""What special places and tribal homes ask of an attacker."""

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
    pool, who = set(campaign.pool(faction)), campaign.factions[faction].name
    held = [territory.id for territory in among if not pool.isdisjoint(territory.holders)]
    lacking = [territory.id for territory in among if territory.id not in held]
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


def is_in_native_hands(campaign: Campaign, place: Territory) -> bool:
    return place.natives is not None and place.holder in campaign.pool(place.natives)


def is_native_home(campaign: Campaign, place: Territory) -> bool:
    """Between other factions, a tribal home is ordinary land."""
    return place.kind == "tribal" and campaign.rules.places.natives and is_in_native_hands(campaign, place)


def wins_asked(campaign: Campaign, place: Territory) -> int:
    """How many wins in a row it takes."""
    if place.kind == "special" and campaign.rules.places.series and not approaches(campaign, place):
        return place.series
    return campaign.rules.places.tribal_wins if is_native_home(campaign, place) else 1


def wins_in_a_row(campaign: Campaign, attacker: int, place: Territory) -> int:
    return max((streak.wins for streak in place.streaks if streak.faction in campaign.pool(attacker)), default=0)


def wins_needed(campaign: Campaign, attacker: int, place: Territory) -> int:
    return max(wins_asked(campaign, place) - wins_in_a_row(campaign, attacker, place), 1)
