"""This module finds mistakes in the card files that no single field shows."""

from collections.abc import Iterator

from dawnhold.engine.cards import Place, Problem, placed, repeated
from dawnhold.engine.text import listed
from dawnhold.games.vanguard.cards.effect_types import DEMON_STATS, HERO_STATS
from dawnhold.games.vanguard.cards.models import (
    CROWDS,
    NO_MINION,
    Cards,
    ExplorationCard,
    Omen,
    Power,
    aim_of,
)


def card_problems(rules: Cards) -> Iterator[Problem]:
    if sum(card.overlord for card in rules.demon) != 1:
        yield Problem(("demon",), "exactly one demon must have overlord = true.")
    for piles in (("hero", "demon", "minion"), ("minion_table",), ("hope", "darkness")):
        yield from repeated(placed(rules, *piles))
    weapons = (((*place, "weapon"), hero.weapon) for place, hero in placed(rules, "hero"))
    yield from repeated((*weapons, *rules.placed_powers()))
    for place, card in placed(rules, "demon", "minion"):
        if card.name in (*CROWDS, NO_MINION):
            yield Problem((*place, "name"), "other cards use this word, so it cannot be a name.")
    for place, power in rules.placed_powers():
        yield from (Problem((*place, "effects"), message) for message in _power_problems(power))
    for place, omen in placed(rules, "hope", "darkness"):
        yield from _omen_problems(rules, place, omen)


def _power_problems(power: Power) -> Iterator[str]:
    if isinstance(power, ExplorationCard) and power.kind != "consumable":
        if power.aim != "nothing" or power.attack:
            yield "only a consumable can choose a target."
    elif not power.effects:
        yield "it must do something."
    elif aims := {aim_of(e) for e in power.effects if e.to in ("wave", "hero", "ground")}:
        if len(aims) > 1:
            yield "its effects must all choose the same kind of target."
        if not (power.range or power.anywhere):
            yield "it chooses a target, so it needs a range."


def _omen_problems(rules: Cards, place: Place, omen: Omen) -> Iterator[Problem]:
    if any(effect.to in ("self", "hero", "wave", "ground") for effect in omen.instant):
        yield Problem((*place, "instant"), "an Event has no hero to act or to choose a target.")
    if bool(omen.instant) == bool(omen.modify):
        yield Problem(place, "an Event has either instant or modify.")
    stats_of = {
        "heroes": HERO_STATS,
        **dict.fromkeys(("demons", *rules.demons), DEMON_STATS),
        **dict.fromkeys(rules.minions, ("armor",)),
    }
    for change in omen.modify:
        if (stats := stats_of.get(change.who)) and change.stat not in stats:
            message = f"for {change.who}, the stat must be {listed(stats, 'or')}."
            yield Problem((*place, "modify"), message)
