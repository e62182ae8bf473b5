"""Consequences before commitment. Each comes from playing the real rules on a copy.

None depends on the order of a deck or on a die to come.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from dawnhold.engine.contract import Events
from dawnhold.engine.text import count, listed
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import Recover, Strike, UseItem
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import Monster, PlayingCard
from dawnhold.games.lich.cards.wording import called, effect_text
from dawnhold.games.lich.rules.combat import lock
from dawnhold.games.lich.rules.health import healing_odds
from dawnhold.games.lich.rules.monster_phase import monster_phase
from dawnhold.games.lich.rules.player_phase import attack
from dawnhold.games.lich.rules.rest import healing_dice
from dawnhold.games.lich.rules.score import OVERRUN
from dawnhold.games.lich.state import Lich, find_armour


@dataclass(frozen=True, slots=True)
class Threat:
    """What one monster will do in the monster phase."""

    monster: Monster
    damage: int
    blocked: int
    repairs: int
    regenerates: bool
    overruns: bool

    @property
    def notes(self) -> tuple[str, ...]:
        """A few words for each thing that it does, the gravest first."""
        acting = not self.monster.pinned
        notes = {
            "Pinned": not acting,
            "Overruns you": self.overruns,
            "Regenerates": self.regenerates,
            f"Repairs {self.repairs} damage": self.repairs,
            "Dangerous": acting and self.monster.has("Dangerous"),
            "Enraged": acting and self.monster.enraged,
            f"{self.blocked} blocked": self.blocked,
        }
        return tuple(note for note, applies in notes.items() if applies) or ("Attacks",)


@dataclass(frozen=True, slots=True)
class RoundCost:
    """What ending the round now would bring."""

    threats: tuple[Threat, ...]
    health: int
    """What would be left."""
    ending: str | None
    """How the game would be lost, if it would."""

    @property
    def damage(self) -> int:
        return sum(threat.damage for threat in self.threats)

    @property
    def overrun(self) -> bool:
        return self.ending == OVERRUN


@dataclass(frozen=True, slots=True)
class Preview:
    """What a die or an item will do."""

    headline: str
    details: tuple[str, ...]
    damage: int
    left: int | None
    """What the armour will still need: 0 if it is destroyed, None if no armour is touched."""
    defeats: bool
    revives: bool
    rolls: bool
    cost: RoundCost
    """Of ending the round straight afterwards."""


@dataclass(frozen=True, slots=True)
class Healing:
    action: Recover
    dice: int
    odds: dict[int, float]
    """The exact chance of each health afterwards, lowest first."""
    expected: float
    """The mean health gained."""
    full: float
    """The chance of reaching the maximum."""


def round_cost(state: Lich) -> RoundCost:
    after = state.copy()
    happened: Events = []
    if after.monsters and not after.result:
        monster_phase(after, happened)
    threats = tuple(_threat(monster, happened) for monster in state.monsters if not state.result)
    lost = after.result.code if after.result and not state.result else None
    return RoundCost(threats, after.health, lost)


def _threat(monster: Monster, happened: Events) -> Threat:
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
    return Threat(monster, damage, blocked, repairs, regenerates, overruns)


def preview(state: Lich, action: Strike | UseItem) -> Preview:
    after = state.copy()
    happened: Events = []
    attack(after, action, happened)
    hit = next((e for e in happened if isinstance(e, events.ArmourHit)), None)
    touched = hit or next((e for e in happened if isinstance(e, events.ArmourDisenchanted)), None)
    cost = _without_new_armour(round_cost(after), state)
    headlines = [line for event in happened if (line := _headline(state, event))]
    if not headlines and isinstance(action, UseItem):
        headlines = [effect_text(state.rules.items[action.item].effect).rstrip(".")]
    return Preview(
        headline=headlines[-1],
        details=(*(_of_hit(hit, cost) if hit else ()), *_of_change(state, after, cost)),
        damage=hit.damage if hit else 0,
        left=touched.armour.left if touched else None,
        defeats=len(after.monsters) < len(state.monsters),
        revives=any(isinstance(event, events.MonsterRevived) for event in happened),
        rolls=any(isinstance(event, events.DiceRolled) for event in happened),
        cost=cost,
    )


def _of_hit(hit: events.ArmourHit, cost: RoundCost) -> Iterator[str]:
    if not hit.armour.durable:
        yield f"{hit.damage} damage, {hit.wasted or 'none'} wasted"
    repairing = [threat.monster.column for threat in cost.threats if threat.repairs]
    if hit.armour.left and hit.monster.column in repairing:
        yield "Repair undoes this unless you destroy it this round"


def _of_change(state: Lich, after: Lich, cost: RoundCost) -> Iterator[str]:
    now_open = _armour(after, locked=False)
    if unlocked := [card for card in _armour(state, locked=True) if card in now_open]:
        yield f"Unlocks {listed(map(str, unlocked))}"
    before = round_cost(state)
    if state.monsters and not after.monsters:
        yield "Wins the game" if state.wave == WAVES else "Clears the wave"
    elif cost.damage != before.damage:
        yield f"Incoming {before.damage} → {cost.damage}"
    if len(after.monsters) == 1 < len(state.monsters):
        for held in after.items:
            if held.ready and state.rules.items[held.name].not_on_last_monster:
                yield f"Too few monsters are then left for {held.name}"
    if cost.overrun and not before.overrun:
        yield "You would then be Overrun"
    elif before.overrun and not cost.overrun and after.monsters:
        yield "Holds off the Overrun"
    elif before.ending and not cost.ending and after.monsters:
        yield "You would survive the round"


def _without_new_armour(cost: RoundCost, state: Lich) -> RoundCost:
    """The armour of a monster that rises again is only a guess, and must not be shown."""

    def seen(monster: Monster) -> Monster:
        worn = tuple(armour for armour in monster.armour if find_armour(state, armour.card))
        return replace(monster, armour=worn)

    return replace(cost, threats=tuple(replace(t, monster=seen(t.monster)) for t in cost.threats))


def _armour(state: Lich, *, locked: bool) -> list[PlayingCard]:
    worn = ((monster, armour) for monster in state.monsters for armour in monster.armour)
    return [armour.card for monster, armour in worn if bool(lock(state, monster, armour)) == locked]


def _headline(state: Lich, event: object) -> str | None:
    match event:
        case events.ArmourHit(_, armour) | events.ArmourDisenchanted(_, armour):
            if not armour.left:
                return f"Destroys {armour.card}"
            if armour.durable:
                return f"Leaves {armour.card} one hit from breaking"
            return f"Leaves {armour.card} at {armour.left} of {armour.defence}"
        case events.MonsterDefeated(monster):
            return f"Defeats the {called(monster, state.monsters)}"
        case events.MonsterRevived(monster):
            name = called(monster, state.monsters)
            return f"The {name} rises again with {len(monster.armour)} armour"
        case events.DieTurned(die, was):
            return f"Turns the {was} into a {die.face}"
        case events.DieCopied(die):
            return f"Adds another {die.face}"
        case events.DiceRolled(dice):
            return f"Rolls {count(len(dice), 'die', 'dice')}"
        case events.Healed(gained=0):
            return f"Raises your maximum health to {event.max_health}, but heals nothing"
        case events.Healed():
            return f"Heals {event.gained}, to {event.health} of {event.max_health}"
        case events.MonsterPinned(monster):
            return f"Stops the {called(monster, state.monsters)} for this round"
    return None


def healing(state: Lich, action: Recover) -> Healing:
    dice = healing_dice(state, action)
    odds = healing_odds(state, dice)
    expected = sum((health - state.health) * chance for health, chance in odds.items())
    return Healing(action, dice, odds, expected, odds.get(state.max_health, 0.0))
