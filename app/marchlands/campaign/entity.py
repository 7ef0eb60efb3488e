"""The base of every value that a campaign stores."""

import msgspec


class Entity(msgspec.Struct, frozen=True, kw_only=True, tag_field="entity"):
    """The id is stable; names are for people. The one-of-a-kind entities have id 0.

    History holds old values too, so a new field needs a default, and no tag or field is ever renamed.
    """

    id: int = 0
