"""Hints: the plan that any action begins, and what it achieves in this position."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from dawnhold.board.grid import FAR, Cell
from dawnhold.bots import Advice
from dawnhold.bots.lair import answers
from dawnhold.bots.lair.aims import Aim, aim_of
from dawnhold.bots.lair.evaluation import NEAR
from dawnhold.bots.lair.plans import Plan, plan_from
from dawnhold.engine.contract import Action
from dawnhold.engine.text import capitalised, count, in_order, listed, percent
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.cards import effect_types, wording
from dawnhold.games.lair.rules import (
    activities,
    combat,
    effects,
    engagement,
    goals,
    movement,
    perils,
    powers,
    stats,
)
from dawnhold.games.lair.rules.hero_turn import HeroTurn
from dawnhold.games.lair.rules.odds import Odds
from dawnhold.games.lair.state import (
    Hero,
    Lair,
    active,
    body,
    enemy_with,
    hero_named,
    living,
    terrain,
)
from dawnhold.games.lair.view import danger, forecast, glossary, side_effects
from dawnhold.games.lair.view.glossary import enemy_name

_ROOM = 215
"""The characters that a reason may run to before its lesser remarks are left out."""


def explain(state: Lair, action: Action, among: Sequence[Action]) -> Advice:
    """Return the hint for any legal action."""
    if not isinstance(state.steps[-1], HeroTurn):
        return Advice(action, answers.reason(state, action, among))
    if isinstance(action, do.EndTurn):
        return Advice(action, _ending(state))
    plan = plan_from(state, action)
    first, *gains = dict.fromkeys(_gains(state, plan))
    if any(_parting(*step).kills for step in plan.steps[: plan.sure]):
        first = f"if {active(plan.end).name} survives the way, {first}"
    reason = " ".join((f"{capitalised(_steps(plan.steps[: plan.sure]))}: {first}.", *_costs(plan)))
    remarks = [f"After a kill, {_steps(later)}."] if (later := plan.steps[plan.sure :]) else []
    remarks += [*(f"{capitalised(it)}." for it in gains), *_answer(plan)]
    for remark in remarks:
        if len(reason) + len(remark) < _ROOM:
            reason += f" {remark}"
    return Advice(action, reason, tuple(it for _, it in plan.steps[1:]))


def _ending(state: Lair) -> str:
    hero = active(state)
    combats, move = activities.combats_left(state, hero), movement.move_left(state, hero)
    can_attack = any(powers.aimed_at_enemy(state, it)[1] for it in state.legal())
    fight = f"{count(combats, 'Combat')}{' but no target' * (combats > 0 and not can_attack)}"
    threat = danger.of_enemy_turn(state)
    answer = f"Expect {threat}." if threat.total else "No enemy can wound anyone after this turn."
    stay = f"End the turn: {hero.name} has {fight} and {move} move left."
    if forecast.is_last_turn(state):
        return f"{stay} {glossary.LAST_TURN}"
    return " ".join((stay, answer, *forecast.peril_warnings(state, hero.at)))


# The steps in words


def _steps(steps: Sequence[tuple[Lair, Action]]) -> str:
    """Return steps as one phrase, in which a run of like steps is said once."""
    words: list[str] = []
    named: int | None = None
    for _, run in groupby(steps, key=lambda step: isinstance(step[1], do.PickUp) or step[1]):
        (state, action), *more = run
        enemy, name = powers.aimed_at_enemy(state, action)[1], None
        if enemy:
            pronoun = "her" if enemy.part == "body" else "it"
            name = pronoun if enemy.id == named else enemy_name(enemy)
        if more and isinstance(action, do.PickUp):
            words.append(f"pick up {len(more) + 1} items")
        else:
            times = "" if not more else f" {len(more) + 1} times" if more[1:] else " twice"
            words.append(_step(state, action, name) + times)
        named = enemy.id if enemy else None if isinstance(action, do.Move | do.Use) else named
    return in_order(words)


def _step(state: Lair, action: Action, enemy: str | None) -> str:
    hero = active(state)
    match action:
        case do.Move():
            return f"move {wording.way(hero.at, action.to)}"
        case do.Attack():
            return f"attack {enemy}"
        case do.Use(target=Cell() as area):
            return f"{action.card} {wording.way(hero.at, area)}"
        case do.Use():
            whom = enemy or (action.target if action.target != hero.name else None)
            return f"{action.card} on {whom}" if whom else action.card
        case do.Switch():
            return f"let {action.hero} go first"
        case do.OpenDoor():
            verb = glossary.about_action(state, hero, action)[0].split()[0].lower()
            return f"{verb} the {wording.way(hero.at, action.toward).split()[-1]} door"
        case do.Dash() | do.Focus() | do.Provoke():
            return str(action)
    name = glossary.about_action(state, hero, action)[0]
    return name[:1].lower() + name[1:]


# What it achieves


def _gains(state: Lair, plan: Plan) -> Iterator[str]:
    """Yield at least one clause, the weightiest first."""
    steps = plan.steps[: plan.sure]
    if death := side_effects.certain_death(*steps[-1]):
        yield death.removesuffix(".")
        return
    if plan.wins and not plan.fallen:
        yield f"this wins the quest, in round {state.round}"
        return
    clauses = [*_harm(state, plan)]
    aids = [clause for step in steps for clause in _benefit(*step)]
    way = [] if plan.harm else [*_progress(steps)]
    moves = isinstance(steps[0][1], do.Move | do.Dash | do.OpenDoor)
    clauses += [*way, *aids] if moves else [*aids, *way]
    hero = _hero_after(*steps[-1])
    health = stats.health(steps[-1][0], hero)
    yield from clauses or [f"it gains nothing this turn, and {hero.name} has {health} HP"]


def _harm(state: Lair, plan: Plan) -> Iterator[str]:
    """Yield the odds against the enemy that fares worst, and then what the others lose."""
    harm = plan.harm
    if not harm:
        return
    first, *others = sorted(harm, key=lambda it: (-harm[it].kills, -harm[it].expected))
    enemy = enemy_with(state, first)
    assert enemy
    targets = {target_id for step in plan.steps[: plan.sure] if (target_id := _aimed_at(*step))}
    alone = targets == {first} and _aimed_at(*plan.steps[plan.sure - 1])
    name = "it" if alone and enemy.part != "body" else enemy_name(enemy)
    odds = answers.harm_words(name, harm[first])
    trunk = body(state)
    if trunk and enemy.part == "head":
        charges = trunk.charges < state.rules.scrolls[trunk.name].charges
        effect = f"takes {state.rules.numbers.resistance} off her Resistance"
        yield f"{odds}. Its death {effect}{', but charges her' * charges}"
    elif harm[first].kills and (threats := forecast.intent(state, enemy).odds):
        victim, threat = threats[0]
        who = "She" if enemy.part else "It"
        yield f"{odds}. {who} threatens {victim} with {threat.expected:.1f} wounds"
    else:
        yield odds
    if others:
        other = enemy_with(state, others[0])
        assert other
        whom = f"{len(others)} others" if others[1:] else enemy_name(other)
        yield f"also {sum(plan.harm[it].expected for it in others):.1f} wounds to {whom}"


def _aimed_at(state: Lair, action: Action) -> int | None:
    enemy = powers.aimed_at_enemy(state, action)[1]
    return enemy.id if enemy else None


def _benefit(state: Lair, action: Action) -> Iterator[str]:
    """Yield what one step that is neither a move nor an attack is good for."""
    hero = active(state)
    match action:
        case do.Use() if not isinstance(action.target, int):
            yield from _aid(state, action)
        case do.Search() | do.ForceChest():
            text = glossary.about_action(state, hero, action)[1].removesuffix(".")
            yield text.removeprefix("One red die: ")
        case do.StandUp():
            yield f"{hero.name} can move {stats.move(state, hero)} and roll defence dice again"
        case do.Provoke():
            numbers = f"{stats.health(state, hero)} HP, Armor {combat.guard(state, hero).armor}"
            yield f"her body will go for {hero.name} ({numbers})"
        case do.OpenShrine():
            yield f"Ghosts can then return at {count(len(state.shrines) + 1, 'open Shrine')}"
        case do.Deed():
            yield f"1 Action moves the story on, with {answers.rounds_left(state)} left"
        case do.PickUp() | do.Equip():
            yield answers.item_words(state, action.item)
        case do.Drop() | do.HandOver():
            carried = len(hero.pack) - (action.item in hero.pack)
            yield f"{hero.name}'s pack drops to {carried} of {state.rules.numbers.inventory}"


def _aid(state: Lair, action: do.Use) -> Iterator[str]:
    hero, card = active(state), action.card
    for effect in state.rules.uses[card].effects:
        if isinstance(effect, effect_types.Caltrops):
            yield f"caltrops stop an enemy, and cost it {state.rules.numbers.caltrops_wounds} HP"
        if not isinstance(effect, effect_types.Aid):
            continue
        helped = effects.helped(state, hero, card, effect.to, action.target)
        whom = listed(it.name for it in helped) if len(helped) < 3 else f"{len(helped)} heroes"
        match effect:
            case effect_types.Heal():
                amount = effects.healing(state, hero, card, effect)
                healed, now = sum(min(amount, it.wounds) for it in helped), ""
                if len(helped) == 1:
                    now = f", to {stats.health(state, helped[0]) + healed}"
                yield f"{whom} {'regain' if helped[1:] else 'regains'} {healed} HP{now}"
            case effect_types.Cleanse():
                ills = [f"Fire {it.fire}" for it in helped if it.fire]
                ills += [wording.keyword(ill) for it in helped for ill in it.conditions]
                kinds = listed(dict.fromkeys(ills))
                if ills:
                    yield f"{card} cures {count(len(ills), 'ill')} ({kinds})"
                elif len(state.rules.uses[card].effects) == 1:
                    yield f"{card} finds 0 ills to cure"
            case effect_types.Shield():
                yield f"{card} gives {whom} {count(effect.amount, 'Magic Shield')}"
            case effect_types.Boon():
                yield f"{card} aids {whom} this round ({wording.bonus(effect)})"
            case effect_types.Refresh():
                resting = sum(name != card for it in helped for name in it.cooldowns)
                yield f"{card} readies {count(resting, 'power')}"


def _hero_after(state: Lair, action: Action) -> Hero:
    return hero_named(state, action.hero) if isinstance(action, do.Switch) else active(state)


def _progress(steps: Sequence[tuple[Lair, Action]]) -> Iterator[str]:
    """Yield how the plan's moves change the way to the next goal, or to a near enemy."""
    state, last = steps[-1]
    hero = _hero_after(*steps[0])
    *_, end = _hero_after(state, last).at, *side_effects.areas_entered(state, last)
    aim = aim_of(steps[0][0])
    way = goals.steps_from(state, aim.at)
    if isinstance(last, do.OpenDoor) and last.toward in way:
        yield f"{answers.goal_words(aim)} is {count(way[last.toward], 'step')} beyond the door"
    if end == hero.at or isinstance(last, do.OpenDoor):
        return
    near = terrain(state).steps(end, NEAR)
    foes = [it for it in state.enemies if it.at in near]
    foe = min(foes, key=lambda it: near[it.at], default=None)
    when = "on arrival, " * _stops_short(state, last)
    if end in way and hero.at in way and (not foe or way[end] < way[hero.at]):
        goal = answers.goal_words(aim)
        if way[end] >= way[hero.at] and way[end]:
            gain = next(_detour(state, hero, end, aim), None)
            loss = f"{goal} is {'then' if way[end] > way[hero.at] else 'still'}"
            loss += f" {count(way[end], 'step')} away"
            yield when + (f"{gain}, though {loss}" if gain else loss)
        elif way[end]:
            yield f"{when}{goal} is {count(way[end], 'step')} away, not {way[hero.at]}"
        else:
            yield f"{when}{hero.name} is at {goal}, with {answers.rounds_left(state)} left"
    if foe:
        name, gap = enemy_name(foe), near[foe.at]
        verb = "is under" if foe.airborne else "engages"
        meeting = f"{hero.name} {verb} {name} ({stats.health(state, foe)} HP)"
        yield when + (f"{name} is {count(gap, 'step')} from there" if gap else meeting)


