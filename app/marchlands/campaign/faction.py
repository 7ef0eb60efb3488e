"""Factions and the sides that they fight on."""

import datetime
from typing import Literal

from marchlands.campaign.entity import Entity

Hatch = Literal["none", "rising", "falling", "level", "upright", "crossed"]
Emblem = Literal[
    "crown", "anchor", "hammer", "axe", "skull", "wolf", "tree", "sun",
    "moon", "sword", "eye", "flame", "tower", "lily", "spider", "horse",
]  # fmt: skip

# Ordered so that the first few are the easiest to tell apart, with any kind of colour vision.
PALETTE = (
    "#0072b2", "#d55e00", "#f0c420", "#009e73", "#882255", "#56b4e9",
    "#332288", "#ee99aa", "#5c4a1e", "#aaf0d1", "#b455e0", "#222222",
)  # fmt: skip


class Side(Entity, frozen=True, kw_only=True, tag="side"):
    name: str
    pooled: bool = False
    infighting: bool = False


class Faction(Entity, frozen=True, kw_only=True, tag="faction"):
    name: str
    colour: str = PALETTE[0]
    emblem: Emblem = "crown"
    hatch: Hatch = "none"
    side: int | None = None
    race: str = ""
    crosses: tuple[str, ...] = ()  # wild terrains
    flies: bool = False
    position: int | None = None
    landed: datetime.date | None = None
    building_points: int = 0
    campaign_points: int = 0
    has_lost_seat: bool = False
