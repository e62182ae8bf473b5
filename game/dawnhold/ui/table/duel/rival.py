"""A rival's portrait at the table, and the rivals' cards in the rulebook."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from dawnhold.engine.ladder import Rival
from dawnhold.engine.match import Match
from dawnhold.ui.screens.catalogue import Entry, Section
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import CardFace, Portrait, Widget, explanation

R = TypeVar("R", bound=Rival)


def rival_portrait(match: Match, seat: int, colour: str, size: float) -> Widget | None:
    """Return the portrait of the rival in this seat, if any. Pointing at it tells the twist."""
    if not (seat and (rival := match.setup.rival)):
        return None
    tip = partial(explanation, rival.name, rival.about, _twist(rival))
    return Portrait(rival.portrait, colour, size).explains(tip)


def rivals_section(rivals: Sequence[R], deck_of: Callable[[R], str]) -> list[Section]:
    """Return the catalogue's section on the rivals, or nothing if there are none."""

    def entry(rival: R) -> Entry:
        text = "\n".join(filter(None, (rival.about, _twist(rival), deck_of(rival))))
        face = CardFace(rival.name, "Rival", text, theme.EMBER, portrait=rival.portrait)
        return Entry(face, rival.source)

    return [Section("Rivals", list(map(entry, rivals)))] if rivals else []


def _twist(rival: Rival) -> str | None:
    return f"Twist: {rival.twist}" if rival.twist else None
