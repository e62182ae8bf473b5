"""Commands that take a GAME, whose options become flags."""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, get_origin

import typer
from pydantic.fields import FieldInfo

from dawnhold.api import set_up_as_asked
from dawnhold.board.reading import BoardGame
from dawnhold.catalog import GAMES
from dawnhold.engine.game import Game

_MAP = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A Tiled map, a pack, or the name of a board.")
]
HouseRules = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="House rules: a folder of card files, or a set's name."),
]
_SEAT_NUMBERS = tuple[int, ...]
"""Such an option counts from 0, as programs do. A person sets it on the set-up screen."""


def for_each_game(command: Callable[..., None]) -> typer.Typer:
    """Make `command(setup, **its own flags)` a subcommand for every game."""
    app = typer.Typer(help=command.__doc__, no_args_is_help=True, subcommand_metavar="GAME")
    for game in GAMES.values():
        app.command(game.name, help=f"{game.title}.")(_bound(command, game))
    return app


def _bound(command: Callable[..., None], game: Game) -> Callable[..., None]:
    every = game.options.model_fields
    fields = {name: field for name, field in every.items() if field.annotation != _SEAT_NUMBERS}
    files = {each.option for each in game.loadouts}

    def run(**flags: Any) -> None:
        options = {name: value for name in fields if (value := flags.pop(name)) is not None}
        command(set_up_as_asked(game, options, flags.pop("map", None), flags.pop("rules")), **flags)

    flags: dict[str, Any] = {
        name: _flag(name, field, name in files) for name, field in fields.items()
    }
    flags |= {"map": _MAP} if isinstance(game, BoardGame) else {}
    flags |= {"rules": HouseRules}
    own = list(signature(command).parameters.values())[1:]
    added = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in flags.items()
    ]
    vars(run)["__signature__"] = Signature([*own, *added])
    run.__annotations__ = {each.name: each.annotation for each in (*own, *added)}
    return run


def _flag(name: str, field: FieldInfo, may_be_file: bool) -> Any:
    """Return the annotation of a flag, which only gathers a value for the options to check."""
    kind: Any = list[str] if get_origin(field.annotation) is tuple else str
    shown: str | None = "NAME|FILE" if may_be_file else "NAME"
    if field.annotation in (bool, int):
        kind, shown = field.annotation, "N" if field.annotation is int else None
    default = "" if kind is bool or not field.default else f" Default: {field.default}."
    option = typer.Option(
        f"--{name.replace('_', '-')}", metavar=shown, help=f"{field.description}{default}"
    )
    return Annotated[kind | None, option]
