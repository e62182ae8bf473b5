"""Paying for a hero's Combats and Actions."""

from dawnhold.engine.contract import Events
from dawnhold.games.lair.rules import conditions, slumber, stats
from dawnhold.games.lair.state import Hero, Lair
from dawnhold.games.lair.tables.sheets import Cost, Sheet


def combats_left(state: Lair, hero: Hero) -> int:
    return affordable(state, hero, stats.sheet(state, hero))["combat"]


def actions_left(state: Lair, hero: Hero) -> int:
    return affordable(state, hero, stats.sheet(state, hero))["action"]


def affordable(state: Lair, hero: Hero, own: Sheet) -> dict[Cost, int]:
    """Return how many more of each the hero can pay for. Free actions never run out."""
    combats = stats.after_stun(own.combats, hero) - state.turn.combats
    actions = own.actions - state.turn.actions
    return {"combat": max(0, combats), "action": max(0, actions), "free": 1}


def why_not_pay(state: Lair, hero: Hero, cost: Cost) -> str | None:
    if cost == "combat" and not combats_left(state, hero):
        return f"{hero.name} has no Combat left."
    if cost == "action" and not actions_left(state, hero):
        return f"{hero.name} has no Action left."
    return None


def pay(state: Lair, hero: Hero, cost: Cost, out: Events) -> bool:
    """Pay for an Activity. Return False if the hero bled to death first, which loses it."""
    turn = state.turn
    if cost == "combat":
        turn.combats += 1
        turn.move_over = turn.moved > 0
        slumber.make_noise(state, hero, "combat", out)
    elif cost == "action":
        turn.actions += 1
    return cost == "free" or conditions.bleed(state, hero, out)
