"""The commands that open a game: play, resume, replay, and a file's name by itself."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from dawnhold.api import load_match, new_seed
from dawnhold.cli.per_game import for_each_game
from dawnhold.engine.errors import OptionError, SaveError
from dawnhold.engine.game import SKILLS, Player, Setup
from dawnhold.engine.match import Match
from dawnhold.engine.recording import what_is_stepped_over, why_no_replay
from dawnhold.engine.text import count, listed, plain
from dawnhold.storage.saved_games import open_game


def play(
    setup: Setup,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same deal.")
    ] = None,
    opponent: Annotated[
        str | None,
        typer.Option(metavar="SKILL", help=f"In a duel, the computer: {listed(SKILLS, 'or')}."),
    ] = None,
) -> None:
    """Start a game, going straight to its first decision."""
    from dawnhold.ui.launch import open_match

    players = setup.seated() if opponent is None else _against_computer(setup, opponent)
    open_match(Match(setup, new_seed(setup.game) if seed is None else seed, players))


def _against_computer(setup: Setup, wanted: str) -> Sequence[Player]:
    """Return a person, and a computer opponent of the skill that was typed."""
    if not setup.game.opposed:
        raise OptionError(f"{setup.game.title} has no opponent for --opponent.")
    if setup.rival:
        raise OptionError("--opponent does not go with a rival, who is the opponent.")
    for skill in SKILLS:
        if skill == plain(wanted):
            return Player("Player 1"), Player.opponent("Computer 2", skill)
    raise OptionError(f'--opponent should be {listed(SKILLS, "or")}, not "{wanted}".')


app = for_each_game(play)


def open_file(files: Annotated[list[Path], typer.Argument(metavar="FILE")]) -> None:
    """Open a save, a map or a pack, as if it had been dropped on the menu."""
    from dawnhold.ui.launch import open_dropped

    if len(files) > 1:
        raise OptionError(f"Open one file at a time, not {listed(it.name for it in files)}.")
    open_dropped(files[0])


def resume(
    save: Annotated[
        Path | None, typer.Argument(metavar="SAVE", help="The latest game if left out.")
    ] = None,
) -> None:
    """Go on with a saved game."""
    from dawnhold.ui.launch import open_save

    open_save(save)


def replay(
    save: Annotated[
        Path, typer.Argument(metavar="SAVE", help="A game in progress, or a finished one.")
    ],
    verify: Annotated[
        bool, typer.Option("--verify", help="Only check that its history leads to its position.")
    ] = False,
) -> None:
    """Watch a saved game."""
    match = load_match(save) if verify else open_game(save)
    if refusal := what_is_stepped_over(match) if verify else why_no_replay(match):
        raise SaveError(save, f"{refusal} It still opens with `dawnhold resume`.")
    if verify:
        print(f"{save}: the history of {count(len(match.turns), 'action')} leads to the position.")
        return
    from dawnhold.ui.launch import open_replay

    open_replay(match)
