"""These rules say which armour may be hit, and what a hit does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Literal

from dawnhold.engine.caching import tabled
from dawnhold.engine.contract import Events
from dawnhold.engine.text import listed
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import Strike
from dawnhold.games.lich.cards.pieces import Armour, Die, Monster, PlayingCard
from dawnhold.games.lich.rules.summon import deal_armour
from dawnhold.games.lich.state import Lich, find_armour, put_monster, remove_die, tally

NO_SUCH_DIE = "That die is not among your attack dice."
NO_SUCH_ARMOUR = "No monster is wearing that armour."


@dataclass(frozen=True, slots=True)
class Lock:
    label: Literal["Covered", "Protected"]
    reason: str


def covering(monsters: tuple[Monster, ...], monster: Monster) -> list[Monster]:
    """Return the Imposing neighbours that keep all harm from a monster's armour."""
    if monster.has("Imposing"):
        return []
    return [
        other
        for other in monsters
        if other.mentor and other.has("Imposing") and abs(other.column - monster.column) == 1
    ]


def uncovered(monsters: tuple[Monster, ...]) -> Sequence[Monster]:
    for monster in monsters:
        if monster.mentor and monster.has("Imposing"):
            return [each for each in monsters if not covering(monsters, each)]
    return monsters


def protected(monster: Monster, armour: Armour) -> bool:
    return armour.durable and monster.has("Protect") and not all(a.durable for a in monster.armour)


def lock(state: Lich, monster: Monster, armour: Armour) -> Lock | None:
    """Return what keeps every die off this armour, if anything does."""
    if covers := covering(state.monsters, monster):
        names = listed(f"{cover.name} in column {cover.column + 1}" for cover in covers)
        return Lock("Covered", f"Imposing: first defeat the {names}.")
    if protected(monster, armour):
        return Lock("Protected", f"Protect: first destroy this {monster.name}'s brittle armour.")
    return None


def weak_spot(armour: Armour) -> int | None:
    """Return the only face that hits durable armour, or None for brittle, which any face hits."""
    return armour.card.rank if armour.durable else None


def fits(face: int, armour: Armour) -> bool:
    return weak_spot(armour) in (None, face)


def strikes(state: Lich) -> list[Strike]:
    """Return every legal way to spend a die on armour."""
    if not state.dice:
        return []
    # The strikes of each die, by the weak spot that it fits.
    fitting: dict[int | None, list[Callable[[PlayingCard], Strike]]] = {None: []}
    for die in state.dice:
        fitting[None].append(strike_on := _strikes_of(die))
        fitting.setdefault(die.face, []).append(strike_on)
    return [
        strike_on(armour.card)
        for monster in uncovered(state.monsters)
        for armour in monster.armour
        if not (monster.mentor and protected(monster, armour))
        for strike_on in fitting.get(weak_spot(armour), ())
    ]


@lru_cache(maxsize=512)
def _strikes_of(die: Die) -> Callable[[PlayingCard], Strike]:
    return tabled(partial(Strike, die), 64)


def why_not_strike(state: Lich, action: Strike) -> str | None:
    if action.die not in state.dice:
        return NO_SUCH_DIE
    if not (found := find_armour(state, action.armour)):
        return NO_SUCH_ARMOUR
    if locked := lock(state, *found):
        return locked.reason
    if not fits(action.die.face, found[1]):
        return f"Durable: only a {action.armour.rank} hits its weak spot."
    return None


def strike(state: Lich, action: Strike, out: Events) -> None:
    found = find_armour(state, action.armour)
    assert found
    monster, armour = found
    remove_die(state, action.die)
    hit(state, monster, armour, 1 if armour.durable else action.die.face, action.die, out)


def hit(
    state: Lich, monster: Monster, armour: Armour, force: int, by: Die | str, out: Events
) -> None:
    damage = min(force, armour.left)
    armour = armour.damaged(damage)
    monster = _wear(state, monster, armour)
    out.append(events.ArmourHit(monster, armour, by, damage, force - damage))
    _fall_if_bare(state, monster, out)


def disenchant(state: Lich, monster: Monster, armour: Armour, out: Events) -> None:
    armour = replace(armour, enchanted=False)
    monster = _wear(state, monster, armour)
    out.append(events.ArmourDisenchanted(monster, armour))
    _fall_if_bare(state, monster, out)


def _wear(state: Lich, monster: Monster, armour: Armour) -> Monster:
    """Put changed armour back on its monster, or in the discard if it is destroyed."""
    if armour.left:
        worn = [armour if each.card == armour.card else each for each in monster.armour]
    else:
        worn = [each for each in monster.armour if each.card != armour.card]
        state.armour_deck.discard(armour.card)
        tally(state, "armour")
    return put_monster(state, monster.wearing(tuple(worn)))


def _fall_if_bare(state: Lich, monster: Monster, out: Events) -> None:
    if monster.armour:
        return
    if monster.mentor:
        state.mentor_deck.discard(monster.mentor.card)
    if monster.has("Resistive") and state.armour_deck.cards:
        revived = put_monster(state, deal_armour(state, replace(monster, mentor=None)))
        out.append(events.MonsterRevived(revived))
        return
    state.monsters = tuple([each for each in state.monsters if each.column != monster.column])
    state.monster_deck.discard(monster.card)
    state.defeated_this_round = True
    tally(state, "monsters")
    out.append(events.MonsterDefeated(monster))
