"""The export command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from marchlands.campaign.messages import Fault, say
from marchlands.cli.arguments import File, Force, Output, already_there, check_not_source, document_at, typed
from marchlands.cli.console import tell, warn

if TYPE_CHECKING:
    from marchlands.campaign.state import Campaign
    from marchlands.document.document import Document

_PICTURES = (".png", ".jpg", ".jpeg", ".webp")
_GEOJSON = (".geojson", ".json")
_RULES = ".toml"
_ENDINGS = (*_PICTURES, *_GEOJSON, _RULES)


def export(
    file: File,
    output: Output,
    width: Annotated[int | None, typer.Option(metavar="PX", min=1, help="The picture's width.")] = None,
    max_bytes: Annotated[int | None, typer.Option(metavar="N", min=1, help="The picture's greatest size.")] = None,
    faction: Annotated[str | None, typer.Option(metavar="NAME", help="Show this faction's targets.")] = None,
    at: Annotated[
        int | None, typer.Option(metavar="ENTRY", help="As it stood after this entry; 0 is the start.")
    ] = None,
    force: Force = False,
) -> None:
    """Write the map as a picture (.png, .jpg, .webp) or as .geojson, or its rules as .toml."""
    from marchlands.campaign.names import faction_id
    from marchlands.formats.geojson.writing import write_geojson
    from marchlands.formats.rule_sets import write_rule_set

    document = document_at(file)
    _check_output(output, file, force)
    campaign = document.campaign if at is None else document.campaign_at(at)
    viewer = faction_id(campaign, faction and typed(faction))
    if output.suffix.lower() in _PICTURES:
        _paint(document, campaign, output, width, max_bytes, viewer)
    else:
        if width or max_bytes or faction:
            warn(say("pictures-only", "--width, --max-bytes and --faction apply only to pictures."))
        if output.suffix.lower() == _RULES:
            write_rule_set(campaign.rules, output)
        else:
            write_geojson(campaign, output)
    tell(f"Wrote {output}.")


def _check_output(output: Path, source: Path, force: bool) -> None:
    from marchlands.store.campaign_file import is_campaign

    check_not_source(output, source)
    if output.is_file() and is_campaign(output) and not force:
        raise already_there(output)
    if output.suffix.lower() not in _ENDINGS:
        template = "The ending of {name} names no format to export. Use one of {endings}."
        raise Fault("unknown-format", template, name=str(output), endings=", ".join(_ENDINGS))


def _paint(
    document: "Document", campaign: "Campaign", output: Path, width: int | None, limit: int | None, viewer: int | None
) -> None:
    from marchlands.system.qt_needs import prepare_qt

    prepare_qt(window=False)
    from marchlands.render.export import export_picture

    picture = document.picture(campaign.sheet.picture) if campaign.sheet.picture else None
    export_picture(campaign, picture, output, width=width, max_bytes=limit, faction=viewer)
