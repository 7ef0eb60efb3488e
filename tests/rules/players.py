"""Players who choose at random, and only among what the rules offer them."""

from collections import Counter

from msgspec.structs import replace

from marchlands.campaign.battle import Army, Hire, Picks, Report
from marchlands.formats.rule_sets import load_rule_set
from marchlands.rules.initiative import takes_turns, whose_turn, why_wait
from marchlands.rules.natives import LoseGeneral
from marchlands.rules.seats import FoundSeat
from marchlands.rules.targets import outlook_of
from marchlands.rules.turns import Hold, Resume
from marchlands.rules.war.declaring import Declare, Withdraw, declaration_of
from marchlands.rules.war.recording import Record, fight_of, may_try_again, outcome_keys
from marchlands.rules.war.spoils import Division, result_of
from marchlands.rules.war.terms import (
    has_stakes,
    is_walkover,
    may_be_siege,
    most_hired,
    objections_to,
    overtaken,
    stakes_of,
    untimely,
)
from tests.rules.wars import marked
from tests.worlds import allied, grid, holding

FACTIONS = ("Red", "Blue", "Green", "Gold", "Grey")
LEADS = (0, 1, 99, 100, 499, 500, 999, 1000, 1999, 2000)


def random_world(chance, rules):
    """Thirty territories of every kind, set up and not yet started."""
    rows = [" ".join(f"{row}{column}" for column in range(6)) for row in "ABCDE"]
    factions, names = FACTIONS[: chance.randint(2, 5)], " ".join(rows).split()
    campaign = grid(*rows, factions=factions, rules=load_rule_set(rules))
    chance.shuffle(names)
    for name in names[:4]:
        campaign = marked(campaign, name, kind="wild", terrain=chance.choice(["plains", "mountains"]))
    for name in names[4:]:
        natives = chance.choice(factions)
        features = [
            {"kind": "special", "requires": chance.randint(1, 2), "worth": chance.randint(1, 2)},
            {"kind": "tribal", "natives": natives, "enclave": chance.random() < 0.5},
            {"fortification": "stronghold", "natives": natives},
            {"fortification": "fort"},
            {"hazard": True},
        ]
        campaign = marked(campaign, name, **chance.choice([*features, *[{}] * 10]))
        if chance.random() < 0.85:
            campaign = holding(campaign, **{natives: name})
    if len(factions) > 3:
        campaign = allied(campaign, *factions[:2], **chance.choice([{}, {"pooled": True}, {"infighting": True}]))
    return campaign


