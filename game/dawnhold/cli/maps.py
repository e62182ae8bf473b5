"""The `map` commands: new, check, preview, pack and render."""

import sys
from pathlib import Path
from typing import Annotated

import pygame
import typer

from dawnhold.api import cards_of
from dawnhold.board.reading import BoardGame
from dawnhold.catalog import game_named
from dawnhold.cli.per_game import HouseRules
from dawnhold.custom_maps import starter
from dawnhold.custom_maps.packs import write_pack
from dawnhold.custom_maps.report import MapReport, board_games, check_map
from dawnhold.custom_maps.starter import PROJECT
from dawnhold.engine.errors import FileError, MapError, OptionError
from dawnhold.engine.text import listed
from dawnhold.files import reason
from dawnhold.tiled.drawing import plain_picture
from dawnhold.tiled.loader import load
from dawnhold.tiled.map_files import only_map_at, remember
from dawnhold.tiled.model import TiledMap
from dawnhold.tiled.zips import is_zip

app = typer.Typer(help="Make, check and look at Tiled maps.", no_args_is_help=True)
MapFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="A map, its quest file, its folder or its pack.")
]
Board = Annotated[
    str | None, typer.Option("--from", metavar="BOARD", help="A shipped board to copy, or blank.")
]


@app.command()
def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(board_games(), 'or')}.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The map is named after it.")],
    board: Board = None,
    seed: Annotated[
        int | None, typer.Option("--random", metavar="SEED", help="Generate a board from a seed.")
    ] = None,
) -> None:
    """Write a starter map, ready to open in Tiled."""
    chosen = game_named(game)
    if not isinstance(chosen, BoardGame):
        raise OptionError(f"{chosen.title} is not played on a map.")
    folder = folder.with_suffix("") if folder.suffix.lower() == ".tmx" else folder
    if seed is None:
        path = starter.new_map(chosen, folder, starter.source_named(chosen, board))
    elif board is None:
        path = starter.generated_map(chosen, folder, seed)
    else:
        raise OptionError("--from copies a board and --random makes one, so give only one of them.")
    remember(path)
    print(f"Wrote {path}")
    if companion := check_map(load(path, pixels=False)).companion:
        print(f"Wrote {companion}, to edit as text")
    print(f'Open {PROJECT} and the map in Tiled, then: dawnhold map preview "{path}"')


@app.command()
def check(file: MapFile, rules: HouseRules = None) -> None:
    """List every problem of a map, with Tiled's x,y. Exit 0 if it is playable."""
    file = only_map_at(file)
    found = check_map(load(file), house_rules=rules)
    _print_problems(file, found)
    print(f"{file}: {found.verdict}.")
    raise typer.Exit(0 if found.playable else 1)


def _print_problems(file: Path, found: MapReport) -> None:
    for problem in found.problems:
        print(f"{file}: {'warning' if problem.warning else 'error'}: {found.describe(problem)}")


@app.command()
def preview(file: MapFile, rules: HouseRules = None) -> None:
    """Show a map in a window that follows every save."""
    from dawnhold.ui.launch import open_preview

    open_preview(only_map_at(file), rules)


@app.command()
def pack(
    file: MapFile,
    out: Annotated[Path, typer.Argument(metavar="OUT.zip", help="The file to write.")],
    rules: HouseRules = None,
) -> None:
    """Write one file to share, with the map's art, quest and house rules."""
    if not is_zip(out):
        raise OptionError(f"The pack's name must end in .zip, and {out} does not.")
    file = only_map_at(file)
    found = write_pack(file, out, rules)
    _print_problems(file, found)
    print(f"Wrote {out}. {found.verdict}.")


@app.command()
def render(
    file: MapFile,
    out: Annotated[Path, typer.Argument(metavar="OUT.png", help="The picture to write.")],
    plain: Annotated[bool, typer.Option("--plain", help="Only tiles and images, at 1:1.")] = False,
    objects: Annotated[
        bool, typer.Option("--objects", help="Add tile objects to --plain.")
    ] = False,
    rules: HouseRules = None,
) -> None:
    """Write a picture of a map, with its objects and problems. No display is needed."""
    if out.suffix.lower() != ".png":
        raise OptionError(f"The picture's name must end in .png, and {out} does not.")
    tiled = load(only_map_at(file))
    if any(out.resolve() == each.resolve() for each in tiled.files):
        raise FileError(out, "is one of the map's own files, and has been left alone")
    if plain:
        _require_whole(tiled)
        picture = plain_picture(tiled, objects=objects)
    else:
        from dawnhold.ui.screens.maps.picture import annotated_picture

        found = check_map(tiled, house_rules=rules)
        if rules and found.game:
            cards_of(found.game, rules)  # their mistakes lie on no cell, so they are raised
        picture = annotated_picture(found)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("wb") as png:
            pygame.image.save(picture, png, "png")
    except (OSError, pygame.error) as error:
        raise FileError(out, f"cannot be written ({reason(error)})") from None


def _require_whole(tiled: TiledMap) -> None:
    """Raise if a visible tile is missing, and print any warnings about the map's files."""
    report = MapReport(tiled, tiled.problems)
    for problem in report.errors:
        raise MapError(tiled.path, report.describe(problem))
    for problem in report.problems:
        print(f"{tiled.path}: warning: {report.describe(problem)}", file=sys.stderr)
