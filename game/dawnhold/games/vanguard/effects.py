"""Carrying out what a card says."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.engine.odds import hits
from dawnhold.games.vanguard import combat, damage, lanes, stats, verbs
from dawnhold.games.vanguard.actions import Target
from dawnhold.games.vanguard.cards import Power
from dawnhold.games.vanguard.events import AttackRolled, Gained, Taunted, WardChanged, WaveChanged
from dawnhold.games.vanguard.movement import place
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, fields_left, living, waves


class Play(NamedTuple):
    """A card being resolved. An Event has no hero, and only a power that is used has a target."""

    card: str
    hero: Hero | None = None
    power: Power | None = None
    target: Target = None
    first: str | None = None


def resolve(state: Vanguard, effects: Iterable[verbs.Effect], play: Play, out: Events) -> None:
    for effect in effects:
        match effect:
            case verbs.Attack():
                _attack(state, effect, play, out)
            case verbs.Damage() | verbs.Heal():
                _change_health(state, effect, play, out)
            case verbs.Shift() | verbs.Hold() | verbs.Expose() | verbs.Summon():
                for wave in waves_named(state, effect.to, play):
                    _change_wave(state, effect, wave, out)
            case verbs.Ward():
                state.ward += effect.amount
                out.append(WardChanged(effect.amount, state.ward))
            case verbs.Gain():
                _gain(state, effect, play, out)
            case verbs.Taunt() | verbs.Leap() | verbs.Recall():
                for hero in heroes_named(state, "self", play):
                    _change_hero(state, effect, hero, play, out)
            case _:
                assert_never(effect)


def would_matter(state: Vanguard, effect: verbs.Effect, play: Play) -> bool:
    """Whether an effect has anything to work on. A power that would do nothing is not offered."""
    match effect:
        case verbs.Heal(to="church"):
            return state.church_damage > 0
        case verbs.Heal():
            return any(hero.damage for hero in heroes_named(state, effect.to, play))
        case verbs.Attack(to="wave" | "lead"):
            return bool(waves_named(state, effect.to, play))
        case verbs.Shift() | verbs.Hold() | verbs.Expose():
            return any(_yields(state, effect, wave) for wave in waves_named(state, effect.to, play))
    return True


def heroes_named(state: Vanguard, to: str, play: Play) -> list[Hero]:
    if to == "heroes":
        return living(state)
    name = play.target if to == "hero" else play.hero and play.hero.name
    return [hero for hero in living(state) if hero.name == name]


def waves_named(state: Vanguard, to: str, play: Play) -> list[Wave]:
    if to == "wave":
        if play.hero is None or play.hero.at is None or play.power is None:
            return []
        return combat.struck(state, play.hero.at, play.power, play.target)
    if to == "waves":
        return [wave for lane in state.lanes for wave in reversed(lane)]  # rearmost first
    among = [wave for wave in waves(state) if to == "lead" or not stats.is_overlord(state, wave)]
    return sorted(among, key=lambda wave: fields_left(state, wave))[:1]


def _attack(state: Vanguard, attack: verbs.Attack, play: Play, out: Events) -> None:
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


def _change_health(
    state: Vanguard, effect: verbs.Damage | verbs.Heal, play: Play, out: Events
) -> None:
    heals = isinstance(effect, verbs.Heal)
    if effect.to == "church":
        (damage.heal_church if heals else damage.hurt_church)(state, effect.amount, play.card, out)
        return
    for hero in heroes_named(state, effect.to, play):
        (damage.heal_hero if heals else damage.hurt_hero)(
            state, hero, effect.amount, play.card, out
        )


def _yields(state: Vanguard, effect: verbs.Shift | verbs.Hold | verbs.Expose, wave: Wave) -> bool:
    match effect:
        case verbs.Shift():
            return effect.fields > 0 or lanes.room_behind(state, wave) > 0
        case verbs.Hold():
            unyielding = stats.printed(state, wave).passives.unyielding
            return not (wave.held or unyielding or state.overlord_slain)
        case verbs.Expose():
            armored = any(stats.armor(state, wave, minion) for minion in (None, *wave.minions))
            return armored and effect.amount > wave.exposed


def _change_wave(
    state: Vanguard,
    effect: verbs.Shift | verbs.Hold | verbs.Expose | verbs.Summon,
    wave: Wave,
    out: Events,
) -> None:
    match effect:
        case verbs.Shift():
            lanes.shift(state, wave, effect.fields, out)
        case verbs.Hold() if _yields(state, effect, wave):
            wave.held = True
            out.append(WaveChanged(stats.figure(state, wave), "held"))
        case verbs.Expose():
            wave.exposed = max(wave.exposed, effect.amount)
            out.append(WaveChanged(stats.figure(state, wave), "exposed"))
        case verbs.Summon():
            wave.minions = combat.in_order(state, (*wave.minions, effect.minion), None)
            out.append(WaveChanged(stats.figure(state, wave), "reinforced"))


def _change_hero(
    state: Vanguard,
    effect: verbs.Taunt | verbs.Leap | verbs.Recall,
    hero: Hero,
    play: Play,
    out: Events,
) -> None:
    match effect:
        case verbs.Taunt():
            state.taunter = hero.name
            out.append(Taunted(hero.name))
        case verbs.Leap() if isinstance(play.target, Cell):
            place(hero, play.target, "leaps", out)
        case verbs.Recall():
            place(hero, state.board.church, "is recalled", out)


def _gain(state: Vanguard, gain: verbs.Gain, play: Play, out: Events) -> None:
    """Nothing falls below 0: a loss takes only what there is."""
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
