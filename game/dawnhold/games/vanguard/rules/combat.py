"""This module resolves attacks on waves: whom they strike, how hits are spent, and the rewards."""

from collections.abc import Sequence
from functools import lru_cache

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events, value
from dawnhold.engine.odds import hit_odds, hits
from dawnhold.games.vanguard.actions import Target
from dawnhold.games.vanguard.cards.effect_types import LONG_RANGE, TURNED_RANGE, Attack
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.cards.influences import GATE_RANGE, Condition
from dawnhold.games.vanguard.events import (
    AttackRolled,
    Fired,
    Gained,
    MarksChanged,
    SitesChanged,
    WaveChanged,
    WaveHit,
    WaveLeft,
)
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.damage import hurt_hero
from dawnhold.games.vanguard.state import (
    Hero,
    Vanguard,
    Victory,
    Wave,
    field_of,
    heroes_near,
    waves,
)


@value
class Volley:
    """A volley is an attack with every bonus counted in."""

    dice: int
    accuracy: int
    pierce: int = 0
    seek: bool = False
    origin: Cell | None = None
    """The attacking hero stands here, or the wave that is turned. A card's attack has no origin."""
    first: str | None = None
    sixes: bool = False
    """Each 6 brings one more die."""
    edges: tuple[tuple[str, Condition | None, int], ...] = ()
    """Each of these cards adds so many dice against a wave that meets its condition. One with no
    condition is already counted in `dice`."""


def sure_hits(number: int) -> Volley:
    """Return a Strike as a volley, whose dice all hit and ignore Armor."""
    return Volley(number, 1, 99)


@lru_cache(maxsize=1024)
def odds_of(dice: int, accuracy: int, sixes: bool) -> tuple[float, ...]:
    """Return the chances of exactly 0, 1, 2 ... hits, for dice whose sixes may bring another."""
    if not (sixes and dice):
        return hit_odds(dice, accuracy)
    miss, hit = hit_odds(1, accuracy)
    one, fewer = (miss, hit - hit / 6, hit / 6), odds_of(dice - 1, accuracy, sixes)
    return tuple(
        sum(
            chance * fewer[total - n] for n, chance in enumerate(one) if 0 <= total - n < len(fewer)
        )
        for total in range(2 * dice + 1)
    )


@value
class Wounds:
    """Wounds are what some number of hits does to one wave."""

    minions: tuple[str, ...] = ()
    damage: int = 0
    slain: bool = False


def volley_of(
    state: Vanguard,
    hero: Hero,
    power: Power,
    attack: Attack,
    first: str | None = None,
    target: Target = None,
) -> Volley:
    """Return a hero's attack with one of their powers, from where they stand."""
    now, held = state.in_force, power.name in state.rules.items
    dice, origin = attack.dice + now.hero_dice, hero.at
    braced = 0 if hero.turn.moved else stats.numbers(state, hero).braced
    if braced and stats.is_basic_attack(state, hero, power):
        dice += braced
    if power.reads_target and (aimed := wave_at(state, target)):
        dice += _borrowed_dice(state, attack, aimed)
        if attack.area == "turned":
            origin = field_of(state, aimed)
    edges: tuple[tuple[str, Condition | None, int], ...] = ()
    for name, condition, more in now.edges:
        of_power = {"melee": power.range == 1, "area": bool(attack.area), "consumable": held}
        if condition not in of_power:
            edges += ((name, condition, more),)
        elif of_power[condition]:
            edges, dice = (*edges, (name, None, more)), dice + more
    pierce = attack.pierce + now.hero_pierce
    pierce += 0 if held else stats.card_of(state, hero).passive.pierce
    accuracy, sixes = now.accuracy(attack.accuracy, "heroes"), now.sixes is not None
    return Volley(max(1, dice), accuracy, max(0, pierce), attack.seek, origin, first, sixes, edges)


def _borrowed_dice(state: Vanguard, attack: Attack, wave: Wave) -> int:
    """Return the dice that an attack takes from a wave. One that is turned on itself lends half."""
    if not attack.borrows:
        return 0
    dice = stats.wave_dice(state, wave) if attack.borrows == "dice" else len(wave.minions)
    alone = attack.area == "turned" and not waves_near(state, field_of(state, wave), TURNED_RANGE)
    return (dice + 1) // 2 if alone else dice


