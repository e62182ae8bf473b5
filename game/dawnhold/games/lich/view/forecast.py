"""A forecast says what a move would do, by playing the real rules on a copy.

None depends on the order of a deck or on a die to come.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from dawnhold.engine.contract import Events
from dawnhold.engine.text import listed
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import Recover, Strike, UseItem
from dawnhold.games.lich.cards.effect_types import Guard, Heal
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.pieces import Armour, Die, Monster
from dawnhold.games.lich.cards.wording import called
from dawnhold.games.lich.rules import dice, items, triggers
from dawnhold.games.lich.rules.combat import lock
from dawnhold.games.lich.rules.health import healing_odds
from dawnhold.games.lich.rules.monster_phase import dread, monster_phase
from dawnhold.games.lich.rules.player_phase import attack
from dawnhold.games.lich.rules.rest import healing_dice
from dawnhold.games.lich.rules.score import OVERRUN
from dawnhold.games.lich.state import Lich, find_armour, worn_by
from dawnhold.games.lich.view import event_lines, next_curse


@dataclass(frozen=True, slots=True)
class Threat:
    """A threat is what one monster will do in the monster phase."""

    monster: Monster
    damage: int
    blocked: int
    repairs: int
    regenerates: bool
    overruns: bool
    dread: int = 0
    """This much of its attack is owed to Dread."""

    @property
    def notes(self) -> tuple[str, ...]:
        """Return a few words for each thing that the monster does, the gravest first."""
        acting = not self.monster.pinned
        if self.monster.is_phylactery:
            return ("Wards the Lich",)
        notes = {
            "Pinned": not acting,
            "Overruns you": self.overruns,
            "Regenerates": self.regenerates,
            f"Repairs {self.repairs} damage": self.repairs,
            "Dangerous": acting and self.monster.has("Dangerous"),
            "Enraged": acting and self.monster.enraged,
            f"Dread +{self.dread}": acting and self.dread,
            f"{self.blocked} blocked": self.blocked,
        }
        return tuple(note for note, applies in notes.items() if applies) or ("Attacks",)


@dataclass(frozen=True, slots=True)
class RoundCost:
    """A round's cost is what ending the round now would bring."""

    threats: tuple[Threat, ...]
    health: int
    """The player would have this much health left."""
    ending: str | None
    """This code says how the game would be lost, and is None if the player would survive."""
    fired: tuple[str, ...] = ()
    """Each line names a card that would act by itself first, and says what it would do."""
    hurt: int = 0
    """Those cards would take this much health."""

    @property
    def damage(self) -> int:
        return self.hurt + sum(threat.damage for threat in self.threats)

    @property
    def overrun(self) -> bool:
        return self.ending == OVERRUN


@dataclass(frozen=True, slots=True)
class Preview:
    """A preview says what a die or an item will do."""

    headline: str
    details: tuple[str, ...]
    damage: int
    left: int | None
    """The armour will still need this much: 0 if destroyed, None if no armour is touched."""
    defeats: bool
    revives: bool
    rolls: bool
    cost: RoundCost
    """This is the cost of ending the round straight afterwards."""


@dataclass(frozen=True, slots=True)
class Healing:
    action: Recover
    dice: int
    odds: dict[int, float]
    """The odds give the exact chance of each health afterwards, lowest first."""
    expected: float
    """The player gains this much health on average."""
    full: float
    """This is the chance of reaching the maximum."""


def round_cost(state: Lich) -> RoundCost:
    after = state.copy()
    happened: Events = []
    if after.monsters and not after.result:
        triggers.end_round(after, happened)
        monster_phase(after, happened)
    standing = () if state.result else state.monsters
    threats = tuple(_threat(monster, happened, dread(state)) for monster in standing)
    lost = after.result.code if after.result and not state.result else None
    hurt = sum(event.lost for event in happened if isinstance(event, events.Hurt))
    return RoundCost(threats, after.health, lost, event_lines.fired_lines(state, happened), hurt)


def _threat(monster: Monster, happened: Events, extra: int) -> Threat:
    damage = blocked = repairs = 0
    regenerates = overruns = False
    for event in happened:
        match event:
            case events.MonsterAttacked(actor) if actor.column == monster.column:
                damage, blocked = event.damage, event.blocked
            case events.ArmourRepaired(actor) if actor.column == monster.column:
                repairs = event.damage
            case events.ArmourRegenerated(actor) if actor.column == monster.column:
                regenerates = True
            case events.Overrun(actor) if actor.column == monster.column:
                overruns = True
    return Threat(monster, damage, blocked, repairs, regenerates, overruns, extra)


def preview(state: Lich, action: Strike | UseItem) -> Preview:
    after = state.copy()
    happened: Events = []
    attack(after, action, happened)
    own = list(takewhile(lambda event: not isinstance(event, events.Triggered), happened))
    hit = next((e for e in own if isinstance(e, events.ArmourHit)), None)
    touched = hit or next((e for e in own if isinstance(e, events.ArmourDisenchanted)), None)
    cost = _without_new_armour(round_cost(after), state)
    worn = find_armour(after, action.armour)
    return Preview(
        headline=event_lines.main_line(state, action, own),
        details=(
            *(_of_hit(after, hit, cost, survives=bool(worn)) if hit else ()),
            *(line for event in own if (line := event_lines.aside(event))),
            *event_lines.fired_lines(state, happened),
            *_of_change(state, after, cost),
        ),
        damage=hit.damage if hit else 0,
        left=(worn[1].left if worn else 0) if touched else None,
        defeats=any(isinstance(event, events.MonsterDefeated) for event in happened),
        revives=any(isinstance(event, events.MonsterRevived) for event in happened),
        rolls=any(isinstance(event, events.DiceRolled) for event in happened),
        cost=cost,
    )


