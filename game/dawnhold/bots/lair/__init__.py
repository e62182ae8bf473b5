"""The Lair's greedy player. It keeps together, fights what is near, and tours the goals."""

from collections.abc import Sequence

from dawnhold.board.grid import FAR
from dawnhold.bots import Advice
from dawnhold.bots.lair import blows, turn
from dawnhold.bots.lair.aims import aim_of
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import combat, quartermaster
from dawnhold.games.lair.hero_turn import HeroTurn
from dawnhold.games.lair.outfitting import Outfit
from dawnhold.games.lair.state import Lair, hero_named


def greedy(state: Lair, actions: Sequence[Action], rng: Rng) -> Action:
    return _advise(state, actions, rng).action


def explain(state: Lair, action: Action, among: Sequence[Action]) -> Advice:
    advice = _advise(state, among, Rng(0))
    return advice if advice.action == action else Advice(action, "Played on, this does better.")


def _advise(state: Lair, actions: Sequence[Action], rng: Rng) -> Advice:
    step = state.steps[-1]
    if isinstance(step, HeroTurn):
        return turn.advise(state, actions)
    if isinstance(step, Outfit):
        return _outfit(state, actions)
    return max((_weigh(state, action) for action in actions), key=lambda pair: pair[0])[1]


def _outfit(state: Lair, actions: Sequence[Action]) -> Advice:
    if do.ShareOut() in actions and state.copy().apply(do.ShareOut()):
        return Advice(do.ShareOut(), "There are ranks to buy, or better things to carry.")
    return Advice(actions[0], "The party is as ready as it can be.")


def _weigh(state: Lair, action: Action) -> tuple[float, Advice]:
    """One answer to any of the small questions."""
    worth: float
    match action:
        case do.Spend():
            worth, why = _spending_worth(state, action), "This does the most harm."
        case do.Victim():
            hero = hero_named(state, action.hero)
            worth, why = combat.guard(state, hero).armor, f"{hero.name} is the best protected."
        case do.Jump(to=at) | do.Start(at=at):
            worth, why = -aim_of(state).steps.get(at, FAR), "It is nearest to the next goal."
        case do.Resurrect():
            worth, why = 2, f"{action.hero} comes back unwounded."
        case do.RankUp():
            worth, why = 1, "A rank adds HP and a power."
        case do.Learn():
            worth = quartermaster.talent_worth(state, hero_named(state, action.hero), action.talent)
            why = "It adds the most in what is left of this quest."
        case _:
            worth, why = 0, "Keep the Soul Points."
    return worth, Advice(action, why)


def _spending_worth(state: Lair, action: do.Spend) -> float:
    step = state.steps[-1]
    assert isinstance(step, combat.BuyExtras)
    sure = step.struck(action).as_blow()
    return sum(blows.blow_worth(state, sure, it) for it in state.enemies if it.id in step.targets)
