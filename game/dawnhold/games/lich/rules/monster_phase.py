"""In the monster phase, monsters attack, mentors act, items recharge and health is checked."""

from collections.abc import Iterable

from dawnhold.engine.contract import Events, Outcome
from dawnhold.games.lich import events
from dawnhold.games.lich.cards.pieces import LICH_RANK, Held, Monster
from dawnhold.games.lich.rules.combat import mend
from dawnhold.games.lich.rules.score import OVERRUN, SLAIN
from dawnhold.games.lich.rules.summon import draw_armour
from dawnhold.games.lich.state import Lich, put_monster, tally


def monster_phase(state: Lich, out: Events) -> None:
    state.healing_limit = state.health
    acting = [monster for monster in state.monsters if not monster.pinned]
    if acting:
        _attack(state, acting, out)
    for monster in acting:
        if monster.mentor:
            _regenerate(state, mend(state, monster, out) if monster.has("Repair") else monster, out)
            if state.result:
                return
    if state.items:
        _partial_recharge(state, out)
    if not state.health:
        state.result = Outcome((), SLAIN, reason="Out of health")


def damage_of(state: Lich, monsters: Iterable[Monster]) -> list[int]:
    """Return what each of these monsters would deal this round, before any guard."""
    powers, extra = state.powers, dread(state) if state.rules.hunt else 0
    dealt = []
    for monster in monsters:
        damage = powers.damage
        if monster.mentor:
            damage += powers.enraged * monster.enraged + powers.dangerous * monster.has("Dangerous")
        elif monster.card.rank >= LICH_RANK:
            lich = state.rules.lich
            assert lich
            own = max(1, lich.damage + powers.changes["lich_damage"] + powers.changes["damage"])
            damage = own if monster.is_lich else 0
        dealt.append(damage and damage + extra)
    return dealt


def dread(state: Lich) -> int:
    """Return the damage that Dread adds to each monster this round."""
    first = state.rules.dread_begins(state.powers)
    return max(0, state.round + 1 - first) if first else 0


def _attack(state: Lich, acting: list[Monster], out: Events) -> None:
    health = state.health
    for monster, damage in zip(acting, damage_of(state, acting)):  # noqa: B905 - `strict` is slow
        if not damage:
            continue
        blocked = state.guard and min(state.guard, damage)
        state.guard -= blocked
        through = damage - blocked
        health = health - through if health > through else 0
        out.append(events.MonsterAttacked(monster, through, blocked, health))
    tally(state, "damage", state.health - health)
    state.health = health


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
    if any(held.turned or held.used for held in state.items):
        state.items = tuple(
            Held(it.name, max(0, it.turned - 1), it.face_down) for it in state.items
        )
        out.append(events.ItemsRecharged(state.items))
