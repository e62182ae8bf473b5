"""One choice in a Hero Turn."""

from collections.abc import Callable, Iterable, Sequence

from dawnhold.bots import Advice
from dawnhold.bots.lair import aid, blows, errands
from dawnhold.bots.lair.aims import aim_of
from dawnhold.bots.lair.outlook import Outlook, Stand
from dawnhold.engine.contract import Action
from dawnhold.engine.words import percent
from dawnhold.games.lair import combat, powers, stats, wording
from dawnhold.games.lair.actions import Dash, EndTurn, Focus, Move, Use
from dawnhold.games.lair.state import Enemy, Lair, active

_PRESSING, _WORTHWHILE = 1.5, 0.7


def advise(state: Lair, actions: Sequence[Action]) -> Advice:
    hero = active(state)
    outlook = Outlook(state, hero, aim_of(state))
    if errand := next(errands.urgent(outlook, actions), None):
        return errand
    toll = float("bleeding" in hero.conditions)
    if toll and stats.health(state, hero) == 1 and EndTurn() in actions:
        cure = _best(_aids(actions), lambda use: _free_cure(outlook, use), 0)
        return cure or Advice(EndTurn(), f"Any Activity would bleed {hero.name} to death.")
    aids = _aids(actions)
    mend = {use: aid.mending_worth(outlook, use) - toll for use in aids}
    if advice := _best(aids, mend.__getitem__, _PRESSING):
        return _explained(state, advice)
    best = outlook.best(may_dash=Dash() in actions and not toll)
    if advice := _best(
        aids, lambda use: aid.edge_worth(outlook, best, use) - toll, _WORTHWHILE - 0.3
    ):
        return _explained(state, advice)
    attack = _attack(outlook, actions, toll)
    fire_first = not state.turn.moved and outlook.here.attacks >= best.attacks - 0.3
    winning = best.worth - outlook.here.worth > blows.VICTORY / 2
    if attack and (best.at == hero.at or (fire_first and not winning)):
        return attack
    errand = next(errands.idle(outlook, actions), None)
    if errand and not outlook.foes and not winning:
        return errand
    if move := _going(outlook, best, actions):
        return move
    if advice := _best(aids, mend.__getitem__, 0.2):
        return _explained(state, advice)
    ending = EndTurn() if EndTurn() in actions else actions[-1]
    return attack or errand or Advice(ending, f"Nothing that {hero.name} can still do would help.")


def _aids(actions: Sequence[Action]) -> list[Use]:
    return [it for it in actions if isinstance(it, Use) and not isinstance(it.target, int)]


def _free_cure(outlook: Outlook, use: Use) -> float:
    return aid.mending_worth(outlook, use) * (outlook.state.rules.uses[use.card].cost == "free")


def _best(uses: Iterable[Use], worth: Callable[[Use], float], above: float) -> Advice | None:
    worths = {use: worth(use) for use in uses}
    use = max(worths, key=worths.__getitem__, default=None)
    return Advice(use, f"{use.card} is needed now.") if use and worths[use] > above else None


def _explained(state: Lair, advice: Advice) -> Advice:
    assert isinstance(advice.action, Use)
    card = advice.action.card
    return Advice(
        advice.action, f"{card} does most good now. {wording.use(state.rules.uses[card])}"
    )


def _going(outlook: Outlook, best: Stand, actions: Sequence[Action]) -> Advice | None:
    action = Dash() if best.dash else Move(best.at)
    if action not in actions:
        return None
    if best.attacks > outlook.here.attacks:
        why = f"From there, {outlook.hero.name} has the best attacks."
    elif outlook.foes and not outlook.hurried and not outlook.aim.last:
        why = "It is the best place to meet the enemy."
    else:
        why = f"{outlook.aim.text}: this is the way."
    return Advice(action, why + " A Dash gets there." * best.dash)


def _attack(outlook: Outlook, actions: Sequence[Action], toll: float) -> Advice | None:
    """The best of those on offer. One that costs no Combat goes first, and then Focus."""
    state, hero = outlook.state, outlook.hero
    choices: list[tuple[bool, float, Action, str | None, Enemy]] = []
    for action in actions:
        card, enemy = powers.aimed_at_enemy(state, action)
        if enemy is None:
            continue
        worth = blows.attack_worth(state, hero, card, enemy) - toll
        spare = card is not None and state.rules.uses[card].cost != "combat"
        if worth > (_WORTHWHILE if spare else 0.01):
            choices.append((spare, worth, action, card, enemy))
    if not choices:
        return None
    spare, _, action, card, enemy = max(choices, key=lambda choice: choice[:2])
    if not spare and not toll and Focus() in actions:
        return Advice(Focus(), f"It adds a hit to the attack on {enemy.name}.")
    return Advice(action, _attack_reason(state, card, enemy))


def _attack_reason(state: Lair, card: str | None, enemy: Enemy) -> str:
    if card and not state.rules.uses[card].strike:
        return f"{card} hurts {enemy.name} with no roll."
    blow = combat.declared(state, active(state), card, enemy)
    guard = combat.guard(state, enemy)
    wounds, _, kills = blows.outcome(blow, guard, stats.health(state, enemy))
    if kills >= 0.25:
        return f"{percent(kills)} to kill {enemy.name}."
    why = " Each Head that falls weakens her Resistance." * (enemy.part == "head")
    return f"About {wounds:.1f} wounds to {enemy.name}.{why}"
