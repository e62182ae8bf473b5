"""These rules say which armour may be hit, and what a hit does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from dawnhold.engine.caching import tabled
from dawnhold.engine.contract import Events
from dawnhold.engine.text import count, listed
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import Strike
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import LICH_RANK, Armour, Die, Monster, PlayingCard
from dawnhold.games.lich.cards.powers import Reading
from dawnhold.games.lich.rules import boss, dice
from dawnhold.games.lich.rules.summon import deal_armour
from dawnhold.games.lich.state import Lich, find_armour, put_monster, remove_die, tally

NO_SUCH_DIE = "That die is not among your attack dice."
NO_SUCH_ARMOUR = "No monster is wearing that armour."
_StrikeOn = Callable[[PlayingCard], Strike]
"""This gives one die's strike on any armour."""


@dataclass(frozen=True, slots=True)
class Lock:
    label: Literal["Covered", "Protected", "Warded"]
    reason: str


def covering(monsters: tuple[Monster, ...], monster: Monster) -> list[Monster]:
    """Return the Imposing neighbours, or the phylacteries, that keep all harm from a monster."""
    if monster.is_lich:
        return [other for other in monsters if other.is_phylactery]
    if monster.has("Imposing"):
        return []
    return [
        other
        for other in monsters
        if other.mentor and other.has("Imposing") and abs(other.column - monster.column) == 1
    ]


def uncovered(state: Lich) -> Sequence[Monster]:
    monsters = state.monsters
    if state.wave >= WAVES:  # nothing covers before then
        for monster in monsters:
            if monster.is_phylactery or monster.has("Imposing"):
                return [each for each in monsters if not covering(monsters, each)]
    return monsters


def protected(monster: Monster, armour: Armour) -> bool:
    return armour.durable and monster.has("Protect") and not all(a.durable for a in monster.armour)


def lock(state: Lich, monster: Monster, armour: Armour) -> Lock | None:
    """Return what keeps every die off this armour, if anything does."""
    if covers := covering(state.monsters, monster):
        if monster.is_lich:
            left = count(len(covers), "phylactery", "phylacteries")
            return Lock("Warded", f"Warded: first destroy his {left}.")
        names = listed(f"{cover.name} in column {cover.column + 1}" for cover in covers)
        return Lock("Covered", f"Imposing: first defeat the {names}.")
    if protected(monster, armour):
        return Lock("Protected", f"Protect: first destroy this {monster.name}'s brittle armour.")
    return None


def weak_spot(armour: Armour) -> int | None:
    """Return the only face that hits durable armour, or None for brittle, which any face hits."""
    return armour.card.rank if armour.durable else None


def strikes(state: Lich) -> list[Strike]:
    """Return every legal way to spend a die on armour."""
    if not state.dice:
        return []
    every: list[_StrikeOn] = []
    fitting: dict[int, list[_StrikeOn]] = {}
    for die in state.dice:
        every.append(strike_on := _strikes_of(die))
        fitting.setdefault(die.face, []).append(strike_on)
    if state.powers.pierce:
        _add_piercing(state, fitting)
    return [
        strike_on(card)
        for monster in uncovered(state)
        for armour in monster.armour
        if not (monster.mentor and protected(monster, armour))
        for card in [armour.card]
        for strike_on in (fitting.get(card.rank, ()) if armour.durable else every)
    ]


def _add_piercing(state: Lich, fitting: dict[int, list[_StrikeOn]]) -> None:
    for die, reading in zip(state.dice, dice.readings(state), strict=True):
        for spot in state.rules.armour.durable if reading.pierces else ():
            if spot != die.face:
                fitting.setdefault(spot, []).append(_strikes_of(die))


_strikes_of: Callable[[Die], _StrikeOn] = tabled(lambda die: tabled(partial(Strike, die), 64), 1024)


def why_not_strike(state: Lich, action: Strike) -> str | None:
    if action.die not in state.dice:
        return NO_SUCH_DIE
    if not (found := find_armour(state, action.armour)):
        return NO_SUCH_ARMOUR
    if locked := lock(state, *found):
        return locked.reason
    if not dice.reading(state, action.die).fits(found[1]):
        crush = f", or a die that deals {state.powers.crush}" if state.powers.crush else ""
        return f"Durable: only a {action.armour.rank} hits its weak spot{crush}."
    return None


def strike(state: Lich, action: Strike, out: Events, reading: Reading | None = None) -> None:
    """Spend a die on armour. It needs its `reading` only while powers are at work."""
    found = find_armour(state, action.armour)
    assert found
    (monster, armour), die = found, action.die
    force = 1 if armour.durable else die.face
    boosts: tuple[str, ...] = ()
    if reading:
        if reading.force(armour) != force or weak_spot(armour) not in (None, die.face):
            force, boosts = reading.force(armour), reading.sources
        state.spent += (die.face,)
    remove_die(state, die)
    hit(state, monster, armour, force, die, out, boosts)


def hit(
    state: Lich,
    monster: Monster,
    armour: Armour,
    force: int,
    by: Die | str,
    out: Events,
    boosts: tuple[str, ...] = (),
) -> None:
    left = armour.left
    damage = force if force < left else left
    armour = armour.damaged(damage)
    monster = wear(state, monster, armour)
    out.append(events.ArmourHit(monster, armour, by, damage, force - damage, boosts))
    if not monster.armour:
        _fall(state, monster, out)


def disenchant(state: Lich, monster: Monster, armour: Armour, out: Events) -> None:
    armour = replace(armour, enchanted=False)
    monster = wear(state, monster, armour)
    out.append(events.ArmourDisenchanted(monster, armour))
    if not monster.armour:
        _fall(state, monster, out)


def mend(state: Lich, monster: Monster, out: Events) -> Monster:
    """Take all damage off a monster's armour, and return the monster as it then is."""
    if damage := sum(armour.damage for armour in monster.armour):
        mended = tuple(replace(armour, damage=0) for armour in monster.armour)
        monster = put_monster(state, monster.wearing(mended))
        out.append(events.ArmourRepaired(monster, damage))
    return monster


def wear(state: Lich, monster: Monster, armour: Armour) -> Monster:
    """Put changed armour back on its monster, or in the discard if it is destroyed."""
    card = armour.card
    if armour.left:
        worn = [armour if each.card == card else each for each in monster.armour]
    else:
        worn = [each for each in monster.armour if each.card != card]
        state.armour_deck.discard(card)
        tally(state, "armour")
    return put_monster(state, monster.wearing(tuple(worn)))


def _fall(state: Lich, monster: Monster, out: Events) -> None:
    if monster.mentor:
        state.mentor_deck.discard(monster.mentor.card)
    if monster.has("Resistive") and state.armour_deck.cards:
        revived = put_monster(state, deal_armour(state, replace(monster, mentor=None)))
        out.append(events.MonsterRevived(revived))
        return
    state.monsters = tuple([each for each in state.monsters if each.column != monster.column])
    state.defeated_this_round = True
    tally(state, "monsters")
    out.append(events.MonsterDefeated(monster))
    if monster.card.rank < LICH_RANK:
        state.monster_deck.discard(monster.card)
    elif monster.is_phylactery:
        boss.break_phylactery(state, monster, out)
    else:
        state.curse = state.next_curse = None
        for servant in state.monsters:
            state.armour_deck.discards += [armour.card for armour in servant.armour]
            _fall(state, servant.wearing(()), out)
