"""This module says when Basic Attacks, skills and consumables can be used, and uses them."""

from collections.abc import Sequence

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.actions import Target, Use
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.events import PowerUsed
from dawnhold.games.vanguard.rules import aiming, effects, stats
from dawnhold.games.vanguard.rules.items import put_away, take_from
from dawnhold.games.vanguard.rules.paying import cannot_pay, spend
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import Hero, Vanguard, in_church
from dawnhold.games.vanguard.tables.hero_powers import HeroPower


def powers(state: Vanguard, hero: Hero) -> list[Power]:
    """Return the cards of a hero's Basic Attack, skills and consumables, in that order."""
    return [power.card for power in stats.powers_of(state, hero)]


def power_named(state: Vanguard, hero: Hero, name: str) -> Power | None:
    for power in stats.powers_of(state, hero):
        if power.card.name == name:
            return power.card
    return None


def barred(state: Vanguard, hero: Hero, power: Power) -> str | None:
    """Return why a power cannot be used now on any target, or None."""
    if in_church(state, hero):
        return "Nobody attacks or uses skills and consumables from inside the church."
    if power.name in hero.turn.skills_used:
        return "Each skill works once a round."
    return cannot_pay(state, hero, power.ap, power.essence)


def in_range(state: Vanguard, origin: Cell, power: Power) -> Sequence[Target]:
    """Return what a power could be aimed at from a field, even to no effect."""
    anyone = state.heroes[0]
    return _targets(state, anyone, origin, power, useless_too=True)


def targets(state: Vanguard, hero: Hero, power: Power) -> Sequence[Target]:
    assert hero.at
    return _targets(state, hero, hero.at, power, useless_too=False)


def usable(state: Vanguard, hero: Hero, ap_left: int) -> Sequence[HeroPower]:
    """Return the powers that a hero can pay for and has not used up."""
    return state.tables.usable(
        hero.turn.skills_used,
        ap_left,
        hero.essence,
        state.in_force,
        hero.name,
        hero.ranked_stats,
        hero.ranked_skills,
        hero.learned,
        hero.items,
    )


def why_not_use(state: Vanguard, hero: Hero, action: Use) -> str:
    assert hero.at
    if not (power := power_named(state, hero, action.power)):
        return f"{hero.name} does not have {action.power}."
    if reason := barred(state, hero, power):
        return reason
    near, reach = in_range(state, hero.at, power), stats.reach(state, power)
    if action.target in targets(state, hero, power):
        return "There is no choice of Minion to make there."
    if action.target in near or (near and not targets(state, hero, power)):
        return _why_useless(power, reach)
    if isinstance(action.target, Cell) and action.target in state.board.grid:
        distance = state.board.ranges(hero.at)[action.target]
        if distance > reach and state.board.field_at(action.target):
            return f"That is at Range {distance}, and {power.name} reaches {reach}."
    if power.aim == "path":
        return "A trap needs an empty lane field in Range, other than a Spawn Point."
    if not near and power.aim != "ground":
        return "There is no wave." if power.anywhere else f"No wave is within Range {reach}."
    return f"{power.name} cannot be aimed there."


def _why_useless(power: Power, reach: int) -> str:
    if power.attack:
        return f"No wave is within Range {reach}."
    if power.aim != "hero":
        return "It would change nothing."
    heals = any(effect.do == "heal" for effect in power.effects)
    return "Nobody in Range is hurt." if heals else "It takes another hero in Range."


def use(state: Vanguard, hero: Hero, action: Use, out: Events) -> None:
    power = power_named(state, hero, action.power)
    assert power
    out.append(PowerUsed(hero.name, power.name, action.target))
    spend(hero, power.ap, out, power.essence)
    if consumed := power.name in hero.items:
        take_from(hero, power.name)
        put_away(state, power.name)
    elif not stats.is_basic_attack(state, hero, power):
        hero.turn.skills_used += (power.name,)
    play = Play(power.name, hero, power, action.target, action.first)
    effects.resolve(state, power.effects, play, out)
    if consumed and state.in_force.stirring:
        effects.fire(state, "consume", Play(power.name, hero), out)


def _targets(
    state: Vanguard, hero: Hero, origin: Cell, power: Power, *, useless_too: bool
) -> list[Target]:
    hero_power = state.tables.hero_power(hero.name, power, stats.reach(state, power))
    ways = aiming.ways_to_use(state, hero, origin, (hero_power,), useless_too=useless_too)
    return [use.target for use in ways if not use.first]
