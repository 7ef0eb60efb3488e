"""Lords and vassals."""

from marchlands.campaign.draft import Draft
from marchlands.campaign.state import Campaign


def is_vassal_of(campaign: Campaign, vassal: int, lord: int) -> bool:
    rules = campaign.rules.vassals
    if not rules.on or campaign.is_pooled(vassal) or campaign.is_pooled(lord):
        return False
    lords_land = len(campaign.land_of(lord))
    return lords_land > 0 and 100 * len(campaign.land_of(vassal)) <= rules.percent * lords_land


def is_protected_from(campaign: Campaign, vassal: int, lord: int) -> bool:
    return is_vassal_of(campaign, vassal, lord) and lord not in campaign.factions[vassal].revolts


def lords_of(campaign: Campaign, faction: int) -> list[int]:
    return [lord for lord in campaign.factions if is_vassal_of(campaign, faction, lord)]


def rules_all(campaign: Campaign, faction: int) -> bool:
    """A faction that is lord of every rival may be declared the victor."""
    rivals = campaign.factions.keys() - {faction}
    return bool(rivals) and all(is_vassal_of(campaign, rival, faction) for rival in rivals)


def tell_standing(draft: Draft, before: Campaign) -> None:
    """Who has become or stopped being a vassal, or landless, since then. A revolt ends with the bond."""
    for id, faction in draft.now.factions.items():
        if id not in before.factions:
            continue
        old, new = [lord for lord in lords_of(before, id) if lord in draft.now.factions], lords_of(draft.now, id)
        if before.land_of(id) and not draft.now.land_of(id):
            draft.tell("landless", "{faction} has no land left.", faction=faction.name)
        for code, template, lords in (
            ("vassal", "{faction} becomes a vassal of {lords}.", [lord for lord in new if lord not in old]),
            ("free", "{faction} is no longer a vassal of {lords}.", [lord for lord in old if lord not in new]),
        ):
            if lords:
                draft.tell(code, template, faction=faction.name, lords=tuple(map(draft.now.name_of, lords)))
        if not set(faction.revolts) <= set(new):
            draft.update(faction, revolts=tuple(lord for lord in faction.revolts if lord in new))
    for id, faction in draft.now.factions.items():
        if rules_all(draft.now, id) and not (id in before.factions and rules_all(before, id)):
            draft.tell(
                "overlord", "{faction} is lord of every rival, and may be declared the victor.", faction=faction.name
            )
