"""Describes what a champion's plan achieves and what it costs, in words and numbers."""

from collections.abc import Iterable, Iterator, Sequence

from dawnhold.bots.citadel.evaluation import HELPERS, Evaluation
from dawnhold.bots.citadel.plans import Step, joining_in
from dawnhold.engine.text import capitalised, count, listed, percent
from dawnhold.games.citadel.actions import Attack, EndTurn, Move, Use
from dawnhold.games.citadel.cards.effect_types import Hazard
from dawnhold.games.citadel.cards.models import Power, Role, Summon
from dawnhold.games.citadel.cards.wording import boon_text
from dawnhold.games.citadel.rules import combat, movement, victory
from dawnhold.games.citadel.rules.banners import held_banners, seats_at
from dawnhold.games.citadel.rules.effects import affected
from dawnhold.games.citadel.rules.powers import empty_squares
from dawnhold.games.citadel.rules.stats import max_hp, stats_of
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    champion_of,
    is_capturing,
    square_of,
    standing,
    steps_between,
)
from dawnhold.games.citadel.view import forecast
from dawnhold.games.citadel.view.danger import dangers

_SERIOUS_RISK = 0.25
"""A chance to fall that is always mentioned."""
_WORTH_TELLING = 0.05
"""The least chance of defeating an enemy together that is mentioned."""
_NO_STACKING = "does not stack with what is in force, so it changes nothing now"
_DEFEATS = {
    victory.COMMANDER: "your Commander",
    victory.CAPTURE: "your citadel",
    victory.POINTS: "on points",
    victory.ROUND_LIMIT: "at the round limit",
}
_SAFER = 1
"""The HP that a move must save on average to be called safer."""


def name_of(state: Citadel, champion: Champion) -> str:
    """Return a champion's name, with "their" for an enemy and "your" for an ally with a twin."""
    if champion.seat != state.seat:
        return f"their {champion.name}"
    twin = champion_of(state, 1 - champion.seat, champion.role).name == champion.name
    return f"your {champion.name}" if twin else champion.name


def verdict_of_ending(state: Citadel) -> str:
    """Return how the game would end with this turn, or nothing if it would go on."""
    if not (outcome := forecast.after(state, EndTurn())[0].result):
        return ""
    verdict = "win" if state.seat in outcome.winners else "lose" if outcome.winners else "draw"
    return f"you {verdict} the game ({outcome.reason.lower()})"


def loss_if_nobody_acts(state: Citadel, turns: int) -> str:
    """Return words such as "lose on points", if so many idle turns would end in a defeat."""
    outcome = forecast.if_nobody_acts(state, turns).result
    if not outcome or 1 - state.seat not in outcome.winners:
        return ""
    return f"lose {_DEFEATS[outcome.code]}"


def achieved(plan: Sequence[Step]) -> str:
    """Return what a plan comes to, attacks first, without the last full stop."""
    start, end = plan[0].before, plan[-1].after
    was, now = plan[0].champion, champion_of(end, *plan[0].champion.who)
    if end.result:
        verdict = "wins" if start.seat in end.result.winners else "loses"
        return listed([*_wounds(start, end), f"that {verdict} the game"])
    if not now.at:
        points = start.rules.roles[now.role].points
        return f"it loses its last {was.hp} HP, which gives them {points} points"
    clauses = [_attack(end, role, odds) for role, odds in _odds(plan).items()]
    for n, step in enumerate(plan):
        if isinstance(step.action, Use):
            clauses.append(_effect(step, step.action, attacks_next=bool(_odds(plan[n:]))))
    if now.at != was.at:
        clauses.insert(1 if is_capturing(end, now) else len(clauses), _square_text(plan))
        if (gain := _banner_gain(start, end, now)) and not any(gain in it for it in clauses):
            clauses.append(f"it also {gain}")
        clauses.append(_move_cost(plan))
    first, *rest = [clause for clause in clauses if clause] or ["that changes nothing now"]
    return ". ".join([first, *map(capitalised, rest)])


