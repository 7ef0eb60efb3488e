"""Territories for a picture that has no borders: around its towns, or as a grid."""

from collections import defaultdict
from typing import Annotated

import shapely
from msgspec import Meta

from marchlands.campaign.action import Point
from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Fault
from marchlands.campaign.names import TerritoryName, find_territory
from marchlands.campaign.state import Campaign
from marchlands.edits.many import lay_on_free_ground
from marchlands.edits.regrouping import split_off
from marchlands.edits.shapes import MapEdit
from marchlands.geometry.borders import NOBODY
from marchlands.geometry.cells import Lattice, around_towns, cell_count, in_grid
from marchlands.geometry.gaps import gaps
from marchlands.geometry.shapes import XY, Area, gathered, in_reading_order, is_thinner, on_grid, polygons_in

MOST_CELLS = 5000


class Dividing(MapEdit, frozen=True, kw_only=True):
    def cells(self, campaign: Campaign) -> dict[int, list[Area]]:
        """What each territory is cut into. Under NOBODY, what the free ground is."""
        raise NotImplementedError

    def resolve(self, draft: Draft) -> None:
        cells = {
            host: [on_grid(areas[index]) for index in in_reading_order(areas)]
            for host, areas in self.cells(draft.now).items()
        }
        if free := cells.pop(NOBODY, None):
            lay_on_free_ground(draft, free)
        if cells:
            split_off(draft, {host: _largest_first(areas) for host, areas in cells.items()})


class Divide(Dividing, frozen=True, tag="divide"):
    """Each town gets the land nearest to it, of the territory or the free ground that it stands on."""

    towns: tuple[Point, ...]

    def cells(self, campaign: Campaign) -> dict[int, list[Area]]:
        by_host: dict[int, list[XY]] = defaultdict(list)
        for x, y in dict.fromkeys((round(x), round(y)) for x, y in self.towns):
            if not shapely.intersects_xy(shapely.box(*campaign.sheet.bounds), x, y):
                raise Fault("off-sheet", "The town at ({x}, {y}) is off the map.", x=x, y=y)
            by_host[campaign.atlas.at((x, y)) or NOBODY].append((x, y))
        cells = {id: around_towns(campaign.atlas.areas[id], towns) for id, towns in by_host.items() if id and towns[1:]}
        if towns := by_host[NOBODY]:
            settled = [part for part in _free_ground(campaign) if part.intersects(shapely.MultiPoint(towns))]
            cells |= {NOBODY: around_towns(gathered(settled), towns)} if settled else {}
        if not cells:
            raise Fault("too-few-towns", "Put a town on free ground, or at least two in the territory to be divided.")
        return cells


class LayGrid(Dividing, frozen=True, tag="lay-grid"):
    lattice: Lattice
    size: Annotated[float, Meta(ge=4, le=1e6)]  # from the centre of a cell to the next
    origin: Point = (0, 0)  # the centre of one cell
    within: TerritoryName | None = None  # else all the free ground

    def cells(self, campaign: Campaign) -> dict[int, list[Area]]:
        host = NOBODY if self.within is None else find_territory(campaign, self.within).id
        ground = gathered(_free_ground(campaign)) if host == NOBODY else campaign.atlas.areas[host]
        if ground.is_empty:
            raise Fault("no-room", "There is no free ground. Choose a territory to lay the grid inside.")
        if (count := cell_count(ground.envelope, self.lattice, self.size)) > MOST_CELLS:
            template = "That would be about {count} cells, and a grid has at most {most}. Make them larger."
            raise Fault("too-many-cells", template, count=count, most=MOST_CELLS)
        cells = in_grid(ground, self.lattice, self.size, self.origin)
        if host != NOBODY and len(cells) < 2:
            raise Fault("nothing-cut", "Cells of that size do not divide {name}.", name=campaign.labels([host]))
        return {host: cells}


def _free_ground(campaign: Campaign) -> list[shapely.Polygon]:
    bare = gaps(campaign.atlas, campaign.sheet.bounds) if campaign.shapes else [shapely.box(*campaign.sheet.bounds)]
    return [part for gap in bare for part in polygons_in(gap) if not is_thinner(part, 2 * campaign.sheet.hairline)]


def _largest_first(areas: list[Area]) -> list[Area]:
    largest = max(areas, key=lambda area: round(area.area))
    return [largest, *(area for area in areas if area is not largest)]
