"""Telling open sea, legend and margin from territories."""

from typing import Literal

from marchlands.tracing.merging import Groups

Outside = Literal["sea", "legend", "margin"]


def outside_of(groups: Groups, group_of, layout) -> dict[int, Outside]:  # type: ignore[no-untyped-def]
    whole = sum(groups.area[group] for group in groups.borders)
    return {group: "sea" for group in groups.borders if groups.area[group] > whole / 4}
