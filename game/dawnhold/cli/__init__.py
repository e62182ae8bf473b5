"""The `dawnhold` command. Bad usage exits 2 and a bad file exits 1, never with a traceback."""

import io
import sys

import typer

from dawnhold.cli import maps, play, replay, resume, rules, simulate
from dawnhold.engine.errors import DawnholdError, OptionError
from dawnhold.engine.files import reason

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(play.app, name="play")
app.command()(resume.resume)
app.command()(replay.replay)
app.add_typer(maps.app, name="map")
app.add_typer(rules.app, name="rules")
app.add_typer(simulate.app, name="simulate")


@app.callback(invoke_without_command=True)
def menu(context: typer.Context) -> None:
    """Tabletop games, solo or hot-seat. With no command, open the main menu."""
    if context.invoked_subcommand is None:
        from dawnhold.ui.launch import open_menu  # the other commands start faster without it

        open_menu()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a map's name need not fit the terminal's script
    try:
        app(prog_name="dawnhold")
    except DawnholdError as error:
        print(f"dawnhold: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, OptionError) else 1)
    except OSError as error:  # such as a name that is too long for a file
        print(f"dawnhold: {error.filename or 'a file'}: {reason(error)}", file=sys.stderr)
        sys.exit(1)
