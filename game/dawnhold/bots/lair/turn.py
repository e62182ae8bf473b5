"""The greedy player's choice of one action in a Hero Turn."""

from collections.abc import Callable, Iterable, Sequence

from dawnhold.bots.lair import aid, blows, errands
from dawnhold.bots.lair.aims import aim_of
from dawnhold.bots.lair.outlook import Outlook
from dawnhold.engine.contract import Action
from dawnhold.games.lair.actions import Dash, EndTurn, Focus, Move, Use
from dawnhold.games.lair.rules import powers, stats
from dawnhold.games.lair.state import Lair, active

_PRESSING, _WORTHWHILE = 1.5, 0.7


def choose(state: Lair, actions: Sequence[Action]) -> Action:
    hero = active(state)
    outlook = Outlook(state, hero, aim_of(state))
    if errand := next(errands.urgent(outlook, actions), None):
        return errand
    toll = float("bleeding" in hero.conditions)
    if toll and stats.health(state, hero) == 1 and EndTurn() in actions:
        cure = _best(_aids(actions), lambda use: _free_cure(outlook, use), 0)
        return cure or EndTurn()
    aids = _aids(actions)
    mend = {use: aid.mending_worth(outlook, use) - toll for use in aids}
    if use := _best(aids, mend.__getitem__, _PRESSING):
        return use
    best = outlook.best(may_dash=Dash() in actions and not toll)
    if use := _best(aids, lambda it: aid.edge_worth(outlook, best, it) - toll, _WORTHWHILE - 0.3):
        return use
    attack = _attack(outlook, actions, toll)
    fire_first = not state.turn.moved and outlook.here.attacks >= best.attacks - 0.3
    winning = best.worth - outlook.here.worth > blows.VICTORY / 2
    if attack and (best.at == hero.at or (fire_first and not winning)):
        return attack
    errand = next(errands.idle(outlook, actions), None)
    if errand and not outlook.foes and not winning:
        return errand
    if (move := Dash() if best.dash else Move(best.at)) in actions:
        return move
    ending = EndTurn() if EndTurn() in actions else actions[-1]
    return _best(aids, mend.__getitem__, 0.2) or attack or errand or ending


def _aids(actions: Sequence[Action]) -> list[Use]:
    return [it for it in actions if isinstance(it, Use) and not isinstance(it.target, int)]


def _free_cure(outlook: Outlook, use: Use) -> float:
    return aid.mending_worth(outlook, use) * (outlook.state.rules.uses[use.card].cost == "free")


def _best(uses: Iterable[Use], worth: Callable[[Use], float], above: float) -> Use | None:
    worths = {use: worth(use) for use in uses}
    use = max(worths, key=worths.__getitem__, default=None)
    return use if use and worths[use] > above else None


def _attack(outlook: Outlook, actions: Sequence[Action], toll: float) -> Action | None:
    """Return the best attack on offer, or Focus before it. One that costs no Combat goes first."""
    state, hero = outlook.state, outlook.hero
    choices: list[tuple[bool, float, Action]] = []
    for action in actions:
        card, enemy = powers.aimed_at_enemy(state, action)
        if enemy is None:
            continue
        worth = blows.attack_worth(state, hero, card, enemy) - toll
        spare = card is not None and state.rules.uses[card].cost != "combat"
        if worth > (_WORTHWHILE if spare else 0.01):
            choices.append((spare, worth, action))
    if not choices:
        return None
    spare, _, action = max(choices, key=lambda choice: choice[:2])
    return Focus() if not spare and not toll and Focus() in actions else action
