"""dawnhold resume [SAVE]"""

from pathlib import Path
from typing import Annotated

import typer


def resume(
    save: Annotated[
        Path | None, typer.Argument(metavar="SAVE", help="The latest game if left out.")
    ] = None,
) -> None:
    """Go on with a saved game."""
    from dawnhold.ui.launch import open_save

    open_save(save)
