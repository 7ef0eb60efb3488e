import pytest
from msgspec.structs import replace

from marchlands.campaign.messages import Fault
from marchlands.campaign.rule_set import RuleSet
from marchlands.formats.rule_sets import RULE_SET_NAMES, load_rule_set

SWITCHED_ON = {
    "simple": {"march", "prerequisites", "forts", "seats"},
    "grand": {"march", "position", "prerequisites", "forts", "hazards", "seats", "vassals", "initiative"},
    "badlands": {"march", "position", "prerequisites", "forts", "hazards"},
    "island-war": {"anywhere", "seats", "vassals", "initiative"},
    "pike-and-shot": {"march", "position", "forts"},
}


@pytest.fixture
def own(tmp_path):
    def load(text):
        (tmp_path / "club.toml").write_text(text, encoding="utf-8")
        return load_rule_set(str(tmp_path / "club.toml"))

    return load


@pytest.mark.parametrize("name", RULE_SET_NAMES)
def test_each_rule_set_switches_on_its_own_groups(name):
    rules = load_rule_set(name)
    switches = {
        rules.marching.reach: True,
        "position": rules.marching.from_position,
        "prerequisites": rules.places.prerequisites,
        "forts": rules.places.forts,
        **{group: getattr(rules, group).on for group in ("hazards", "seats", "vassals", "initiative")},
    }
    assert {switch for switch, on in switches.items() if on} == SWITCHED_ON[name]
    assert rules.marching.unclaimed == ("spoils" if name == "island-war" else "target")
    assert rules.name == name
    assert rules.description.count(".") == 1


def test_simple_comes_first_and_is_the_default():
    assert replace(load_rule_set(RULE_SET_NAMES[0]), description="") == RuleSet()


def test_a_group_gives_only_its_differences(own):
    rules = own('based_on = "grand"\n[initiative]\nspaces = 24\n[marching.races]\nNorse = ["Sea"]\norcs = []')
    assert (rules.name, rules.description) == ("club", "")
    assert (rules.initiative.on, rules.initiative.spaces) == (True, 24)
    races = rules.marching.races
    assert (races["Norse"], races["Tilea"], races["orcs"], "Orcs" in races) == (("sea",), ("sea",), (), False)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[vassals]\non = true\n\n[seats]\n# on\non = 3", "line 6: “seats.on” must be true or false, not 3"),
        ("\n[seats]\ngrund = 3", "line 3: There is no key “grund”. Is it “ground”"),
        ("\n\n[seets]\non = true", "line 3: There is no key “seets”"),
        ("id = 3", "line 1: There is no key “id”"),
        ('[marching]\nreach = "far"', 'line 2: .*"anywhere", "march", "neighbours", not "far"'),
        ('[marching.races]\nA = ["sea"]\nB = "sea"', "line 3: “marching.races.B” must be a list"),
        ("[seats]\ngrades = [\n{points = 1, modifier = 1},\n{points = -1, modifier = 1},\n]", "line 4: .*points"),
        ('\nbased_on = "big"', "line 2: “based_on” must be one of simple"),
        ("a = \n", "not valid TOML.*line 1"),
        ("", "is empty"),
    ],
)
def test_a_mistake_names_its_line(own, text, words):
    with pytest.raises(Fault, match=words):
        own(text)


def test_an_unknown_name_lists_the_known():
    with pytest.raises(Fault, match="simple, grand, badlands, island-war, pike-and-shot"):
        load_rule_set("huge")
