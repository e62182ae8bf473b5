"""This module says what each action that a hero could take is worth."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import assert_never, get_args

from dawnhold.board.grid import Cell
from dawnhold.bots.vanguard import support, weights
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.bots.vanguard.threats import Impact, Roll, sure_hits
from dawnhold.engine.caching import cached
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.actions import Revive, Target
from dawnhold.games.vanguard.cards import effect_types
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.rules import combat, effects, items, lanes, stats
from dawnhold.games.vanguard.rules.exploring import prize_at
from dawnhold.games.vanguard.rules.targets import Play, heroes_named, waves_named
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, hero_named, living

FIRST, SOON, LATE = range(3)
"""Preparations come before attacks, and whatever can wait for the dice comes after them."""
_TURNS = {"expose": FIRST, "attack": SOON, "strike": SOON}
_ON_WAVES = get_args(effect_types.Waves)
Impacts = tuple[tuple[int, Impact], ...]
"""Each impact is paired with the id of its wave."""


@dataclass(slots=True, eq=False)
class Candidate:
    """A candidate is what an action does. Actions that do the same share one."""

    ap: int
    """The cost is negative if the action gains more AP than it takes."""
    worth: float = 0
    """The worth leaves out the impacts on waves, and is net of the card or Essence spent."""
    impacts: Impacts = ()
    once: str | None = None
    """A plan holds only one candidate of this name."""
    turn: int = LATE
    taunts: bool = False
    pays_later: bool = False
    """It may be worth more than its own gain for each AP, so it is also tried as an opening."""


def trades(state: Vanguard, hero: Hero) -> Iterator[tuple[Candidate, Action]]:
    """Yield the trades that free one of a hero's full slots for the next find."""
    slots = state.rules.numbers.slots
    if len(hero.items) < slots or all(other.items for other in living(state)):
        return
    for trade in items.trades(state, hero) if stats.ap_left(state, hero) else ():
        if not trade.take and not hero_named(state, trade.partner).items:
            yield Candidate(1, 0.15, once="trade"), trade


def revivals(state: Vanguard, hero: Hero) -> Iterator[tuple[Candidate, Action]]:
    if hero.essence >= state.rules.numbers.revive_essence and not state.overlord_slain:
        for fallen in state.heroes:
            if fallen.at is None:
                yield Candidate(1, weights.REVIVAL, once="revive"), Revive(hero.name, fallen.name)


def exploring(evaluation: Evaluation, state: Vanguard, hero: Hero) -> Candidate:
    worth = evaluation.style.exploring * math.pow(stats.card_of(state, hero).passive.draw, 0.8)
    if not state.ascension and not evaluation.last_stand:
        ascensions = sum(map(state.exploration.cards.count, _ascension_cards(state.rules)))
        worth += weights.EXPLORING_FOR_ASCENSION * ascensions
    if evaluation.last_stand:
        worth *= 0.5
    worth -= 0.12 * evaluation.harm(2)
    if state.in_force.triggers:
        worth += evaluation.style.exploring * len(state.in_force.answers("explore", hero.name))
    return _exploring_for(worth - (stats.church_health(state) == 1))


def prize(evaluation: Evaluation, state: Vanguard, ruin: Cell) -> Candidate:
    """Return the candidate of taking the prize that is shown on a Ruin."""
    card = state.rules.prizes.get(prize_at(state, ruin) or "")
    hurts = (it for it in card.effects if it.do == "damage") if card else ()
    return _exploring_for(evaluation.prizes[ruin] - evaluation.harm(sum(it.amount for it in hurts)))


@lru_cache(maxsize=64)
def _exploring_for(worth: float) -> Candidate:
    """Return the same candidate for the same worth, so that spendings with it are found again."""
    return Candidate(1, worth, once="explore")


@cached(1)
def _ascension_cards(rules: Cards) -> list[str]:
    return [
        card.name
        for card in rules.exploration
        for effect in card.effects
        if isinstance(effect, effect_types.Gain) and effect.what == "ascension"
    ]


def use(
    evaluation: Evaluation,
    state: Vanguard,
    hero: Hero,
    power: Power,
    target: Target,
    struck: Sequence[Wave],
    veiled: Sequence[int],
) -> Candidate | None:
    """Return the candidate of a power that strikes these waves, or None if it gains nothing.

    The target of a power that builds a turret is the Ruin from which it is used.
    """
    name = power.name
    basic, held = stats.is_basic_attack(state, hero, power), name in hero.items
    price = _item_price(evaluation, state, hero, power) if held else 0
    candidate = Candidate(power.ap, -price, (), None if basic else name)
    if power.essence:
        saving = not (hero.ranked_stats and hero.ranked_skills) and not evaluation.last_stand
        candidate.worth -= power.essence * evaluation.stakes.essence * (1.5 if saving else 0.8)
    play = Play(name, hero, None, target, None, tuple(struck))
    _add_effects(evaluation, state, power, power.effects, play, veiled, candidate)
    if held and state.in_force.triggers:
        answers = state.in_force.answers("consume", hero.name)
        _add_effects(evaluation, state, None, answers, play, (), candidate)
    candidate.pays_later |= candidate.taunts or candidate.ap != 1
    gains = candidate.impacts or candidate.taunts or candidate.ap < 0 or candidate.worth > 0
    return candidate if gains else None


