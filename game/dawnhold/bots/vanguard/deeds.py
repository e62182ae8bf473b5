"""The things that a hero could do from a field, each with what it does or is worth."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.bots.vanguard import weights
from dawnhold.bots.vanguard.outlook import Outlook
from dawnhold.bots.vanguard.threats import Blow, Treatment
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.actions import Explore, Revive, Target, Use
from dawnhold.games.vanguard.cards import effect_types
from dawnhold.games.vanguard.cards.models import Power
from dawnhold.games.vanguard.rules import aiming, combat, items, lanes, powers, stats
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, hero_named, waves

FIRST, SOON, LATE = range(3)
"""Preparations come before attacks, and whatever can wait for the dice comes after them."""
_TURNS = {"expose": FIRST, "attack": SOON}
Treats = tuple[tuple[int, Treatment], ...]
"""Each with the id of its wave."""
Stance = tuple[bool, tuple[int, ...]]
"""What a field does to a hero's dice: whether bracing is lost, and which waves are Veiled."""


@dataclass(slots=True, eq=False)
class Deed:
    """What an action does. Actions that do the same, such as two splashes, share one deed."""

    ap: int
    """Negative if it gains more than it costs."""
    worth: float = 0
    """Besides what it does to waves. The price of a card or of Essence is taken off."""
    treats: Treats = ()
    once: str | None = None
    """A plan holds only one deed of this name."""
    turn: int = LATE
    taunts: bool = False

    @property
    def pays_later(self) -> bool:
        """Whether its gain for each AP, taken alone, may understate it."""
        return self.taunts or self.ap != 1 or any(each.exposed for _, each in self.treats)


class Repertoire:
    """A hero's deeds from any field. Each is appraised once, however many fields offer it."""

    def __init__(self, outlook: Outlook) -> None:
        state, hero = outlook.state, outlook.hero
        self._outlook = outlook
        self._gifts = dict(_gifts(outlook))
        self._revivals = dict(_revivals(outlook, hero))
        self._explore = {Deed(1, _exploring(outlook, hero), once="explore"): Explore(hero.name)}
        self._veiled = [wave for wave in waves(state) if stats.demon(state, wave).veiled]
        self._braced = bool(stats.card_of(state, hero).passive.braced)
        self._by_aim: dict[tuple[str, Target, Stance, Cell | None], Deed | None] = {}
        self._by_effect: dict[tuple[str, object, bool], Deed | None] = {}
        usable = powers.usable(state, hero, stats.ap_left(state, hero))
        self._powers = {power.card.name: power for power in usable if power.card.aim != "ground"}
        self._moved = hero.copy()
        self._moved.turn.moved = True
        self._useful = [
            power
            for power in self._powers.values()
            if power.card.aim != "nothing" or power.card.attack or _use(outlook, hero, power.card)
        ]

    def at(self, place: Cell, moved: bool) -> dict[Deed, Action]:
        """Return the deeds that are open on a field, each with an action that does it."""
        state, hero = self._outlook.state, self._outlook.hero
        if place == state.board.church:
            return self._revivals | self._gifts
        veiled = [wave.id for wave in self._veiled if combat.is_veiled_from(state, place, wave)]
        stance = moved and self._braced, tuple(veiled)
        found: dict[Deed, Action] = {}
        for use in aiming.ways_to_use(state, hero, place, self._useful):
            if not use.first and (deed := self._deed(use, place, stance)):
                found.setdefault(deed, use)
        if place not in state.searched:
            found |= self._explore
        return found | self._gifts

    def _deed(self, use: Use, place: Cell, stance: Stance) -> Deed | None:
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
                deed = _use(self._outlook, hero, power.card, use.target, struck, veiled)
                self._by_effect[effect] = deed
            self._by_aim[aim] = self._by_effect[effect]
        return self._by_aim[aim]


def _gifts(outlook: Outlook) -> Iterator[tuple[Deed, Action]]:
    """With full slots, handing a card to a hero who has room saves the next find."""
    state, hero = outlook.state, outlook.hero
    slots = state.rules.numbers.slots
    for trade in items.trades(state, hero) if len(hero.items) == slots else ():
        if not trade.take and not hero_named(state, trade.partner).items:
            yield Deed(1, 0.15, once="trade"), trade


def _revivals(outlook: Outlook, hero: Hero) -> Iterator[tuple[Deed, Action]]:
    state = outlook.state
    if hero.essence >= state.rules.numbers.revive_essence and not state.overlord_slain:
        for fallen in state.heroes:
            if fallen.at is None:
                yield Deed(1, weights.REVIVAL, once="revive"), Revive(hero.name, fallen.name)


