"""From an action to an entry, without touching any file."""

import random

import msgspec

from marchlands.campaign.action import Action
from marchlands.campaign.draft import Draft
from marchlands.campaign.entry import Category, Entry
from marchlands.campaign.messages import Fault, Refused
from marchlands.campaign.state import Campaign


def resolved(
    campaign: Campaign, action: Action, number: int = 1, chance: random.Random | None = None
) -> tuple[Entry, Campaign]:
    """The entry that the action makes, and the campaign after it."""
    ruling = action.ruling.strip()
    objections = tuple(action.objections(campaign))
    if objections and not ruling:
        raise Refused(objections)
    draft = Draft(campaign, chance, action.dice)
    action.resolve(draft)
    if draft.typed_dice:
        raise Fault("spare-dice", "That is {count:die|dice} more than the action needs.", count=len(draft.typed_dice))
    category: Category = "ruling" if ruling else action.category
    entry = Entry(
        number=number,
        date=campaign.heading.date,
        category=category if draft.now.heading.started else "set-up",
        action=msgspec.json.decode(msgspec.json.encode(action)),
        story=tuple(draft.story),
        dice=tuple(draft.rolls),
        ruling=ruling,
        overridden=objections,
    )
    return entry, draft.now
