"""This module lists what a hero could do from a field, and what each action is worth."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.bots.vanguard import weights
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.bots.vanguard.threats import Impact, Roll
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.actions import Explore, Revive, Target, Use
from dawnhold.games.vanguard.cards import effect_types
from dawnhold.games.vanguard.cards.models import Power
from dawnhold.games.vanguard.rules import aiming, combat, items, lanes, powers, stats
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, hero_named, waves

FIRST, SOON, LATE = range(3)
"""Preparations come before attacks, and whatever can wait for the dice comes after them."""
_TURNS = {"expose": FIRST, "attack": SOON}
Impacts = tuple[tuple[int, Impact], ...]
"""Each impact is paired with the id of its wave."""
Stance = tuple[bool, tuple[int, ...]]
"""A stance says whether a field costs a hero's bracing, and which waves are Veiled from it."""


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

    @property
    def pays_later(self) -> bool:
        """Return whether the gain for each AP, taken alone, may understate the candidate."""
        return self.taunts or self.ap != 1 or any(each.exposed for _, each in self.impacts)


class Candidates:
    """This class lists a hero's candidates by field, and appraises each only once."""

    def __init__(self, evaluation: Evaluation) -> None:
        state, hero = evaluation.state, evaluation.hero
        self._outlook = evaluation
        self._trades = dict(_trades(evaluation))
        self._revivals = dict(_revivals(evaluation, hero))
        self._explore = {
            Candidate(1, _exploring(evaluation, hero), once="explore"): Explore(hero.name)
        }
        self._veiled = [wave for wave in waves(state) if stats.demon(state, wave).veiled]
        self._braced = bool(stats.card_of(state, hero).passive.braced)
        self._by_aim: dict[tuple[str, Target, Stance, Cell | None], Candidate | None] = {}
        self._by_effect: dict[tuple[str, object, bool], Candidate | None] = {}
        usable = powers.usable(state, hero, stats.ap_left(state, hero))
        self._powers = {power.card.name: power for power in usable if power.card.aim != "ground"}
        self._moved = hero.copy()
        self._moved.turn.moved = True
        self._useful = [
            power
            for power in self._powers.values()
            if power.card.aim != "nothing"
            or power.card.attack
            or _use(evaluation, hero, power.card)
        ]

    def at(self, place: Cell, moved: bool) -> dict[Candidate, Action]:
        """Return the candidates that are open on a field, each with an action that does it."""
        state, hero = self._outlook.state, self._outlook.hero
        if place == state.board.church:
            return self._revivals | self._trades
        veiled = [wave.id for wave in self._veiled if combat.is_veiled_from(state, place, wave)]
        stance = moved and self._braced, tuple(veiled)
        found: dict[Candidate, Action] = {}
        for use in aiming.ways_to_use(state, hero, place, self._useful):
            if not use.first and (candidate := self._candidate(use, place, stance)):
                found.setdefault(candidate, use)
        if place not in state.searched:
            found |= self._explore
        return found | self._trades

    def _candidate(self, use: Use, place: Cell, stance: Stance) -> Candidate | None:
        power = self._powers[use.power]
        sweeps = power.card.attack and power.card.aim in ("lane", "nothing")
        aim = use.power, use.target, stance, place if sweeps else None
        if aim not in self._by_aim:
            moved, veiled = stance
            struck = combat.struck(self._outlook.state, place, power.card, use.target)
            marks = tuple(
                (wave.id, bool(power.card.attack) and wave.id in veiled) for wave in struck
            )
            effect = use.power, marks or use.target, moved
            if effect not in self._by_effect:
                hero = self._moved if moved else self._outlook.hero
                candidate = _use(self._outlook, hero, power.card, use.target, struck, veiled)
                self._by_effect[effect] = candidate
            self._by_aim[aim] = self._by_effect[effect]
        return self._by_aim[aim]


def _trades(evaluation: Evaluation) -> Iterator[tuple[Candidate, Action]]:
    """Yield the trades that free one of a hero's full slots for the next find."""
    state, hero = evaluation.state, evaluation.hero
    slots = state.rules.numbers.slots
    for trade in items.trades(state, hero) if len(hero.items) == slots else ():
        if not trade.take and not hero_named(state, trade.partner).items:
            yield Candidate(1, 0.15, once="trade"), trade


def _revivals(evaluation: Evaluation, hero: Hero) -> Iterator[tuple[Candidate, Action]]:
    state = evaluation.state
    if hero.essence >= state.rules.numbers.revive_essence and not state.overlord_slain:
        for fallen in state.heroes:
            if fallen.at is None:
                yield Candidate(1, weights.REVIVAL, once="revive"), Revive(hero.name, fallen.name)


