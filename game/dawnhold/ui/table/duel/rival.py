"""A rival's portrait at the table."""

from functools import partial

from dawnhold.engine.match import Match
from dawnhold.ui.toolkit.widgets import Portrait, Widget, explanation


def rival_portrait(match: Match, seat: int, colour: str, size: float) -> Widget | None:
    """Return the portrait of the rival in this seat, if any. Pointing at it tells the twist."""
    if not (seat and (rival := match.setup.rival)):
        return None
    twist = f"Twist: {rival.twist}" if rival.twist else None
    tip = partial(explanation, rival.name, rival.about, twist)
    return Portrait(rival.portrait, colour, size).explains(tip)
