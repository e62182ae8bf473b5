"""The things that a hero could do from a field, each with what it does or is worth."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.bots.vanguard import weights
from dawnhold.bots.vanguard.outlook import Outlook
from dawnhold.bots.vanguard.threats import Blow, Treatment
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard import combat, items, lanes, powers, stats, verbs
from dawnhold.games.vanguard.actions import Explore, Revive, Target, Use
from dawnhold.games.vanguard.cards import Power
from dawnhold.games.vanguard.state import Hero, hero_named

FIRST, SOON, LATE = range(3)
"""Preparations come before attacks, and whatever can wait for the dice comes after them."""


@dataclass(slots=True)
class Deed:
    action: Action
    ap: int
    """Negative if it gains more than it costs."""
    reason: str
    worth: float = 0
    """Besides what it does to waves. The price of a card or of Essence is taken off."""
    treats: tuple[tuple[int, Treatment], ...] = ()
    once: str | None = None
    """A plan holds only one deed of this name."""
    turn: int = LATE
    taunts: bool = False


def deeds(outlook: Outlook, hero: Hero, exploring: Deed) -> list[Deed]:
    """`hero` is a copy, put on the field in question."""
    state = outlook.state
    assert hero.at
    if hero.at == state.board.church:
        return list(_revivals(outlook, hero))
    found = [
        deed
        for power in powers.powers(state, hero)
        if not powers.barred(state, hero, power) and power.aim != "ground"
        for target in powers.targets(state, hero, power)
        if (deed := _use(outlook, hero, power, target))
    ]
    if hero.at not in state.searched:
        found.append(exploring)
    return found


def exploration(outlook: Outlook) -> Deed:
    """It is worth the same on any Ruin."""
    reason = "There is AP to spare, and Ruins hold Essence, Ascension and consumables."
    worth = _exploring(outlook, outlook.hero)
    return Deed(Explore(outlook.hero.name), 1, reason, worth, once="explore")


def gifts(outlook: Outlook) -> Iterator[Deed]:
    """With full slots, handing a card to a hero who has room saves the next find."""
    state, hero = outlook.state, outlook.hero
    slots = state.rules.numbers.slots
    for trade in items.trades(state, hero) if len(hero.items) == slots else ():
        if not trade.take and not hero_named(state, trade.partner).items:
            reason = f"{trade.partner} has empty slots, and {hero.name} needs room for finds."
            yield Deed(trade, 1, reason, 0.15, once="trade")


def _revivals(outlook: Outlook, hero: Hero) -> Iterator[Deed]:
    state = outlook.state
    if hero.essence >= state.rules.numbers.revive_essence and not state.overlord_slain:
        for fallen in state.heroes:
            if fallen.at is None:
                reason = f"{fallen.name} comes back at full health."
                yield Deed(
                    Revive(hero.name, fallen.name), 1, reason, weights.REVIVAL, once="revive"
                )


def _exploring(outlook: Outlook, hero: Hero) -> float:
    state, deck = outlook.state, outlook.state.exploration
    worth = weights.EXPLORING * math.pow(stats.card_of(state, hero).passive.draw, 0.8)
    if not state.ascension and not outlook.last_stand:
        saints = sum(
            deck.cards.count(card.name)
            for card in state.rules.exploration
            for effect in card.effects
            if isinstance(effect, verbs.Gain) and effect.what == "ascension"
        )
        worth += weights.EXPLORING_FOR_ASCENSION * saints
    if outlook.last_stand:
        worth *= 0.5
    return worth - 0.12 * outlook.harm(2, outlook.health) - (stats.church_health(state) == 1)


def _use(outlook: Outlook, hero: Hero, power: Power, target: Target) -> Deed | None:
    state = outlook.state
    basic, held = power is stats.basic_attack(state, hero), power.name in hero.items
    deed = Deed(
        Use(hero.name, power.name, target), power.ap, "", once=None if basic else power.name
    )
    deed.worth -= _item_price(outlook, hero, power) if held else 0
    saving = not (hero.ranked_stats and hero.ranked_skills) and not outlook.last_stand
    deed.worth -= power.essence * outlook.stakes.essence * (1.5 if saving else 0.8)
    for effect in power.effects:
        if effect.to == "wave":
            _add_treatment(outlook, hero, power, target, effect, deed)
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


def _add_treatment(
    outlook: Outlook, hero: Hero, power: Power, target: Target, effect: verbs.Effect, deed: Deed
) -> None:
    state = outlook.state
    assert hero.at
    for wave in combat.struck(state, hero.at, power, target):
        match effect:
            case verbs.Attack():
                volley = combat.volley_of(state, hero, power, effect)
                dice = combat.dice_against(state, volley, wave)
                treatment = Treatment((Blow(dice, volley.accuracy, volley.pierce, volley.seek),))
                deed.turn = SOON
            case verbs.Expose():
                treatment, deed.turn = Treatment(exposed=effect.amount), FIRST
                deed.reason = "With less Armor it falls to the attacks that follow."
            case verbs.Shift() if effect.fields < 0:
                treatment = Treatment(back=min(-effect.fields, lanes.room_behind(state, wave)))
                deed.reason = "It reaches the church later."
            case verbs.Hold():
                treatment, deed.reason = Treatment(held=True), "It reaches the church later."
            case _:
                continue
        deed.treats += ((wave.id, treatment),)


def _add_worth(outlook: Outlook, effect: verbs.Effect, target: Target, deed: Deed) -> None:
    state, stakes = outlook.state, outlook.stakes
    match effect:
        case verbs.Heal(to="church") if not state.overlord_slain:
            deed.worth += min(effect.amount, state.church_damage) * stakes.church * 0.8
            deed.reason = "The church needs the mending."
        case verbs.Heal(to="hero") if isinstance(target, str) and not state.overlord_slain:
            patient = hero_named(state, target)
            frailty = weights.HERO_HP + 0.15 * weights.HERO_FALL / stats.health(state, patient)
            deed.worth += min(effect.amount, patient.damage) * frailty
            deed.reason = f"{target} is down to {stats.health(state, patient)} HP."
        case verbs.Ward():
            coming = (outlook.church_damage - state.ward) * 0.75**stakes.allies_to_act
            deed.worth += min(effect.amount, max(0.0, coming)) * stakes.church * 0.85
            deed.reason = "The church is about to be attacked."
        case verbs.Taunt():
            deed.taunts, deed.reason = True, "It draws attacks away from the church."
        case verbs.Gain(what="ap"):
            deed.ap, deed.turn = deed.ap - effect.amount, FIRST
            deed.reason = "There is more worth doing here than AP to do it with."


def leaps(outlook: Outlook, origin: Cell) -> Iterator[tuple[Power, Cell]]:
    """Where the hero could jump to from a field."""
    state, hero = outlook.state, outlook.hero
    for power in powers.powers(state, hero) if origin != state.board.church else ():
        unused = power.name not in hero.turn.skills_used
        if power.aim == "ground" and unused and hero.essence >= power.essence:
            landings = powers.in_range(state, origin, power)
            yield from ((power, field) for field in landings if isinstance(field, Cell))
