"""What the record of battles tells of the past."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from marchlands.campaign.battle import Battle, Gain, Picks, Report
from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Message, say
from marchlands.campaign.seat import Seat
from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Territory
from marchlands.rules.places import prerequisite, wins_asked


class Dependent(NamedTuple):
    battle: Battle
    why: tuple[Message, ...]


def settled_after(campaign: Campaign, place: int) -> list[Battle]:
    """The battles that stand, in order, from the one after that place among the settled."""
    battles = [each for each in campaign.battles.values() if each.state == "settled" and each.settled > place]
    return sorted(battles, key=lambda each: each.settled)


def captures_since(campaign: Campaign, battle: Battle, land: int) -> list[tuple[Battle, Gain]]:
    later = settled_after(campaign, battle.settled)
    return [(each, gain) for each in later for gain in each.gains if gain.was.id == land]


def as_it_was(campaign: Campaign, was: Territory) -> Territory:
    """Today's territory with all that a capture changes put back, less the factions that have left."""
    land, known = campaign.territories[was.id], campaign.factions
    if not land.can_be_held:
        return land
    holder = was.holder if was.holder in known else None
    is_shared = holder is not None and was.second_holder in known and land.kind == "special"
    return replace(
        land,
        holder=holder,
        second_holder=was.second_holder if is_shared else None,
        fortification=was.fortification,
        leave=tuple(id for id in was.leave if id in known and holder is not None),
        streaks=tuple(streak for streak in was.streaks if streak.faction in known),
        garrison=was.garrison if was.garrison and was.garrison.faction in known else None,
    )


def map_before(campaign: Campaign, battle: Battle) -> Campaign:
    """The map on which a settled battle was fought, as nearly as the record tells: it has no gifts or returns."""
    draft, terms = Draft(campaign), battle.terms
    draft.update(campaign.round, opening=())
    later = reversed(settled_after(campaign, battle.settled))
    for gain in (gain for each in (*later, battle) for gain in each.gains if gain.was.id in campaign.territories):
        land = as_it_was(campaign, gain.was)
        draft.put(land)
        if gain.was_seat or land.id in draft.now.seats:
            draft.put(Seat(id=land.id, faction=land.holder if gain.was_seat else None))
    if battle.battlefield and terms.target in campaign.territories:
        draft.put(as_it_was(campaign, battle.battlefield))
    # The terms know who held what was at stake, even where an earlier battle of the same round had moved it.
    for id, holder in ({army.stake: army.faction for army in terms.armies()} | {terms.target: terms.holder}).items():
        if (staked := draft.now.territories.get(id or 0)) and staked.can_be_held:
            draft.update(staked, holder=holder if holder in campaign.factions else None)
    for vassal, lord in battle.revolts:
        if faction := draft.now.factions.get(vassal):
            draft.update(faction, revolts=tuple(id for id in faction.revolts if id != lord))
    return draft.now


def report_on_map(campaign: Campaign, battle: Battle) -> Report:
    """The battle's report, less any land that has left the map."""
    assert battle.report is not None
    report, lands = battle.report, campaign.territories
    picks = tuple(
        Picks(each.loser, tuple(id for id in each.picks if id in lands), each.vetoed if each.vetoed in lands else None)
        for each in report.picks
    )
    return replace(report, picks=picks, shares=tuple(share for share in report.shares if share[0] in lands))


def wins_asked_in(campaign: Campaign, battle: Battle) -> int:
    """How many wins in a row its target took at the time."""
    field = battle.battlefield
    return wins_asked(campaign, as_it_was(campaign, field)) if field and field.id in campaign.territories else 1


def is_same_series(campaign: Campaign, battle: Battle, other: Battle) -> bool:
    attacker = battle.terms.attacker
    pool = campaign.pool(attacker) if attacker in campaign.factions else [attacker]
    return other.terms.target == battle.terms.target and other.terms.attacker in pool


def dependents(campaign: Campaign, battle: Battle, also: Iterable[Gain] = ()) -> list[Dependent]:
    """The later battles, open ones too, that relied on what this one won, or on what it would `also` win."""
    if not battle.settled:
        return []
    gains, found = {gain.was.id: gain for gain in (*also, *battle.gains)}, []
    in_series = wins_asked_in(campaign, battle) > 1 and all(gain.was.id != battle.terms.target for gain in battle.gains)
    for later in (*settled_after(campaign, battle.settled), *campaign.open_battles()):
        why = [message for gain in gains.values() for message in _reliance(campaign, later, gain)]
        if in_series and is_same_series(campaign, battle, later):
            why.append(say("relied-series", "It counted on from this result, in a run of wins."))
        if (later.terms.defender, later.terms.attacker) in battle.revolts:
            why.append(say("relied-revolt", "It punished the revolt that began here."))
        if why:
            found.append(Dependent(later, tuple(why)))
        # Once another battle has moved the land, what follows rests on that one.
        for gain in later.gains:
            gains.pop(gain.was.id, None)
            in_series = in_series and gain.was.id != battle.terms.target
    return found


def _reliance(campaign: Campaign, later: Battle, gain: Gain) -> Iterator[Message]:
    terms, id = later.terms, gain.was.id
    name = campaign.territories.get(id, gain.was).label
    picks = [pick for each in (later.report.picks if later.report else ()) for pick in each.picks]
    if id == terms.target:
        yield say("relied-target", "{name} was its target.", [id], name=name)
    elif id in terms.territories():
        yield say("relied-stake", "{name} was at stake in it.", [id], name=name)
    elif id in picks or any(each.was.id == id for each in later.gains):
        yield say("relied-spoils", "{name} was among its spoils.", [id], name=name)
    if id in terms.route[:-1]:
        yield say("relied-route", "The attacker marched by way of {name}.", [id], name=name)
    if terms.target in campaign.territories and terms.attacker in campaign.factions:
        _, among = prerequisite(campaign, campaign.territories[terms.target])
        if gain.taker in campaign.pool(terms.attacker) and any(land.id == id for land in among):
            template = "{name} counted towards what {place} asks of an attacker."
            yield say("relied-prerequisite", template, [id], name=name, place=later.names[terms.target])
