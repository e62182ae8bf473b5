"""Carries out a card's effects, and the triggers that set them off."""

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events
from dawnhold.engine.machine import Automatic, Step, push_steps
from dawnhold.games.zones.cards import effect_types
from dawnhold.games.zones.cards.models import Bonus, Face, Stats
from dawnhold.games.zones.events import Boosted, Readied, Triggered
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import damage, fortifications, movement, piles, statuses
from dawnhold.games.zones.rules.choices import Ask
from dawnhold.games.zones.rules.equipment import BreakEquipment
from dawnhold.games.zones.state import Zones, find, in_reach, put, texts_of


@tagged("zones.settle")
class Settle(Automatic[Zones]):
    """Recounts totals and removes the fallen, after anything that may hurt or change a unit."""

    cause: damage.Cause = "an effect"

    def run(self, state: Zones, out: Events) -> None:
        if fallen := damage.check_lethal(state, self.cause, out):
            push_steps(state, *(step for unit in fallen for step in triggers(state, unit, "falls")))


@tagged("zones.trigger")
class Trigger(Automatic[Zones]):
    """Resolves a triggered card, if its unit still has that card's text."""

    unit: Unit
    """This is the unit as it was when triggered, since it may have fallen."""
    card: str
    foe: str | None = None

    def run(self, state: Zones, out: Events) -> None:
        card, foe = state.rules.faces[self.card], find(state, self.foe)
        user = self.unit if card.when == "falls" else find(state, self.unit.id)
        if not user or card not in texts_of(state, user):
            return
        happened: Events = []
        resolve(state, user, card, foe.at if foe else None, happened)
        if happened or isinstance(state.steps[-1], Ask):
            out += [Triggered(user, card.name), *happened]


def triggers(
    state: Zones, unit: Unit, when: effect_types.Trigger, foe: str | None = None
) -> list[Step[Zones]]:
    """Return the steps that a trigger sets off. A push is last, as it may end the foe's reach."""
    cards = state.rules.set_off(unit.card, unit.equipment, when)
    return [Trigger(unit, card.name, foe) for card in sorted(cards, key=_pushes)] if cards else []


def _pushes(card: Face) -> bool:
    return any(isinstance(effect, effect_types.Push) for effect in card.effects)


def struck(state: Zones, user: Unit, whom: effect_types.Whom, target: Cell | None) -> list[Unit]:
    """Return the units that one effect touches."""
    if whom == "self":
        return [user]
    if whom == "characters":
        return [unit for unit in state.units if unit.kind == "Character"]
    reach = in_reach(state, user)
    near = [unit for unit in state.units if unit.at in reach]
    if whom in ("enemies", "friends"):
        return [unit for unit in near if (unit.seat == user.seat) == (whom == "friends")]
    return [unit for unit in near if unit.at == target]


def resolve(state: Zones, user: Unit, card: Face, target: Cell | None, out: Events) -> None:
    """Carry out a card's effects. Targets are fixed first, with one roll, and units fall last."""
    push_steps(state, Settle())
    aimed = [(effect, struck(state, user, effect.to, target)) for effect in card.effects]
    rolls = any(isinstance(effect, effect_types.Damage) and units for effect, units in aimed)
    critical = rolls and damage.roll_luck(state, user, out)
    enemy = 1 - user.seat
    if _stack_in_the_way(state, user, card):
        for name in fortifications.stacked(state, enemy):
            fortifications.demolish(state, enemy, name, out)
    elif target and target == fortifications.stack_zone(state, enemy):
        push_steps(state, Ask(fortifications.BreakFortification(user.seat)))
    for effect, units in aimed:
        if isinstance(effect, effect_types.Draw):
            if damage.draw_or_suffer(state, user.seat, effect.cards, out):
                push_steps(state, Settle("an empty Deck"))
        elif isinstance(effect, effect_types.Mill):
            piles.mill(state, enemy, effect.cards, card.name, out)
        else:
            for each in units:
                if unit := find(state, each.id):
                    _apply(state, find(state, user.id) or user, card, effect, unit, critical, out)


def _stack_in_the_way(state: Zones, user: Unit, card: Face) -> bool:
    """Return whether a card harms every enemy in reach, and the enemy's stack is among them."""
    harmful = (e for e in card.effects if isinstance(e, effect_types.Damage | effect_types.Inflict))
    return any(effect.to == "enemies" for effect in harmful) and (
        fortifications.stack_zone(state, 1 - user.seat) in in_reach(state, user)
    )


def _apply(
    state: Zones,
    user: Unit,
    card: Face,
    effect: effect_types.Effect,
    unit: Unit,
    critical: bool,
    out: Events,
) -> None:
    match effect:
        case effect_types.Damage():
            amount = effect.amount + effect.per_status * len(unit.statuses)
            damage.hurt(state, unit, amount, card.name, out, 0 if critical else unit.totals.resist)
        case effect_types.Heal():
            damage.heal(state, unit, effect.amount, out)
        case effect_types.Inflict():
            statuses.inflict(state, user.seat, unit, effect.status, out)
        case effect_types.Cure():
            statuses.cure(state, unit, out)
        case effect_types.Boost():
            bonus = Bonus(card.name, Stats(**{effect.stat: effect.amount}))
            unit = put(state, unit.but(boosts=(*unit.boosts, bonus)))
            out.append(Boosted(unit, effect.stat, effect.amount))
        case effect_types.Ready(what="move") if unit.moved:
            out.append(Readied(put(state, unit.but(moved=False)), "move"))
        case effect_types.Ready(what="attack") if unit.attacked:
            out.append(Readied(put(state, unit.but(attacked=False)), "attack"))
        case effect_types.Push():
            movement.push(state, user.at, unit, effect.zones, out)
        case effect_types.Swap():
            movement.swap(state, user, unit, out)
        case effect_types.Shatter() if unit.equipment:
            push_steps(state, Ask(BreakEquipment(user.seat, unit.id)))
