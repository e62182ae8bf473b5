"""This module says when one of the cards that a hero has drawn is plainly the one to take."""

from collections.abc import Sequence

from dawnhold.games.vanguard.cards.effect_types import Effect, Gain
from dawnhold.games.vanguard.cards.models import ExplorationCard
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.targets import Play, heroes_named, waves_named
from dawnhold.games.vanguard.state import Hero, Vanguard, living
from dawnhold.games.vanguard.view.odds import chance_to_fell

_HELPS, _HARMS = "helps", "harms"


def plainly_better(state: Vanguard, hero: Hero, names: Sequence[str]) -> str | None:
    """Return the card that is no worse than each of the others in any way, if there is one.

    A card that only helps beats one that does nothing, and both beat one that only harms. More of
    the same gain beats less. Two different benefits, or two different harms, are a real choice.
    """
    cards = [state.rules.finds[name] for name in names]
    for card in cards:
        if all(_is_as_good(state, hero, card, other) for other in cards):
            return card.name
    return None


def _is_as_good(state: Vanguard, hero: Hero, card: ExplorationCard, other: ExplorationCard) -> bool:
    match card.effects, other.effects:
        case [Gain() as own], [Gain() as theirs] if (own.what, own.to) == (theirs.what, theirs.to):
            if card.kind != "consumable" and other.kind != "consumable":
                return own.amount >= theirs.amount
    costs, forgoes = _HARMS in _bearing(state, hero, card), _HELPS in _bearing(state, hero, other)
    return card is other or not (costs or forgoes)


def _bearing(state: Vanguard, hero: Hero, card: ExplorationCard) -> set[str]:
    """Return whether a card may help, harm, do both or do neither, here and now."""
    if card.kind == "consumable":
        return {_HELPS}
    found = {way for effect in card.effects for way in _ways(state, hero, effect)}
    if any(chance_to_fell(state, card, hero, victim) for victim in living(state)):
        found.add(_HARMS)
    return found


def _ways(state: Vanguard, hero: Hero, effect: Effect) -> tuple[str, ...]:
    play = Play("", hero)
    if effect.to in ("waves", "lead", "lead abomination") and not waves_named(
        state, effect.to, play
    ):
        return ()
    match effect.do:
        case "heal" if effect.to == "church":
            return (_HELPS,) * bool(state.church_damage)
        case "heal":
            return (_HELPS,) * any(each.damage for each in heroes_named(state, effect.to, play))
        case "gain" if effect.amount < 0:
            spent = (effect.what, effect.to) == ("ap", "self") and not stats.ap_left(state, hero)
            return () if spent else (_HARMS,)
        case "attack":
            return (_HARMS,) if effect.to == "self" else (_HELPS,)
        case "shift":
            return (_HARMS,) if effect.fields > 0 else (_HELPS,)
        case "damage" | "summon" | "spawn" | "mark":
            return (_HARMS,)
        case "gain" | "ward" | "strike" | "hold" | "expose" | "guard" | "lend" | "turret":
            return (_HELPS,)
    return _HELPS, _HARMS
