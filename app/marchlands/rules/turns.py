"""The campaign's start, holding an action, and passing the initiative on."""

from collections.abc import Iterator

from marchlands.campaign.action import Action
from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Fault, Message, say
from marchlands.campaign.names import find_faction
from marchlands.campaign.settings import Marker
from marchlands.campaign.state import Campaign
from marchlands.rules.calendar import roll_days
from marchlands.rules.initiative import (
    engaged,
    enter_loop,
    leave_loop,
    move_rider,
    must_answer,
    takes_turns,
    whose_turn,
    why_not_its_turn,
)
from marchlands.rules.targets import outlook_of


class Start(Action, frozen=True, tag="start"):
    """Ends the set-up: every faction lands, and the chronicle begins."""

    def resolve(self, draft: Draft) -> None:
        if draft.now.heading.started:
            raise Fault("started", "The campaign has already started.")
        if not draft.now.factions:
            raise Fault("no-factions", "Add a faction before you start the campaign.")
        draft.tell("started", "The campaign begins.")
        draft.update(draft.now.heading, started=True)
        for faction in draft.now.factions:
            land(draft, faction)
        pass_initiative(draft)


class Hold(Action, frozen=True, tag="hold"):
    """The faction keeps its action for later, alone or in a coalition."""

    faction: str

    def objections(self, campaign: Campaign) -> list[Message]:
        return why_not_its_turn(campaign, find_faction(campaign, self.faction).id)

    def resolve(self, draft: Draft) -> None:
        faction = find_faction(draft.now, self.faction)
        if all(marker.faction != faction.id for marker in draft.now.loop.markers):
            raise Fault(
                "off-loop", "{faction} is not on the time loop, so it has no turn to hold.", faction=faction.name
            )
        draft.tell("held", "{faction} holds its action.", faction=faction.name)
        _hold(draft, faction.id)
        pass_initiative(draft)


class Resume(Action, frozen=True, tag="resume"):
    """A faction that has held its action takes the initiative now. Attacking does that by itself."""

    faction: str

    def objections(self, campaign: Campaign) -> Iterator[Message]:
        faction = find_faction(campaign, self.faction)
        if faction.id not in campaign.loop.held:
            raise Fault("not-held", "{faction} is not holding an action.", faction=faction.name)
        yield from why_not_its_turn(campaign, faction.id) + must_answer(campaign, faction.id)
        if not outlook_of(campaign, faction.id).targets:
            yield say("no-target", "{faction} has nothing to attack, and so must hold.", faction=faction.name)

    def resolve(self, draft: Draft) -> None:
        faction = find_faction(draft.now, self.faction)
        leave_loop(draft, faction.id)
        loop = draft.now.loop
        draft.update(loop, markers=(Marker(faction.id, loop.rider), *loop.markers))
        draft.tell("resumed", "{faction} takes up its held action.", faction=faction.name)


def land(draft: Draft, faction: int) -> None:
    has_had_land = bool(draft.now.land_of(faction))
    draft.update(draft.now.factions[faction], landed=draft.now.heading.date, has_had_land=has_had_land)
    enter_loop(draft, faction)


def can_attack(campaign: Campaign, faction: int) -> bool:
    return not must_answer(campaign, faction) and outlook_of(campaign, faction).has_target


def pass_initiative(draft: Draft) -> None:
    """Send the rider to the next faction that can attack. Those that cannot must hold."""
    if not takes_turns(draft.now) or not draft.now.heading.started:
        return
    _skip_the_idle(draft)
    if not draft.now.loop.markers and draft.now.loop.held and not engaged(draft.now):
        _refill(draft)
        _skip_the_idle(draft)
    if (turn := whose_turn(draft.now)) is not None:
        draft.tell("turn", "{faction} has the initiative.", faction=draft.now.name_of(turn))


def _skip_the_idle(draft: Draft) -> None:
    move_rider(draft)
    active = [id for id, faction in draft.now.factions.items() if not faction.paused]
    # Where no one has a target, holding would only empty the ring again and again.
    while (turn := whose_turn(draft.now)) is not None and not can_attack(draft.now, turn):
        if not any(outlook_of(draft.now, id).has_target for id in active):
            return
        draft.tell("must-hold", "{faction} cannot attack, and holds its action.", faction=draft.now.name_of(turn))
        _hold(draft, turn)
        move_rider(draft)


def _hold(draft: Draft, faction: int) -> None:
    leave_loop(draft, faction)
    draft.update(draft.now.loop, held=(*draft.now.loop.held, faction))


def _refill(draft: Draft) -> None:
    draft.tell("loop-empty", "Everyone is holding, so all enter the time loop again.")
    for faction in draft.now.loop.held:
        enter_loop(draft, faction)
    for each in draft.now.factions.values():
        draft.update(each, challenges=0)
    roll_days(draft)
