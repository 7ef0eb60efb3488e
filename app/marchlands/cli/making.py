"""The commands that make a campaign: demo and import."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from marchlands.cli.arguments import Force, Output, already_there, check_not_source, typed
from marchlands.cli.console import counted, tell, warn

if TYPE_CHECKING:
    from marchlands.campaign.state import Campaign

RULES_HELP = "simple, grand, badlands, island-war, pike-and-shot, or a TOML file."


def demo(output: Output, force: Force = False) -> None:
    """Write the demo campaign."""
    from marchlands.document.demo import write_demo

    _tell_made(output, write_demo(output, may_overwrite(output, force)).campaign)


def import_(
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help="A GeoJSON file.", readable=False)],
    output: Output,
    rules: Annotated[str, typer.Option(metavar="NAME|PATH", help=RULES_HELP)] = "simple",
    name_field: Annotated[str | None, typer.Option(metavar="FIELD", help="The field that holds the names.")] = None,
    merge_by: Annotated[str | None, typer.Option(metavar="FIELD", help="Join features that agree in it.")] = None,
    picture: Annotated[Path | None, typer.Option(metavar="FILE", help="The map's picture.", readable=False)] = None,
    force: Force = False,
) -> None:
    """Make a campaign from GeoJSON in pixels, degrees or metres."""
    from marchlands.document.creating import import_campaign
    from marchlands.formats.picture import read_picture
    from marchlands.formats.rule_sets import load_rule_set

    check_not_source(output, source, picture)
    overwrite = may_overwrite(output, force)
    document = import_campaign(
        source,
        output,
        load_rule_set(rules, warn),
        name_field and typed(name_field),
        None if picture is None else read_picture(picture),
        overwrite,
        merge_by=merge_by and typed(merge_by),
        warn=warn,
    )
    _tell_made(output, document.campaign)


def may_overwrite(output: Path, force: bool) -> bool:
    """Any file with something in it is kept, since it may be a damaged campaign. An empty one is a placeholder."""
    if output.is_file() and output.stat().st_size and not force:
        raise already_there(output)
    return force or output.is_file()


def _tell_made(output: Path, campaign: "Campaign") -> None:
    territories = counted(len(campaign.territories), "territory", "territories")
    tell(f"Wrote {output}: {territories}, {counted(len(campaign.factions), 'faction')}, {campaign.rules.name} rules.")
