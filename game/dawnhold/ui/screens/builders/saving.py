"""Naming a design for the shelf, and taking one off it."""

from dawnhold import files
from dawnhold.engine.errors import FileError
from dawnhold.engine.loadouts import Loadout
from dawnhold.engine.text import plain
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm, Message
from dawnhold.ui.toolkit.widgets import Do

LONGEST_NAME = 36
"""It leaves room for a number within the 40 letters that a name may have."""


def same_name(one: str, other: str) -> bool:
    """Whether the shelf would keep them in one file."""
    return plain(one) == plain(other)


def free_name(shelf: LoadoutStore, wanted: str) -> str:
    """That name, with a number after it if the shelf has it already."""
    taken = [design.name for design in (*shelf.ready(), *shelf.own()[0])]
    stem = wanted[:LONGEST_NAME].strip()
    return files.free_name(stem, lambda name: any(same_name(name, it) for it in taken), " ")


def ask_to_delete(app: App, shelf: LoadoutStore, design: Loadout, noun: str, then: Do) -> None:
    def delete() -> None:
        try:
            shelf.delete(design)
        except FileError as error:
            app.push(Message(app, f"The {noun} is still there", str(error)))
        else:
            then()

    text = f'"{design.name}" will no longer be offered.'
    yes, no = ("Delete", delete), ("Keep it", lambda: None)
    app.push(Confirm(app, f"Delete this {noun}?", text, yes, no))
