"""A hint says which plan an action begins and what that achieves, or why a choice is made."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from dawnhold.bots import Advice
from dawnhold.bots.vanguard import camp_text, plan_text
from dawnhold.bots.vanguard.dry_run import DryRun
from dawnhold.bots.vanguard.plans import best_plan
from dawnhold.bots.vanguard.style import expert_style
from dawnhold.engine.contract import Action
from dawnhold.engine.text import capitalised, count, in_order, listed
from dawnhold.games.vanguard.actions import (
    Choose,
    Discard,
    EndActivation,
    Explore,
    LetThemGo,
    Move,
    Revive,
    Trade,
    Upgrade,
    Use,
)
from dawnhold.games.vanguard.cards.wording import power_text
from dawnhold.games.vanguard.rules import defense, essence, stats
from dawnhold.games.vanguard.rules.movement import steps_to
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.state import Vanguard, hero_named, wave_name, waves
from dawnhold.games.vanguard.view import in_play
from dawnhold.games.vanguard.view.danger import LEAST_DAMAGE, Danger, danger
from dawnhold.games.vanguard.view.forecast import forecast

Step = Move | Use | Explore | Trade | Revive


def explain(state: Vanguard, action: Action, among: Sequence[Action]) -> Advice:
    """Return any legal action as a hint, with the rest of the activation that it begins."""
    if isinstance(action, camp_text.CampAction):
        return Advice(action, camp_text.reason(state, action))
    if not isinstance(action, Step):
        return Advice(action, _for_choice(state, action, among))
    plan = _plan_from(state, action)
    reason = f"{capitalised(in_order(_steps(plan)))}: {plan_text.of_plan(plan)}"
    return Advice(action, reason, tuple(plan.actions[1:]))


def _plan_from(state: Vanguard, action: Step) -> DryRun:
    """Return the expert's plan if it begins with the action, or else its plan for what is left."""
    plan = DryRun(state, action.hero)
    plan.take(action)
    intended = best_plan(state, hero_named(state, action.hero), expert_style(state))
    if intended[:1] == (action,):
        rest = intended[1:]
    elif isinstance(action, Explore) or _must_stop(plan):
        rest = ()  # a card may cost AP or move the hero, and so undo the odds of what follows
    else:
        rest = best_plan(plan.after, plan.hero, expert_style(state))
    for step in rest:
        if not _must_stop(plan) and plan.can_count(step) and step in plan.after.legal():
            plan.take(step)
    return plan


def _must_stop(plan: DryRun) -> bool:
    """Return whether the hero may be slain by now, or somebody has a card to give up first."""
    slain = plan.blast_on(plan.hero) >= stats.health(plan.after, plan.hero)
    return slain or plan.after.steps != plan.before.steps


def _steps(plan: DryRun) -> Iterator[str]:
    """Yield the plan's actions in words. A power used several times running is named once."""
    for words, run in groupby(_words(plan)):
        times = len(list(run))
        yield {1: words, 2: f"{words} twice"}.get(times, f"{words} {times} times")


def _words(plan: DryRun) -> Iterator[str]:
    replay = DryRun(plan.before, plan.hero.name)
    state, hero = replay.after, replay.hero
    for action in plan.actions:
        match action:
            case Move() if action.to == state.board.church:
                yield "move into the church"
            case Move():
                yield f"move {count(steps_to(state, hero, action.to), 'field')}"
            case Use():
                yield action.power
            case Explore():
                yield "explore"
            case Revive():
                yield f"revive {action.fallen}"
            case Trade():
                yield f"trade with {action.partner}"
        replay.take(action)


