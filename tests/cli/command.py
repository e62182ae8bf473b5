"""Running `dawnhold` in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from dawnhold.cli import main


def run(*arguments):
    """Gives the exit code, the output and the errors."""
    with (
        patch("sys.argv", ["dawnhold", *map(str, arguments)]),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as errors,
        pytest.raises(SystemExit) as stop,
    ):
        main()
    return stop.value.code, out.getvalue(), errors.getvalue()