def _odds(steps: Iterable[Step]) -> dict[Role, list[combat.Odds]]:
    """Return the odds of each attack among these steps, by its target."""
    found: dict[Role, list[combat.Odds]] = {}
    for step in steps:
        if isinstance(step.action, Attack):
            target = champion_of(step.before, 1 - step.before.seat, step.action.target)
            odds = combat.odds(step.before, step.champion, target)
            found.setdefault(target.role, []).append(odds)
    return found


def _defeat(attacks: Iterable[combat.Odds], target: Champion) -> float:
    totals = combat.total_damage(attacks)
    return sum(chance for damage, chance in totals.items() if damage >= target.hp)


def _attack(end: Citadel, role: Role, attacks: Sequence[combat.Odds]) -> str:
    """Return what the plan's attacks on one enemy come to, alone or with the allies' help."""
    target, odds = champion_of(end, 1 - end.seat, role), attacks[0]
    if not target.hp:
        return ""
    prize = f"gain {end.rules.roles[role].points} points"
    if victory.fall_ends_game(end, target):
        prize = "win the game"
    elif is_capturing(end, target):
        prize = "stop its capture"
    hit = f"{percent(odds.hit)} to hit{' each time' * (len(attacks) > 1)}"
    if defeat := _defeat(attacks, target):
        kill = f"{percent(defeat)} to defeat it and {prize}"
        return kill if min(odds.damage) >= target.hp else f"{hit}, and {kill}"
    hit += f", for {min(odds.damage)}–{max(odds.damage)} of {target.hp} HP"
    hit += " and poison" * odds.poisons
    helping = _odds(joining_in(end, role)).get(role, [])
    if (together := _defeat([*attacks, *helping], target)) >= _WORTH_TELLING:
        allies = count(len(helping), "ally", "allies")
        return f"{hit}; with {allies} joining in, {percent(together)} to defeat it and {prize}"
    return hit + ", as it is capturing your citadel" * is_capturing(end, target)


def _effect(step: Step, use: Use, *, attacks_next: bool) -> str:
    before, after, user = step.before, step.after, step.champion
    card = before.rules.usable[use.card]
    if isinstance(card, Summon):
        allies = card.to == "allies"
        side = standing(before, user.seat if allies else 1 - user.seat)
        if not (covered := sum(_is_changed(step, each) for each in side)):
            return f"{card.name} {_NO_STACKING}"
        whose = "your" if allies else "their"
        rounds = count(before.rules.numbers.summon_rounds, "round")
        return f"{boon_text(card.boon)} for {covered} of {whose} champions, for {rounds}"
    if not isinstance(card, Power):
        return _changes(step, user, attacks_next)
    if card.trap:
        squares = count(len(empty_squares(before, user, card)), "square")
        harmed, immune = _by_immunity(before, "traps")
        effect = f"takes {card.trap.amount} HP from the first enemy on it"
        effect += f", unless that is {listed(immune, 'or')}" if immune else ""
        effect = effect if harmed else "can harm nobody, since every enemy is immune"
        return f"hidden among {squares}, the trap {effect}"
    subjects = affected(before, card, use.target or square_of(user))
    changes = (_changes(step, it, attacks_next and it is user) for it in subjects if not card.harm)
    told = listed(filter(None, [*_wounds(before, after, subjects), *changes]))
    if not told and card.grant and not any(_is_changed(step, each) for each in subjects):
        return f"{card.name} {_NO_STACKING}"
    for_attack = attacks_next and (card.grant or user.attacked)
    return told or ("" if for_attack or card.to == "square" else f"{card.name} changes nothing now")


def _by_immunity(state: Citadel, hazard: Hazard) -> tuple[list[str], list[str]]:
    """Return the names of the enemies whom a hazard can harm, and of those whom it cannot."""
    names: tuple[list[str], list[str]] = [], []
    for enemy in standing(state, 1 - state.seat):
        names[hazard in stats_of(state, enemy).immune].append(name_of(state, enemy))
    return names


def _is_changed(step: Step, champion: Champion) -> bool:
    now = champion_of(step.after, *champion.who)
    return stats_of(step.before, champion) != stats_of(step.after, now)


