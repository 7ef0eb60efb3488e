"""The campaign's start, the passing of days, and the income that they bring."""

import datetime
from calendar import monthrange
from math import ceil
from typing import Annotated

from msgspec import Meta

from marchlands.campaign.action import Action
from marchlands.campaign.draft import Draft
from marchlands.campaign.messages import Fault
from marchlands.campaign.state import Campaign
from marchlands.rules.initiative import enter_loop, move_rider

_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


class Start(Action, frozen=True, tag="start"):
    """Ends the set-up: every faction lands, and the chronicle begins."""

    def resolve(self, draft: Draft) -> None:
        if draft.now.heading.started:
            raise Fault("started", "The campaign has already started.")
        if not draft.now.factions:
            raise Fault("no-factions", "Add a faction before you start the campaign.")
        draft.tell("started", "The campaign begins.")
        draft.update(draft.now.heading, started=True)
        for faction in draft.now.factions:
            land(draft, faction)
        move_rider(draft)


class Advance(Action, frozen=True, tag="advance"):
    days: Annotated[int, Meta(ge=1)]

    def resolve(self, draft: Draft) -> None:
        if not draft.now.heading.started:
            raise Fault("not-started", "Time does not pass during set-up. Start the campaign first.")
        pass_days(draft, self.days)


def land(draft: Draft, faction: int) -> None:
    draft.update(draft.now.factions[faction], landed=draft.now.heading.date)
    enter_loop(draft, faction)


def pass_days(draft: Draft, days: int) -> None:
    before = draft.now.heading.date
    if days > (datetime.date.max - before).days:
        raise Fault("end-of-time", "{days} days would pass the end of the calendar, in the year 9999.", days=days)
    after = before + datetime.timedelta(days)
    draft.update(draft.now.heading, date=after)
    draft.tell("days-pass", "{days:day passes|days pass}, to {date}.", days=days, date=spelled(after))
    for id, faction in draft.now.factions.items():
        if faction.landed and (points := paydays(faction.landed, before, after) * income(draft.now, id)):
            draft.update(faction, building_points=faction.building_points + points)
            template = "{faction} gets {points:building point|building points}."
            draft.tell("income", template, faction=faction.name, points=points)


def income(campaign: Campaign, faction: int) -> int:
    """A month's building points."""
    seats = campaign.rules.seats
    return ceil(len(campaign.land_of(faction)) / seats.territories_a_point) if seats.on else 0


def paydays(landed: datetime.date, after: datetime.date, until: datetime.date) -> int:
    months = range(after.year * 12 + after.month - 1, until.year * 12 + until.month)
    return sum(after < day <= until and day != landed for day in (_payday(landed, month) for month in months))


def _payday(landed: datetime.date, months: int) -> datetime.date:
    year, month = months // 12, months % 12 + 1
    return datetime.date(year, month, min(landed.day, monthrange(year, month)[1]))


def season(date: datetime.date) -> str:
    return ("winter", "spring", "summer", "autumn")[date.month % 12 // 3]


def spelled(date: datetime.date) -> str:
    return f"{date.day} {_MONTHS[date.month - 1]} {date.year}"
