"""A figure's numbers as they stand now: its card, its Minions, passives and the Events in force."""

from dawnhold.board.grid import FAR
from dawnhold.games.vanguard.cards import DemonStats, HeroCard, Power, StatCard
from dawnhold.games.vanguard.events import Figure
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, field_of
from dawnhold.games.vanguard.verbs import LONG_RANGE, Stat


def omens_in_force(state: Vanguard) -> tuple[str, ...]:
    return state.lasting_omens + state.round_omens


def bonus(state: Vanguard, stat: Stat, *who: str) -> int:
    """What the Events in force add to a stat."""
    total = 0
    for name in omens_in_force(state):
        for change in state.rules.omens[name].modify:
            if change.stat == stat and change.who in who:
                total += change.by
    return total


def church_health(state: Vanguard) -> int:
    return max(0, state.rules.numbers.church_hp - state.church_damage)


# Heroes


def card_of(state: Vanguard, hero: Hero) -> HeroCard:
    return state.rules.heroes[hero.name]


def stat_card(state: Vanguard, hero: Hero) -> StatCard:
    card = card_of(state, hero)
    return card.ranked if hero.ranked_stats else card.unranked


def health(state: Vanguard, hero: Hero) -> int:
    return 0 if hero.at is None else stat_card(state, hero).hp - hero.damage


def speed(state: Vanguard, hero: Hero) -> int:
    return max(0, stat_card(state, hero).speed + bonus(state, "speed", "heroes"))


def speed_left(state: Vanguard, hero: Hero) -> int:
    return 0 if hero.turn.acted else max(0, speed(state, hero) - hero.turn.speed_spent)


def ap(state: Vanguard, hero: Hero) -> int:
    return max(0, stat_card(state, hero).ap + bonus(state, "ap", "heroes") + hero.turn.ap_gained)


def ap_left(state: Vanguard, hero: Hero) -> int:
    return max(0, ap(state, hero) - hero.turn.ap_spent)


def basic_attack(state: Vanguard, hero: Hero) -> Power:
    return card_of(state, hero).basic_attacks[hero.ranked_stats]


def skills(state: Vanguard, hero: Hero) -> tuple[Power, ...]:
    card = card_of(state, hero)
    return (*card.skills, card.ranked_skill) if hero.ranked_skills else card.skills


def reach(state: Vanguard, power: Power) -> int:
    """A power's Range. Events change it only for attacks."""
    if power.anywhere:
        return FAR
    if not power.attack:
        return power.range
    long = bonus(state, "long range", "heroes") if power.range >= LONG_RANGE else 0
    return max(1, power.range + long + bonus(state, "range", "heroes"))


def accuracy(state: Vanguard, printed: int, *who: str) -> int:
    return min(max(printed + bonus(state, "accuracy", *who), 1), 6)


# Demons


def printed(state: Vanguard, wave: Wave) -> DemonStats:
    return state.rules.demons[wave.demon].tiers[state.tier - 1]


def is_overlord(state: Vanguard, wave: Wave) -> bool:
    return state.rules.demons[wave.demon].overlord


def wave_health(state: Vanguard, wave: Wave) -> int:
    return max(0, printed(state, wave).hp - wave.damage)


def armor(state: Vanguard, wave: Wave, minion: str | None = None) -> int:
    """The Armor of a wave's master, or of one of its Minions."""
    own = state.rules.minions[minion].armor if minion else printed(state, wave).armor
    return max(0, own + bonus(state, "armor", "demons", minion or wave.demon) - wave.exposed)


def wave_speed(state: Vanguard, wave: Wave) -> int:
    total = printed(state, wave).speed + bonus(state, "speed", "demons", wave.demon)
    for minion in wave.minions:
        total += state.rules.minions[minion].speed
    for lane in state.lanes:
        for other in lane:
            if other is not wave:
                total += printed(state, other).passives.lash
    return max(1, total)


def wave_range(state: Vanguard, wave: Wave) -> int:
    return max(1, printed(state, wave).range + bonus(state, "range", "demons", wave.demon))


def wave_dice(state: Vanguard, wave: Wave) -> int:
    artillery = sum(state.rules.minions[minion].dice for minion in wave.minions)
    omens = bonus(state, "dice", "demons", wave.demon)
    return max(1, printed(state, wave).dice + artillery + omens)


def wave_accuracy(state: Vanguard, wave: Wave) -> int:
    return accuracy(state, printed(state, wave).accuracy, "demons", wave.demon)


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
