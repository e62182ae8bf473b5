"""dawnhold replay SAVE [--verify]"""

from pathlib import Path
from typing import Annotated

import typer

from dawnhold.api import load_match
from dawnhold.engine.errors import SaveError
from dawnhold.engine.recording import what_is_stepped_over, why_no_replay
from dawnhold.engine.text import count


def replay(
    save: Annotated[
        Path, typer.Argument(metavar="SAVE", help="A game in progress, or a finished one.")
    ],
    verify: Annotated[
        bool, typer.Option("--verify", help="Only check that its history leads to its position.")
    ] = False,
) -> None:
    """Watch a saved game."""
    match = load_match(save)
    if refusal := what_is_stepped_over(match) if verify else why_no_replay(match):
        raise SaveError(save, f"{refusal} It still opens with `dawnhold resume`.")
    if verify:
        print(f"{save}: the history of {count(len(match.turns), 'action')} leads to the position.")
        return
    from dawnhold.ui.launch import open_replay

    open_replay(match)
