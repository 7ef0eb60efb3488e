"""The base of every action. The window and the command line make the same ones."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import UNSET, Meta

from marchlands.campaign.draft import Draft
from marchlands.campaign.entry import Category
from marchlands.campaign.messages import Message
from marchlands.campaign.state import Campaign

Coordinate = Annotated[float, Meta(ge=-1e7, le=1e7)]
Point = tuple[Coordinate, Coordinate]


class Action(msgspec.Struct, frozen=True, kw_only=True, tag_field="do", forbid_unknown_fields=True, omit_defaults=True):
    """Either method raises a Fault for what no ruling could mend, such as an unknown territory."""

    category: ClassVar[Category] = "play"
    is_slow: ClassVar[bool] = False  # it is resolved before the file is locked

    ruling: str = ""  # why the rules' objections are overridden
    dice: tuple[int, ...] = ()  # faces of real dice, in the order in which they are needed

    def objections(self, campaign: Campaign) -> Iterable[Message]:
        """What the rules have against it. No dice are rolled, so it can run on hover."""
        return ()

    def resolve(self, draft: Draft) -> None:
        """Make the changes, and tell the story, headline first."""
        raise NotImplementedError

    def given(self, *fields: str) -> dict[str, Any]:
        """Those of the optional fields that the action sets."""
        return {field: value for field in fields if (value := getattr(self, field)) is not UNSET}