def _add_effects(
    evaluation: Evaluation,
    state: Vanguard,
    power: Power | None,
    own: Sequence[effect_types.Effect],
    play: Play,
    veiled: Sequence[int],
    candidate: Candidate,
) -> None:
    """Add to a candidate a power's effects and what they set off or, with no power, a trigger's."""
    for effect in own:
        reached: list[Wave] = []
        if (to := effect.to) in _ON_WAVES:
            for wave in play.waves if to == "wave" else waves_named(state, to, play):
                is_veiled = wave.id in veiled
                if impact := _impact(evaluation, state, play, power, effect, wave, is_veiled):
                    candidate.impacts += ((wave.id, impact),)
                    candidate.pays_later |= impact.exposed > 0
                    reached.append(wave)
            candidate.turn = _TURNS.get(effect.do, candidate.turn) if power else candidate.turn
        else:
            _add_worth(evaluation, state, effect, play, candidate)
        if effect.do in state.in_force.triggers and power and play.hero:
            answers = state.in_force.answers(effect.do, play.hero.name)
            cause = replace(play, waves=tuple(reached))
            _add_effects(evaluation, state, None, answers, cause, (), candidate)


def _item_price(evaluation: Evaluation, state: Vanguard, hero: Hero, power: Power) -> float:
    """Return the cost of using a consumable up. It is less near the end, or if the card returns."""
    own = power.name not in state.rules.finds
    if evaluation.last_stand or (own and state.overlord_drawn):
        return 0.4 * evaluation.style.item
    full = len(hero.items) == state.rules.numbers.slots
    return evaluation.style.item * (1.3 if own else 0.7 if full else 1)


def _impact(
    evaluation: Evaluation,
    state: Vanguard,
    play: Play,
    power: Power | None,
    effect: effect_types.Effect,
    wave: Wave,
    veiled: bool,
) -> Impact | None:
    """Return what an effect does to a wave that it strikes, if the bot has a use for that."""
    match effect.do:
        case "attack":
            if not (power and play.hero):
                return _rolling(effect.dice, effect.accuracy, effect.pierce, effect.seek, False)
            volley = _volley(evaluation, state, play.hero, power, effect, play.target)
            if effect.area == "turned":  # it is made from the turned wave's field
                dice = combat.dice_against(state, volley, wave)
            else:
                dice = combat.dice_with_edges(state, volley, wave) - veiled
            return _rolling(dice, volley.accuracy, volley.pierce, volley.seek, volley.sixes)
        case "strike":
            return sure_hits(effect.hits)
        case "expose":
            return Impact(exposed=effect.amount)
        case "shift":
            back = min(-effect.fields, lanes.room_behind(state, wave))
            return Impact(back=back) if back > 0 else None
        case "hold":
            return Impact(held=True) if effects.is_affected(state, effect, wave) else None
        case "damage" | "heal" | "summon" | "ward" | "taunt" | "leap" | "recall" | "gain":
            return None
        case "spawn" | "cross" | "mark" | "turret" | "trap" | "guard" | "lend":
            return None
        case _:
            assert_never(effect)


def _volley(
    evaluation: Evaluation,
    state: Vanguard,
    hero: Hero,
    power: Power,
    attack: effect_types.Attack,
    target: Target,
) -> combat.Volley:
    """Return a power's attack, which is worked out once for all its targets if they are alike."""
    key = id(attack), hero.turn.moved, target if power.reads_target else None
    if not (volley := evaluation.volleys.get(key)):
        volley = evaluation.volleys[key] = combat.volley_of(
            state, hero, power, attack, None, target
        )
    return volley


@lru_cache(maxsize=256)
def _rolling(dice: int, accuracy: int, pierce: int, seek: bool, sixes: bool) -> Impact:
    return Impact((Roll(dice, accuracy, pierce, seek, sixes),))


def _add_worth(
    evaluation: Evaluation,
    state: Vanguard,
    effect: effect_types.Effect,
    play: Play,
    candidate: Candidate,
) -> None:
    """Add to a candidate what an effect does for the heroes and the church."""
    stakes, target = evaluation.stakes, play.target
    match effect.do:
        case "heal":
            if state.overlord_slain:
                return
            if effect.to == "church":
                candidate.worth += min(effect.amount, state.church_damage) * stakes.church * 0.8
            elif effect.to == "hero" and isinstance(target, str):
                patient = hero_named(state, target)
                peril = 0.15 * evaluation.style.hero_fall / stats.health(state, patient)
                candidate.worth += min(effect.amount, patient.damage) * (weights.HERO_HP + peril)
        case "ward":
            coming = (evaluation.church_damage - state.ward) * 0.75**stakes.allies_to_act
            candidate.worth += min(effect.amount, max(0.0, coming)) * stakes.church * 0.85
        case "taunt":
            candidate.taunts = True
        case "gain":
            if effect.what == "ap":
                candidate.ap, candidate.turn = candidate.ap - effect.amount, FIRST
        case "guard" | "lend" | "trap" | "turret":
            _add_support(evaluation, state, effect, play, candidate)
        case "strike" | "spawn" | "cross" | "mark":
            pass
        case "attack" | "damage" | "shift" | "hold" | "expose" | "summon" | "leap" | "recall":
            pass
        case _:
            assert_never(effect)


def _add_support(
    evaluation: Evaluation,
    state: Vanguard,
    effect: effect_types.Guard | effect_types.Lend | effect_types.Trap | effect_types.Turret,
    play: Play,
    candidate: Candidate,
) -> None:
    if effect.do == "trap":
        if trapped := support.trapping(evaluation, state, effect, play.target):
            candidate.impacts += (trapped,)
    elif effect.do == "turret":
        if isinstance(play.target, Cell):
            candidate.worth += support.building(evaluation, state, play.card, effect, play.target)
    else:
        worth = support.guarding if effect.do == "guard" else support.lending
        for ally in heroes_named(state, effect.to, play):
            candidate.worth += worth(evaluation, state, ally, effect.amount)
