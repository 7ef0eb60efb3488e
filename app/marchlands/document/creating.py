"""New campaigns: empty on a picture, or imported."""

import random
from pathlib import Path

from marchlands.campaign.messages import Fault
from marchlands.campaign.names import tidy
from marchlands.campaign.rule_set import RuleSet
from marchlands.campaign.settings import Heading, Sheet, new_sheet
from marchlands.campaign.state import Campaign
from marchlands.document.document import Document
from marchlands.formats.geojson.reading import read_geojson
from marchlands.formats.picture import Picture
from marchlands.formats.text import Warn, unheard
from marchlands.store.campaign_file import is_campaign, picture_key


def new_campaign(path: Path, picture: Picture | None, rules: RuleSet, title: str, overwrite: bool = False) -> Document:
    campaign = Campaign.of([rules, Heading(title=tidy(title)), _sheet_of(picture) or Sheet()])
    return _created(path, campaign, picture, overwrite)


def import_campaign(
    source: Path,
    path: Path,
    rules: RuleSet,
    name_field: str | None = None,
    picture: Picture | None = None,
    overwrite: bool = False,
    *,
    merge_by: str | None = None,
    chance: random.Random | None = None,
    warn: Warn = unheard,
) -> Document:
    """A campaign with no history, from GeoJSON. `warn` hears of whatever was skipped or guessed."""
    if is_campaign(source):
        raise Fault("is-campaign", "{name} is already a campaign, and needs no import.", name=source.name)
    campaign = read_geojson(source, rules, name_field, merge_by, _sheet_of(picture), chance, warn)
    return _created(path, campaign, picture, overwrite)


def _sheet_of(picture: Picture | None) -> Sheet | None:
    return None if picture is None else new_sheet(picture.width, picture.height, picture_key(picture.data))


def _created(path: Path, campaign: Campaign, picture: Picture | None, overwrite: bool) -> Document:
    key = campaign.sheet.picture
    return Document.create(path, campaign, {key: picture.data} if key and picture else {}, overwrite)
