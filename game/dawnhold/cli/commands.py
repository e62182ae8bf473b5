"""The one list of commands."""

from typing import Annotated

import typer

from dawnhold.cli import maps, play, rules, simulate
from dawnhold.engine import release

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(play.app, name="play")
app.command()(play.resume)
app.command()(play.replay)
app.command("open", hidden=True)(play.open_file)
app.add_typer(maps.app, name="map")
app.add_typer(rules.app, name="rules")
app.add_typer(simulate.app, name="simulate")


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Tabletop games, solo or hot-seat. With no command, open the main menu.

    `dawnhold FILE` opens a save, a map or a pack.
    """
    if version:
        print(f"Dawnhold {release.version()}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from dawnhold.ui.launch import open_menu

        open_menu()
