"""Many territories at once, as the tracer finds them."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec
import shapely
from msgspec import Meta

from marchlands.campaign.action import Point
from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Fault
from marchlands.campaign.names import folded, tidy
from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Doubt, Territory
from marchlands.edits.shapes import MapEdit, put_shapes
from marchlands.edits.territories import unused_number
from marchlands.geometry.coverage import Claim, as_coverage, reshaped
from marchlands.geometry.shapes import Area, area_from, gathered, is_thinner, on_grid, polygons_in

Ring = Annotated[tuple[Point, ...], Meta(min_length=3)]
Rings = Annotated[tuple[Ring, ...], Meta(min_length=1)]

_NEW_GROUND = 0.4  # a shape with less than this share of free ground is on the map already
_SEAM = 4  # hairlines: how far a new shape reaches to meet an old one that was drawn a little differently


class NewTerritory(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    polygons: tuple[Rings, ...]
    name: str = ""
    wild: str | None = None  # its terrain, if it is wild


class AddTerritories(MapEdit, frozen=True, tag="add-territories"):
    """They are numbered in the order given, and take only ground that is free."""

    territories: tuple[NewTerritory, ...]
    doubts: tuple[Point, ...] = ()

    def resolve(self, draft: Draft) -> None:
        paper = shapely.box(*draft.now.sheet.bounds)
        areas = [area_from(new.polygons) for new in self.territories]
        added = lay_on_free_ground(draft, [area if paper.covers(area) else on_grid(area & paper) for area in areas])
        for index, territory in added.items():
            new = self.territories[index]
            wild = {} if new.wild is None else {"kind": "wild", "terrain": folded(new.wild) or "plains"}
            if wild or new.name:
                draft.update(territory, name=tidy(new.name), **wild)
        ids = {territory.id for territory in added.values()}
        for point in self.doubts:
            between = draft.now.atlas.within(shapely.Point(point), draft.now.sheet.hairline)
            if len(between) > 1 and ids.issuperset(between):
                draft.put(Doubt(id=draft.new_id(), at=point))


def lay_on_free_ground(draft: Draft, areas: Sequence[Area]) -> dict[int, Territory]:
    """New territories, by the index of their area. What is on the map already is left out, and left as it is."""
    first = draft.now.ids.last + 1
    changed = _on_free_ground(draft.now, {first + i: area for i, area in enumerate(areas) if not area.is_empty})
    new = sorted(id for id, area in changed.items() if id >= first and not area.is_empty)
    if not new:
        raise Fault("no-room", "That adds nothing: there is no free ground for a new territory there.")
    number = unused_number(draft.now, None)
    added = {id - first: Territory(id=id, number=number + offset) for offset, id in enumerate(new)}
    draft.update(draft.now.ids, last=new[-1])
    draft.put(*added.values())
    put_shapes(draft, {id: area for id, area in changed.items() if id < first or not area.is_empty})
    draft.tell("added", "{count:territory is|territories are} added.", count=len(added))
    return added


def _on_free_ground(campaign: Campaign, areas: Mapping[int, Area]) -> dict[int, Area]:
    atlas, seam = campaign.atlas, _SEAM * campaign.sheet.hairline
    if not atlas.areas or not areas:
        return as_coverage(areas) if areas else {}
    free = {
        id: area - shapely.union_all([atlas.areas[old] for old in atlas.touching(area)]) for id, area in areas.items()
    }
    fresh = {id for id, area in areas.items() if free[id].area > _NEW_GROUND * area.area}
    if not fresh:
        return {}
    leftovers = shapely.union_all([free[id] for id in areas.keys() - fresh])
    claims: list[Claim] = sorted(((id, areas[id]) for id in fresh), key=lambda claim: (claim[1].area, claim[0]))
    reaches = [(id, areas[id].buffer(seam, quad_segs=1) & leftovers) for id in sorted(fresh)]
    claims += [(id, on_grid(reach.buffer(0.05, quad_segs=1))) for id, reach in reaches if reach.area > 1]
    changed = reshaped(atlas, under=claims)
    return changed | {id: _without_crumbs(changed[id], seam) for id in fresh}


def _without_crumbs(area: Area, width: float) -> Area:
    parts = sorted(polygons_in(area), key=lambda part: -part.area)
    return gathered([*parts[:1], *(part for part in parts[1:] if not is_thinner(part, width))])