def _of_hit(
    after: Lich, hit: events.ArmourHit, cost: RoundCost, *, survives: bool
) -> Iterator[str]:
    if not hit.armour.durable:
        yield f"{hit.damage} damage, {hit.wasted or 'none'} wasted"
    if hit.boosts:
        yield f"With {listed(hit.boosts)}"
    repairing = [threat.monster.column for threat in cost.threats if threat.repairs]
    if survives and (hit.monster.column in repairing or next_curse.mends(after)):
        mender = "Repair" if hit.monster.column in repairing else after.next_curse
        yield f"{mender} undoes this unless you destroy it this round"


def _of_change(state: Lich, after: Lich, cost: RoundCost) -> Iterator[str]:
    now_open = [armour.card for _, armour in _open_armour(after)]
    locked = (armour.card for each, armour in worn_by(state.monsters) if lock(state, each, armour))
    if unlocked := [card for card in locked if card in now_open]:
        yield f"Unlocks {listed(map(str, unlocked))}"
    before = round_cost(state)
    if state.monsters and not after.monsters:
        yield "Wins the game" if state.last_fight else "Clears the wave"
    elif cost.damage != before.damage:
        yield f"Incoming {before.damage} → {cost.damage}"
    if len(after.monsters) == 1 < len(state.monsters):
        for held in after.items:
            if held.ready and state.rules.items[held.name].not_on_last_monster:
                yield f"Too few monsters are then left for {held.name}"
    if cost.overrun and not before.overrun:
        yield "You would then be Overrun"
    elif cost.ending and not before.ending:
        yield "Ending the round would then kill you"
    elif before.overrun and not cost.overrun and after.monsters:
        yield "Holds off the Overrun"
    elif before.ending and not cost.ending and after.monsters:
        yield "You would survive the round"


def _without_new_armour(cost: RoundCost, state: Lich) -> RoundCost:
    """Return the cost without a risen monster's new armour, which is only a guess."""

    def seen(monster: Monster) -> Monster:
        worn = tuple(armour for armour in monster.armour if find_armour(state, armour.card))
        return replace(monster, armour=worn)

    return replace(cost, threats=tuple(replace(t, monster=seen(t.monster)) for t in cost.threats))


def healing(state: Lich, action: Recover) -> Healing:
    rolled = healing_dice(state, action)
    odds = healing_odds(state, rolled)
    expected = sum((health - state.health) * chance for health, chance in odds.items())
    return Healing(action, rolled, odds, expected, odds.get(state.max_health, 0.0))


def good_left(state: Lich, reserved: Collection[Die]) -> Iterator[str]:
    """Yield each plainly good move that ending the round would pass up.

    The `reserved` dice count only if there is no next round to keep them for.
    """
    fatal = round_cost(state).ending is not None
    read = zip(state.dice, dice.readings(state), strict=True)
    spoiled = next_curse.spoiled(state, state.dice)
    lost = [die for die, face in spoiled.items() if not face]
    loose = [reading for die, reading in read if fatal or die in lost or die not in reserved]
    spare_die = bool(lost) or len(state.dice) > state.powers.reserve + _dice_that_pay(state)
    for monster, armour in _open_armour(state):
        forces = [reading.force(armour) for reading in loose if reading.fits(armour)]
        name = called(monster, state.monsters)
        if sum(forces) >= armour.left:
            yield f"Your dice can still destroy the {name}'s {armour.card}."
        elif forces and spare_die and damage_lasts(state, monster):
            yield f"A die that you cannot reserve could still damage the {name}."
    for held in state.items:
        item, uses = state.rules.items[held.name], items.uses(state, held)
        if uses and fatal:
            yield f"You would lose the game, and {item.name} is still ready."
        elif any(_helps(state, item, use, spare_die) for use in uses):
            yield f"{item.name} is ready, and would help."
    kept = reserved or next_curse.unasked_reserve(state) or ()
    if not fatal and any(die not in spoiled and die not in kept for die in state.dice):
        yield from filter(None, [next_curse.reserve_warning(state, kept)])


def _dice_that_pay(state: Lich) -> int:
    """Return how many dice beyond the reserve would do the player good by going unspent."""
    ends = [armed.trigger for armed in state.powers.triggers.get("end", ())]
    return max((it.limit or len(state.dice) for it in ends if it.do != "hurt"), default=0)


def _open_armour(state: Lich) -> list[tuple[Monster, Armour]]:
    return [pair for pair in worn_by(state.monsters) if not lock(state, *pair)]


def _helps(state: Lich, item: Gear, use: UseItem, spare_die: bool) -> bool:
    if item.costs_health:
        return False
    if isinstance(item.effect, Heal):
        return spare_die or not item.effect.costs_die
    if isinstance(item.effect, Guard):
        return round_cost(state).damage > 0
    if not (found := find_armour(state, use.armour)):
        return False
    result = preview(state, use)
    free_damage = result.damage > 0 and item.recharge == 1
    return result.left == 0 or (free_damage and damage_lasts(state, found[0]))


def damage_lasts(state: Lich, monster: Monster) -> bool:
    """Return whether damage to a monster's armour will still be there next round."""
    return (monster.pinned or not monster.has("Repair")) and not next_curse.mends(state)