def _for_choice(state: Vanguard, action: Action, among: Sequence[Action]) -> str:
    """Return what follows from an action that is no step of an activation."""
    match action:
        case Choose():
            others = [each.card for each in among if isinstance(each, Choose) and each != action]
            passed = [f"{card} ({_text(state, card)})" for card in others]
            rather = f" rather than {listed(passed, 'or')}" if passed else ""
            facts = _card_facts(state, action.hero, [action.card, *others])
            return f"Take {action.card} ({_text(state, action.card)}){rather}: {facts}."
        case Discard():
            kept = [each.card for each in state.legal() if isinstance(each, Discard)]
            kept.remove(action.card)
            given_up = f"Give up {action.card} ({_text(state, action.card)})"
            facts = _card_facts(state, action.hero, [action.card, *kept], with_slots=False)
            return f"{given_up} to keep {listed(kept)}: {facts}."
        case Upgrade():
            return _for_upgrade(state, action)
        case EndActivation():
            hero = hero_named(state, action.hero)
            standing = plan_text.of_standing(state, hero, forecast(state))
            return f"Stay here, with {stats.ap_left(state, hero)} AP unspent: {standing}."
        case LetThemGo():
            loot = sum(stats.printed(state, wave).essence for wave in waves(state))
            fleeing = count(len(waves(state)), "fleeing wave")
            return f"This ends the Tier, and gives up {fleeing} worth {loot} Essence."
    return _for_ending_defense(state)


def _text(state: Vanguard, card: str) -> str:
    return power_text(state.rules.powers[card]).removesuffix(".")


def _card_facts(state: Vanguard, name: str, cards: Sequence[str], with_slots: bool = True) -> str:
    """Return the numbers of this position that decide what these cards are worth."""
    hero, facts = hero_named(state, name), []
    for card in cards:
        if with_slots and card in state.rules.items:
            facts.append(plan_text.free_slots(state, hero))
            continue
        for effect in state.rules.powers[card].effects:
            match effect.do, effect.to, getattr(effect, "what", None):
                case _, "church", _:
                    facts.append(f"the church has {stats.church_health(state)} HP")
                case ("heal" | "damage", _, _) | ("attack", "self", _):
                    facts.append(f"{name} has {stats.health(state, hero)} HP")
                case "gain", _, "ascension":
                    facts.append(f"the heroes have {state.ascension} Ascension")
                case "gain", _, "ap":
                    facts.append(f"{name} has {stats.ap_left(state, hero)} AP")
                case "gain", _, _:
                    facts.append(f"{name} has {hero.essence} Essence")
                case _:
                    facts.append(f"the lanes hold {count(len(waves(state)), 'wave')}")
    facts = list(dict.fromkeys(facts))[:2]
    if all(fact.startswith(f"{name} has ") for fact in facts):
        facts[1:] = [fact.removeprefix(f"{name} has ") for fact in facts[1:]]
    return listed(facts) or "it does nothing"


def _for_upgrade(state: Vanguard, upgrade: Upgrade) -> str:
    hero = hero_named(state, upgrade.hero)
    card = stats.card_of(state, hero)
    heals = f"heals {hero.damage} damage and " if hero.damage else ""
    if upgrade.card == "skill":
        skill = state.rules.powers[upgrade.skill] if upgrade.skill else card.ranked_skill
        left = hero.essence - essence.upgrade_cost(state, "skill")[0]
        uses = f" It takes {skill.essence} Essence a use, and {left} will be left."
        learns = f"{hero.name} {heals}learns {skill.name}. {power_text(skill)}"
        if changed := in_play.changed_numbers(state, hero.name, skill):
            learns += f" Just now: {changed}."
        return learns + uses * bool(upgrade.skill and skill.essence)
    old, new = (in_play.stat_card(state, hero.name, ranked) for ranked in (False, True))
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
    risk = danger(state, coming)
    worst_first = sorted(risk.damage, key=lambda name: (-risk.falls[name], -risk.damage[name]))
    harms = [harm for name in worst_first if (harm := _harm(risk, name))]
    return f"{opening}: {listed(harms[:3]) or 'the next Onslaught should hurt nobody'}."


def _harm(risk: Danger, name: str) -> str | None:
    if risk.falls[name] >= 0.01:
        fate = "fall" if name == CHURCH else "be slain"
        return f"{name} is {risk.chance_text(risk.falls[name])} to {fate}"
    damage = risk.damage[name]
    return f"{name} can expect {damage:.1f} damage" if damage >= LEAST_DAMAGE else None
