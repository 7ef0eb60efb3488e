"""Rule sets in TOML: the five that come with the program, and a group's own."""

import tomllib
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from marchlands.campaign.messages import Fault
from marchlands.campaign.names import folded, tidy
from marchlands.campaign.rule_set import RuleSet
from marchlands.formats.checking import KeyPath, Misfit, checked, located, quoted, unknown_key
from marchlands.formats.text import Warn, read_text, unheard
from marchlands.system.resources import RESOURCES

RULE_SET_NAMES = ("simple", "grand", "badlands", "island-war", "pike-and-shot")

_KEYS = ["based_on", *(field for field in RuleSet.__struct_fields__ if field != "id")]


def load_rule_set(name_or_path: str, warn: Warn = unheard) -> RuleSet:
    path = _file_of(name_or_path)
    text = read_text(path, warn)
    if not text.strip():
        raise Fault("empty-file", "{name} is empty.", name=path.name)
    try:
        rules = checked({"name": ""} | _settings(text, path.name), RuleSet)
    except Misfit as misfit:
        with located(f"{path.name}, line {_line_of(text, misfit.path)}"):
            raise
    return _tidied(replace(rules, name=rules.name.strip() or path.stem))


def _file_of(name_or_path: str) -> Path:
    if name_or_path.lower() in RULE_SET_NAMES:
        return RESOURCES / "rules" / f"{name_or_path.lower()}.toml"
    path = Path(name_or_path)
    if not name_or_path or not (path.suffix or len(path.parts) > 1 or path.exists()):
        template = "There is no rule set called “{name}”. Give a TOML file, or one of {known}."
        raise Fault("unknown-rules", template, name=name_or_path, known=", ".join(RULE_SET_NAMES))
    return path


def _settings(text: str, name: str) -> dict[str, Any]:
    """The file's settings, laid over those that it is based on."""
    try:
        own = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Fault("bad-toml", "{name} is not valid TOML: {cause}.", name=name, cause=str(error)) from error
    if unknown := [key for key in own if key not in _KEYS]:
        raise unknown_key(unknown[0], _KEYS)
    if "based_on" not in own:
        return own
    base = own.pop("based_on")
    if str(base).lower() not in RULE_SET_NAMES:
        template = "“based_on” must be one of {known}, not {value}."
        misfit = Misfit("wrong-value", template, known=", ".join(RULE_SET_NAMES), value=quoted(base))
        misfit.path = ("based_on",)
        raise misfit
    inherited = _settings(read_text(_file_of(base)), base)
    del inherited["name"], inherited["description"]
    return _laid_over(inherited, own)


def _laid_over(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    tables = [key for key, value in own.items() if isinstance(value, dict) and isinstance(base.get(key), dict)]
    return base | own | {key: _laid_over(base[key], own[key]) for key in tables}


def _tidied(rules: RuleSet) -> RuleSet:
    """Terrains are compared in lower case, and of two spellings of a race the later stands."""
    races = {folded(race): (tidy(race), tuple(map(folded, over))) for race, over in rules.marching.races.items()}
    open_terrain = tuple(map(folded, rules.marching.open_terrain))
    marching = replace(rules.marching, races=dict(races.values()), open_terrain=open_terrain)
    return replace(rules, name=tidy(rules.name), marching=marching)


def _line_of(text: str, path: KeyPath) -> int:
    """Where a setting starts. tomllib keeps no positions, so read ever more of the file until it appears."""
    lines, start = text.split("\n"), 1
    for count in range(1, len(lines) + 1):
        try:
            value: Any = tomllib.loads("\n".join(lines[:count]))
            for step in path:
                value = value[step]
        except tomllib.TOMLDecodeError:
            continue  # in the middle of a list
        except LookupError:
            start = count + 1
        else:
            return _line_of_item(lines, start, count, path)
    return 1


def _line_of_item(lines: list[str], start: int, stop: int, path: KeyPath) -> int:
    """In a list of tables that runs over several lines, the line of the one meant."""
    index = next((step for step in path if isinstance(step, int)), None)
    items = [number for number in range(start, stop + 1) for _ in range(lines[number - 1].split("#")[0].count("{"))]
    return items[index] if index is not None and index < len(items) else start
