"""The `dawnhold` command. Bad usage exits 2 and a bad file exits 1, never with a traceback.

A command imports the window only when it opens one, so that the others start faster.
"""

import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from dawnhold.cli.desktop import errors_in_a_box, names_a_file, nobody_reads_errors
from dawnhold.engine.errors import DawnholdError, OptionError
from dawnhold.files import reason


def main() -> None:
    with errors_in_a_box() if nobody_reads_errors(sys.argv[1:]) else nullcontext():
        _run()


def _run() -> None:
    with _ended_by_ctrl_c():
        from dawnhold.cli.commands import app
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a map's name need not fit the terminal's script
    try:
        # Arguments that are handed over escape typer's wildcards, which a file's name may hold.
        app(["open", *sys.argv[1:]] if names_a_file(sys.argv[1:]) else None, prog_name="dawnhold")
    except DawnholdError as error:
        print(f"dawnhold: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, OptionError) else 1)
    except OSError as error:  # such as a name that is too long for a file
        print(f"dawnhold: {error.filename or 'a file'}: {reason(error)}", file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:  # before typer is ready to catch it
        sys.exit(130)


@contextmanager
def _ended_by_ctrl_c() -> Iterator[None]:
    """Let Ctrl-C end the process at once, since libraries garble an interrupted import."""
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
