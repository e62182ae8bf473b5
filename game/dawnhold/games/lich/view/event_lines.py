"""This module words the events that a forecast sees, as the short lines of a preview."""

from collections import Counter

from dawnhold.engine.contract import Events
from dawnhold.engine.text import count, uncapitalised
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import Strike, UseItem
from dawnhold.games.lich.cards.power_wording import times
from dawnhold.games.lich.cards.wording import called, faces_text, item_gist
from dawnhold.games.lich.state import Lich


def main_line(state: Lich, action: Strike | UseItem, own: Events) -> str:
    """Return the chief thing that the action itself does, leaving triggers aside."""
    item = state.rules.items[action.item] if isinstance(action, UseItem) else None
    if item and item.verb in ("split", "join") and isinstance(action, UseItem):
        made = [e.die for e in own if isinstance(e, events.DieTurned | events.DieCopied)]
        return f"Turns {faces_text(action.dice)} into {faces_text(made)}"
    if any(isinstance(e, events.MonsterDefeated) and e.monster.is_lich for e in own):
        return "Destroys the Lich"
    if lines := [line for event in own if (line := _headline(state, event))]:
        return lines[-1]
    assert item
    return item_gist(item).rstrip(".")


def fired_lines(state: Lich, happened: Events) -> tuple[str, ...]:
    """Return a line for each card that acts by itself, such as "Powder Keg: destroys 9♠"."""
    done: dict[str, list[str]] = {}
    lines, guard = list[str](), state.guard
    for event in happened:
        if isinstance(event, events.Triggered):
            lines = done.setdefault(event.source, [])
        elif isinstance(event, events.Guarded):
            lines.append(f"blocks {event.guard - guard}")
            guard = event.guard
        elif isinstance(event, events.DieCopied):
            lines.append(f"adds a {event.die.face}")
        elif line := _headline(state, event) or aside(event):
            lines.append(uncapitalised(line))
    return tuple(f"{source}: {', '.join(_once(lines))}" for source, lines in done.items())


def _once(lines: list[str]) -> list[str]:
    """Return each line once, with the number of times that it happens if that is more."""
    return [line if n == 1 else f"{line} ({times(n)})" for line, n in Counter(lines).items()]


def aside(event: object) -> str | None:
    """Return a line for a side effect, which is never the chief thing that an action does."""
    match event:
        case events.Hurt():
            return f"Costs {event.lost} health"
        case events.CurseLifted():
            return f"Lifts {event.name}"
        case events.ServantRaised(servant):
            return f"A {servant.name} rises in its place with {len(servant.armour)} armour"
    return None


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
        case events.MonsterPinned(monster) if monster.is_phylactery:
            return f"Does nothing: the {monster.name} does not attack, and still wards the Lich"
        case events.MonsterPinned(monster):
            return f"Stops the {called(monster, state.monsters)} for this round"
    return None