def _exploring(outlook: Outlook, hero: Hero) -> float:
    state, deck = outlook.state, outlook.state.exploration
    worth = weights.EXPLORING * math.pow(stats.card_of(state, hero).passive.draw, 0.8)
    if not state.ascension and not outlook.last_stand:
        saints = sum(
            deck.cards.count(card.name)
            for card in state.rules.exploration
            for effect in card.effects
            if isinstance(effect, effect_types.Gain) and effect.what == "ascension"
        )
        worth += weights.EXPLORING_FOR_ASCENSION * saints
    if outlook.last_stand:
        worth *= 0.5
    return worth - 0.12 * outlook.harm(2, outlook.health) - (stats.church_health(state) == 1)


def _use(
    outlook: Outlook,
    hero: Hero,
    power: Power,
    target: Target = None,
    struck: Sequence[Wave] = (),
    veiled: Sequence[int] = (),
) -> Deed | None:
    state = outlook.state
    basic, held = power is stats.basic_attack(state, hero), power.name in hero.items
    deed = Deed(power.ap, once=None if basic else power.name)
    deed.worth -= _item_price(outlook, hero, power) if held else 0
    saving = not (hero.ranked_stats and hero.ranked_skills) and not outlook.last_stand
    deed.worth -= power.essence * outlook.stakes.essence * (1.5 if saving else 0.8)
    for effect in power.effects:
        if effect.to == "wave":
            deed.treats += tuple(_treats(outlook.state, hero, power, effect, struck, veiled))
            deed.turn = _TURNS.get(effect.do, deed.turn)
        else:
            _add_worth(outlook, effect, target, deed)
    return deed if deed.treats or deed.taunts or deed.ap < 0 or deed.worth > 0 else None


def _item_price(outlook: Outlook, hero: Hero, power: Power) -> float:
    """A class consumable comes back next Tier, and nothing is worth keeping past the end."""
    state = outlook.state
    own = power.name not in state.rules.finds
    if outlook.last_stand or (own and state.overlord_drawn):
        return 0.4 * weights.ITEM
    full = len(hero.items) == state.rules.numbers.slots
    return weights.ITEM * (1.3 if own else 0.7 if full else 1)


def _treats(
    state: Vanguard,
    hero: Hero,
    power: Power,
    effect: effect_types.Effect,
    struck: Sequence[Wave],
    veiled: Sequence[int],
) -> Iterator[tuple[int, Treatment]]:
    match effect:
        case effect_types.Attack():
            volley = combat.volley_of(state, hero, power, effect)
            for wave in struck:
                dice = volley.dice - (wave.id in veiled)
                yield wave.id, Treatment((Blow(dice, volley.accuracy, volley.pierce, volley.seek),))
        case effect_types.Expose():
            yield from ((wave.id, Treatment(exposed=effect.amount)) for wave in struck)
        case effect_types.Shift() if effect.fields < 0:
            for wave in struck:
                yield wave.id, Treatment(back=min(-effect.fields, lanes.room_behind(state, wave)))
        case effect_types.Hold():
            yield from ((wave.id, Treatment(held=True)) for wave in struck)


def _add_worth(outlook: Outlook, effect: effect_types.Effect, target: Target, deed: Deed) -> None:
    state, stakes = outlook.state, outlook.stakes
    match effect:
        case effect_types.Heal(to="church") if not state.overlord_slain:
            deed.worth += min(effect.amount, state.church_damage) * stakes.church * 0.8
        case effect_types.Heal(to="hero") if isinstance(target, str) and not state.overlord_slain:
            patient = hero_named(state, target)
            frailty = weights.HERO_HP + 0.15 * weights.HERO_FALL / stats.health(state, patient)
            deed.worth += min(effect.amount, patient.damage) * frailty
        case effect_types.Ward():
            coming = (outlook.church_damage - state.ward) * 0.75**stakes.allies_to_act
            deed.worth += min(effect.amount, max(0.0, coming)) * stakes.church * 0.85
        case effect_types.Taunt():
            deed.taunts = True
        case effect_types.Gain(what="ap"):
            deed.ap, deed.turn = deed.ap - effect.amount, FIRST


def leaping_powers(outlook: Outlook) -> list[Power]:
    """Return the powers with which the hero could still jump."""
    hero = outlook.hero
    return [
        power
        for power in powers.powers(outlook.state, hero)
        if power.aim == "ground"
        and power.name not in hero.turn.skills_used
        and hero.essence >= power.essence
    ]
