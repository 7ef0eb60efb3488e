"""Opening the window, once its arguments are known to be good."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from marchlands.cli.arguments import document_at, typed

Opener = Callable[[Path | None, str | None], int]


def open_(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A campaign (.march).", readable=False)] = None,
    player: Annotated[str | None, typer.Option(metavar="FACTION", help="Look on, read-only, as this faction.")] = None,
) -> None:
    """Open the window. The word "open" may be left out."""
    if file is None and player is not None:
        context.fail("--player needs a FILE to open.")
    if file is not None:
        from marchlands.campaign.names import find_faction

        campaign = document_at(file).campaign
        player = None if player is None else find_faction(campaign, typed(player)).name
    raise typer.Exit(context.obj(file, player))
