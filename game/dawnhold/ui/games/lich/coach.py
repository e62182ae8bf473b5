"""These notes introduce each new thing in a player's first Hunt."""

from collections.abc import Iterator

from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.view.view import View
from dawnhold.ui.table.coach import Note

DREAD_WARNING = 2
"""Dread is announced this many rounds before it begins."""
_HOW_TO_USE = {
    "split": "Choose {name} and then a die, to cut it into two.",
    "join": "Choose {name} and then two dice, to add them together.",
    "roll": "Choose {name} for more dice.",
    "reroll": "Choose {name}, pick any dice, and roll them again.",
}


def moment_of(view: View) -> object:
    """Return a value that changes when the next note is due."""
    return view.wave, view.round, view.stage == "loot", view.stage == "heal"


def notes_for(view: View) -> Iterator[Note]:
    """Yield the notes that fit the position, the most pressing first."""
    if view.stage == "loot" and not view.wave:
        yield "The Hunt", "Beat four waves and then the Lich. Items combine, so build on one idea."
    if view.stage == "loot" and any(view.rules.items[name].curse for name in view.offers):
        yield "A cursed item", view.keywords["Cursed"]
    if view.stage != "attack":
        return
    if view.wave > WAVES:
        yield (
            "The Lich",
            "He is warded until his phylacteries fall, and each that falls raises a servant. "
            "The next round's curse is shown above them.",
        )
    if view.curse:
        owner = view.rules.curses[view.curse].phylactery
        cure = f"Destroy the {owner} to lift this one." if owner else "This one cannot be lifted."
        yield "Curses", f"A curse lasts one round. {cure}"
    if view.dread_begins and view.round >= view.dread_begins - DREAD_WARNING:
        yield "Dread", view.keywords["Dread"]
    if view.hunter:
        tools = view.hunter.tools
        uses = [_HOW_TO_USE.get(each.verb or "", "").format(name=each.name) for each in tools]
        yield f"The {view.hunter.name}", " ".join(filter(None, uses)) or view.hunter.about
        yield "Crush", view.keywords["Crush"]
    if any(reading.sources for reading in view.readings.values()):
        yield "Badges on dice", "A badge shows what a die really does. Point at it to see why."
    if any(view.marks.values()):
        yield "Tags on dice", "A tag, such as Paired, is what one of your cards looks for."
