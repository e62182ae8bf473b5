"""Being started from a desktop: with a dropped file, and with no console for errors."""

import io
import os
import sys
import textwrap
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, suppress
from pathlib import Path
from typing import TextIO

_BOX_COLUMNS, _BOX_LINES = 90, 30


def names_a_file(arguments: Sequence[str]) -> bool:
    """Return whether the first argument is a path. A bare word is a command, or a mistyped one."""
    first = arguments[0] if arguments else ""
    return not first.startswith("-") and bool({".", "/", os.sep} & set(first))


def nobody_reads_errors(arguments: Sequence[str]) -> bool:
    """Return whether an error would go unseen. It is never so if a pipe or a file takes output.

    A script may throw its errors away too. So unless there is no stream for them at all, this
    holds only for what a desktop starts: the menu, or a dropped file.
    """
    from_desktop = sys.stderr is None or not arguments or names_a_file(arguments)
    return from_desktop and _is_unread(sys.stdout) and _is_unread(sys.stderr)


def _is_unread(stream: TextIO | None) -> bool:
    """Return whether a stream is missing, or leads to where desktops send a program's output."""
    if stream is None or sys.platform == "win32":
        return stream is None
    with suppress(OSError):
        found = os.fstat(stream.fileno())
        sinks = Path(os.devnull), Path("~/.xsession-errors").expanduser()
        return os.environ.get("JOURNAL_STREAM") == f"{found.st_dev}:{found.st_ino}" or any(
            os.path.samestat(found, sink.stat()) for sink in sinks
        )
    return False


@contextmanager
def errors_in_a_box() -> Iterator[None]:
    """Collect what is written to stderr, and show it in a message box if the program fails."""
    said = io.StringIO()
    try:
        with redirect_stderr(said):
            yield
    except SystemExit as stop:
        if stop.code and said.getvalue():
            _show(said.getvalue().removeprefix("dawnhold: "))
        raise
    except Exception:
        _show(f"Dawnhold met an error of its own.\n\n{traceback.format_exc()}")
        sys.exit(1)
    finally:
        print(said.getvalue(), end="", file=sys.stderr)  # for the desktop's log, if it has one


def _show(words: str) -> None:
    import pygame

    lines = [textwrap.fill(it, _BOX_COLUMNS, break_on_hyphens=False) for it in words.splitlines()]
    text = "\n".join(lines[-_BOX_LINES:]).encode(errors="replace").decode()
    with suppress(pygame.error):  # with no display there is nobody to tell
        pygame.display.message_box("Dawnhold", text, message_type="error")
