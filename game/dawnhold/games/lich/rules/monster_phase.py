"""In the monster phase, monsters attack, mentors act, items recharge and health is checked."""

from dataclasses import replace

from dawnhold.engine.contract import Events, Outcome
from dawnhold.games.lich import events
from dawnhold.games.lich.cards.models import Numbers
from dawnhold.games.lich.cards.pieces import Monster
from dawnhold.games.lich.rules.score import OVERRUN, SLAIN
from dawnhold.games.lich.rules.summon import draw_armour
from dawnhold.games.lich.state import Lich, put_monster, tally


def monster_phase(state: Lich, out: Events) -> None:
    state.healing_limit = state.health
    acting = [monster for monster in state.monsters if not monster.pinned]
    for monster in acting:
        _attack(state, monster, out)
    for monster in acting:
        if monster.mentor:
            _regenerate(state, _repair(state, monster, out), out)
        if state.result:
            return
    _partial_recharge(state, out)
    if not state.health:
        state.result = Outcome((), SLAIN, reason="Out of health")


def damage_of(numbers: Numbers, monster: Monster) -> int:
    if not monster.mentor:
        return numbers.damage
    dangerous = monster.has("Dangerous")
    return numbers.damage + numbers.enraged * monster.enraged + numbers.dangerous * dangerous


def _attack(state: Lich, monster: Monster, out: Events) -> None:
    damage = damage_of(state.rules.numbers, monster)
    blocked = min(state.guard, damage)
    state.guard -= blocked
    damage -= blocked
    lost = min(damage, state.health)
    state.health -= lost
    tally(state, "damage", lost)
    out.append(events.MonsterAttacked(monster, damage, blocked, state.health))


def _repair(state: Lich, monster: Monster, out: Events) -> Monster:
    if monster.has("Repair") and (damage := sum(armour.damage for armour in monster.armour)):
        mended = tuple(replace(armour, damage=0) for armour in monster.armour)
        monster = put_monster(state, monster.wearing(mended))
        out.append(events.ArmourRepaired(monster, damage))
    return monster


def _regenerate(state: Lich, monster: Monster, out: Events) -> None:
    if not monster.has("Regeneration") or len(monster.armour) >= state.rules.numbers.most_armour:
        return
    if not state.armour_deck.cards:
        state.result = Outcome((), OVERRUN, reason="Overrun")
        out.append(events.Overrun(monster))
        return
    monster = put_monster(state, draw_armour(state, monster))
    out.append(events.ArmourRegenerated(monster, monster.armour[-1]))


def _partial_recharge(state: Lich, out: Events) -> None:
    if state.items and any(held.turned for held in state.items):
        state.items = tuple(replace(held, turned=max(0, held.turned - 1)) for held in state.items)
        out.append(events.ItemsRecharged(state.items))