def _wounds(
    before: Citadel, after: Citadel, subjects: Sequence[Champion] | None = None
) -> Iterator[str]:
    """Yield each change of HP or of poison among these champions, or among all."""
    for was in standing(before, 0) + standing(before, 1) if subjects is None else subjects:
        now, name = champion_of(after, *was.who), name_of(before, was)
        if not now.hp:
            yield f"{name} loses its last {was.hp} HP"
        elif now.hp < was.hp:
            yield f"{name} loses {was.hp - now.hp} of its {was.hp} HP"
        elif now.hp > was.hp:
            cured = ", cured of poison" * (was.poisoned and not now.poisoned)
            yield f"{name} heals from {was.hp} HP to {now.hp}{cured}"
        elif now.poisoned != was.poisoned:
            hp = before.rules.numbers.poison_damage
            yield f"{name} {'starts' if now.poisoned else 'stops'} losing {hp} HP a turn to poison"


def _changes(step: Step, was: Champion, attacks_next: bool) -> str:
    """Return how an effect changes a champion's stats, omitting what its attack's odds show."""
    now, name = champion_of(step.after, *was.who), name_of(step.before, was)
    old, new = stats_of(step.before, was), stats_of(step.after, now)
    bestowed = now.ability != was.ability
    if bestowed and old.advantage >= new.advantage:
        gifts = listed(map(boon_text, step.after.rules.abilities[now.ability].passives))
        return f"{name} gets {gifts} in place of {was.ability}"
    numbers: dict[str, tuple[object, object]] = {"AC": (old.ac, new.ac)}
    numbers |= {"Guard": (old.guard, new.guard), "Regeneration": (old.regain, new.regain)}
    if not attacks_next:
        numbers |= {"range": (old.range, new.range), "Speed": (old.speed, new.speed)}
        numbers["damage"] = f"{old.damage}+d4", f"{new.damage}+d4"
        if old.advantage != new.advantage:
            foe = _nearest_enemy(step.after, now)
            was_hit, hit = (
                combat.chance_to_hit(it, stats_of(step.after, foe)) for it in (old, new)
            )
            numbers[f"chance to hit {name_of(step.before, foe)}"] = percent(was_hit), percent(hit)
    changes = [(stat, f"from {a} to {b}") for stat, (a, b) in numbers.items() if a != b]
    parts = [f"{stat}{' goes' * (not n)} {change}" for n, (stat, change) in enumerate(changes)]
    if new.poisons and not (old.poisons or attacks_next) and _by_immunity(step.after, "poison")[0]:
        parts.append("hits poison")
    loss = f", in place of {was.ability}" * bestowed
    return f"{name}’s {listed(parts)}{loss}" if parts else ""


def _square_text(plan: Sequence[Step]) -> str:
    """Return what is gained and risked by standing where the plan ends."""
    start, end, was = plan[0].before, plan[-1].after, plan[0].champion
    now, name = champion_of(end, *was.who), name_of(start, was)
    attacks, danger = _odds(plan), dangers(end, now.role).get(now.who)
    if not danger:
        return "" if attacks else _last_move(end, now)
    if danger.falls and not danger.expected:
        return f"{name} loses its last {now.hp} HP to poison as the turn ends"
    old = dangers(start, now.role).get(now.who, danger)
    may_fell = any(
        _defeat(odds, champion_of(end, 1 - end.seat, it)) for it, odds in attacks.items()
    )
    when = "if all go for it next turn" + " and the target stands" * may_fell
    risk = f"{percent(danger.falls)} to fall {when}"
    if is_capturing(end, now):
        turns = end.rules.numbers.turns_to_capture - now.held
        if loss := loss_if_nobody_acts(end, 2 * turns):
            needs = f"{name} must last {count(turns, 'enemy turn')} in their Command room"
            return f"{needs}, but as things stand you {loss} first"
        capture = f"you win if {name} lasts {count(turns, 'enemy turn')} in their Command room"
        return f"{capture}, with {risk}" if danger.falls else capture
    mover = name if attacks or len(plan) > 1 else "it"
    gains = [f"{mover} gives up its capture"] * is_capturing(start, was)
    moves = [step for step in plan if step.champion.at != now.at]
    if not _odds(plan[len(moves) :]):  # or else the move was made for the attack
        if danger.falls < old.falls - 0.01:
            change = f"from {percent(old.falls)} to {percent(danger.falls)}"
            return listed([*gains, f"{mover} cuts its chance to fall {change}, {when}"])
        gains.append(_move_gain(start, end, was, mover, (old.expected, danger.expected)))
        mover = "it"
    return ", and ".join(gains + [f"{mover} has {risk}"] * (danger.falls >= _SERIOUS_RISK))


