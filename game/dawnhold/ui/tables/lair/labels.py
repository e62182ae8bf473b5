"""Actions in words that need no coordinates, for the review."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.match import Match
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.view import View
from dawnhold.ui.tables.lair import questions
from dawnhold.ui.tables.lair.story import Narrator
from dawnhold.ui.tabletop.board import bearing


def label(match: Match, action: Action) -> str:
    view: View = match.state.view(0)
    words = _words(view, action)
    return f"{words} ({view.active})" if view.asking in ("turn", "extras") else words


def _words(view: View, action: Action) -> str:
    names, here = Narrator(view).names, view.heroes[view.active].piece.at
    match action:
        case do.Move(to=area) | do.Jump(to=area) | do.Start(at=area):
            return f"Go {bearing(here, area)}"
        case do.Attack():
            return f"Attack {names[action.enemy]}"
        case do.Use(target=int(enemy)):
            return f"Use {action.card} on {names[enemy]}"
        case do.Use(target=Cell() as area):
            return f"Use {action.card} on the area {bearing(here, area)}"
        case do.Spend():
            return f"Spend the icons on {questions.bought(view, action) or 'nothing'}"
    return view.about_deed(action)[0] if action in view.deeds else str(action)
