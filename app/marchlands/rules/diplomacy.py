"""Gifts and exchanges of land."""

from collections.abc import Iterable, Iterator

from marchlands.campaign.action import Action
from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Fault, Message, say
from marchlands.campaign.names import TerritoryName, find_faction, find_territory
from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Garrison, Territory
from marchlands.rules.calendar import roll_days
from marchlands.rules.holding import hand_over
from marchlands.rules.initiative import move_on, takes_turns, whose_turn
from marchlands.rules.natives import is_lost_stronghold
from marchlands.rules.seats import stands_challenged
from marchlands.rules.turns import pass_initiative
from marchlands.rules.vassals import tell_standing


class Exchange(Action, frozen=True, tag="exchange"):
    """With land on one side only, it is a gift."""

    faction: str
    partner: str
    gives: tuple[TerritoryName, ...] = ()
    gets: tuple[TerritoryName, ...] = ()

    def objections(self, campaign: Campaign) -> Iterator[Message]:
        for party, lands in self._offers(campaign).items():
            if stands_challenged(campaign, party):
                template = "{faction} stands challenged, and must fight before it gives or takes land."
                yield say("challenged", template, faction=campaign.name_of(party))
            yield from at_stake(campaign, lands)

    def resolve(self, draft: Draft) -> None:
        before, offers = draft.now, self._offers(draft.now)
        one, other = offers
        draft.story.append(_headline(before, offers))
        for giver, taker in ((one, other), (other, one)):
            for land in offers[giver]:
                cede(draft, land.id, taker)
        if before.heading.started:
            tell_standing(draft, before)
            for party in offers:
                _spend_time(draft, party)
            roll_days(draft)
            pass_initiative(draft)

    def _offers(self, campaign: Campaign) -> dict[int, list[Territory]]:
        """What each party gives."""
        one, other = find_faction(campaign, self.faction), find_faction(campaign, self.partner)
        if one.id == other.id:
            raise Fault("one-party", "{faction} cannot deal with itself. Name another faction.", faction=one.name)
        if not self.gives and not self.gets:
            raise Fault("nothing-given", "Name at least one territory to change hands.")
        offers = {one.id: territories_called(campaign, self.gives), other.id: territories_called(campaign, self.gets)}
        for giver, lands in offers.items():
            if foreign := [land for land in lands if land.holder != giver]:
                template, who = "{faction} cannot give {name}, which is not its own.", campaign.name_of(giver)
                raise Fault("not-holder", template, [foreign[0].id], faction=who, name=foreign[0].label)
        return offers


def territories_called(campaign: Campaign, names: Iterable[TerritoryName]) -> list[Territory]:
    return list(dict.fromkeys(find_territory(campaign, name) for name in names))


def at_stake(campaign: Campaign, lands: list[Territory]) -> Iterator[Message]:
    for battle in campaign.open_battles():
        picked = [id for picks in (battle.report.picks if battle.report else ()) for id in picks.picks]
        for land in lands:
            if land.id in (*battle.terms.territories(), *picked):
                template = "{name} is at stake in battle {battle}, which is still open."
                yield say("at-stake", template, [land.id], name=land.label, battle=battle.number)


def cede(draft: Draft, id: int, to: int | None) -> None:
    """Unlike a capture, it damages nothing, and ousts neither a second holder nor a stronghold's general."""
    land = draft.now.territories[id]
    if land.holder is not None and land.garrison is None and is_lost_stronghold(draft.now, land):
        draft.update(land, garrison=Garrison(land.holder, draft.now.factions[land.holder].general))
    hand_over(draft, id, land.second_holder if to is None else to, captured=False)
    if to not in (None, land.second_holder):
        draft.update(land, second_holder=land.second_holder)


def follow_standing(draft: Draft, before: Campaign) -> None:
    """After a change that is no one's turn: who is whose vassal now, and the initiative if that has moved."""
    if not draft.now.heading.started:
        return
    tell_standing(draft, before)
    draft.story[:] = [message for message in draft.story if message.code != "turn"]
    pass_initiative(draft)
    if draft.story and draft.story[-1].code == "turn" and whose_turn(draft.now) == whose_turn(before):
        draft.story.pop()


def _headline(campaign: Campaign, offers: dict[int, list[Territory]]) -> Message:
    giver, taker = sorted(offers, key=lambda party: not offers[party])
    given, returned = ([land.id for land in offers[party]] for party in (giver, taker))
    return say(
        "exchange" if returned else "gift",
        "{faction} gives {given} to {partner}" + (", in exchange for {returned}." if returned else "."),
        [*given, *returned],
        faction=campaign.name_of(giver),
        partner=campaign.name_of(taker),
        given=campaign.labels(given),
        returned=campaign.labels(returned),
    )


def _spend_time(draft: Draft, party: int) -> None:
    faction = draft.now.factions[party]
    if not takes_turns(draft.now) or faction.paused:
        return
    if party in draft.now.loop.held:
        draft.tell("held-lost", "{faction} loses its held action.", faction=faction.name)
    purpose = say("exchange-move", "spaces that {name} moves on", name=faction.name)
    spaces = draft.roll(1, draft.now.rules.initiative.exchange_die, purpose)
    move_on(draft, party, spaces)
    draft.tell(
        "moves-on", "{faction} moves {spaces:space|spaces} on in the time loop.", faction=faction.name, spaces=spaces
    )
