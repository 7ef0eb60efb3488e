"""What follows when land changes hands."""

from msgspec.structs import replace

from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Fault
from marchlands.campaign.territory import Territory


def hand_over(draft: Draft, id: int, to: int | None, captured: bool) -> None:
    territory = draft.now.territories[id]
    if territory.holder == to:
        return
    if to is not None:
        check_can_be_held(territory)
    draft.update(territory, holder=to, leave=())
    lose_seat(draft, id, captured)


def check_can_be_held(territory: Territory) -> None:
    if not territory.can_be_held:
        template = "{territory} is {kind} land, which can never be held. Change its kind first."
        raise Fault("cannot-be-held", template, [territory.id], territory=territory.label, kind=territory.kind)


def lose_seat(draft: Draft, territory: int, captured: bool = False) -> None:
    """The territory stops being a seat. Its buildings stay, but not its holder's plans for more."""
    seat = draft.now.seats.get(territory)
    if seat is None:
        return
    standing = tuple(replace(piece, damaged=piece.damaged or captured) for piece in seat.pieces if not piece.planned)
    if standing:
        draft.update(seat, faction=None, pieces=standing)
    else:
        draft.drop(seat)
    if not draft.now.territories[territory].fortification:
        draft.update(draft.now.territories[territory], leave=())
    if seat.faction is not None:
        draft.update(draft.now.factions[seat.faction], has_lost_seat=draft.now.heading.started)
        template = "{faction} no longer has its seat at {territory}."
        who, where = draft.now.factions[seat.faction].name, draft.now.territories[territory].label
        draft.tell("seat-lost", template, [territory], faction=who, territory=where)
