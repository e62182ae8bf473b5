"""dawnhold map new | check | preview | render"""

from pathlib import Path
from typing import Annotated

import pygame
import typer

from dawnhold.board.reading import BoardGame
from dawnhold.catalog import game_named
from dawnhold.engine.errors import FileError, OptionError
from dawnhold.engine.files import reason
from dawnhold.mapping import starter
from dawnhold.mapping.library import maps_in, maps_of
from dawnhold.mapping.survey import survey
from dawnhold.tiled.drawing import plain_picture
from dawnhold.tiled.loader import load

app = typer.Typer(help="Make, check and look at Tiled maps.", no_args_is_help=True)
MapFile = Annotated[Path, typer.Argument(metavar="FILE", help="A .tmx or .tmj map.")]


@app.command()
def new(
    game: str,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The map is named after it.")],
    board: Annotated[str | None, typer.Option("--from", help="A shipped board to copy.")] = None,
) -> None:
    """Write a playable starter map, with its tileset and a Tiled project."""
    chosen = _board_game(game)
    folder = folder.with_suffix("") if folder.suffix.lower() == ".tmx" else folder
    path = starter.new_map(chosen, folder, starter.source_named(chosen, board))
    print(f"Wrote {path}")
    if companion := survey(load(path, pixels=False)).companion:
        print(f"Wrote {companion}, to edit as text")
    print(f'Open {starter.PROJECT} and the map in Tiled, then: dawnhold map preview "{path}"')


@app.command()
def check(
    file: MapFile,
    game: Annotated[str | None, typer.Option(help="Default: the map's `game` property.")] = None,
) -> None:
    """List every problem of a map, with Tiled's x,y. Exit 0 if it is playable."""
    file = _map_at(file)
    found = survey(load(file), _board_game(game) if game else None)
    for problem in found.problems:
        print(f"{file}: {'warning' if problem.warning else 'error'}: {found.describe(problem)}")
    print(f"{file}: {found.verdict}.")
    raise typer.Exit(0 if found.playable else 1)


@app.command()
def preview(file: MapFile) -> None:
    """Show a map in a window that follows every save."""
    from dawnhold.ui.launch import open_preview  # the other commands start faster without it

    open_preview(_map_at(file))


@app.command()
def render(
    file: MapFile,
    out: Annotated[Path, typer.Argument(metavar="OUT.png")],
    plain: Annotated[bool, typer.Option("--plain", help="Only tiles and images, at 1:1.")] = False,
) -> None:
    """Write a picture of a map, with its objects and problems. No display is needed."""
    if out.suffix.lower() != ".png":
        raise OptionError(f"The picture's name must end in .png, and {out} does not.")
    tiled = load(_map_at(file))
    if any(out.resolve() == each.resolve() for each in tiled.files):
        raise FileError(out, "is one of the map's own files, and has been left alone")
    if plain:
        picture = plain_picture(tiled)
    else:
        from dawnhold.ui.maps.picture import annotated_picture

        picture = annotated_picture(survey(tiled))
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("wb") as png:
            pygame.image.save(picture, png, "png")
    except (OSError, pygame.error) as error:
        raise FileError(out, f"cannot be written ({reason(error)})") from None


def _map_at(path: Path) -> Path:
    """A folder with one map in it stands for that map, and so does its quest file."""
    inside = maps_in(path) if path.is_dir() else maps_of(path)
    return inside[0] if len(inside) == 1 else path


def _board_game(name: str) -> BoardGame:
    game = game_named(name)
    if not isinstance(game, BoardGame):
        raise OptionError(f"{game.title} is not played on a map.")
    return game
