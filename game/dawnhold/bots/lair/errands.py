"""The things to do in an area besides fighting."""

from collections.abc import Iterator, Sequence

from dawnhold.board.grid import FAR
from dawnhold.bots.lair.outlook import Outlook
from dawnhold.engine.contract import Action
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.rules import auto_equip, combat, hero_actions, stats
from dawnhold.games.lair.state import living

_SAFE_HEALTH = 5
"""The least HP with which a trap is worth the risk."""


def urgent(outlook: Outlook, actions: Sequence[Action]) -> Iterator[Action]:
    """Yield the Actions and free actions that come before any move or attack."""
    for action in actions:
        match action:
            case do.StandUp() | do.Deed():
                yield action
            case do.PickUp(item=item) if item in outlook.state.rules.uses or _gain(outlook, item):
                yield action
            case do.Equip() if not outlook.foes and _gain(outlook, action.item):
                yield action
            case do.OpenDoor() if _leads_on(outlook, action):
                yield action


def _gain(outlook: Outlook, item: str) -> bool:
    state = outlook.state
    return item in state.rules.items and auto_equip.gain(state, outlook.hero, item) > 0.01


def _leads_on(outlook: Outlook, door: do.OpenDoor) -> bool:
    state, hero, steps = outlook.state, outlook.hero, outlook.aim.steps
    if outlook.foes and not outlook.hurried and not outlook.aim.last:
        return False
    locked = hero_actions.cost(state, hero, door) != "free"
    return steps.get(door.toward, FAR) < steps.get(hero.at, FAR) - 2 * locked


def idle(outlook: Outlook, actions: Sequence[Action]) -> Iterator[Action]:
    """Yield the things worth doing with an Action that nothing else needs."""
    state, hero = outlook.state, outlook.hero
    if "bleeding" in hero.conditions:
        return
    beside = [stats.health(state, other) for other in living(state) if other.at == hero.at]
    for action in actions:
        match action:
            case do.Search() | do.OpenShrine():
                yield action
            case do.ForceChest() if min(beside) >= _SAFE_HEALTH:
                yield action
            case do.Provoke() if _toughest(outlook):
                yield action


def _toughest(outlook: Outlook) -> bool:
    state = outlook.state
    best = max(
        living(state), key=lambda it: stats.health(state, it) + 3 * combat.guard(state, it).armor
    )
    return best is outlook.hero
