"""Basic Attacks, skills and consumables: when they can be used, and on what."""

from collections.abc import Iterator, Sequence

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.engine.reuse import reused
from dawnhold.games.vanguard import combat, effects, stats
from dawnhold.games.vanguard.actions import Target, Use
from dawnhold.games.vanguard.cards import Power
from dawnhold.games.vanguard.events import PowerUsed
from dawnhold.games.vanguard.items import put_away, take_from
from dawnhold.games.vanguard.movement import cannot_pay, spend, taken
from dawnhold.games.vanguard.state import Hero, Vanguard, fields_held, in_church

_use = reused(Use)


def powers(state: Vanguard, hero: Hero) -> list[Power]:
    """The Basic Attack, then the skills, then each consumable held."""
    held = [state.rules.items[name] for name in dict.fromkeys(hero.items)]
    return [stats.basic_attack(state, hero), *stats.skills(state, hero), *held]


def power_named(state: Vanguard, hero: Hero, name: str) -> Power | None:
    return next((power for power in powers(state, hero) if power.name == name), None)


def barred(state: Vanguard, hero: Hero, power: Power) -> str | None:
    """Why a power cannot be used now, on any target."""
    if in_church(state, hero):
        return "Nobody attacks or uses skills and consumables from inside the church."
    if power.name in hero.turn.skills_used:
        return "Each skill works once a round."
    return cannot_pay(state, hero, power.ap, power.essence)


def in_range(state: Vanguard, origin: Cell, power: Power) -> Sequence[Target]:
    """What a power could be aimed at from a field, whether or not it would do any good."""
    if power.aim == "nothing":
        return (None,)
    board, reach = state.board, stats.reach(state, power)
    ranges = board.ranges(origin)
    match power.aim:
        case "hero":
            return [h.name for h in state.heroes if h.at is not None and ranges[h.at] <= reach]
        case "ground":
            occupied = taken(state)
            fields = (board.church, *board.ruins)
            return [field for field in fields if ranges[field] <= reach and field not in occupied]
    held = fields_held(state)
    if power.aim == "field":
        held = list({cell: None for field in held for cell in board.splashes[field]})
    near = [field for field in held if ranges[field] <= reach]
    if power.aim == "lane":  # a lane is named by its foremost wave in Range
        return list({board.lane_of[field]: field for field in reversed(near)}.values())[::-1]
    return near


def targets(state: Vanguard, hero: Hero, power: Power) -> Sequence[Target]:
    assert hero.at
    near = in_range(state, hero.at, power)
    if power.attack and power.aim != "nothing":
        return near
    return [target for target in near if _would_matter(state, hero, power, target)]


def uses(state: Vanguard, hero: Hero) -> Iterator[Use]:
    if in_church(state, hero):
        return
    for power in powers(state, hero):
        if not barred(state, hero, power):
            for target in targets(state, hero, power):
                yield _use(hero.name, power.name, target)
                for minion in _other_firsts(state, hero, power, target):
                    yield _use(hero.name, power.name, target, minion)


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
        if power.attack:
            return f"No wave is within Range {reach}."
        return "Nobody in Range is hurt." if power.aim == "hero" else "It would change nothing."
    if isinstance(action.target, Cell) and action.target in state.board.grid:
        distance = state.board.ranges(hero.at)[action.target]
        if distance > reach and state.board.field_at(action.target):
            return f"That is at Range {distance}, and {power.name} reaches {reach}."
    if not near and power.aim != "ground":
        return "There is no wave." if power.anywhere else f"No wave is within Range {reach}."
    return f"{power.name} cannot be aimed there."


def use(state: Vanguard, hero: Hero, action: Use, out: Events) -> None:
    power = power_named(state, hero, action.power)
    assert power
    out.append(PowerUsed(hero.name, power.name))
    spend(hero, power.ap, out, power.essence)
    if power.name in hero.items:
        take_from(hero, power.name)
        put_away(state, power.name)
    elif power is not stats.basic_attack(state, hero):
        hero.turn.skills_used += (power.name,)
    play = effects.Play(power.name, hero, power, action.target, action.first)
    effects.resolve(state, power.effects, play, out)


def _would_matter(state: Vanguard, hero: Hero, power: Power, target: Target) -> bool:
    play = effects.Play(power.name, hero, power, target)
    return any(effects.would_matter(state, effect, play) for effect in power.effects)


def _other_firsts(state: Vanguard, hero: Hero, power: Power, target: Target) -> list[str]:
    """The kinds of Minion that the attacker could hit sooner than the usual order would."""
    if not power.attack or power.attack.seek or hero.at is None:
        return []
    sooner = [
        kind
        for wave in combat.struck(state, hero.at, power, target)
        for kind in wave.minions[1:]
        if combat.in_order(state, wave.minions, kind) != wave.minions
    ]
    return [kind for kind in state.rules.minions if kind in sooner] if sooner else []
