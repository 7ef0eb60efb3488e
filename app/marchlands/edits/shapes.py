"""Drawing and deleting territories."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

import shapely

from marchlands.campaign.action import Action, Point
from marchlands.campaign.draft import Draft
from marchlands.campaign.entry import Category
from marchlands.campaign.messages import Fault
from marchlands.campaign.names import TerritoryName, find_territory, tidy
from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Shape, Territory
from marchlands.edits.following import remove_territory
from marchlands.edits.territories import Number, unused_number
from marchlands.geometry.borders import NOBODY
from marchlands.geometry.coverage import joined, pockets_beside, reshaped
from marchlands.geometry.shapes import GRID, XY, Area, gathered, is_thinner, on_grid, polygons_in, self_crossing

_THINNEST = 0.5  # map units: what clipping leaves thinner than this could be neither seen nor clicked


class MapEdit(Action, frozen=True, kw_only=True):
    category: ClassVar[Category] = "map-edit"


class Draw(MapEdit, frozen=True, tag="draw"):
    """A new territory, clipped by its neighbours. Drawn wholly inside another, it is an enclave."""

    outline: tuple[Point, ...]
    name: str = ""
    number: Number | None = None
    join: TerritoryName | None = None  # add the ground to this territory instead

    def resolve(self, draft: Draft) -> None:
        area = enclosed(draft.now, self.outline)
        if self.join is None:
            territory = Territory(id=draft.new_id(), number=unused_number(draft.now, self.number), name=tidy(self.name))
            template = "{name} is drawn." if territory.name else "Territory {name} is drawn."
        else:
            territory, template = find_territory(draft.now, self.join), "{name} gains ground."
        changed = _laid(draft.now, territory.id, area)
        draft.put(territory)
        draft.tell("drawn", template, [territory.id], name=territory.label)
        put_shapes(draft, changed)


class Erase(MapEdit, frozen=True, tag="erase"):
    """Take the outlined ground from whatever covers it: a lake, or a slip of the pen."""

    outline: tuple[Point, ...]

    def resolve(self, draft: Draft) -> None:
        area = enclosed(draft.now, self.outline)
        # An outline that is snapped to a border overlaps the far side by rounding, which is no loss to tell of.
        losers = draft.now.atlas.touching(area.buffer(-2 * GRID))
        if not losers:
            raise Fault("nothing-there", "The outline covers no territory, so there is nothing to cut out.")
        draft.tell("erased", "Ground is cut out of {names}.", losers, names=draft.now.labels(losers))
        put_shapes(draft, reshaped(draft.now.atlas, over=[(NOBODY, area)]))


class DeleteTerritory(MapEdit, frozen=True, tag="delete-territory"):
    territory: TerritoryName

    def resolve(self, draft: Draft) -> None:
        territory = find_territory(draft.now, self.territory)
        template = "{name} is deleted." if territory.name else "Territory {name} is deleted."
        draft.tell("deleted", template, name=territory.label)
        remove_territory(draft, territory.id)


def enclosed(campaign: Campaign, outline: Sequence[XY]) -> Area:
    """The part of the sheet inside an outline."""
    if len(set(outline)) < 3 or shapely.MultiPoint(outline).convex_hull.area == 0:
        raise Fault("too-few-corners", "An outline needs at least three corners that are not in one line.")
    if crossing := self_crossing(outline):
        template = "The outline crosses itself, at ({x}, {y})."
        raise Fault("self-crossing", template, x=round(crossing[0]), y=round(crossing[1]))
    area = on_grid(shapely.Polygon(outline) & shapely.box(*campaign.sheet.bounds))
    if area.is_empty:
        raise Fault("off-sheet", "The outline encloses no part of the map.")
    return area


def put_shapes(draft: Draft, areas: Mapping[int, Area]) -> None:
    if gone := [id for id, area in areas.items() if area.is_empty]:
        template = "That would leave nothing of {names}. Delete a territory to be rid of it."
        raise Fault("nothing-left", template, gone, names=draft.now.labels(gone))
    draft.put(*(Shape(id=id, wkb=area.wkb) for id, area in areas.items()))


def _laid(campaign: Campaign, id: int, area: Area) -> dict[int, Area]:
    atlas = campaign.atlas
    if is_thinner(area, _THINNEST):
        raise Fault("too-thin", "The outline is too thin to be seen or clicked.")
    under = atlas.touching(area)
    if any(shapely.contains_properly(atlas.areas[host], area) for host in under if host != id):
        return reshaped(atlas, over=[(id, area)])
    if is_thinner(area - shapely.union_all([atlas.areas[other] for other in under]), _THINNEST):
        raise Fault("no-room", "Territories already cover all of that outline.", under)
    changed = reshaped(atlas, under=[(id, area)])
    return changed | {id: _tidied(campaign, id, area, changed)}


def _tidied(campaign: Campaign, id: int, drawn: Area, changed: Mapping[int, Area]) -> Area:
    """The clipped shape, with the pockets that a hasty outline left beside its neighbours, and without crumbs."""
    atlas, width = campaign.atlas, 2 * campaign.sheet.hairline
    old = atlas.areas.get(id, shapely.Polygon())
    parts = [part for part in polygons_in(changed[id]) if not is_thinner(part, _THINNEST) or (part & old).area > 0]
    near = atlas.near(changed[id].envelope.buffer(width).bounds)
    others = [changed.get(other, atlas.areas[other]) for other in near if other != id]
    pockets = pockets_beside(gathered(parts), others, width)
    return joined([*parts, *(pocket for pocket in pockets if pocket.dwithin(drawn, GRID))])
