"""Started campaigns under the built-in rule sets, and short ways to fight in them."""

from msgspec.structs import replace

from marchlands.campaign.entry import Change
from marchlands.campaign.settings import Marker, TimeLoop
from marchlands.formats.rule_sets import load_rule_set
from marchlands.rules.war.declaring import Declare
from marchlands.rules.war.recording import Fight
from marchlands.rules.war.sheet import table_notes
from tests.worlds import fault, grid, holding, id_of

# These would make each test of something else wait for a turn, and count its land and its dice.
_QUIET = {
    "initiative": {"on": False},
    "calendar": {"on": False},
    "vassals": {"on": False},
    "challenges": {"in_a_row": 0},
}


def rules(name="grand", keep="", **tables):
    """A built-in set without turns, calendar, vassals and the limit on challenges, unless they are kept."""
    built = load_rule_set(name)
    quiet = {table: keys for table, keys in _QUIET.items() if table not in keep.split()}
    for table, keys in (*quiet.items(), *tables.items()):
        built = replace(built, **{table: replace(getattr(built, table), **keys)})
    return built


def war(*rows, under=None, **lands):
    """war("A B C", Red="A", Blue="B C"). A faction with no land is given as Green=""."""
    campaign = grid(*rows, factions=tuple(lands), rules=under or rules(), started=True)
    return holding(campaign, **{faction: names for faction, names in lands.items() if names})


def marked(campaign, name, **fields):
    """Sets fields of a territory or a faction. Natives, second holder and position are given by name."""
    id = id_of(campaign, name)
    fields |= {key: id_of(campaign, fields[key]) for key in {"natives", "second_holder", "position"} & fields.keys()}
    return campaign.changed([Change(None, replace({**campaign.territories, **campaign.factions}[id], **fields))])


def looped(campaign, held="", **spaces):
    """Puts the markers on those spaces, and the rider with the first."""
    markers = tuple(Marker(id_of(campaign, name), space) for name, space in spaces.items())
    holders = tuple(id_of(campaign, name) for name in held.split())
    return campaign.changed([Change(None, TimeLoop(rider=min(spaces.values()), markers=markers, held=holders))])


def fight(target, result="win", attacker="Red", **keys):
    """The result is a word, or the attacker's lead in victory points."""
    outcome = {"result": result} if isinstance(result, str) else {"score": (3000 + result, 3000)}
    return Fight(attacker=attacker, target=target, **outcome, **keys)


def land(campaign, faction="Red"):
    return " ".join(each.name for each in campaign.land_of(id_of(campaign, faction)))


def faction(campaign, name="Red"):
    return campaign.factions[id_of(campaign, name)]


def place(campaign, name):
    return campaign.territories[id_of(campaign, name)]


def refusals(campaign, action):
    return [message.code for message in fault(campaign, action).messages]


def notes(campaign, target, code, attacker="Red", **keys):
    terms = Declare(attacker=attacker, target=target, **keys).terms(campaign)
    return [str(note) for note in table_notes(campaign, terms) if note.code == code]
