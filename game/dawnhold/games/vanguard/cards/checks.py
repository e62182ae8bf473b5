"""This module finds mistakes in the card files that no single field shows."""

from collections.abc import Iterator

from dawnhold.engine.cards import Place, Problem, placed, repeated
from dawnhold.engine.text import listed
from dawnhold.games.vanguard.cards.crusade_cards import Prize
from dawnhold.games.vanguard.cards.demon_cards import NO_MINION
from dawnhold.games.vanguard.cards.effect_types import Attack, Effect
from dawnhold.games.vanguard.cards.hero_cards import Passive, Power, aim_of
from dawnhold.games.vanguard.cards.influences import (
    CROWD_STATS,
    DEMON_STATS,
    FORECAST_MOMENTS,
    PHASE_MOMENTS,
    DemonPower,
    Influence,
    Modify,
    Trigger,
)
from dawnhold.games.vanguard.cards.models import Cards, ExplorationCard, Omen

_CHOSEN = ("wave", "hero", "ground", "lane")
_FORESEEABLE = ("summon", "spawn", "cross", "shift", "hold", "damage", "heal", "ward", "gain")


def card_problems(rules: Cards) -> Iterator[Problem]:
    if sum(card.overlord and not card.mode_only for card in rules.demon) != 1:
        yield Problem(("demon",), "exactly one demon must have overlord = true, unless mode_only.")
    for piles in (("hero", "demon", "minion"), ("minion_table",), ("hope", "darkness")):
        yield from repeated(placed(rules, *piles))
    weapons = (((*place, "weapon"), hero.weapon) for place, hero in placed(rules, "hero"))
    among_powers = repeated((*weapons, *rules.placed_powers(), *placed(rules, "relic")))
    among_influences = repeated(
        (place, card)
        for place, card in rules.placed_influences()
        if card.modify or card.triggers or not isinstance(card, Passive)
    )
    yield from dict.fromkeys((*among_powers, *among_influences))  # a relic is among both
    for place, card in placed(rules, "relic", "level"):
        if not (card.modify or card.triggers):
            yield Problem(place, "it does nothing. Give it modify or triggers.")
    for place, card in placed(rules, "demon", "minion"):
        if card.name in (*CROWD_STATS, NO_MINION):
            yield Problem((*place, "name"), "other cards use this word, so it cannot be a name.")
    for place, power in rules.placed_powers():
        yield from (Problem((*place, "effects"), message) for message in _power_problems(power))
    for place, omen in placed(rules, "hope", "darkness"):
        yield from _omen_problems(place, omen)
    for place, modifier in rules.placed_modifiers():
        yield from (Problem(place[:-1], it) for it in _modifier_problems(rules, place, modifier))
    for place, influence in rules.placed_influences():
        for k, trigger in enumerate(influence.triggers):
            problems = _trigger_problems(influence, trigger)
            yield from (Problem((*place, "triggers", k), message) for message in problems)


def _power_problems(power: Power) -> Iterator[str]:
    if isinstance(power, Prize) or (
        isinstance(power, ExplorationCard) and power.kind != "consumable"
    ):
        if power.aim != "nothing" or power.attack:
            yield "only a consumable can choose a target."
    elif not power.effects:
        yield "it must do something."
    elif aims := {aim_of(e) for e in power.effects if e.to in _CHOSEN}:
        if len(aims) > 1:
            yield "its effects must all choose the same kind of target."
        if not (power.range or power.anywhere):
            yield "it chooses a target, so it needs a range."
    if power.aim != "wave" and any(map(_needs_a_wave, power.effects)):
        yield '"nearby" and "borrows" need one wave to be chosen.'


def _needs_a_wave(effect: Effect) -> bool:
    return effect.to == "nearby" or (isinstance(effect, Attack) and effect.borrows is not None)


def _omen_problems(place: Place, omen: Omen) -> Iterator[Problem]:
    if any(
        effect.to in (*_CHOSEN, "self", "others") or effect.do == "mark" or _needs_a_wave(effect)
        for effect in omen.instant
    ):
        yield Problem((*place, "instant"), "an Event has no hero to act or to choose a target.")
    if bool(omen.instant) == bool(omen.modify):
        yield Problem(place, "an Event has either instant or modify.")


def _modifier_problems(rules: Cards, place: Place, modifier: Modify) -> Iterator[str]:
    stats_of = {
        **CROWD_STATS,
        **dict.fromkeys(rules.demons, DEMON_STATS),
        **dict.fromkeys(rules.minions, ("armor",)),
    }
    if (stats := stats_of.get(modifier.who)) and modifier.stat not in stats:
        yield f"for {modifier.who}, the stat must be {listed(stats, 'or')}."
    if modifier.only and (modifier.who, modifier.stat) != ("heroes", "dice"):
        yield '"only" is for the dice of heroes.'
    if modifier.stat == "hp" and place[0] in ("hope", "darkness", "demon_power"):
        yield "only a relic, a level, a siege or a hero's passive can change hp."
    if modifier.stat in ("sixes", "scuttle") and modifier.by != 1:
        yield f"{modifier.stat} can only change by 1."


def _trigger_problems(influence: Influence, trigger: Trigger) -> Iterator[str]:
    of_demon, when = isinstance(influence, DemonPower), trigger.when
    if of_demon and when not in ("onslaught", "defense"):
        yield 'a demon\'s power is set off only by "onslaught" or "defense".'
    has_wave = of_demon or when in ("overlord", "slay", "shift", "hold", "expose")
    has_hero = isinstance(influence, Passive) or when not in PHASE_MOMENTS
    for effect in trigger.effects:
        if effect.to in ("hero", "ground", "lane") or effect.do == "turret":
            yield "a trigger has nobody to choose a target."
        elif isinstance(effect, Attack) and (effect.area or effect.borrows):
            yield 'a trigger\'s attack has no "area" and no "borrows".'
        elif (effect.to in ("wave", "nearby") and not has_wave) or (
            effect.to in ("self", "others") and not has_hero
        ):
            yield f'there is no "{effect.to}" at the moment "{when}".'
        elif when in FORECAST_MOMENTS and effect.do not in _FORESEEABLE:
            yield f'the effects at the moment "{when}" must be {listed(_FORESEEABLE, "or")}.'
