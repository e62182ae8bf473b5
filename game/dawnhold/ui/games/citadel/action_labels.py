"""Describes actions without coordinates, for hints and the review."""

from functools import lru_cache

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.match import Match
from dawnhold.games.citadel.actions import Attack, Deploy, Move, Use
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.summaries import ChampionView
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel.board.rotation import Rotation
from dawnhold.ui.games.citadel.selection import Selection
from dawnhold.ui.toolkit.board_art import art_of
from dawnhold.ui.toolkit.board_view import bearing


def label(match: Match[View], action: Action) -> str:
    """Return an action in words for the review, with compass directions for squares."""
    prompt = match.prompt()
    if not prompt or not isinstance(action, Move | Attack | Use):
        return str(action)
    view: View = match.state.view(prompt.seat)
    champion = view.champions[Who(view.seat, action.champion)]
    name, rotation = champion.card.name, _rotation(match)

    def way(square: Cell) -> str:
        return bearing(rotation.cell(champion.at or square), rotation.cell(square))

    if isinstance(action, Move):
        return f"{name} moves {way(action.to)}" + f", by path {action.way + 1}" * bool(action.way)
    if isinstance(action, Attack):
        return f"{name} attacks {_name(view, view.champions[Who(1 - view.seat, action.target)])}"
    if not action.target:
        return f"{name} uses {action.card}"
    there = view.champion_at(action.target)
    target = _name(view, there) if there else f"the square {way(action.target)}"
    return f"{name} uses {action.card} on {target}"


def of_hint(selection: Selection, action: Action) -> str:
    """Return an action in words for a hint, whose square is marked on the board."""
    view = selection.view
    if not isinstance(action, Deploy | Move | Attack | Use):
        return str(action)
    name = view.champions[Who(view.seat, action.champion)].card.name
    if isinstance(action, Deploy | Move):
        return f"{name} {'moves to' if isinstance(action, Move) else 'starts on'} the marked square"
    square = selection.square_for(action)
    there = view.champion_at(square) if square else None
    target = _name(view, there) if there else "the marked square"
    if isinstance(action, Attack):
        return f"{name} attacks {target}"
    return f"{name} uses {action.card}" + f" on {target}" * bool(action.target)


def _name(view: View, champion: ChampionView) -> str:
    """Return a name that tells an enemy from an ally, since both decks may hold one champion."""
    return "their " * (champion.who.seat != view.seat) + champion.card.name


@lru_cache(maxsize=1)
def _rotation(match: Match) -> Rotation:
    return Rotation.of(match.setup.board, art_of(match.setup))
