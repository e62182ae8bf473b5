"""Works out what the enemy's next turn could do to a champion, if they all went for it.

Every enemy who can find a square in reach attacks, and every card that takes HP with no roll is
used. Effects that only help an attack, and traps in the enemy's way, are left out.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.actions import EndTurn
from dawnhold.games.citadel.cards.models import MOVE_DIE, ROLES, Power, Role
from dawnhold.games.citadel.rules import combat, movement, powers
from dawnhold.games.citadel.rules.combat import Odds
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    Who,
    champion_of,
    square_of,
    standing,
)
from dawnhold.games.citadel.view.forecast import after


@dataclass(frozen=True, slots=True)
class Threat:
    """An enemy who could attack next turn."""

    attacker: Who
    stride: int
    """The least that the attacker's move die must show. With 1 it is certain to arrive."""
    odds: Odds


@dataclass(frozen=True, slots=True)
class Danger:
    falls: float
    """The chance that the champion falls."""
    expected: float
    """The HP that the champion loses, on average."""
    threats: tuple[Threat, ...] = ()
    cards: tuple[str, ...] = ()
    """The enemy cards that could take HP from the champion with no roll."""


class _Reach(NamedTuple):
    """What one enemy can do to the target with one face of its move die."""

    posts: frozenset[Hashable]
    """The squares to attack from. One who cannot be crowded out has a post of its own instead."""
    odds: Odds | None
    flanking_odds: Odds | None
    """The attacker's odds once an ally of its own stands next to the target."""
    melee: bool
    cards: frozenset[str]


def dangers(state: Citadel, only: Role | None = None) -> dict[Who, Danger]:
    """Return the danger to each of the mover's champions, or to one, if the turn ended now.

    It is empty if the game would be over before the enemy acts.
    """
    if state.result or (trial := after(state, EndTurn())[0]).result:
        return {}
    enemies = [(each, movement.strides_needed(trial, each)) for each in standing(trial, trial.seat)]
    return {
        each.who: _danger(trial, champion_of(trial, *each.who), enemies)
        for each in standing(state, state.seat)
        if only in (None, each.role)
    }


def _danger(
    state: Citadel, target: Champion, enemies: Sequence[tuple[Champion, dict[Cell, int]]]
) -> Danger:
    if not target.at:  # poison felled it as the turn ended
        return Danger(1, 0)
    faces = {enemy.who: _reaches(state, enemy, strides, target) for enemy, strides in enemies}
    assaults: dict[tuple[tuple[Odds, ...], int], float] = defaultdict(float)
    for rolled in product(*(Counter(reaches).items() for reaches in faces.values())):
        reaches = [reach for reach, _ in rolled]
        chance = prod(times / MOVE_DIE for _, times in rolled)
        assaults[_attacks(reaches), _harm(state, reaches)] += chance
    losses: dict[int, float] = defaultdict(float)
    for (attacks, harm), chance in assaults.items():
        for damage, share in combat.total_damage(attacks).items():
            losses[min(target.hp, harm + damage)] += chance * share
    threats = (
        next((Threat(who, n, it.odds) for n, it in enumerate(reaches, 1) if it.odds), None)
        for who, reaches in faces.items()
    )
    return Danger(
        losses[target.hp],
        sum(hp * chance for hp, chance in losses.items()),
        tuple(filter(None, threats)),
        tuple(sorted({card for reaches in faces.values() for card in reaches[-1].cards})),
    )


def _reaches(
    state: Citadel, enemy: Champion, strides: dict[Cell, int], target: Champion
) -> list[_Reach]:
    """Return what an enemy can do with each face of its move die."""
    floor, reach, here = state.floor, combat.reach(state, enemy), square_of(enemy)
    steps, found = floor.steps(square_of(target)), []
    harmful = [
        card
        for card in powers.usable(state, enemy)
        if isinstance(card, Power) and card.harm and card.to in ("enemy", "blast")
        if card.name not in enemy.spent
    ]
    for face in range(1, MOVE_DIE + 1):
        squares = [square for square, stride in strides.items() if stride <= face]
        nearest = min(steps[square] for square in squares)
        cards = frozenset(card.name for card in harmful if card.anywhere or nearest <= card.range)
        in_reach = steps[here] <= reach  # then it can attack first, and make way for another
        posts = [here] if in_reach else [square for square in squares if steps[square] <= reach]
        grounds = {floor.room_at[square].seat: square for square in posts}.values()
        tries = (_odds_from(state, enemy, square, target) for square in grounds)
        odds, flanking = max(tries, key=lambda pair: pair[0].expected, default=(None, None))
        free = in_reach or len(posts) >= len(ROLES)
        wanted = frozenset([enemy.role] if free else posts)
        found.append(_Reach(wanted, odds, flanking, reach == 1, cards))
    return found


def _odds_from(
    state: Citadel, enemy: Champion, square: Cell, target: Champion
) -> tuple[Odds, Odds]:
    """Return an enemy's odds from a square, both as things stand and with an ally flanking."""
    ally = next((each for each in standing(state, enemy.seat) if each is not enemy), enemy)
    places = enemy.at, ally.at
    enemy.at = square
    alone = combat.odds(state, enemy, target)
    if ally is not enemy:
        ally.at = state.floor.beside[square_of(target)][0]
    flanking = combat.odds(state, enemy, target)
    enemy.at, ally.at = places
    return alone, flanking


def _attacks(reaches: Sequence[_Reach]) -> tuple[Odds, ...]:
    """Return the odds of the enemies who find a post. If posts are few, the strongest get them."""
    able = sorted(reaches, key=lambda reach: -reach.odds.expected if reach.odds else 0)
    attackers = [able[n] for n in _matched([reach.posts for reach in able])]
    melee = sum(each.melee for each in attackers)
    every = (each.flanking_odds if melee > each.melee else each.odds for each in attackers)
    return tuple(filter(None, every))


def _harm(state: Citadel, reaches: Sequence[_Reach]) -> int:
    """Return the HP that cards take, when each needs a champion's one effect."""
    cards = [state.rules.powers[name] for name in {n for reach in reaches for n in reach.cards}]
    cards.sort(key=lambda card: -card.harm)
    users = [[n for n, reach in enumerate(reaches) if card.name in reach.cards] for card in cards]
    return sum(cards[n].harm for n in _matched(users))


def _matched(wants: Sequence[Collection[Hashable]]) -> list[int]:
    """Return the indexes of the wants that can each get a different thing, favouring the first."""
    owners: dict[Hashable, int] = {}

    def serve(n: int, tried: set[Hashable]) -> bool:
        for thing in wants[n]:
            if thing not in tried:
                tried.add(thing)
                if thing not in owners or serve(owners[thing], tried):
                    owners[thing] = n
                    return True
        return False

    return [n for n, things in enumerate(wants) if things and serve(n, set())]
