"""This module puts actions into words, for hints and the review."""

from dawnhold.engine.contract import Action
from dawnhold.engine.match import Match
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.wording import called, faces_text
from dawnhold.games.lich.view.view import View


def label(match: Match[View], action: Action) -> str:
    return described(match.state.view(0), action)


def described(view: View, action: Action) -> str:
    """Return an action in words, naming dice by their faces and armour by its wearer."""
    match action:
        case Strike():
            return f"Spend a {action.die.face} on {_target(view, action)}"
        case UseItem(item, (die,), int(part)) if view.rules.items[item].verb == "split":
            return f"Use {item} to split a {die.face} into {part} and {die.face - part}"
        case UseItem() if target := _target(view, action) or faces_text(action.dice):
            making = f" to make a {action.face}" if action.face else ""
            return f"Use {action.item} on {target}{making}"
        case EndRound() if action.keep:
            return f"End the round, keeping {faces_text(action.keep)}"
    return str(action)


def _target(view: View, action: Strike | UseItem) -> str | None:
    if found := view.find_armour(action.armour):
        return f"the {called(found[0], view.monsters)}'s {action.armour}"
    monster = view.target_monster(action)
    return f"the {called(monster, view.monsters)}" if monster else None
