"""This module resolves the effects of cards, and the triggers that they set off."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.engine.odds import hits
from dawnhold.games.vanguard.cards import effect_types as fx
from dawnhold.games.vanguard.cards.effect_types import Effect
from dawnhold.games.vanguard.cards.influences import FORECAST_MOMENTS, PHASE_MOMENTS, Moment
from dawnhold.games.vanguard.events import (
    AttackRolled,
    Fired,
    Gained,
    GuardChanged,
    Taunted,
    WardChanged,
    WaveChanged,
)
from dawnhold.games.vanguard.rules import combat, damage, devices, lanes, stats
from dawnhold.games.vanguard.rules.movement import place
from dawnhold.games.vanguard.rules.targets import Play, heroes_named, waves_named
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, hero_named, waves
from dawnhold.games.vanguard.tables.hero_powers import HeroPower


def resolve(state: Vanguard, effects: Iterable[Effect], play: Play, out: Events) -> None:
    for effect in effects:
        match effect.do:
            case "attack":
                _attack(state, effect, play, out)
            case "damage" | "heal":
                _change_health(state, effect, play, out)
            case "shift" | "hold" | "expose" | "summon" | "strike" | "spawn" | "cross":
                _change_waves(state, effect, play, out)
            case "ward":
                state.ward += effect.amount
                out.append(WardChanged(effect.amount, state.ward))
                _answer(state, "ward", play, (), out)
            case "gain":
                _gain(state, effect, play, out)
            case "taunt":
                for hero in heroes_named(state, "self", play):
                    state.taunter = hero.name
                    out.append(Taunted(hero.name))
                    _answer(state, "taunt", play, (), out)
            case "leap" | "recall":
                _relocate(state, effect, play, out)
            case "guard" | "lend":
                for hero in heroes_named(state, effect.to, play):
                    _support(state, effect, hero, out)
            case "turret" | "trap":
                devices.build(state, effect, play, out)
                if effect.do == "turret":
                    _answer(state, "turret", play, (), out)
            case "mark":
                devices.mark(state, effect, out)
            case _:
                assert_never(effect)


def fire(state: Vanguard, when: Moment, cause: Play, out: Events) -> None:
    """Resolve the triggers of a moment: hardships, passives and relics, then demons' powers."""
    for name, owner, trigger in state.in_force.triggers.get(when, ()):
        hero = hero_named(state, owner) if owner else cause.hero
        if name in cause.chain or (owner and hero and hero.at is None):
            continue
        if hero is cause.hero or when in PHASE_MOMENTS:
            friendly = (owner or name in state.rules.relics) and when not in FORECAST_MOMENTS
            chain = (*cause.chain, name) if friendly else ()
            play = Play(name, hero, waves=cause.waves, chain=chain, spared=cause.spared)
            _resolve_as(state, Fired(name), trigger.effects, play, out)
    for wave in waves(state) if when in PHASE_MOMENTS else ():
        for power in state.tables.demon_powers.get(wave.demon, ()):
            for trigger in power.triggers if wave.wounded >= power.wounded else ():
                if trigger.when == when and not state.overlord_slain:
                    fired = Fired(power.name, stats.figure(state, wave))
                    _resolve_as(state, fired, trigger.effects, Play(power.name, waves=(wave,)), out)


def _resolve_as(
    state: Vanguard, fired: Fired, effects: Iterable[Effect], play: Play, out: Events
) -> None:
    """Resolve a trigger's effects, and name its card first if they did anything."""
    start = len(out)
    resolve(state, effects, play, out)
    if len(out) > start:
        out.insert(start, fired)


def _answer(
    state: Vanguard, when: Moment, play: Play, concerned: tuple[Wave, ...], out: Events
) -> None:
    """Set off the triggers that answer an effect, if a hero's power or a relic had that effect."""
    if when in state.in_force.triggers and (play.power or play.chain):
        cause = Play(play.card, play.hero, waves=concerned, chain=play.chain, spared=play.spared)
        fire(state, when, cause, out)


def would_matter(
    state: Vanguard,
    hero: Hero,
    power: HeroPower,
    struck: Sequence[Wave],
    chosen: Sequence[Hero] = (),
) -> bool:
    """Return whether a power, aimed at these, would do anything. If not, it is not offered."""
    for effect in power.may_be_idle:
        to = effect.to
        match effect.do:
            case "hold" | "shift" | "expose":
                aimed = struck if to == "wave" else waves_named(state, to, Play(power.card.name))
                for wave in aimed:
                    if is_affected(state, effect, wave):
                        return True
            case "attack" | "strike" | "spawn" | "cross":
                if to == "self" or (struck if to == "wave" else waves(state)):
                    return True
            case "heal" if to == "church":
                if state.church_damage:
                    return True
            case "heal":
                for each in chosen if to == "hero" else heroes_named(state, to, Play("", hero)):
                    if each.damage:
                        return True
            case "guard" | "lend":
                if to != "hero" or hero not in chosen:
                    return True
            case _:
                assert_never(effect)
    return power.always_matters


