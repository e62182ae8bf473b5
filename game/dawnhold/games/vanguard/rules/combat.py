"""This module resolves attacks on waves: whom they strike, how hits are spent, and the rewards."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events, value
from dawnhold.engine.odds import hits
from dawnhold.games.vanguard.actions import Target
from dawnhold.games.vanguard.cards.effect_types import LONG_RANGE, Attack
from dawnhold.games.vanguard.cards.models import Power
from dawnhold.games.vanguard.events import AttackRolled, Gained, WaveHit, WaveLeft
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.damage import hurt_hero
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, field_of, heroes_near, waves


@value
class Volley:
    """A volley is an attack with every bonus counted in."""

    dice: int
    accuracy: int
    pierce: int = 0
    seek: bool = False
    origin: Cell | None = None
    """The attacking hero stands here. A card's own attack has no origin."""
    first: str | None = None


@value
class Wounds:
    """Wounds are what some number of hits does to one wave."""

    minions: tuple[str, ...] = ()
    damage: int = 0
    slain: bool = False


def volley_of(
    state: Vanguard, hero: Hero, power: Power, attack: Attack, first: str | None = None
) -> Volley:
    """Return a hero's attack with one of their powers, from where they stand."""
    passive, now = stats.card_of(state, hero).passive, state.in_force
    dice = attack.dice + now.bonus("dice", "heroes")
    if power is stats.basic_attack(state, hero) and not hero.turn.moved:
        dice += passive.braced
    pierce = attack.pierce + (0 if power.name in state.rules.items else passive.pierce)
    accuracy = now.accuracy(attack.accuracy, "heroes")
    return Volley(max(1, dice), accuracy, pierce, attack.seek, hero.at, first)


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
    under = (state.board.under_splash if area else state.board.lane_steps).get(target, ())
    return [wave for lane, step in under for wave in state.lanes[lane] if wave.step == step]


def dice_against(state: Vanguard, volley: Volley, wave: Wave) -> int:
    """Return the dice that count against a wave. A Veiled wave ignores the last die from afar."""
    return volley.dice - (volley.origin is not None and is_veiled_from(state, volley.origin, wave))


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
    fields = tuple([field_of(state, wave) for wave in targets])
    out.append(AttackRolled(name, volley.origin, fields, faces, volley.accuracy))
    for wave, counted in zip(targets, dice, strict=True):
        _wound(state, wave, hits(faces[:counted], volley.accuracy), volley, hero, out)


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
        state.overlord_slain = True
        state.queue.clear()
    for bystander in heroes_near(state, field_of(state, wave), 1):
        hurt_hero(state, bystander, card.passives.volatile, "Volatile", out)