def _detour(state: Lair, hero: Hero, end: Cell, aim: Aim) -> Iterator[str]:
    """Yield what is gained by a move that brings the goal no nearer."""
    peril, marked = state.board.quest.peril, perils.marked(state)
    if peril and hero.at in marked and end not in marked:
        yield f"{hero.name} steps clear of {peril.name}"
    if items := [item for cell, item in state.floor if cell == end]:
        yield f"{hero.name} reaches {count(len(items), 'item')} on the floor"
    if end in state.chests or end in state.searches:
        yield f"{hero.name} reaches {'a chest' if end in state.chests else 'a place to search'}"
    if aim.steps.get(end, FAR) < aim.steps.get(hero.at, FAR):
        yield "the way on from there has fewer hazards"
    old, new = terrain(state).steps(hero.at), terrain(state).steps(end)
    friends = [it for it in living(state) if it.name != hero.name]
    friend = min(friends, key=lambda it: new.get(it.at, FAR), default=None)
    if friend and (gap := new.get(friend.at, FAR)) < old.get(friend.at, FAR):
        verb = f"comes within {count(gap, 'step')} of" if gap else "joins"
        yield f"{hero.name} {verb} {friend.name}"


def _stops_short(state: Lair, action: Action) -> bool:
    """Return whether something is known to come to light before a move's last area."""
    if not isinstance(action, do.Move):
        return False
    route = movement.routes(state, active(state))[action.to]
    return bool(forecast.discoveries(state, route._replace(cells=route.cells[:-1])))


