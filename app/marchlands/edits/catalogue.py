"""Every action that there is, by the name that it has in JSON."""

from marchlands.campaign.action import Action
from marchlands.edits import borders, factions, many, settings, shapes, territories
from marchlands.rules import building, calendar, forts, seats

ACTIONS: dict[str, type[Action]] = {
    str(value.__struct_config__.tag): value
    for module in (territories, shapes, many, borders, factions, settings, calendar, forts, seats, building)
    for value in vars(module).values()
    # A base class that was given no tag of its own has its class name for one.
    if isinstance(value, type) and issubclass(value, Action) and value.__struct_config__.tag != value.__name__
}
