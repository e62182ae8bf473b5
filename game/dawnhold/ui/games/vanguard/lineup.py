"""This module says which demons a Tier has, what is new in them, and when its Overlord comes."""

from dawnhold.engine.contract import Event
from dawnhold.engine.text import count
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.cards.demon_cards import TIERS, DemonCard, DemonStats
from dawnhold.games.vanguard.cards.influences import DemonPower
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.tables.in_force import InForce, in_force_of
from dawnhold.games.vanguard.view.forecast import Intent
from dawnhold.games.vanguard.view.view import View


def as_met(card: DemonCard, rules: Cards, level: int, relics: tuple[str, ...] = ()) -> DemonCard:
    """Return a demon's card with the numbers that a Crusade's sieges, level and relics give it."""
    for tier in range(1, TIERS + 1):
        card = under(in_force_of(rules, tier, (), level, relics, 0, 0), card, tier)
    return card


def under(in_force: InForce, card: DemonCard, tier: int) -> DemonCard:
    """Return a demon's card, with the numbers of one Tier replaced by those that are in force."""
    now, tiers = in_force.demons[card.name], list(card.tiers)
    floored = {"armor": max(0, now.armor), "speed": max(1, now.speed), "dice": max(1, now.dice)}
    numbers = {"hp": now.hp, "range": now.range, "accuracy": now.accuracy, **floored}
    tiers[tier - 1] = tiers[tier - 1].model_copy(
        update={**numbers, "passives": in_force.traits(card.name)}
    )
    return card.model_copy(update={"tiers": tuple(tiers)})


def lasting(view: View) -> InForce:
    """Return the numbers that hold for the rest of this Tier, whoever is on the board."""
    level, omens = view.options.level, view.lasting_omens
    return in_force_of(view.rules, view.tier, omens, level, view.relics, 0, view.toll)


def demon(view: View, name: str) -> DemonCard:
    """Return a demon's card, with the numbers that it has on entering in this game."""
    card = as_met(view.rules.demons[name], view.rules, view.options.level, view.relics)
    return under(lasting(view), card, view.tier)


def sieges(rules: Cards, tier: int) -> dict[str, str]:
    """Return the name and text of each siege that is in force in a Tier."""
    return {it.name: wording.influence_text(it, rules) for it in rules.siege if it.tier == tier}


def overlord(view: View, tier: int) -> DemonCard:
    return demon(view, view.overlords[tier - 1].name)


def abominations(view: View) -> list[DemonCard]:
    return [demon(view, name) for name in view.rules.demons if name in view.abominations]


def is_overlord(view: View, wave: ev.Figure) -> bool:
    return view.rules.demons[wave.demon].overlord


def is_overlord_slain(view: View, event: Event | None) -> bool:
    return isinstance(event, ev.WaveLeft) and event.how == "slain" and is_overlord(view, event.wave)


def coming_overlord(view: View) -> Intent | None:
    """Return the Overlord's part in the next round, if that is when he enters the board."""
    intents = () if view.outcome else view.forecast.intents
    return next((it for it in intents if it.arriving and is_overlord(view, it.wave)), None)


def tier_name(tier: int) -> str:
    return f"Tier {'I' * tier}"


def stat_line(stats: DemonStats) -> str:
    """Return a demon's numbers in one short line. HP is left out if one wound slays it."""
    health = f"HP {stats.hp}, " * (stats.hp > 1)
    attack = f"{count(stats.dice, 'die', 'dice')} {stats.accuracy}+"
    return f"{health}Armor {stats.armor}, Speed {stats.speed}, Range {stats.range}, {attack}"


def new_numbers(before: DemonStats, now: DemonStats) -> list[str]:
    """Return a phrase for each number that has changed, such as "Armor 1 → 2"."""
    old, new = _numbers(before), _numbers(now)
    return [f"{name} {old[name]} → {new[name]}" for name in new if old[name] != new[name]]


def new_traits(before: DemonStats, now: DemonStats) -> list[tuple[str, str]]:
    """Return the name and text of each passive that is new or has changed."""
    known = set(wording.trait_texts(before.passives))
    return [trait for trait in wording.trait_texts(now.passives) if trait not in known]


def traits(
    rules: Cards, card: DemonCard, tier: int, *, wounded: bool = False
) -> list[tuple[str, str]]:
    """Return the name and text of each passive and power that a demon has in a Tier."""
    passives = wording.trait_texts(card.tiers[tier - 1].passives)
    return [*passives, *powers(rules, card, wounded=wounded)]


def powers(rules: Cards, card: DemonCard, *, wounded: bool = False) -> list[tuple[str, str]]:
    """Return the name and text of each power that a demon has in every Tier."""
    when = ", now in force" if wounded else ", at half HP"
    return [
        (power.name + when * power.wounded, wording.influence_text(power, rules))
        for power in rules.demon_powers.get(card.name, ())
    ]


def wounded_power(rules: Cards, name: str) -> DemonPower | None:
    """Return the power that a demon gains at half HP, if it has one."""
    return next((it for it in rules.demon_powers.get(name, ()) if it.wounded), None)


def _numbers(stats: DemonStats) -> dict[str, object]:
    return {
        "HP": stats.hp,
        "Armor": stats.armor,
        "Speed": stats.speed,
        "Range": stats.range,
        "Dice": stats.dice,
        "To hit": f"{stats.accuracy}+",
    }
