"""Reasons for the choices that begin no plan: cards, upgrades, and ending something."""

from collections.abc import Sequence

from dawnhold.bots.vanguard.achievements import LEAST_DAMAGE, of_standing, wave_name
from dawnhold.engine.contract import Action
from dawnhold.engine.text import count, listed
from dawnhold.games.vanguard.actions import Choose, Discard, EndActivation, LetThemGo, Upgrade
from dawnhold.games.vanguard.cards.wording import power_text
from dawnhold.games.vanguard.rules import defense, stats
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.state import Vanguard, hero_named, waves
from dawnhold.games.vanguard.view.forecast import forecast
from dawnhold.games.vanguard.view.round_risks import Toll, toll


def for_choice(state: Vanguard, action: Action, among: Sequence[Action]) -> str:
    """Return what follows from an action that is no step of an activation."""
    match action:
        case Choose():
            others = [each.card for each in among if isinstance(each, Choose) and each != action]
            passed = [f"{card} ({_text(state, card)})" for card in others]
            return f"Take {action.card} ({_text(state, action.card)}){_over(passed)}."
        case Discard():
            kept = [each.card for each in state.legal() if isinstance(each, Discard)]
            kept.remove(action.card)
            return f"Give up {action.card} ({_text(state, action.card)}) to keep {listed(kept)}."
        case Upgrade():
            return _for_upgrade(state, action)
        case EndActivation():
            hero = hero_named(state, action.hero)
            standing = of_standing(state, hero, forecast(state))
            return f"Stay here, with {stats.ap_left(state, hero)} AP unspent: {standing}."
        case LetThemGo():
            loot = sum(stats.printed(state, wave).essence for wave in waves(state))
            fleeing = count(len(waves(state)), "fleeing wave")
            return f"This ends the Tier, and gives up {fleeing} worth {loot} Essence."
    return _for_ending_defense(state)


def _text(state: Vanguard, card: str) -> str:
    return power_text(state.rules.finds.get(card) or state.rules.items[card]).removesuffix(".")


def _over(passed: Sequence[str]) -> str:
    return f" rather than {listed(passed, 'or')}" if passed else ""


def _for_upgrade(state: Vanguard, upgrade: Upgrade) -> str:
    hero = hero_named(state, upgrade.hero)
    card = stats.card_of(state, hero)
    heals = f"heals {hero.damage} damage and " if hero.damage else ""
    if upgrade.card == "skill":
        skill = card.ranked_skill
        return f"{hero.name} {heals}learns {skill.name}. {power_text(skill)}"
    old, new = card.unranked, card.ranked
    numbers = {
        "HP": new.hp - old.hp,
        "AP": new.ap - old.ap,
        "Speed": new.speed - old.speed,
        "Range": new.range - old.range,
        "attack die" if abs(new.dice - old.dice) == 1 else "attack dice": new.dice - old.dice,
    }
    gains = [f"{change:+} {name}" for name, change in numbers.items() if change]
    if new.accuracy != old.accuracy:
        gains.append(f"hits on {new.accuracy}+ instead of {old.accuracy}+")
    return (
        f"{hero.name} {heals}gets {listed(gains) or 'the same numbers'} for the rest of the game."
    )


def _for_ending_defense(state: Vanguard) -> str:
    ready = defense.may_act(state)
    opening = "This passes up what the heroes could still do" if ready else "Every hero has acted"
    coming = forecast(state)
    if coming.fleeing:
        leaving = [wave_name(intent.wave) for intent in coming.intents if intent.leaves]
        return (
            f"{opening}: the demons flee, and {listed(leaving) or 'none'} will get away this round."
        )
    risk = toll(state, coming)
    worst_first = sorted(risk.damage, key=lambda name: (-risk.falls[name], -risk.damage[name]))
    harms = [harm for name in worst_first if (harm := _harm(risk, name))]
    return f"{opening}: {listed(harms[:3]) or 'the next Onslaught should hurt nobody'}."


def _harm(risk: Toll, name: str) -> str | None:
    if risk.falls[name] >= 0.01:
        fate = "fall" if name == CHURCH else "be slain"
        return f"{name} is {risk.chance_text(risk.falls[name])} to {fate}"
    damage = risk.damage[name]
    return f"{name} can expect {damage:.1f} damage" if damage >= LEAST_DAMAGE else None
