"""Actions in words, with names in place of coordinates."""

from dawnhold.engine.contract import Action
from dawnhold.engine.match import Match
from dawnhold.games.zones.actions import Attack, Move, PlaceAngel, Play, Use
from dawnhold.games.zones.view import View
from dawnhold.ui.tables.zones.orders import zone_of


def label(match: Match, action: Action) -> str:
    return described(match.state.view(0), action)


def described(view: View, action: Action) -> str:
    zone = zone_of(action, view)
    if not zone:
        return str(action)
    there = view.unit_at(zone)
    place = there.card if there else view.board.label(zone)
    match action:
        case PlaceAngel():
            return f"Start the Angel at {place}"
        case Move():
            return f"{view.units[action.unit].card} moves to {place}"
        case Attack():
            return (
                f"{view.units[action.unit].card} attacks {place if there else 'the Fortifications'}"
            )
        case Play() | Use():
            unit = view.units[action.unit]
            aim = "" if zone == unit.at else f" {'on' if there else 'at'} {place}"
            deed = f"plays {action.card}" if isinstance(action, Play) else "uses a Power"
            return f"{unit.card} {deed}{aim}"
    return str(action)
