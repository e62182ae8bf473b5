"""Going all out repeats a hero's Basic Attack on the Overlord, one ordinary action at a time."""

from dataclasses import dataclass, replace

from dawnhold.games.vanguard.actions import Use
from dawnhold.games.vanguard.events import Figure
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import lineup, warnings
from dawnhold.ui.games.vanguard.selection import Selection

NAME = "All out"


@dataclass(frozen=True)
class AllOut:
    """This is an order to go all out, with the Overlord as he was when it was given."""

    hero: str
    overlord: Figure

    def goes_on(self, selection: Selection) -> bool:
        """Return whether the hero can attack again, and the Overlord has not died or changed."""
        view, now = selection.view, overlord_in(selection.view)
        unchanged = now is not None and now.wounded == self.overlord.wounded
        return unchanged and view.active == self.hero and not why_not(selection)


def overlord_in(view: View) -> Figure | None:
    figures = (wave.figure for wave in view.waves.values())
    return next((figure for figure in figures if lineup.is_overlord(view, figure)), None)


def attack(selection: Selection) -> Use | None:
    """Return the selected hero's Basic Attack on the Overlord, legal or not, if he is there."""
    if not (overlord := overlord_in(selection.view)):
        return None
    weapon = replace(selection, armed=None).ability.power.name
    return selection.preferred(Use(selection.hero, weapon, overlord.at))


def why_not(selection: Selection) -> str | None:
    if not (use := attack(selection)):
        return "No Overlord is on the board."
    view = selection.view
    return view.why_not(use) or next(iter(warnings.of_action(view, use)), None)
