"""Changing one term of a declaration, and what the rules would have against the change."""

from typing import Any

from msgspec.structs import replace

from marchlands.campaign.messages import Fault, Message
from marchlands.campaign.state import Campaign
from marchlands.rules.war.declaring import Declare
from marchlands.rules.war.terms import has_stakes, may_be_siege


def altered(campaign: Campaign, declaration: Declare, **changes: Any) -> Declare:
    """With the changes, and without the stakes or the siege that they leave no room for."""
    new = replace(declaration, **changes)
    terms = new.terms(campaign)
    if not has_stakes(campaign, terms):
        new = replace(new, stake=None, allies=tuple(replace(ally, stake=None) for ally in new.allies))
    return new if "siege" in changes or may_be_siege(campaign, terms) else replace(new, siege=False)


def why_not(campaign: Campaign, declaration: Declare, **changes: Any) -> list[Message]:
    """The objections that the changes would add. A stake that is still to be named is none."""
    try:
        known = list(declaration.objections(campaign))
        added = altered(campaign, declaration, **changes).objections(campaign)
        return [objection for objection in added if objection not in known and objection.code != "needs-stake"]
    except Fault as fault:
        return list(fault.messages)
