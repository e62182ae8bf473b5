"""Naming and deleting saved loadouts, and the Lair's campaigns too."""

from dawnhold import files
from dawnhold.engine.loadouts import Loadout
from dawnhold.engine.text import clipped, plain
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm, showing_errors
from dawnhold.ui.toolkit.widgets import Do

LONGEST_NAME = 36
"""It leaves room for a number within the 40 letters that a name may have."""


def same_name(one: str, other: str) -> bool:
    """Return whether two names would be saved in one file."""
    return plain(one) == plain(other)


def free_name(store: LoadoutStore, wanted: str) -> str:
    """Return the wanted name, with a number after it if the store has it already."""
    taken = [loadout.name for loadout in (*store.ready(), *store.own()[0])]
    stem = clipped(wanted, LONGEST_NAME, "")
    return files.free_name(stem, lambda name: any(same_name(name, it) for it in taken), " ")


def ask_to_delete(app: App, store: LoadoutStore, loadout: Loadout, noun: str, then: Do) -> None:
    def delete() -> None:
        with showing_errors(app, f"The {noun} is still there"):
            store.delete(loadout)
            then()

    text = f'"{loadout.name}" will no longer be offered.'
    yes, no = ("Delete", delete), ("Keep it", lambda: None)
    app.push(Confirm(app, f"Delete this {noun}?", text, yes, no))
