"""Puts actions into words, with names in place of coordinates."""

from dawnhold.engine.contract import Action
from dawnhold.engine.match import Match
from dawnhold.engine.text import capitalised
from dawnhold.games.zones.actions import Attack, Move, Play, Use
from dawnhold.games.zones.view.view import View
from dawnhold.ui.games.zones.selection import zone_of


def label(match: Match[View], action: Action) -> str:
    return described(match.state.view(0), action)


def described(view: View, action: Action) -> str:
    zone = zone_of(action, view)
    if not zone:
        return str(action)
    if not isinstance(action, Move | Attack | Play | Use):
        return f"Start the Angel at {view.board.label(zone)}"
    unit, there = view.units[action.unit], view.unit_at(zone)
    name = capitalised(view.name(unit.id, unit.seat))
    place = view.name(there.id, unit.seat) if there else view.board.label(zone)
    if isinstance(action, Move):
        return f"{name} moves to {place}"
    if isinstance(action, Attack):
        return f"{name} attacks {place if there else 'the Fortifications'}"
    aim = "" if zone == unit.at else f" {'on' if there else 'at'} {place}"
    phrase = f"plays {action.card}" if isinstance(action, Play) else "uses a Power"
    return f"{name} {phrase}{aim}"
