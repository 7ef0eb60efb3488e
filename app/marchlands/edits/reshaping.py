"""Moving borders. Everyone who shares a border follows it."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from marchlands.campaign.action import Point
from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Fault
from marchlands.campaign.names import TerritoryName, find_territory
from marchlands.edits.shapes import MapEdit, put_shapes
from marchlands.geometry.outlines import Outlines, clamped, edges_of, without_repeats
from marchlands.geometry.rerouting import offshoots, redrawn, rerouted, stretch_beside
from marchlands.geometry.shapes import XY, Area, Bounds, is_thinner
from marchlands.geometry.simplifying import corner_count, runs_along, simplified

_THINNEST = 0.5  # map units: a territory thinner than this could be neither seen nor clicked


class MoveCorners(MapEdit, frozen=True, tag="move-corners"):
    """Each pair is from and to. A `from` between two corners adds one there."""

    moves: tuple[tuple[Point, Point], ...]

    def resolve(self, draft: Draft) -> None:
        if not self.moves:
            raise Fault("no-moves", "No corner is given to move.")
        outlines = Outlines(draft.now.atlas, [point for move in self.moves for point in move])
        wanted = {_corner(outlines, start): (start, end) for start, end in self.moves}
        moves = {}
        for corner, (start, end) in wanted.items():
            onto = outlines.corner_near(end)
            to = onto if onto and onto not in wanted else end
            moves[corner] = corner if start == end else _kept_on_sheet(outlines, corner, to, draft.now.sheet.bounds)
        owners = sorted({id for corner in moves for id in outlines.owners(corner)})
        edges = {id: edges_of([moves.get(at, at) for at in ring] for ring in outlines.rings[id]) for id in owners}
        is_added = all(corner == end for corner, end in moves.items())
        template = "A corner is added to {names}." if is_added else "The outline of {names} is moved."
        _reshape(draft, rerouted(draft.now.atlas, edges), "corner-added" if is_added else "reshaped", template)


class RemoveCorner(MapEdit, frozen=True, tag="remove-corner"):
    at: Point

    def resolve(self, draft: Draft) -> None:
        outlines = Outlines(draft.now.atlas, [self.at])
        corner = outlines.corner_near(self.at)
        if corner is None:
            raise Fault("no-corner", "There is no corner at ({x}, {y}).", x=round(self.at[0]), y=round(self.at[1]))
        owners = outlines.owners(corner)
        names = draft.now.labels(owners)
        if len(outlines.next_to(corner)) > 2:
            template = "Borders of {names} meet at this corner, so it cannot be removed. Drag it onto the next one."
            raise Fault("junction", template, owners, names=names)
        if any(len(ring) <= 3 and corner in ring for id in owners for ring in outlines.rings[id]):
            raise Fault("too-few-corners", "An outline of {names} needs its last three corners.", owners, names=names)
        edges = {id: edges_of([at for at in ring if at != corner] for ring in outlines.rings[id]) for id in owners}
        _reshape(draft, rerouted(draft.now.atlas, edges), "corner-removed", "A corner is removed from {names}.")


class Redraw(MapEdit, frozen=True, tag="redraw"):
    """A line from one point of an outline to another replaces the stretch between them."""

    line: tuple[Point, ...]

    def resolve(self, draft: Draft) -> None:
        if len(self.line) < 2:
            raise Fault("too-short", "A line needs at least two points.")
        outlines = Outlines(draft.now.atlas, [self.line[0], self.line[-1]])
        start, end = _corner(outlines, self.line[0]), _corner(outlines, self.line[-1])
        if start == end:
            raise Fault("too-short", "The line ends where it starts, so there is no stretch of border to replace.")
        line = without_repeats([start, *(clamped(point, draft.now.sheet.bounds) for point in self.line[1:-1]), end])
        found = stretch_beside(outlines, line)
        if found is None:
            raise Fault("two-outlines", "The line must start and end on the same outline of one territory.")
        changed = redrawn(draft.now.atlas, outlines, *found, line)
        _reshape(draft, changed, "redrawn", "The outline of {names} is redrawn.")


class Simplify(MapEdit, frozen=True, tag="simplify"):
    """Drops the corners that bend a border by less than the tolerance."""

    territory: TerritoryName | None = None  # None is the whole map
    tolerance: Annotated[float, Meta(ge=0, le=10_000)] = 1.5

    def resolve(self, draft: Draft) -> None:
        now = draft.now
        ids = list(now.shapes) if self.territory is None else [find_territory(now, self.territory).id]
        changed = simplified(now.atlas, ids, self.tolerance, now.sheet.bounds, now.sheet.hairline)
        if not changed:
            raise Fault("already-simple", "There is no corner to spare.")
        count = corner_count({id: now.atlas.areas[id] for id in changed}) - corner_count(changed)
        if self.territory is None:
            draft.tell("simplified", "The map is simpler by {count:corner|corners}.", count=count)
        else:
            template = "The outline of {name} is simpler by {count:corner|corners}."
            draft.tell("simplified", template, ids, name=now.labels(ids), count=count)
        put_shapes(draft, changed)


def _corner(outlines: Outlines, point: XY) -> XY:
    corner = outlines.corner_made(point)
    if corner is None:
        raise Fault("no-border", "There is no border at ({x}, {y}).", x=round(point[0]), y=round(point[1]))
    return corner


def _kept_on_sheet(outlines: Outlines, corner: XY, to: XY, sheet: Bounds) -> XY:
    """Where a border meets the sheet's edge it slides along it: leaving the edge would open a gap."""
    x, y = clamped(to, sheet)
    ends = outlines.next_to(corner)
    along = [end for end in ends if runs_along((corner, end), sheet)]
    if len(ends) < 3 or len(along) < 2:
        return x, y
    slides = [(corner[0], y) if end[0] == corner[0] else (x, corner[1]) for end in along]
    return min(slides, key=lambda slide: abs(slide[0] - x) + abs(slide[1] - y))


def _reshape(draft: Draft, changed: Mapping[int, Area], code: str, template: str) -> None:
    before, ids = draft.now.atlas.areas, sorted(changed)
    put_shapes(draft, changed)
    if broken := [id for id in ids if offshoots(before[id], changed[id])]:
        template = "That would cut {names} in two. Use Split for that."
        raise Fault("cut-in-two", template, broken, names=draft.now.labels(broken))
    if thin := [id for id in ids if is_thinner(changed[id], _THINNEST) and not is_thinner(before[id], _THINNEST)]:
        template = "That would leave {names} too thin to be seen or clicked."
        raise Fault("too-thin", template, thin, names=draft.now.labels(thin))
    draft.tell(code, template if ids else "No border is changed.", ids, names=draft.now.labels(ids))
