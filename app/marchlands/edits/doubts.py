"""The borders that the tracer was not sure of."""

import shapely

from marchlands.campaign.state import Campaign
from marchlands.campaign.territory import Doubt


def sides_of(campaign: Campaign, doubt: Doubt) -> tuple[int, ...]:
    """The two territories between which a doubt lies, or none once the border has gone from there."""
    point, atlas = shapely.Point(doubt.at), campaign.atlas
    near = sorted(atlas.within(point, campaign.sheet.hairline), key=lambda id: atlas.areas[id].distance(point))
    return tuple(sorted(near[:2])) if len(near) > 1 else ()
