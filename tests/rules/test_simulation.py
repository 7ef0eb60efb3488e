"""Random legal campaigns of 100 battles. MARCHLANDS_CAMPAIGNS=200 plays that many."""

import os
import random

import pytest
from msgspec.structs import replace

from marchlands.campaign.battle import Picks
from marchlands.campaign.integrity import broken_references
from marchlands.document.document import Document
from marchlands.rules.initiative import takes_turns, whose_turn
from marchlands.rules.targets import outlook_of
from marchlands.rules.turns import Start, can_attack
from marchlands.rules.war.declaring import Declare
from marchlands.rules.war.spoils import Division
from marchlands.rules.war.terms import has_stakes, objections_to, stakes_of
from tests.document.test_history import check_reads_well
from tests.rules.players import Players, random_world

RULE_SETS = ("grand", "island-war", "badlands", "simple", "pike-and-shot")
CAMPAIGNS = int(os.environ.get("MARCHLANDS_CAMPAIGNS", "5"))
BATTLES = 100


def check_is_sound(campaign):
    assert not list(broken_references(campaign))
    assert not [land.label for land in campaign.territories.values() if land.holders and not land.can_be_held]
    outlooks = [outlook_of(campaign, id) for id in campaign.factions]
    assert [outlook.has_target for outlook in outlooks] == [bool(outlook.targets) for outlook in outlooks]
    in_loop = [*campaign.loop.held, *(marker.faction for marker in campaign.loop.markers)]
    assert sorted(in_loop) == (sorted(campaign.factions) if takes_turns(campaign) else [])
    assert all(marker.travelled >= campaign.loop.rider for marker in campaign.loop.markers)
    if takes_turns(campaign) and not campaign.open_battles() and has_targets(campaign):
        assert can_attack(campaign, whose_turn(campaign)), "a script that follows the turn would be stuck"


def has_targets(campaign):
    return any(outlook_of(campaign, id).targets for id in campaign.factions)


class CheckingPlayers(Players):
    """They also try each stake, pick and veto that they are offered and do not take."""

    def attack(self, campaign, attacker):
        for target in outlook_of(campaign, attacker).targets:
            name, number = campaign.name_of(attacker), campaign.territories[target].number
            terms = self.staked(campaign, Declare(attacker=name, target=number).terms(campaign))
            assert not list(objections_to(campaign, terms))
        for stake in stakes_of(campaign, attacker, terms.target) if has_stakes(campaign, terms) else ():
            assert not list(objections_to(campaign, replace(terms, stake=stake.id)))
        return super().attack(campaign, attacker)

    def picks(self, division, claim):
        choices = division.choices(claim)
        offered = [Picks(claim.loser, (pick,)) for pick in choices]
        for vetoed in [pick for pick in choices if division.may_be_vetoed(claim, pick)][:1]:
            offered += [Picks(claim.loser, (pick,), vetoed) for pick in division.choices(claim, vetoed)]
        for picks in offered:
            report = replace(division.report, picks=(*division.report.picks, picks))
            assert not list(Division(division.campaign, division.terms, report).objections())
        return super().picks(division, claim)


def play(document, players):
    """Until enough battles are settled, or the war is over because no one has a target left."""
    document.perform(Start())
    for _ in range(10 * BATTLES):
        if document.campaign.settled_count() == BATTLES:
            return
        action = players.next_action(document.campaign)
        if action is None:
            assert not has_targets(document.campaign), "deadlock"
            return
        if entry := document.perform(action):
            check_reads_well(entry.story)
            players.deeds.update(message.code for message in entry.story)
        check_is_sound(document.campaign)
        players.deeds["several open"] += len(document.campaign.open_battles()) > 1
    pytest.fail("the campaign goes round in circles")


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_a_campaign_never_sticks_accepts_all_that_it_offers_and_can_be_undone(tmp_path, seed, record_property):
    chance = random.Random(seed)
    start, players = random_world(chance, RULE_SETS[seed % len(RULE_SETS)]), CheckingPlayers(chance)
    document = Document(Document.create(tmp_path / "war.march", start).path, chance)
    play(document, players)
    record_property("deeds", dict(players.deeds))
    assert Document(document.path).campaign == document.campaign
    while document.next_undo:
        document.undo()
    assert document.campaign == Document(document.path).campaign == start
    if seed == 0:  # so that the few that are played by default are known to try everything
        wanted = ("raid", "allies", "mercenaries", "siege", "veto", "betrayers", "held", "revolt", "several open")
        assert [deed for deed in wanted if not players.deeds[deed]] == []
