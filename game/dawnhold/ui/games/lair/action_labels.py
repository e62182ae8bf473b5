"""Actions in words that need no coordinates, for hints and the review."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.match import Match
from dawnhold.engine.text import capitalised
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair.panels import questions
from dawnhold.ui.games.lair.playback.log_lines import Narrator


def label(match: Match[View], action: Action) -> str:
    view: View = match.state.view(0)
    words = _words(view, action)
    return f"{words} ({view.active})" if view.asking in ("turn", "extras") else words


def of_hint(view: View, action: Action) -> str:
    match action:
        case do.Move() | do.Jump() | do.Start():
            return "Go to the marked area"
        case do.Use(target=Cell()):
            return f"Use {action.card} on the marked area"
        case do.Spend() if bought := questions.bought(view, action):
            return capitalised(bought)
    return _words(view, action)


def _words(view: View, action: Action) -> str:
    here = view.heroes[view.active].piece.at
    match action:
        case do.Move(to=area) | do.Jump(to=area) | do.Start(at=area):
            return f"Go {wording.way(here, area)}"
        case do.Attack():
            return f"Attack {Narrator(view).names[action.enemy]}"
        case do.Use(target=int(enemy)):
            return f"Use {action.card} on {Narrator(view).names[enemy]}"
        case do.Use(target=Cell() as area):
            return f"Use {action.card} on the area {wording.way(here, area)}"
        case do.Spend():
            return f"Spend the icons on {questions.bought(view, action) or 'nothing'}"
    return view.about_action(action)[0] if action in view.other_actions else str(action)