def _attack(state: Vanguard, attack: fx.Attack, play: Play, out: Events) -> None:
    if attack.to == "self":
        for hero in heroes_named(state, "self", play):
            faces = state.rng.roll(attack.dice)
            at = (hero.at or state.board.church,)
            out.append(AttackRolled(play.card, None, at, faces, attack.accuracy, victim=hero.name))
            damage.hurt_hero(state, hero, hits(faces, attack.accuracy), play.card, out)
        return
    if play.hero and play.power:
        name = play.hero.name
        volley = combat.volley_of(state, play.hero, play.power, attack, play.first, play.target)
    else:
        name = play.card
        volley = combat.Volley(attack.dice, attack.accuracy, attack.pierce, attack.seek)
    struck = waves_named(state, attack.to, play)
    if play.spared:
        struck = [wave for wave in struck if wave not in play.spared]
    combat.attack_waves(state, name, play.hero, volley, struck, out)
    if play.power and "slay" in state.in_force.triggers:
        for wave in [wave for wave in struck if not combat.stands(state, wave)]:
            fire(state, "slay", Play(name, play.hero, waves=(wave,), spared=tuple(struck)), out)


def _change_health(state: Vanguard, effect: fx.Damage | fx.Heal, play: Play, out: Events) -> None:
    if effect.to == "church":
        change_church = damage.heal_church if effect.do == "heal" else damage.hurt_church
        change_church(state, effect.amount, play.card, out)
        return
    change_hero = damage.heal_hero if effect.do == "heal" else damage.hurt_hero
    for hero in heroes_named(state, effect.to, play):
        change_hero(state, hero, effect.amount, play.card, out)


def is_affected(state: Vanguard, effect: fx.Shift | fx.Hold | fx.Expose, wave: Wave) -> bool:
    match effect.do:
        case "hold":
            unyielding = state.in_force.demons[wave.demon].unyielding
            return not (wave.held or unyielding or state.overlord_slain)
        case "shift":
            return effect.fields > 0 or lanes.room_behind(state, wave) > 0
        case "expose":
            now = state.in_force
            pays = "expose" in now.triggers or any(it == "hindered" for _, it, _ in now.edges)
            return effect.amount > wave.exposed and (pays or _is_armored(state, wave))


def _is_armored(state: Vanguard, wave: Wave) -> bool:
    for minion in (None, *wave.minions):  # noqa: SIM110 - `any` would slow the listing of actions
        if stats.armor(state, wave, minion):
            return True
    return False


def _change_waves(state: Vanguard, effect: fx.WaveEffect, play: Play, out: Events) -> None:
    changed: tuple[Wave, ...] = ()
    for wave in waves_named(state, effect.to, play):
        if effect.do == "strike":
            if wave not in play.spared:
                combat.strike(state, wave, effect.hits, play.hero, out)
            continue
        told = len(out)
        _change_wave(state, effect, wave, out)
        changed += (wave,) * (len(out) > told)
    if changed and (effect.do == "hold" or effect.do == "expose"):
        _answer(state, effect.do, play, changed, out)
    elif changed and effect.do == "shift" and effect.fields < 0:
        _answer(state, "shift", play, changed, out)


def _change_wave(
    state: Vanguard,
    effect: fx.Shift | fx.Hold | fx.Expose | fx.Summon | fx.Spawn | fx.Cross,
    wave: Wave,
    out: Events,
) -> None:
    match effect.do:
        case "shift":
            lanes.shift(state, wave, effect.fields, out)
        case "hold":
            if is_affected(state, effect, wave):
                wave.held = True
                out.append(WaveChanged(stats.figure(state, wave), "held"))
        case "expose":
            wave.exposed = max(wave.exposed, effect.amount)
            out.append(WaveChanged(stats.figure(state, wave), "exposed"))
        case "summon":
            room = effect.most - len(wave.minions) if effect.most else effect.amount
            if joining := (effect.minion,) * min(effect.amount, room):
                wave.minions = state.tables.in_order(wave.minions + joining, None)
                out.append(WaveChanged(stats.figure(state, wave), "reinforced"))
        case "spawn":
            if not state.overlord_slain:
                lanes.enter(state, lanes.new_wave(state, effect.demon, wave.lane + 1, ()), out)
        case "cross":
            lanes.cross(state, wave, out)
        case _:
            assert_never(effect)


def _support(state: Vanguard, effect: fx.Guard | fx.Lend, hero: Hero, out: Events) -> None:
    if effect.do == "guard":
        hero.guard += effect.amount
        out.append(GuardChanged(hero.name, effect.amount, stats.health(state, hero)))
        return
    if hero.turn.over:  # the AP that was left unspent stays lost
        hero.turn.ap_spent += stats.ap_left(state, hero)
        hero.turn.over, hero.turn.acted = False, True
    hero.turn.ap_gained += effect.amount
    out.append(Gained(hero.name, "ap", effect.amount, stats.ap_left(state, hero)))


def _relocate(state: Vanguard, effect: fx.Leap | fx.Recall, play: Play, out: Events) -> None:
    for hero in heroes_named(state, "self", play):
        if effect.do == "recall":
            place(hero, state.board.church, "is recalled", out)
        elif isinstance(play.target, Cell):
            place(hero, play.target, "leaps", out)


def _gain(state: Vanguard, gain: fx.Gain, play: Play, out: Events) -> None:
    """Give or take Essence, Ascension or AP. A loss takes only what there is."""
    if gain.what == "ascension":
        if change := max(gain.amount, -state.ascension):
            state.ascension += change
            out.append(Gained(None, "ascension", change, state.ascension))
        return
    for hero in heroes_named(state, gain.to, play):
        had = hero.essence if gain.what == "essence" else stats.ap_left(state, hero)
        if change := max(gain.amount, -had):
            if gain.what == "essence":
                hero.essence += change
            else:
                hero.turn.ap_gained += change
            out.append(Gained(hero.name, gain.what, change, had + change))