class Players:
    def __init__(self, chance):
        self.chance = chance
        self.deeds = Counter()

    def sometimes(self, share):
        return self.chance.random() < share

    def next_action(self, campaign):
        """None if there is nothing that anyone may do."""
        battles = campaign.open_battles()
        attackers = [id for id in campaign.factions if not why_wait(campaign, id) and outlook_of(campaign, id).targets]
        if battles and (not attackers or len(battles) > 2 or self.sometimes(0.5)):
            return self.finish(campaign, self.chance.choice(battles))
        if not attackers:
            return None
        attacker = self.chance.choice(attackers)
        return self.aside(campaign, attacker) or self.attack(campaign, attacker)

    def aside(self, campaign, faction):
        name = campaign.name_of(faction)
        if faction == whose_turn(campaign) and self.sometimes(0.25):
            return Hold(faction=name)
        if faction in campaign.loop.held and self.sometimes(0.2):
            return Resume(faction=name)
        if self.sometimes(0.03):
            return LoseGeneral(faction=name)
        if campaign.land_of(faction) and self.sometimes(0.1):
            seat = FoundSeat(faction=name, territory=self.chance.choice(campaign.land_of(faction)).number)
            return None if any(seat.objections(campaign)) else seat
        return None

    def attack(self, campaign, attacker):
        target = campaign.territories[self.chance.choice(outlook_of(campaign, attacker).targets)]
        terms = Declare(attacker=campaign.name_of(attacker), target=target.number).terms(campaign)
        terms = self.staked(campaign, terms)
        for wish in self.wishes(campaign, terms):
            wished = self.staked(campaign, wish(terms))
            if not any(objections_to(campaign, wished)) and not any(untimely(campaign, wished)):
                terms = wished
        terms = replace(terms, siege=may_be_siege(campaign, terms) and self.sometimes(0.4))
        self.deeds.update(key for key in ("raid", "allies", "mercenaries", "siege") if getattr(terms, key))
        if self.sometimes(0.5):
            return declaration_of(campaign, terms)
        return fight_of(declaration_of(campaign, terms), outcome_keys(campaign, terms, self.report(campaign, terms)))

    def wishes(self, campaign, terms):
        """Changes to the plain terms, each of which is kept if the rules have nothing against it."""
        if self.sometimes(0.15):
            yield lambda terms: replace(terms, raid=True, points=self.chance.randint(1000, 1600))
        for id in (id for id in campaign.factions if id not in terms.factions()):
            camp, share = self.chance.choice(["attacker", "defender"]), self.chance.randint(1, 3)
            if takes_turns(campaign) and id in campaign.loop.held and self.sometimes(0.6):
                ally = Army(id, camp)
                yield lambda terms, ally=ally: replace(terms, allies=(*terms.allies, ally))
            elif self.sometimes(0.1):
                hire = Hire(id, camp, most_hired(campaign, terms) // share)
                yield lambda terms, hire=hire: replace(terms, mercenaries=(*terms.mercenaries, hire))
            elif self.sometimes(0.1):
                yield lambda terms, id=id: replace(terms, defender=id)

    def staked(self, campaign, terms):
        def stake(faction):
            stakes = stakes_of(campaign, faction, terms.target) if has_stakes(campaign, terms) else []
            return self.chance.choice(stakes).id if stakes else None

        allies = tuple(replace(ally, stake=stake(ally.faction)) for ally in terms.allies)
        return replace(terms, stake=stake(terms.attacker), allies=allies)

    def finish(self, campaign, battle):
        if overtaken(campaign, battle) or self.sometimes(0.05):
            return Withdraw(battle=battle.number)
        if may_try_again(campaign, battle.terms, "loss") and self.sometimes(0.3):
            return Record(battle=battle.number, result="loss", again=True)
        return Record(battle=battle.number, **outcome_keys(campaign, battle.terms, self.report(campaign, battle.terms)))

    def report(self, campaign, terms):
        report = self.result(campaign, terms)

        def division():
            return Division(campaign, terms, report)

        def tried(**fields):
            wished = replace(report, **fields)
            return report if any(Division(campaign, terms, wished).objections()) else wished

        joiners = [each.faction for each in (*terms.allies, *terms.mercenaries)]
        if betrayers := tuple(id for id in joiners if self.sometimes(0.2)):
            report = tried(betrayers=betrayers)
        if len(division().winners) > 1:
            report = replace(report, first=self.chance.choice(division().winners))
        for claim in division().claims:
            report = replace(report, picks=(*report.picks, *self.picks(division(), claim)))
        if len(division().winners) > 1 and self.sometimes(0.3):
            report = tried(dispute=True)
        fallen = tuple(id for id in terms.factions() if self.sometimes(0.03) and id != terms.defender)
        report = replace(report, raze=division().can_raze() and self.sometimes(0.5), fallen=fallen)
        self.deeds.update(key for key in ("picks", "betrayers", "dispute", "raze") if getattr(report, key))
        return report

    def result(self, campaign, terms):
        if is_walkover(campaign, terms):
            return Report(result="win")
        if terms.siege:
            return Report(result=self.chance.choice(["win", "loss"]))
        score = (2500 + self.chance.choice(LEADS) * self.chance.choice([1, 1, -1]), 2500)
        return Report(result=result_of(campaign, terms, score), score=score, general_removed=self.sometimes(0.2))

    def picks(self, division, claim):
        if not (choices := division.choices(claim)):
            return []
        pick = self.chance.choice(choices)
        if not (division.may_be_vetoed(claim, pick) and self.sometimes(0.5)):
            return [Picks(claim.loser, (pick,))]
        self.deeds["veto"] += 1
        others = division.choices(claim, vetoed=pick)
        return [Picks(claim.loser, (self.chance.choice(others),) if others else (), pick)]
