"""Commands that take a GAME, whose options become flags."""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import typer
from pydantic.fields import FieldInfo

from dawnhold.api import set_up
from dawnhold.board.reading import BoardGame
from dawnhold.catalog import GAMES
from dawnhold.engine.game import Game

_MAP = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A Tiled map, or a shipped board's name.")
]
_RULES = Annotated[Path | None, typer.Option(metavar="DIR", help="A folder of card files.")]


def for_each_game(command: Callable[..., None]) -> typer.Typer:
    """Make `command(setup, **its own flags)` a subcommand for every game."""
    app = typer.Typer(help=command.__doc__, no_args_is_help=True, subcommand_metavar="GAME")
    for game in GAMES.values():
        app.command(game.name, help=f"{game.title}.")(_bound(command, game))
    return app


def _bound(command: Callable[..., None], game: Game) -> Callable[..., None]:
    fields = game.options.model_fields

    def run(**flags: Any) -> None:
        options = {name: value for name in fields if (value := flags.pop(name)) is not None}
        command(set_up(game, options, flags.pop("map", None), flags.pop("rules")), **flags)

    flags: dict[str, Any] = {name: _flag(name, field) for name, field in fields.items()}
    flags |= {"map": _MAP} if isinstance(game, BoardGame) else {}
    flags |= {"rules": _RULES}
    own = list(signature(command).parameters.values())[1:]
    added = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in flags.items()
    ]
    vars(run)["__signature__"] = Signature([*own, *added])
    run.__annotations__ = {each.name: each.annotation for each in (*own, *added)}
    return run


def _flag(name: str, field: FieldInfo) -> Any:
    """The flag only gathers a value. The game's own options check it."""
    kind: Any = field.annotation if field.annotation in (bool, int) else str
    if get_origin(field.annotation) is tuple:
        kind = list[int] if get_args(field.annotation)[0] is int else list[str]
    default = "" if kind is bool or field.default in ((), None) else f" Default: {field.default}."
    shown = "N" if kind in (int, list[int]) else None if kind is bool else "NAME"
    option = typer.Option(
        f"--{name.replace('_', '-')}", metavar=shown, help=f"{field.description}{default}"
    )
    return Annotated[kind | None, option]
