"""A rule set: one table of switches and figures for each group of rules. The defaults are the `simple` rules."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, field

from marchlands.campaign.entity import Entity

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]

_RACES = {
    "Araby": ("sea",),
    "Chaos dwarfs": ("mountains",),
    "Dark elves": ("sea",),
    "Dwarfs": ("mountains",),
    "Empire": ("sea",),
    "Estalia": ("sea",),
    "High elves": ("sea",),
    "Lizardmen": ("swamp",),
    "Ogres": ("mountains",),
    "Orcs": ("mountains", "swamp"),
    "Skaven": ("mountains",),
    "Tilea": ("sea",),
}


class Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Marching(Table, frozen=True):
    reach: Literal["march", "neighbours", "anywhere"] = "march"
    from_position: bool = False
    unclaimed: Literal["target", "passable", "spoils"] = "target"
    open_terrain: tuple[str, ...] = ("plains",)
    races: dict[str, tuple[str, ...]] = field(default_factory=lambda: dict(_RACES))


class Places(Table, frozen=True):
    prerequisites: bool = True
    forts: bool = True


class Hazards(Table, frozen=True):
    on: bool = False


class Grade(Table, frozen=True):
    points: Count
    modifier: int


class Seats(Table, frozen=True):
    on: bool = True
    landing_points: Count = 4
    territories_a_point: Positive = 3
    ground: Positive = 48
    wall_segment: Positive = 12
    tower_segment: Positive = 25
    repair_percent: Count = 50
    grades: Annotated[tuple[Grade, ...], Meta(min_length=1)] = (
        Grade(points=1, modifier=9),
        Grade(points=2, modifier=6),
        Grade(points=3, modifier=3),
        Grade(points=4, modifier=0),
    )


class Vassals(Table, frozen=True):
    on: bool = False
    percent: Annotated[int, Meta(ge=0, le=99)] = 50


class Initiative(Table, frozen=True):
    on: bool = False
    spaces: Positive = 36
    dice: Annotated[int, Meta(ge=1, le=100)] = 2
    territories_a_space: Positive = 3


class RuleSet(Entity, frozen=True, kw_only=True, tag="rules", forbid_unknown_fields=True):
    name: str = "simple"
    description: str = ""
    marching: Marching = field(default_factory=Marching)
    places: Places = field(default_factory=Places)
    hazards: Hazards = field(default_factory=Hazards)
    seats: Seats = field(default_factory=Seats)
    vassals: Vassals = field(default_factory=Vassals)
    initiative: Initiative = field(default_factory=Initiative)
