"""This module resolves the effects of cards."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events, value
from dawnhold.engine.odds import hits
from dawnhold.games.vanguard.actions import Target
from dawnhold.games.vanguard.cards import effect_types as fx
from dawnhold.games.vanguard.cards.effect_types import Effect
from dawnhold.games.vanguard.cards.models import Power
from dawnhold.games.vanguard.events import AttackRolled, Gained, Taunted, WardChanged, WaveChanged
from dawnhold.games.vanguard.rules import combat, damage, lanes, stats
from dawnhold.games.vanguard.rules.movement import place
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, fields_left, living, waves


@value
class Play:
    """A play is a card being resolved. An Event has no hero, and only a used power has a target."""

    card: str
    hero: Hero | None = None
    power: Power | None = None
    target: Target = None
    first: str | None = None


def resolve(state: Vanguard, effects: Iterable[Effect], play: Play, out: Events) -> None:
    for effect in effects:
        match effect.do:
            case "attack":
                _attack(state, effect, play, out)
            case "damage" | "heal":
                _change_health(state, effect, play, out)
            case "shift" | "hold" | "expose" | "summon":
                for wave in waves_named(state, effect.to, play):
                    _change_wave(state, effect, wave, out)
            case "ward":
                state.ward += effect.amount
                out.append(WardChanged(effect.amount, state.ward))
            case "gain":
                _gain(state, effect, play, out)
            case "taunt":
                for hero in heroes_named(state, "self", play):
                    state.taunter = hero.name
                    out.append(Taunted(hero.name))
            case "leap" | "recall":
                _relocate(state, effect, play, out)
            case _:
                assert_never(effect)


def would_matter(
    state: Vanguard,
    hero: Hero,
    power: Power,
    struck: Sequence[Wave],
    chosen: Sequence[Hero] = (),
) -> bool:
    """Return whether a power, aimed at these, would do anything. If not, it is not offered."""
    for effect in power.effects:
        to = effect.to
        match effect.do:
            case "hold" | "shift" | "expose":
                aimed = struck if to == "wave" else waves_named(state, to, Play(power.name))
                for wave in aimed:
                    if _is_affected(state, effect, wave):
                        return True
            case "attack":
                if to == "self" or (struck if to == "wave" else waves(state)):
                    return True
            case "heal" if to == "church":
                if state.church_damage:
                    return True
            case "heal":
                healed = chosen if to == "hero" else heroes_named(state, to, Play(power.name, hero))
                for each in healed:
                    if each.damage:
                        return True
            case "damage" | "summon" | "ward" | "taunt" | "leap" | "recall" | "gain":
                return True
            case _:
                assert_never(effect)
    return False


def heroes_named(state: Vanguard, to: str, play: Play) -> list[Hero]:
    """Return the living heroes whom an effect's `to` means."""
    if to == "heroes":
        return living(state)
    name = play.target if to == "hero" else play.hero and play.hero.name
    return [hero for hero in state.heroes if hero.name == name and hero.at is not None]


def waves_named(state: Vanguard, to: str, play: Play) -> list[Wave]:
    """Return the waves that an effect's `to` means."""
    if to == "wave":
        if play.hero is None or play.hero.at is None or play.power is None:
            return []
        return combat.struck(state, play.hero.at, play.power, play.target)
    if to == "waves":
        return [wave for lane in state.lanes for wave in reversed(lane)]  # rearmost first
    among = [wave for wave in waves(state) if to == "lead" or not stats.is_overlord(state, wave)]
    return sorted(among, key=lambda wave: fields_left(state, wave))[:1]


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
        volley = combat.volley_of(state, play.hero, play.power, attack, play.first)
    else:
        name = play.card
        volley = combat.Volley(attack.dice, attack.accuracy, attack.pierce, attack.seek)
    combat.attack_waves(state, name, play.hero, volley, waves_named(state, attack.to, play), out)


def _change_health(state: Vanguard, effect: fx.Damage | fx.Heal, play: Play, out: Events) -> None:
    if effect.to == "church":
        change_church = damage.heal_church if effect.do == "heal" else damage.hurt_church
        change_church(state, effect.amount, play.card, out)
        return
    change_hero = damage.heal_hero if effect.do == "heal" else damage.hurt_hero
    for hero in heroes_named(state, effect.to, play):
        change_hero(state, hero, effect.amount, play.card, out)


def _is_affected(
    state: Vanguard,
    effect: fx.Shift | fx.Hold | fx.Expose,
    wave: Wave,
) -> bool:
    match effect.do:
        case "hold":
            return not (wave.held or stats.demon(state, wave).unyielding or state.overlord_slain)
        case "shift":
            return effect.fields > 0 or lanes.room_behind(state, wave) > 0
        case "expose":
            return effect.amount > wave.exposed and _is_armored(state, wave)


def _is_armored(state: Vanguard, wave: Wave) -> bool:
    return stats.armor(state, wave) > 0 or any(stats.armor(state, wave, m) for m in wave.minions)


def _change_wave(
    state: Vanguard,
    effect: fx.Shift | fx.Hold | fx.Expose | fx.Summon,
    wave: Wave,
    out: Events,
) -> None:
    match effect.do:
        case "shift":
            lanes.shift(state, wave, effect.fields, out)
        case "hold":
            if _is_affected(state, effect, wave):
                wave.held = True
                out.append(WaveChanged(stats.figure(state, wave), "held"))
        case "expose":
            wave.exposed = max(wave.exposed, effect.amount)
            out.append(WaveChanged(stats.figure(state, wave), "exposed"))
        case "summon":
            wave.minions = state.tables.in_order((*wave.minions, effect.minion), None)
            out.append(WaveChanged(stats.figure(state, wave), "reinforced"))
        case _:
            assert_never(effect)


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