def _exploring(evaluation: Evaluation, hero: Hero) -> float:
    state, deck = evaluation.state, evaluation.state.exploration
    worth = weights.EXPLORING * math.pow(stats.card_of(state, hero).passive.draw, 0.8)
    if not state.ascension and not evaluation.last_stand:
        ascensions = sum(
            deck.cards.count(card.name)
            for card in state.rules.exploration
            for effect in card.effects
            if isinstance(effect, effect_types.Gain) and effect.what == "ascension"
        )
        worth += weights.EXPLORING_FOR_ASCENSION * ascensions
    if evaluation.last_stand:
        worth *= 0.5
    return worth - 0.12 * evaluation.harm(2, evaluation.health) - (stats.church_health(state) == 1)


def _use(
    evaluation: Evaluation,
    hero: Hero,
    power: Power,
    target: Target = None,
    struck: Sequence[Wave] = (),
    veiled: Sequence[int] = (),
) -> Candidate | None:
    state = evaluation.state
    basic, held = power is stats.basic_attack(state, hero), power.name in hero.items
    candidate = Candidate(power.ap, once=None if basic else power.name)
    candidate.worth -= _item_price(evaluation, hero, power) if held else 0
    saving = not (hero.ranked_stats and hero.ranked_skills) and not evaluation.last_stand
    candidate.worth -= power.essence * evaluation.stakes.essence * (1.5 if saving else 0.8)
    for effect in power.effects:
        if effect.to == "wave":
            for wave in struck:
                if impact := _impact(state, hero, power, effect, wave, wave.id in veiled):
                    candidate.impacts += ((wave.id, impact),)
            candidate.turn = _TURNS.get(effect.do, candidate.turn)
        else:
            _add_worth(evaluation, effect, target, candidate)
    return (
        candidate
        if candidate.impacts or candidate.taunts or candidate.ap < 0 or candidate.worth > 0
        else None
    )


def _item_price(evaluation: Evaluation, hero: Hero, power: Power) -> float:
    """Return the cost of using a consumable up. It is less near the end, or if the card returns."""
    state = evaluation.state
    own = power.name not in state.rules.finds
    if evaluation.last_stand or (own and state.overlord_drawn):
        return 0.4 * weights.ITEM
    full = len(hero.items) == state.rules.numbers.slots
    return weights.ITEM * (1.3 if own else 0.7 if full else 1)


def _impact(
    state: Vanguard, hero: Hero, power: Power, effect: effect_types.Effect, wave: Wave, veiled: bool
) -> Impact | None:
    """Return what an effect does to a wave that it strikes, if the bot has a use for that."""
    match effect.do:
        case "attack":
            volley = combat.volley_of(state, hero, power, effect)
            roll = Roll(volley.dice - veiled, volley.accuracy, volley.pierce, volley.seek)
            return Impact((roll,))
        case "expose":
            return Impact(exposed=effect.amount)
        case "shift":
            back = min(-effect.fields, lanes.room_behind(state, wave))
            return Impact(back=back) if effect.fields < 0 else None
        case "hold":
            return Impact(held=True)
        case "damage" | "heal" | "summon" | "ward" | "taunt" | "leap" | "recall" | "gain":
            return None
        case _:
            assert_never(effect)


def _add_worth(
    evaluation: Evaluation, effect: effect_types.Effect, target: Target, candidate: Candidate
) -> None:
    """Add to a candidate what an effect does for the heroes and the church."""
    state, stakes = evaluation.state, evaluation.stakes
    match effect.do:
        case "heal":
            if state.overlord_slain:
                return
            if effect.to == "church":
                candidate.worth += min(effect.amount, state.church_damage) * stakes.church * 0.8
            elif effect.to == "hero" and isinstance(target, str):
                patient = hero_named(state, target)
                frailty = weights.HERO_HP + 0.15 * weights.HERO_FALL / stats.health(state, patient)
                candidate.worth += min(effect.amount, patient.damage) * frailty
        case "ward":
            coming = (evaluation.church_damage - state.ward) * 0.75**stakes.allies_to_act
            candidate.worth += min(effect.amount, max(0.0, coming)) * stakes.church * 0.85
        case "taunt":
            candidate.taunts = True
        case "gain":
            if effect.what == "ap":
                candidate.ap, candidate.turn = candidate.ap - effect.amount, FIRST
        case "attack" | "damage" | "shift" | "hold" | "expose" | "summon" | "leap" | "recall":
            pass
        case _:
            assert_never(effect)
