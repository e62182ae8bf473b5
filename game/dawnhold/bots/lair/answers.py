"""Reasons for the answers to the small questions, and the phrases that all hints share."""

from collections.abc import Sequence

from dawnhold.board.grid import Cell
from dawnhold.bots.lair.aims import ERRAND, UNEXPLORED, Aim, aim_of
from dawnhold.engine.contract import Action
from dawnhold.engine.text import count, percent
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.rules import clock, goals, stats
from dawnhold.games.lair.rules.combat import BuyExtras
from dawnhold.games.lair.rules.odds import Odds
from dawnhold.games.lair.state import Lair, hero_named
from dawnhold.games.lair.view.glossary import enemy_name
from dawnhold.games.lair.view.view import View

_WORTH_NAMING = 0.1
"""Below this chance of a kill, the wounds say more."""


def reason(state: Lair, action: Action, among: Sequence[Action]) -> str:
    """Return why an action outside a Hero Turn is taken, with the figures of its best rival."""
    view, alternatives = state.view(0), [it for it in among if it != action]
    match action:
        case do.Spend():
            return _spending(view, action, [it for it in alternatives if isinstance(it, do.Spend)])
        case do.Victim():
            return _victim(view, action, [it for it in alternatives if isinstance(it, do.Victim)])
        case do.Start(at=at) | do.Jump(to=at):
            return _place(state, view, action, at)
        case do.Resurrect():
            hero = hero_named(state, action.hero)
            price = f"for {hero.rank} of the {state.soul_points} Soul Points"
            health = stats.max_health(state, hero)
            return f"Resurrect {hero.name} {price}: back with {health} HP, and this round's turn."
        case do.RankUp():
            known = view.heroes[action.hero]
            gives = wording.rank_gives(known.card, known.piece.rank + 1)
            price = f"{view.rank_price(action.hero)} of the {state.soul_points} Soul Points"
            return f"Spend {price}: {action.hero} gains {gives}."
        case do.Learn():
            bonus = wording.bonus(state.rules.talents[action.talent].bonus)
            return f"{action}, for the {rounds_left(state)} left: {bonus.removesuffix('.')}."
        case do.Proceed() if state.round:
            least = min(hero.rank for hero in state.heroes)
            points = count(state.soul_points, "Soul Point")
            return f"Keep the {points}: a resurrection costs {least} or more."
    return _outfitting(state, action)


def harm_words(name: str, odds: Odds) -> str:
    """Return the chance of a kill, or else the wounds to expect. The name may be "it"."""
    if odds.kills >= _WORTH_NAMING:
        return f"{percent(odds.kills)} to slay {name}"
    whose = "its" if name == "it" else f"{name}'s".replace("s's", "s'")
    return f"{odds.expected:.1f} wounds on average, of {whose} {odds.health} HP"


def goal_words(aim: Aim) -> str:
    return aim.text if aim.text in (UNEXPLORED, ERRAND) else f"the goal “{aim.text}”"


def item_words(state: Lair, item: str) -> str:
    card = state.rules.items.get(item)
    if not card:
        return f"{item} takes 0 room in the pack"
    return f"{item} reads “{wording.item(card).removesuffix('.')}”"


def rounds_left(state: Lair) -> str:
    return count(clock.last_round(state) - max(0, state.round - 1), "round")


def _spending(view: View, action: do.Spend, alternatives: list[do.Spend]) -> str:
    step = view.step
    assert isinstance(step, BuyExtras)
    target = view.enemies[step.targets[0]].piece

    def odds(spend: do.Spend) -> Odds:
        return view.spending(spend)[target.id]

    effects = [harm_words(enemy_name(target), odds(action))]
    effects += [
        f"{percent(chance)} to inflict {wording.keyword(condition)}"
        for condition, chance in view.afflicting(action).items()
    ]
    if fire := step.struck(action).fire:
        effects.append(f"Fire {fire} if it is wounded")
    text = f"Buy {wording.bought(step.blow, action.bought) or 'nothing'}: {'; '.join(effects)}."
    if rival := max(alternatives, key=lambda it: odds(it).expected, default=None):
        other = odds(rival)
        gist = f"do {other.expected:.1f} wounds"
        gist = f"slay {percent(other.kills)}" if other.kills >= _WORTH_NAMING else gist
        text += f" Buying {wording.bought(step.blow, rival.bought)} would {gist}."
    return text


def _victim(view: View, action: do.Victim, alternatives: list[do.Victim]) -> str:
    def fate(choice: do.Victim) -> str:
        odds = dict(view.intent_toward(choice).odds).get(choice.hero)
        if not odds:
            return "0 wounds, being out of its reach"
        death = f", and dies {percent(odds.kills)}" * bool(odds.kills)
        return f"{odds.expected:.1f} wounds of {odds.health} HP{death}"

    others = "".join(f" {it.hero} would take {fate(it)}." for it in alternatives[:2])
    return f"Send it at {action.hero}, who takes {fate(action)}.{others}"


def _place(state: Lair, view: View, action: Action, at: Cell) -> str:
    kind = "Haunt Shrine" if isinstance(action, do.Jump) else "Start in Area"
    aim, steps = aim_of(state), goals.steps_from(state, at)
    opening = f"{kind} {view.legal.index(action) + 1}"
    if aim.at not in steps:
        return f"{opening}: no way leads from it to a goal yet."
    text = f"{opening}: {count(steps[aim.at], 'step')} from {goal_words(aim)}"
    nearest = view.steps_to_goal(at)
    if nearest is not None and nearest < steps[aim.at]:
        return f"{text}, where the best tour begins. The nearest pennant is {nearest} away."
    return f"{text}."


def _outfitting(state: Lair, action: Action) -> str:
    after = state.copy()
    events = [] if isinstance(action, do.Proceed) else after.apply(action)
    purse = f"{count(after.crowns, 'crown')} and {count(after.soul_points, 'Soul Point')}"
    match action:
        case do.ShareOut():
            ranks = count(sum(isinstance(it, ev.RankGained) for it in events), "rank")
            shared = count(max(0, len(state.stash) - len(after.stash)), "find")
            return f"Share out: it buys {ranks}, hands out {shared} and shops, leaving {purse}."
        case do.Take():
            return f"{action}, leaving {purse}: {item_words(state, action.item)}."
        case do.Repair():
            return f"{action}: it regains 1 Armor, leaving {purse}."
        case do.PutBack():
            return f"{action}: the party then has {purse}."
    return f"Set out, with {purse} in hand and {count(len(state.stash), 'find')} left behind."
