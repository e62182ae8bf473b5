"""This module gives a figure's numbers now, counting Minions, passives and the Events in force."""

from dawnhold.games.vanguard.cards.models import DemonStats, HeroCard, Power, StatCard
from dawnhold.games.vanguard.events import Figure
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, field_of, waves
from dawnhold.games.vanguard.tables.hero_powers import HeroPower
from dawnhold.games.vanguard.tables.in_force import DemonNumbers, HeroNumbers, InForce


def omens_in_force(state: Vanguard) -> tuple[str, ...]:
    return state.lasting_omens + state.round_omens


def in_force(state: Vanguard) -> InForce:
    return state.tables.in_force(state.tier, state.lasting_omens + state.round_omens)


def church_health(state: Vanguard) -> int:
    return max(0, state.rules.numbers.church_hp - state.church_damage)


# Heroes


def card_of(state: Vanguard, hero: Hero) -> HeroCard:
    return state.rules.heroes[hero.name]


def stat_card(state: Vanguard, hero: Hero) -> StatCard:
    card = card_of(state, hero)
    return card.ranked if hero.ranked_stats else card.unranked


def numbers(state: Vanguard, hero: Hero) -> HeroNumbers:
    """Return a hero's numbers, with the Events in force counted in."""
    return in_force(state).heroes[hero.name][hero.ranked_stats]


def health(state: Vanguard, hero: Hero) -> int:
    return 0 if hero.at is None else numbers(state, hero).hp - hero.damage


def speed_left(state: Vanguard, hero: Hero) -> int:
    return 0 if hero.turn.acted else max(0, numbers(state, hero).speed - hero.turn.speed_spent)


def ap(state: Vanguard, hero: Hero) -> int:
    return max(0, numbers(state, hero).ap + hero.turn.ap_gained)


def ap_left(state: Vanguard, hero: Hero) -> int:
    return max(0, numbers(state, hero).ap + hero.turn.ap_gained - hero.turn.ap_spent)


def basic_attack(state: Vanguard, hero: Hero) -> Power:
    return card_of(state, hero).basic_attacks[hero.ranked_stats]


def powers_of(state: Vanguard, hero: Hero) -> tuple[HeroPower, ...]:
    return state.tables.powers_of(
        in_force(state), hero.name, hero.ranked_stats, hero.ranked_skills, hero.items
    )


def reach(state: Vanguard, power: Power) -> int:
    return in_force(state).reach(power)


# Demons


def printed(state: Vanguard, wave: Wave) -> DemonStats:
    """Return a wave's stat card for this Tier, as printed."""
    return state.rules.demons[wave.demon].tiers[state.tier - 1]


def demon(state: Vanguard, wave: Wave) -> DemonNumbers:
    """Return the numbers of a wave's master, with the Events in force counted in."""
    return in_force(state).demons[wave.demon]


def is_overlord(state: Vanguard, wave: Wave) -> bool:
    return state.rules.demons[wave.demon].overlord


def wave_health(state: Vanguard, wave: Wave) -> int:
    return max(0, in_force(state).demons[wave.demon].hp - wave.damage)


def armor(state: Vanguard, wave: Wave, minion: str | None = None) -> int:
    """Return the Armor of a wave's master, or of one of its Minions."""
    now = in_force(state)
    own = now.minions[minion].armor if minion else now.demons[wave.demon].armor
    return max(0, own - wave.exposed)


def lashes(state: Vanguard) -> int:
    """Return the Lash of all the waves together. Each wave is sped by that of the others."""
    demons, total = in_force(state).demons, 0
    for wave in waves(state):
        total += demons[wave.demon].lash
    return total


def wave_speed(state: Vanguard, wave: Wave) -> int:
    return speed_under(state, wave, lashes(state))


def speed_under(state: Vanguard, wave: Wave, lashes: int) -> int:
    """Return a wave's Speed, given the Lash of all the waves."""
    now = in_force(state)
    own = now.demons[wave.demon]
    total = own.speed + lashes - own.lash
    for minion in wave.minions:
        total += now.minions[minion].speed
    return max(1, total)


def wave_dice(state: Vanguard, wave: Wave) -> int:
    now = in_force(state)
    total = now.demons[wave.demon].dice
    for minion in wave.minions:
        total += now.minions[minion].dice
    return max(1, total)


def figure(state: Vanguard, wave: Wave) -> Figure:
    return Figure(
        wave.id,
        wave.demon,
        field_of(state, wave),
        wave.minions,
        wave_health(state, wave),
        armor(state, wave),
        wave.held,
        wave.exposed,
    )
