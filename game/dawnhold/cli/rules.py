"""The `rules` commands: export and check."""

from pathlib import Path
from typing import Annotated

import typer

from dawnhold.catalog import GAMES, game_named
from dawnhold.engine.text import count, listed
from dawnhold.house_rules import check as checking
from dawnhold.house_rules import export as exporting
from dawnhold.house_rules.changes import in_brief

app = typer.Typer(help="Make and check house rules.", no_args_is_help=True)
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A folder of card files.")]
_MOST_CHANGES = 20


@app.command()
def export(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    folder: Folder,
) -> None:
    """Write a game's cards as commented TOML. No file is ever overwritten."""
    chosen = game_named(game)
    written = exporting.export(chosen, folder)
    print(f"Wrote {listed(path.name for path in written)} in {folder}")
    print(f'Change them, then: dawnhold rules check "{folder}"')
    print(f'To play them: dawnhold play {chosen.name} --rules "{folder}"')


@app.command()
def check(
    folder: Folder,
    game: Annotated[
        str | None,
        typer.Option("--game", metavar="GAME", help="Default: the one that the cards fit."),
    ] = None,
) -> None:
    """List every mistake in a folder of cards. With none, exit 0 and say what it changes."""
    from dawnhold.ui.screens.setup.house_rules import unknown_pictures

    found = (
        checking.check(folder, game_named(game)) if game else checking.check_for_its_game(folder)
    )
    if not found.rules:
        for mistake in found.errors:
            print(mistake)
        mistakes = count(len(found.errors), "mistake")
        print(f"{folder}: Not playable in {found.game.title}: {mistakes}.")
        raise typer.Exit(1)
    print(f"{folder}: Playable in {found.game.title}: {in_brief(found.changes)}.")
    for change in found.changes[:_MOST_CHANGES]:
        print(f"  {change}")
    if more := found.changes[_MOST_CHANGES:]:
        print(f"  and {count(len(more), 'more change')}")
    for warning in (*found.warnings, *unknown_pictures(found.rules)):
        print(f"{folder}: warning: {warning}")