def _last_move(end: Citadel, mover: Champion) -> str:
    """Return what a move comes to in a turn whose end would be the end of the game."""
    verdict = f"if the turn then ends, {verdict_of_ending(end)}"
    foe = next((it for it in standing(end, 1 - mover.seat) if is_capturing(end, it)), None)
    if not foe:
        return verdict
    gap = count(steps_between(end, mover, foe), "step")
    place = f"{name_of(end, mover)} ends {gap} from {name_of(end, foe)}"
    return f"{place}, who is capturing your citadel. {capitalised(verdict)}"


def _move_gain(
    start: Citadel, end: Citadel, was: Champion, name: str, losses: tuple[float, float]
) -> str:
    """Return the gain of a move that is not for an attack. `losses` are the HP at risk."""
    old_loss, loss = losses
    now, floor, doorway = champion_of(end, *was.who), end.floor, Evaluation(end).doorway
    origin, square = square_of(was), square_of(now)
    if square in doorway and origin not in doorway:
        left = len(doorway) - sum(each.at in doorway for each in standing(end, now.seat))
        return f"{name} bars a way into your Command room, leaving {left} of {len(doorway)} open"
    if gain := _banner_gain(start, end, now):
        return f"{name} {gain}"
    if floor.room_at[square].kind == "healing" and (now.poisoned or now.hp < max_hp(end, now)):
        healed = min(end.rules.numbers.room_healing, max_hp(end, now) - now.hp)
        gifts = [f"heals {healed} HP"] * bool(healed) + ["is cured of poison"] * now.poisoned
        return f"{name} {listed(gifts)} in the Healing room as the turn ends"
    if loss <= old_loss - _SAFER:
        return f"{name} stands to lose about {loss:.1f} HP next turn, instead of {old_loss:.1f}"
    enemies = standing(end, 1 - now.seat)
    foe = next((each for each in enemies if is_capturing(end, each)), _nearest_enemy(end, now))
    goals = [(name_of(end, foe), [square_of(foe)])]
    if now.role in HELPERS:
        goals.append(("your Command room", list(floor.command_room(now.seat).squares)))
    goals += [("a banner", list(banner.squares)) for banner, _ in held_banners(end)]
    goals.append(("their Command room", list(floor.command_room(foe.seat).squares)))
    for goal, squares in goals:
        far, near = (min(floor.steps(at)[each] for each in squares) for at in (origin, square))
        if 0 < near < far:
            return f"{name} gets within {count(near, 'step')} of {goal}, from {far}"
    foe = _nearest_enemy(end, now)
    away = f"{name} ends {count(steps_between(end, now, foe), 'step')} from {name_of(end, foe)}"
    if loss:
        return f"{away}, and stands to lose about {loss:.1f} HP"
    return f"{away}, where no enemy can reach it without an effect"


def _banner_gain(start: Citadel, end: Citadel, mover: Champion) -> str:
    """Return what a champion achieves by being the first of its side at a banner, if it is."""
    for banner, holder in held_banners(end):
        if mover.at in banner.squares and mover.seat not in seats_at(start, banner):
            income = f"{banner.points} points a turn"
            if seats_at(end, banner) != {mover.seat}:
                return f"contests the banner, which denies them its {income}"
            return f"{'guards' if holder == mover.seat else 'takes'} the banner, worth {income}"
    return ""


def _move_cost(plan: Sequence[Step]) -> str:
    """Return what the plan's move costs on the way."""
    for step in plan:
        if isinstance(move := step.action, Move):
            route = movement.route_of(step.before, move)
            costs = [f"costs {route.burn} HP to Fire"] * bool(route.burn)
            costs += ["poisons it"] * route.poisons + ["may meet a trap"] * bool(route.suspects)
            return f"the way {listed(costs)}" if costs else ""
    return ""


def _nearest_enemy(state: Citadel, champion: Champion) -> Champion:
    enemies = standing(state, 1 - champion.seat)
    return min(enemies, key=lambda enemy: steps_between(state, champion, enemy))
