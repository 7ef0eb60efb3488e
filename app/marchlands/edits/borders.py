"""Links and closed borders: the gamemaster's word on who borders whom."""

from math import dist

from marchlands.campaign.action import Point
from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Fault
from marchlands.campaign.names import TerritoryName, find_territory
from marchlands.campaign.territory import BorderRuling
from marchlands.edits.doubts import sides_of
from marchlands.edits.shapes import MapEdit
from marchlands.geometry.outlines import REACH


class Link(MapEdit, frozen=True, tag="link"):
    """Make two territories neighbours: a ferry, a tunnel, or a closed border opened again."""

    between: tuple[TerritoryName, TerritoryName]

    def resolve(self, draft: Draft) -> None:
        _rule_on(draft, self.between, True, "{names} are linked.")


class CloseBorder(MapEdit, frozen=True, tag="close-border"):
    """Part two neighbours: a cliff, or a link taken away."""

    between: tuple[TerritoryName, TerritoryName]

    def resolve(self, draft: Draft) -> None:
        _rule_on(draft, self.between, False, "The way between {names} is closed.")


class Confirm(MapEdit, frozen=True, tag="confirm-border"):
    """A border that the tracer doubted is a border indeed."""

    at: Point

    def resolve(self, draft: Draft) -> None:
        doubts = draft.now.doubts.values()
        doubt = min(doubts, key=lambda doubt: dist(doubt.at, self.at), default=None)
        if doubt is None or dist(doubt.at, self.at) > REACH:
            raise Fault("no-doubt", "No border is in doubt at ({x}, {y}).", x=round(self.at[0]), y=round(self.at[1]))
        sides = sides_of(draft.now, doubt)
        template = "The border between {names} is confirmed." if sides else "The doubt is dropped."
        draft.tell("confirmed", template, sides, names=draft.now.labels(sides))
        draft.drop(*(other for other in doubts if other is doubt or (sides and sides_of(draft.now, other) == sides)))


def set_border(draft: Draft, one: int, other: int, open: bool) -> None:
    """Store a ruling only where the shapes say otherwise."""
    between = (min(one, other), max(one, other))
    if one == other:
        raise Fault("own-neighbour", "{name} cannot be its own neighbour.", [one], name=draft.now.labels([one]))
    old = draft.now.border_ruling(one, other)
    if old and old.open == open:
        return
    if old:
        draft.drop(old)
    if (between in draft.now.atlas.borders.pairs) != open:
        draft.put(BorderRuling(id=draft.new_id(), between=between, open=open))


def _rule_on(draft: Draft, names: tuple[TerritoryName, TerritoryName], open: bool, template: str) -> None:
    one, other = (find_territory(draft.now, name).id for name in names)
    set_border(draft, one, other, open)
    draft.tell("linked" if open else "closed", template, (one, other), names=draft.now.labels((one, other)))
