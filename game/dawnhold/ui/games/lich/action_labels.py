"""Actions in words, for hints and the review."""

from dawnhold.engine.contract import Action
from dawnhold.engine.match import Match
from dawnhold.engine.text import listed
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.pieces import Die
from dawnhold.games.lich.cards.wording import called
from dawnhold.games.lich.view.view import View


def label(match: Match[View], action: Action) -> str:
    return described(match.state.view(0), action)


def described(view: View, action: Action) -> str:
    """Dice by their faces and armour by its wearer, as the player sees them."""
    match action:
        case Strike():
            return f"Spend a {action.die.face} on {_target(view, action)}"
        case UseItem() if target := _target(view, action) or _numbers(action.dice):
            making = f" to make a {action.face}" if action.face else ""
            return f"Use {action.item} on {target}{making}"
        case EndRound() if action.keep:
            return f"End the round, keeping {_numbers(action.keep)}"
    return str(action)


def _target(view: View, action: Strike | UseItem) -> str | None:
    for monster in view.monsters:
        name = called(monster, view.monsters)
        if any(armour.card == action.armour for armour in monster.armour):
            return f"the {name}'s {action.armour}"
        if isinstance(action, UseItem) and action.column == monster.column:
            return f"the {name}"
    return None


def _numbers(dice: tuple[Die, ...]) -> str:
    return listed(str(die.face) for die in dice)
