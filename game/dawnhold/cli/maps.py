"""dawnhold map ..."""

import typer

app = typer.Typer(help="Make, check and look at Tiled maps.", no_args_is_help=True)
