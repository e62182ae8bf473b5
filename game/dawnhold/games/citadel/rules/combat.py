"""Attacks and their exact odds. An attack rolls a d20 against AC, and then a d4 for damage."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from dawnhold.board.grid import FAR
from dawnhold.engine.contract import Events
from dawnhold.engine.odds import hit_chance
from dawnhold.engine.text import count
from dawnhold.games.citadel.actions import Attack
from dawnhold.games.citadel.cards.models import ROLES
from dawnhold.games.citadel.events import AttackRolled
from dawnhold.games.citadel.rules.health import can_be_poisoned, hurt, poison
from dawnhold.games.citadel.rules.position_index import PositionIndex
from dawnhold.games.citadel.rules.stats import Stats, boons_of, stats_of
from dawnhold.games.citadel.state import Champion, Citadel, Who, square_of, steps_between

ATTACK_DIE = 20
DAMAGE_DIE = 4
_ATTACKS = {role: {target: Attack(role, target) for target in ROLES} for role in ROLES}


@dataclass(frozen=True, slots=True)
class Odds:
    ac: int
    """The d20 must show this or more."""
    advantage: bool
    hit: float
    damage: tuple[int, ...]
    """The damage of a hit, for each face of the d4."""
    defeat: float
    poisons: bool

    @property
    def expected(self) -> float:
        return self.hit * sum(self.damage) / DAMAGE_DIE


def reach(state: Citadel, champion: Champion) -> int:
    """Return the range of a champion's attacks, in steps."""
    return state.rules.weapons[champion.weapon].range if champion.weapon else 1


def attacks(index: PositionIndex, champion: Champion) -> Sequence[Attack]:
    if champion.attacked or not champion.at:
        return ()
    near = index.floor.near(champion.at, reach(index.state, champion))
    if index.ground.enemies.isdisjoint(near):
        return ()
    enemies, on = index.state.sides[1 - champion.seat].champions, _ATTACKS[champion.role]
    return [on[enemy.role] for enemy in enemies if enemy.at in near]


def why_not_attack(state: Citadel, champion: Champion, target: Champion | None) -> str | None:
    """Return why the champion cannot attack the target, or with no target anyone at all."""
    if champion.attacked:
        return f"{champion.name} has already attacked this turn."
    if target is None:
        can = attacks(PositionIndex(state, champion.seat), champion)
        return None if can else f"No enemy is within {champion.name}'s reach."
    if not target.at:
        return f"{target.name} has fallen."
    if (steps := steps_between(state, champion, target)) > (most := reach(state, champion)):
        away = f"{count(steps, 'step')} away" if steps < FAR else "walled off"
        return f"{target.name} is {away}, and {champion.name} reaches {most}."
    return None


def attack(state: Citadel, champion: Champion, target: Champion, out: Events) -> None:
    ours, theirs = stats_of(state, champion, target), stats_of(state, target)
    champion.attacked = True
    d20s = state.rng.roll(2 if ours.advantage else 1, ATTACK_DIE)
    d4 = state.rng.die(DAMAGE_DIE) if max(d20s) >= theirs.ac else None
    damage = _damage(ours, theirs, d4) if d4 else 0
    at = square_of(target)
    boons = _boons_at_work(state, champion, target)
    out.append(AttackRolled(champion.who, target.who, at, d20s, theirs.ac, d4, damage, boons))
    if damage:
        hurt(state, target, damage, "Attack", out)
    if d4 and ours.poisons:
        poison(state, target, out)


def odds(state: Citadel, champion: Champion, target: Champion) -> Odds:
    ours, theirs = stats_of(state, champion, target), stats_of(state, target)
    hit = chance_to_hit(ours, theirs)
    damage = tuple(_damage(ours, theirs, d4) for d4 in range(1, DAMAGE_DIE + 1))
    defeat = hit * sum(each >= target.hp for each in damage) / DAMAGE_DIE
    poisons = ours.poisons and can_be_poisoned(state, target)
    return Odds(theirs.ac, ours.advantage, hit, damage, defeat, poisons)


def total_damage(attacks: Iterable[Odds]) -> dict[int, float]:
    """Return the chance of each total of damage that these attacks can do together."""
    totals = {0: 1.0}
    for each in attacks:
        before, totals = totals, defaultdict(float)
        for total, chance in before.items():
            totals[total] += chance * (1 - each.hit)
            for damage in each.damage:
                totals[total + damage] += chance * each.hit / DAMAGE_DIE
    return totals


def chance_to_hit(ours: Stats, theirs: Stats) -> float:
    hit = hit_chance(theirs.ac, ATTACK_DIE)
    return 1 - (1 - hit) ** 2 if ours.advantage else hit


def _boons_at_work(
    state: Citadel, attacker: Champion, target: Champion
) -> tuple[tuple[Who, str], ...]:
    ours, theirs = boons_of(state, attacker, target), boons_of(state, target)
    return (
        *((attacker.who, card) for card, boon in ours if boon.strength or boon.advantage),
        *((target.who, card) for card, boon in theirs if boon.ac or boon.guard),
    )


def _damage(ours: Stats, theirs: Stats, d4: int) -> int:
    return max(0, ours.damage + d4 - theirs.guard)
