"""This module hurts and heals the heroes and the church, and decides when the game is over."""

from dawnhold.engine.contract import Events, Outcome
from dawnhold.games.vanguard.events import ChurchHealth, HeroHealth, WardChanged, WaveLeft
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import Hero, Vanguard, waves

CHURCH_FELL = "church-fell"
HEROES_SLAIN = "heroes-slain"
OVERLORD_SLAIN = "overlord-slain"


def hurt_hero(state: Vanguard, hero: Hero, amount: int, cause: str, out: Events) -> None:
    amount = min(amount, stats.health(state, hero))
    if not amount:
        return
    guarded = min(amount, hero.guard)
    hero.guard -= guarded
    hero.damage += amount - guarded
    health = stats.health(state, hero)
    out.append(HeroHealth(hero.name, -amount, health, cause))
    if not health:
        hero.at, hero.damage = None, 0
        if state.taunter == hero.name:
            state.taunter = None


def heal_hero(state: Vanguard, hero: Hero, amount: int, cause: str, out: Events) -> None:
    if amount := min(amount, hero.damage):
        hero.damage -= amount
        out.append(HeroHealth(hero.name, amount, stats.health(state, hero), cause))


def through_ward(ward: int, damage: int) -> tuple[int, int]:
    """Return the ward that is left, and the damage that gets through."""
    return (ward - damage, 0) if ward > damage else (0, damage - ward)


def hurt_church(state: Vanguard, amount: int, cause: str, out: Events) -> None:
    ward, amount = through_ward(state.ward, amount)
    if ward != state.ward:
        out.append(WardChanged(ward - state.ward, ward))
        state.ward = ward
    if amount:
        state.church_damage += amount
        out.append(ChurchHealth(-amount, stats.church_health(state), cause))


def heal_church(state: Vanguard, amount: int, cause: str, out: Events) -> None:
    if amount := min(amount, state.church_damage):
        state.church_damage -= amount
        out.append(ChurchHealth(amount, stats.church_health(state), cause))


def check_game_over(state: Vanguard, out: Events) -> bool:
    """End the game if the effect just finished has decided it, and say whether it is over."""
    if state.result:
        return True
    if state.church_damage >= state.in_force.church_hp:
        state.result = Outcome((), CHURCH_FELL, reason="The church fell")
    elif state.overlord_slain and state.tier == state.options.tiers:
        out.extend(WaveLeft(stats.figure(state, wave), "routed") for wave in waves(state))
        state.lanes = [[] for _ in state.lanes]
        everyone = tuple(range(state.options.players))
        state.result = Outcome(everyone, OVERLORD_SLAIN, reason="The last Overlord was slain")
    else:
        for hero in state.heroes:
            if hero.at is not None:
                return False
        state.result = Outcome((), HEROES_SLAIN, reason="Every hero was slain")
    return True
