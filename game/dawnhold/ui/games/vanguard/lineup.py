"""This module says which demons a Tier has, what is new in them, and when its Overlord comes."""

from dawnhold.engine.contract import Event
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.cards.models import DemonCard, DemonStats
from dawnhold.games.vanguard.view.forecast import Intent
from dawnhold.games.vanguard.view.view import View


def overlord(view: View, tier: int) -> DemonCard:
    return view.overlords[tier - 1]


def abominations(view: View) -> list[DemonCard]:
    return [card for card in view.rules.demon if card.name in view.abominations]


def is_overlord(view: View, wave: ev.Figure) -> bool:
    return view.rules.demons[wave.demon].overlord


def is_overlord_slain(view: View, event: Event | None) -> bool:
    return isinstance(event, ev.WaveLeft) and event.how == "slain" and is_overlord(view, event.wave)


def coming_overlord(view: View) -> Intent | None:
    """Return the Overlord's part in the next round, if that is when he enters the board."""
    intents = () if view.outcome else view.forecast.intents
    return next((it for it in intents if it.arriving and is_overlord(view, it.wave)), None)


def new_numbers(before: DemonStats | None, now: DemonStats) -> list[str]:
    """Return a phrase for each number that is new or has changed, such as "Armor 1 → 2"."""
    old = {name: f"{value} → " for name, value in _numbers(before).items()} if before else {}
    return [
        f"{name} {old.get(name, '')}{value}"
        for name, value in _numbers(now).items()
        if not before or _numbers(before)[name] != value
    ]


def new_traits(before: DemonStats | None, now: DemonStats) -> list[tuple[str, str]]:
    """Return the name and text of each passive that is new or has changed."""
    known = set(wording.trait_texts(before.passives)) if before else set()
    return [trait for trait in wording.trait_texts(now.passives) if trait not in known]


def powers(view: View, card: DemonCard) -> list[tuple[str, str]]:
    """Return the name and text of each power that a demon has in every Tier."""
    return [
        (f"{power.name}{', at half HP' * power.wounded}", wording.influence_text(power, view.rules))
        for power in view.rules.demon_powers.get(card.name, ())
    ]


def _numbers(stats: DemonStats) -> dict[str, object]:
    return {
        "HP": stats.hp,
        "Armor": stats.armor,
        "Speed": stats.speed,
        "Range": stats.range,
        "Dice": stats.dice,
        "To hit": f"{stats.accuracy}+",
    }
