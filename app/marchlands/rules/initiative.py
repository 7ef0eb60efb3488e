"""The time loop, and who may attack now."""

from math import ceil

from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Message, say
from marchlands.campaign.settings import Marker
from marchlands.campaign.state import Campaign
from marchlands.rules.targets import outlook_of


def takes_turns(campaign: Campaign) -> bool:
    """In rounds everyone plays each week, so no one waits."""
    return campaign.rules.initiative.on and not campaign.rules.rounds.on


def engaged(campaign: Campaign) -> set[int]:
    """The factions that have spent their action on a battle that is not yet settled."""
    battles = [battle.terms for battle in campaign.open_battles() if not battle.terms.disputed]
    return {id for terms in battles for id in (terms.attacker, *(ally.faction for ally in terms.allies))}


def whose_turn(campaign: Campaign) -> int | None:
    """While a declared battle waits to be played, the next marker has the initiative."""
    if not takes_turns(campaign):
        return None
    busy = engaged(campaign)
    free = [marker for marker in campaign.loop.markers if marker.faction not in busy]
    return min(free, key=lambda marker: marker.travelled).faction if free else None


def why_not_its_turn(campaign: Campaign, faction: int) -> list[Message]:
    if not takes_turns(campaign) or not campaign.heading.started or (turn := whose_turn(campaign)) == faction:
        return []
    who = campaign.name_of(faction)
    if faction in engaged(campaign):
        return [say("action-spent", "{faction} has spent its action on a battle that is still open.", faction=who)]
    if faction in campaign.loop.held:
        template = "A held action cannot interrupt a declared battle: {faction} can only join it, or wait."
        return [say("battle-open", template, faction=who)] if campaign.open_battles() else []
    template = "{faction} must wait: {other} has the initiative." if turn else "{faction} must wait for its turn."
    return [say("not-its-turn", template, faction=who, other=campaign.name_of(turn) if turn else "")]


def why_wait(campaign: Campaign, faction: int) -> list[Message]:
    """Why the faction cannot attack now; nothing if it can."""
    if campaign.factions[faction].paused:
        return [say("paused", "{faction} has paused.", faction=campaign.name_of(faction))]
    return why_not_its_turn(campaign, faction) + must_answer(campaign, faction)


def must_answer(campaign: Campaign, faction: int) -> list[Message]:
    limit, own = campaign.rules.challenges.in_a_row, campaign.factions[faction]
    if not limit or campaign.rules.rounds.on or own.challenges < limit:
        return []
    others = [other for other in campaign.factions.values() if not other.paused and other.challenges < limit]
    if not any(outlook_of(campaign, other.id).has_target for other in others):
        return []
    template = "{faction} has issued {count:challenge|challenges} in a row, and must answer one first."
    return [say("must-answer", template, faction=own.name, count=own.challenges)]


def roll_initiative(draft: Draft, faction: int, bonus: int = 0) -> int:
    """Move the faction's marker on by its roll, and give the total."""
    rules = draft.now.rules.initiative
    dice = draft.roll(rules.dice, 6, say("initiative", "initiative of {name}", name=draft.now.name_of(faction)))
    total = dice + ceil(len(draft.now.land_of(faction)) / rules.territories_a_space) + bonus
    move_on(draft, faction, total)
    return total


def move_on(draft: Draft, faction: int, spaces: int) -> None:
    """To that space or the next free one. A marker that is off the ring counts from the rider."""
    ring, loop = draft.now.rules.initiative.spaces, draft.now.loop
    travelled = next((marker.travelled for marker in loop.markers if marker.faction == faction), loop.rider) + spaces
    leave_loop(draft, faction)
    taken = {marker.travelled % ring for marker in draft.now.loop.markers}
    while travelled % ring in taken and len(taken) < ring:
        travelled += 1
    draft.update(loop, markers=(*draft.now.loop.markers, Marker(faction, travelled)))


def enter_loop(draft: Draft, faction: int) -> None:
    if takes_turns(draft.now) and not draft.now.factions[faction].paused:
        roll_initiative(draft, faction)


def leave_loop(draft: Draft, faction: int) -> None:
    loop = draft.now.loop
    markers = tuple(marker for marker in loop.markers if marker.faction != faction)
    draft.update(loop, markers=markers, held=tuple(id for id in loop.held if id != faction))


def move_rider(draft: Draft) -> None:
    if draft.now.loop.markers:
        draft.update(draft.now.loop, rider=min(marker.travelled for marker in draft.now.loop.markers))


def follow_rules(draft: Draft) -> None:
    """After a change of rules, fill or empty the time loop."""
    loop = draft.now.loop
    if not takes_turns(draft.now):
        draft.update(loop, markers=(), held=())
    elif draft.now.heading.started and not loop.markers and not loop.held:
        for faction in draft.now.factions:
            enter_loop(draft, faction)
        move_rider(draft)
    if not draft.now.rules.rounds.on:
        draft.update(draft.now.round, opening=())
