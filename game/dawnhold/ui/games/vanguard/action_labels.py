"""This module words actions without coordinates, for hints and the review."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.match import Match
from dawnhold.engine.text import listed
from dawnhold.games.vanguard.actions import Move, Use
from dawnhold.games.vanguard.state import wave_name
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.toolkit.board_view import bearing


def label(match: Match[View], action: Action) -> str:
    view: View = match.state.view(0)
    church = view.board.church
    match action:
        case Move() if action.to == church:
            return f"{action.hero} moves into the church"
        case Move():
            return (
                f"{action.hero} moves {bearing(view.heroes[action.hero].at or church, action.to)}"
            )
        case Use(target=Cell() as field):
            way = bearing(view.heroes[action.hero].at or church, field)
            first = f", {action.first} first" if action.first else ""
            target = _struck(view, action) or f"the field {way}"
            return f"{action.hero} uses {action.power} on {target}{first}"
    return str(action)


def of_hint(view: View, action: Action) -> str:
    match action:
        case Move():
            into = "into the church" if action.to == view.board.church else "to the marked Ruin"
            return f"{action.hero} moves {into}"
        case Use(target=Cell()):
            target = _struck(view, action) or "the marked field"
            return f"{action.hero} uses {action.power} on {target}"
    return str(action)


def _struck(view: View, use: Use) -> str:
    """Return the names of the waves that a power is aimed at, if any."""
    odds = view.odds(use)
    there = [wave.figure for wave in view.waves.values() if wave.figure.at == use.target]
    turned = odds and odds.volley.origin == use.target
    return listed(map(wave_name, [it.wave for it in odds.waves] if odds and not turned else there))
