"""The time loop, and whose turn it is."""

from math import ceil

from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Message, say
from marchlands.campaign.settings import Marker
from marchlands.campaign.state import Campaign


def whose_turn(campaign: Campaign) -> int | None:
    if not campaign.rules.initiative.on or not campaign.loop.markers:
        return None
    return min(campaign.loop.markers, key=lambda marker: marker.travelled).faction


def why_wait(campaign: Campaign, faction: int) -> list[Message]:
    """Why the faction cannot act now; nothing if it can."""
    turn = whose_turn(campaign)
    if turn is None or turn == faction:
        return []
    template = "{faction} must wait: {other} has the initiative."
    return [say("not-its-turn", template, faction=campaign.factions[faction].name, other=campaign.factions[turn].name)]


def enter_loop(draft: Draft, faction: int) -> None:
    """Roll initiative, and put the faction's marker that many spaces past the rider, or on the next free one."""
    rules, loop = draft.now.rules.initiative, draft.now.loop
    if not rules.on:
        return
    dice = draft.roll(rules.dice, 6, say("initiative", "initiative of {name}", name=draft.now.factions[faction].name))
    travelled = loop.rider + dice + ceil(len(draft.now.land_of(faction)) / rules.territories_a_space)
    taken = {marker.travelled % rules.spaces for marker in loop.markers}
    while travelled % rules.spaces in taken and len(taken) < rules.spaces:
        travelled += 1
    draft.update(loop, markers=(*loop.markers, Marker(faction, travelled)))


def leave_loop(draft: Draft, faction: int) -> None:
    draft.update(draft.now.loop, markers=tuple(m for m in draft.now.loop.markers if m.faction != faction))


def move_rider(draft: Draft) -> None:
    if draft.now.loop.markers:
        draft.update(draft.now.loop, rider=min(marker.travelled for marker in draft.now.loop.markers))