# What it risks, and what comes after


def _parting(state: Lair, action: Action) -> Odds:
    """Return what a step's parting attacks may cost the hero."""
    leaves = isinstance(action, do.Move) and engagement.parting_attackers(state, active(state))
    return danger.of_leaving(state) if leaves else Odds((1.0,), 1)


def _costs(plan: Plan) -> Iterator[str]:
    if bled := sum(side_effects.bleeds(*step) for step in plan.steps[: plan.sure]):
        yield f"Bleeding costs {bled} HP."
    for done, (state, action) in enumerate(plan.steps[: plan.sure], start=1):
        if side_effects.wakes_her(state, action):
            yield side_effects.waking(state, action)
        if isinstance(action, do.Move):
            if (odds := _parting(state, action)).wounds:
                death = f", and kill {percent(odds.kills)} of the time" * bool(odds.kills)
                yield f"Parting attacks cost {odds.expected:.1f} wounds{death}."
            route = movement.routes(state, active(state))[action.to]
            goes_on = any(side_effects.areas_entered(*it) for it in plan.steps[done : plan.sure])
            yield from forecast.ground_warnings(state, route.cells, stays=not goes_on)
            yield from forecast.discoveries(state, route)
        elif isinstance(action, do.OpenDoor) and side_effects.cost_of(state, action) != "free":
            yield f"Its trap may cost {state.rules.numbers.trap_wounds} HP."
    yield from _backlash(plan)


def _backlash(plan: Plan) -> Iterator[str]:
    """Yield a warning if the Head that the plan will probably slay makes her more dangerous."""
    state, action = plan.steps[plan.sure - 1]
    if heads := [it for it in state.enemies if it.id in plan.fallen and it.part == "head"]:
        threat = danger.of_enemy_turn(side_effects.after_kill(state, action, heads))
        if threat.total > danger.of_enemy_turn(state).total + 1:
            yield f"Ending the turn would then cost {threat}."


def _answer(plan: Plan) -> Iterator[str]:
    """Yield what the Enemy Turn would cost after a plan whose end is certain."""
    rolls = plan.harm or any(_costs(plan))
    if plan.whole and not rolls:
        now, then = danger.of_enemy_turn(plan.steps[0][0]), danger.of_enemy_turn(plan.end)
        if abs(now.total - then.total) >= 0.1:
            yield f"Ending the turn then costs {then} (now {now.total:.1f})."
        elif then.total:
            yield f"Ending the turn then costs {then}."