def wave_at(state: Vanguard, target: Target) -> Wave | None:
    return next((wave for wave in waves(state) if field_of(state, wave) == target), None)


def waves_near(state: Vanguard, field: Cell, reach: int) -> list[Wave]:
    """Return the waves within some Range of a field, but not one that stands on it."""
    ranges = state.board.ranges(field)
    return [wave for wave in waves(state) if 0 < ranges[field_of(state, wave)] <= reach]


def sweeps(power: Power) -> bool:
    """Return whether a power strikes whatever is in Range, so that it matters where it is used."""
    return (attack := power.attack) is not None and attack.area in ("burst", "line")


def struck(state: Vanguard, origin: Cell, power: Power, target: Target) -> list[Wave]:
    """Return the waves that a power aimed at `target` reaches."""
    area = attack.area if (attack := power.attack) else None
    if area and sweeps(power):
        ranges, reach = state.board.ranges(origin), stats.reach(state, power)
        among = state.lanes[state.board.lane_of[target]] if isinstance(target, Cell) else None
        return [wave for wave in among or waves(state) if ranges[field_of(state, wave)] <= reach]
    if not isinstance(target, Cell):
        return []
    if area == "turned" and (others := waves_near(state, target, TURNED_RANGE)):
        return others
    under = (state.board.under_splash if area == "splash" else state.board.lane_steps).get(
        target, ()
    )
    return [wave for lane, step in under for wave in state.lanes[lane] if wave.step == step]


def dice_against(state: Vanguard, volley: Volley, wave: Wave) -> int:
    """Return the dice that count against a wave. A Veiled wave ignores the last die from afar."""
    veiled = volley.origin is not None and is_veiled_from(state, volley.origin, wave)
    return (dice_with_edges(state, volley, wave) if volley.edges else volley.dice) - veiled


def dice_with_edges(state: Vanguard, volley: Volley, wave: Wave) -> int:
    """Return a volley's dice, with those that it has only against this wave."""
    dice = volley.dice
    for _, condition, more in volley.edges:
        if condition and _meets(state, wave, condition):
            dice = max(1, dice + more)
    return dice


def helpers(state: Vanguard, volley: Volley, targets: Sequence[Wave]) -> tuple[str, ...]:
    """Return the cards that change a volley's dice against any of these waves."""
    return tuple(
        name
        for name, condition, _ in volley.edges
        if not condition or any(_meets(state, wave, condition) for wave in targets)
    )


def _meets(state: Vanguard, wave: Wave, condition: Condition) -> bool:
    if condition == "hindered":
        return wave.held or wave.exposed > 0
    if condition == "overlord":
        return stats.is_overlord(state, wave)
    return state.tables.reaches_church(wave.lane, GATE_RANGE)[wave.step]


def is_veiled_from(state: Vanguard, origin: Cell, wave: Wave) -> bool:
    """Return whether a wave is Veiled, and far enough from a field for that to count."""
    veiled = stats.demon(state, wave).veiled
    return veiled and state.board.ranges(origin)[field_of(state, wave)] >= LONG_RANGE


def wounds(state: Vanguard, wave: Wave, hits: int, volley: Volley) -> Wounds:
    """Spend hits on one demon at a time. Too few for the next demon are lost."""
    fallen: tuple[str, ...] = ()
    for minion in () if volley.seek else state.tables.in_order(wave.minions, volley.first):
        hits -= max(0, stats.armor(state, wave, minion) - volley.pierce) + 1
        if hits < 0:
            return Wounds(fallen)
        fallen += (minion,)
    health = stats.wave_health(state, wave)
    damage = min(
        health,
        max(0, hits - max(0, stats.armor(state, wave) - volley.pierce)),
    )
    return Wounds(fallen, damage, damage == health)


