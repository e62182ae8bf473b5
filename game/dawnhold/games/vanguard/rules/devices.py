"""This module runs what is put on fields: heroes' turrets and traps, and the marks of shells."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.cards.effect_types import Mark, Trap, Turret
from dawnhold.games.vanguard.events import Device, DeviceChanged, MarksChanged
from dawnhold.games.vanguard.rules import combat, lanes, stats
from dawnhold.games.vanguard.rules.damage import hurt_hero
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import Vanguard, Wave, fields_left, hero_named, living


def device_at(state: Vanguard, field: Cell | None) -> Device | None:
    return next((device for device in state.devices if device.at == field), None)


def build(state: Vanguard, effect: Turret | Trap, play: Play, out: Events) -> None:
    """Put a turret on the hero's Ruin, or a trap on the field that was chosen."""
    if not (hero := play.hero):
        return
    if isinstance(effect, Trap) and isinstance(play.target, Cell):
        device = Device(play.card, hero.name, play.target, effect.hits)
    elif isinstance(effect, Turret) and hero.at and hero.at != state.board.church:
        device = Device(play.card, hero.name, hero.at, effect.dice, effect.accuracy, effect.range)
    else:
        return
    if old := displaced(state, device, effect.most):
        _remove(state, old)
        out.append(DeviceChanged(old, "removed"))
    state.devices += (device,)
    out.append(DeviceChanged(device, "built"))


def displaced(state: Vanguard, new: Device, most: int) -> Device | None:
    """Return the device that a new one replaces: that on its field, or the oldest of too many."""
    alike = [each for each in state.devices if each.name == new.name]
    return device_at(state, new.at) or (alike[0] if len(alike) >= most else None)


def _remove(state: Vanguard, device: Device) -> None:
    state.devices = tuple(each for each in state.devices if each is not device)


def shoot(state: Vanguard, out: Events) -> None:
    """Have each turret, oldest first, attack the wave in its Range with the fewest fields left."""
    for turret in state.devices:
        if near := combat.waves_near(state, turret.at, turret.range):
            target = min(near, key=lambda wave: fields_left(state, wave))
            volley = combat.Volley(turret.dice, turret.accuracy, origin=turret.at)
            owner = hero_named(state, turret.hero)
            combat.attack_waves(state, turret.name, owner, volley, [target], out)


def march_over_traps(state: Vanguard, wave: Wave, speed: int, out: Events) -> bool:
    """Advance a wave, springing the traps that it steps on. Return whether it lives."""
    route, goal = state.board.lanes[wave.lane], wave.step + speed
    for step, field in enumerate(route[wave.step + 1 : goal + 1], wave.step + 1):
        if trap := device_at(state, field):
            lanes.advance(state, wave, step - wave.step, "advances", out)
            if wave.step < step:
                return True
            _remove(state, trap)
            out.append(DeviceChanged(trap, "sprung"))
            combat.strike(state, wave, trap.dice, hero_named(state, trap.hero), out)
            if not combat.stands(state, wave):
                return False
            if not stats.demon(state, wave).unyielding:
                return True
    lanes.advance(state, wave, goal - wave.step, "advances", out)
    return True


def mark(state: Vanguard, effect: Mark, out: Events) -> None:
    """Mark the Ruins under and around the heroes. Only the largest mark on a Ruin counts."""
    marks = dict(state.marks)
    for hero in living(state):
        if hero.at and hero.at != state.board.church:
            for ruin in state.tables.around(hero.at, effect.spread)[1]:
                marks[ruin] = max(effect.amount, marks.get(ruin, 0))
    if marks != dict(state.marks) and not state.overlord_slain:
        state.marks = tuple(sorted(marks.items()))
        out.append(MarksChanged(state.marks))


def shell(state: Vanguard, out: Events) -> None:
    """Hurt the heroes who stand on marked Ruins, and take the marks away."""
    marks, state.marks = dict(state.marks), ()
    out.append(MarksChanged((), tuple(marks)))
    for hero in state.heroes:
        if hero.at in marks:
            hurt_hero(state, hero, marks[hero.at], "Shell", out)
