"""Lords and vassals."""

from marchlands.campaign.state import Campaign


def is_vassal_of(campaign: Campaign, vassal: int, lord: int) -> bool:
    rules = campaign.rules.vassals
    if not rules.on or campaign.is_pooled(vassal) or campaign.is_pooled(lord):
        return False
    lords_land = len(campaign.land_of(lord))
    return lords_land > 0 and 100 * len(campaign.land_of(vassal)) <= rules.percent * lords_land


def lords_of(campaign: Campaign, faction: int) -> list[int]:
    return [lord for lord in campaign.factions if is_vassal_of(campaign, faction, lord)]
