"""This module gives a figure's numbers now, counting Minions, passives and the cards in force.

These are the rules' innermost calls, so they compare where `max` would take twice as long, and
read `in_force` for themselves.
"""

from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.cards.demon_cards import DemonStats
from dawnhold.games.vanguard.cards.hero_cards import HeroCard, Power, StatCard
from dawnhold.games.vanguard.events import Figure, NumbersChanged
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, recount, waves
from dawnhold.games.vanguard.tables.hero_powers import HeroPower
from dawnhold.games.vanguard.tables.in_force import DemonNumbers, HeroNumbers


def omens_in_force(state: Vanguard) -> tuple[str, ...]:
    return state.lasting_omens + state.round_omens


def church_health(state: Vanguard) -> int:
    left = state.in_force.church_hp - state.church_damage
    return left if left > 0 else 0


# Heroes


def card_of(state: Vanguard, hero: Hero) -> HeroCard:
    return state.rules.heroes[hero.name]


def stat_card(state: Vanguard, hero: Hero) -> StatCard:
    card = card_of(state, hero)
    return card.ranked if hero.ranked_stats else card.unranked


def numbers(state: Vanguard, hero: Hero) -> HeroNumbers:
    """Return a hero's numbers, with the Events in force counted in."""
    return state.in_force.heroes[hero.name][hero.ranked_stats]


def health(state: Vanguard, hero: Hero) -> int:
    own = state.in_force.heroes[hero.name][hero.ranked_stats]
    return 0 if hero.at is None else own.hp - hero.damage + hero.guard


def speed_left(state: Vanguard, hero: Hero) -> int:
    turn, own = hero.turn, state.in_force.heroes[hero.name][hero.ranked_stats]
    left = 0 if turn.acted else own.speed - turn.speed_spent
    return left if left > 0 else 0


def ap(state: Vanguard, hero: Hero) -> int:
    return max(0, numbers(state, hero).ap + hero.turn.ap_gained)


def ap_left(state: Vanguard, hero: Hero) -> int:
    turn, own = hero.turn, state.in_force.heroes[hero.name][hero.ranked_stats]
    left = own.ap + turn.ap_gained - turn.ap_spent
    return left if left > 0 else 0


def basic_attack(state: Vanguard, hero: Hero) -> Power:
    return card_of(state, hero).basic_attacks[hero.ranked_stats]


def is_basic_attack(state: Vanguard, hero: Hero, power: Power) -> bool:
    return power.name == card_of(state, hero).weapon.name


def powers_of(state: Vanguard, hero: Hero) -> tuple[HeroPower, ...]:
    return state.tables.powers_of(
        state.in_force, hero.name, hero.ranked_stats, hero.ranked_skills, hero.learned, hero.items
    )


def reach(state: Vanguard, power: Power) -> int:
    return state.in_force.reach(power)


# Demons


def printed(state: Vanguard, wave: Wave) -> DemonStats:
    """Return a wave's stat card for this Tier, as printed."""
    return state.rules.demons[wave.demon].tiers[state.tier - 1]


def demon(state: Vanguard, wave: Wave) -> DemonNumbers:
    """Return the numbers of a wave's master, with the Events in force counted in."""
    return state.in_force.demons[wave.demon]


def is_overlord(state: Vanguard, wave: Wave) -> bool:
    return state.in_force.demons[wave.demon].overlord


def wave_health(state: Vanguard, wave: Wave) -> int:
    left = state.in_force.demons[wave.demon].hp - wave.damage
    return left if left > 0 else 0


def armor(state: Vanguard, wave: Wave, minion: str | None = None) -> int:
    """Return the Armor of a wave's master, or of one of its Minions."""
    now = state.in_force
    own = now.minions[minion].armor if minion else now.demons[wave.demon].armor
    return own - wave.exposed if own > wave.exposed else 0


def lashes(state: Vanguard) -> int:
    """Return the Lash of all the waves together. Each wave is sped by that of the others."""
    demons, total = state.in_force.demons, 0
    for wave in waves(state):
        total += demons[wave.demon].lash
    return total


def wave_speed(state: Vanguard, wave: Wave) -> int:
    return speed_under(state, wave, lashes(state))


def speed_under(state: Vanguard, wave: Wave, lashes: int) -> int:
    """Return a wave's Speed, given the Lash of all the waves."""
    now = state.in_force
    own = now.demons[wave.demon]
    total = own.speed + lashes - own.lash
    for minion in wave.minions:
        total += now.minions[minion].speed
    return total if total > 0 else 1


def wave_dice(state: Vanguard, wave: Wave) -> int:
    now = state.in_force
    total = now.demons[wave.demon].dice
    for minion in wave.minions:
        total += now.minions[minion].dice
    return total if total > 0 else 1


def figure(state: Vanguard, wave: Wave) -> Figure:
    return Figure(
        wave.id,
        wave.demon,
        state.board.lanes[wave.lane][wave.step],
        wave.minions,
        wave_health(state, wave),
        armor(state, wave),
        wave.held,
        wave.exposed,
        wave.wounded,
    )


def restate(state: Vanguard, out: Events) -> None:
    """Recount the cards in force, and tell the numbers if they changed. Lost HP slays nobody."""
    before = state.in_force
    recount(state)
    if (now := state.in_force).made_from == before.made_from:
        return
    if state.church_damage < before.church_hp:
        state.church_damage = min(state.church_damage, now.church_hp - 1)
    for hero in state.heroes:
        hero.damage = min(hero.damage, numbers(state, hero).hp - 1)
    for wave in waves(state):
        wave.damage = min(wave.damage, now.demons[wave.demon].hp - 1)
    heroes = tuple((hero.name, health(state, hero)) for hero in state.heroes)
    figures = tuple(figure(state, wave) for wave in waves(state))
    out.append(NumbersChanged(church_health(state), now.church_hp, heroes, figures))