def attack_waves(
    state: Vanguard, name: str, hero: Hero | None, volley: Volley, targets: list[Wave], out: Events
) -> None:
    """Roll once, and apply the whole result to each wave. `hero` is paid for the kills."""
    if not targets:
        return
    dice = [dice_against(state, volley, wave) for wave in targets]
    faces = state.rng.roll(max(dice))
    extra = state.rng.roll(faces.count(6)) if volley.sixes else ()
    if volley.edges:
        out += map(Fired, helpers(state, volley, targets))
    if extra and state.in_force.sixes:
        out.append(Fired(state.in_force.sixes))
    fields, accuracy = tuple([field_of(state, wave) for wave in targets]), volley.accuracy
    out.append(
        AttackRolled(name, volley.origin, fields, faces + extra, accuracy, None, None, len(extra))
    )
    for wave, number in zip(targets, dice, strict=True):
        counted = faces[:number] + extra[: faces[:number].count(6)] if extra else faces[:number]
        _wound(state, wave, hits(counted, accuracy), volley, hero, out)
    if state.tables.auras:
        stats.restate(state, out)


def strike(state: Vanguard, wave: Wave, number: int, hero: Hero | None, out: Events) -> None:
    """Deal a wave some hits that need no roll and ignore Armor."""
    _wound(state, wave, number, sure_hits(number), hero, out)
    stats.restate(state, out)


def stands(state: Vanguard, wave: Wave) -> bool:
    """Return whether a wave is still on the board."""
    return any(each is wave for each in state.lanes[wave.lane])


def changes_at(state: Vanguard, wave: Wave, damage: int) -> bool:
    """Return whether so much damage in all brings a new power of a wave into force."""
    powers = state.tables.demon_powers.get(wave.demon, ())
    halved = 2 * damage >= stats.demon(state, wave).hp
    return halved and not wave.wounded and any(power.wounded for power in powers)


def _defences(state: Vanguard, wave: Wave, volley: Volley) -> tuple[tuple[str, int], ...]:
    """Return the demons that `wounds` spends hits on, each with the Armor that is not pierced."""
    minions = () if volley.seek else state.tables.in_order(wave.minions, volley.first)
    return tuple(
        (minion or wave.demon, max(0, stats.armor(state, wave, minion) - volley.pierce))
        for minion in (*minions, None)
    )


def _wound(
    state: Vanguard, wave: Wave, scored: int, volley: Volley, hero: Hero | None, out: Events
) -> None:
    suffered, defences = wounds(state, wave, scored, volley), _defences(state, wave, volley)
    survivors = list(wave.minions)
    for minion in suffered.minions:
        survivors.remove(minion)
    wave.minions = tuple(survivors)
    wave.damage += suffered.damage
    by = hero.name if hero else None
    figure = stats.figure(state, wave)
    out.append(WaveHit(figure, by, suffered.minions, suffered.damage, scored, defences))
    if suffered.slain:
        _slay(state, wave, hero, out)
    elif suffered.damage and changes_at(state, wave, wave.damage):
        wave.wounded = True
        out.append(WaveChanged(stats.figure(state, wave), "wounded"))


def _slay(state: Vanguard, wave: Wave, hero: Hero | None, out: Events) -> None:
    """Take a slain wave off the board with its Minions, pay the rewards and deal any blast."""
    card = stats.printed(state, wave)
    out.append(WaveLeft(stats.figure(state, wave), "slain", hero.name if hero else None))
    state.lanes[wave.lane].remove(wave)
    if hero and card.essence:
        hero.essence += card.essence
        out.append(Gained(hero.name, "essence", card.essence, hero.essence))
    if card.ascension:
        state.ascension += card.ascension
        out.append(Gained(None, "ascension", card.ascension, state.ascension))
    if stats.is_overlord(state, wave):
        _end_siege(state, out)
    for bystander in heroes_near(state, field_of(state, wave), 1):
        hurt_hero(state, bystander, card.passives.volatile, "Volatile", out)


def _end_siege(state: Vanguard, out: Events) -> None:
    """Note the Overlord's death. It empties the queue, and takes the marks and the sites away."""
    state.overlord_slain = True
    state.queue.clear()
    if state.options.crusade:
        state.victories += (Victory(state.round, stats.church_health(state)),)
    if state.marks:
        state.marks = ()
        out.append(MarksChanged(()))
    if state.sites:
        state.sites = ()
        out.append(SitesChanged(()))
