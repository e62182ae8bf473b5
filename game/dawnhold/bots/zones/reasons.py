"""Why greedy chose what it did, in one line."""

from dawnhold.bots.zones.outlook import Outlook
from dawnhold.engine.contract import Action
from dawnhold.engine.words import listed
from dawnhold.games.zones import actions, wording
from dawnhold.games.zones.cards import EQUIPMENT
from dawnhold.games.zones.equipment import AttachCard
from dawnhold.games.zones.pieces import Unit


def bearer(now: Outlook) -> str:
    step = now.state.steps[-1]
    assert isinstance(step, AttachCard)
    return step.bearer


def reason(now: Outlook, action: Action) -> str:
    match action:
        case actions.Move():
            return _move(now, now.units[action.unit], action)
        case actions.Attack():
            return _attack(now, now.units[action.unit], action)
        case actions.Play() | actions.Use():
            return _card(now, now.units[action.unit], action)
        case actions.PlaceAngel():
            return "Keep your sturdy Angel ready to meet their Demon."
        case actions.KeepHand():
            return "This hand has Supporters or Weapons enough to start with."
        case actions.Redraw():
            return "This hand is short of Supporters and Weapons to start with."
        case actions.Discard() | actions.Remove():
            return f"{action.card} is the card you will miss least."
        case actions.Break():
            return f"{action.card} is the card they will miss most."
        case actions.Equip():
            return f"{action.card} adds the most to {now.units[bearer(now)].card}."
        case actions.Spare():
            return "There is nothing worth breaking."
    return "Nothing more is worth its price this turn."


def _move(now: Outlook, unit: Unit, move: actions.Move) -> str:
    zone = now.state.board.label(move.to)
    if now.can_attack(unit) and (targets := now.reach_from(unit, move.to)):
        foe = now.at.get(max(targets, key=lambda target: now.attack(unit, target)))
        return f"From {zone}, {unit.card} can attack {foe.card if foe else 'their Fortifications'}."
    if now.danger(unit, move.to) < now.danger(unit, unit.at):
        return f"{unit.card} is safer from their attacks at {zone}."
    if move.to in now.aura and unit.at not in now.aura:
        return f"At {zone}, {unit.card} is in reach of your Fortifications."
    return f"{unit.card} closes in on the enemy."


def _attack(now: Outlook, unit: Unit, attack: actions.Attack) -> str:
    if not (foe := now.at.get(attack.target)):
        return "Breaking a Fortification weakens their units and shrinks its reach."
    most = unit.totals.attack
    least = most if "pierce" in unit.traits else max(0, most - foe.totals.resist)
    least = most if unit.totals.luck >= 6 else least
    most = most if unit.totals.luck else least
    prize = "wins the game" if foe.kind == "Character" else f"fells {foe.card}"
    if most >= foe.health:
        return f"{unit.card}'s attack {prize}{'' if least >= foe.health else ' on a critical'}."
    amount = f"{least} or {most}" if least < most else most
    return f"{unit.card} can take {amount} off {foe.card}'s {foe.health} Health."


def _card(now: Outlook, unit: Unit, action: actions.Play | actions.Use) -> str:
    card = now.state.rules.faces[action.card]
    target = now.at.get(action.target) if action.target else None
    if isinstance(action, actions.Play):
        if card.kind == "Supporter":
            return f"{card.name} gives you another unit to attack and play cards with."
        if card.kind == "Fortification":
            return f"{card.name} gives your units near it {wording.stats_text(card.stats)}."
        if card.kind in EQUIPMENT and target:
            return f"{card.name} gives {target.card} {wording.stats_text(card.stats) or 'an edge'}."
    if action.target and not target:
        return f"{card.name} breaks one of their Fortifications."
    does = wording.effects_text(card).removeprefix("Power: ")
    if card.brings:
        what = listed(card.brings.kinds, "or")
        return f"It brings out {wording.a(what)} for {(target or unit).card} without paying."
    on = f"Best on {target.card}" if target else f"{unit.card}'s best use"
    return f"{on}: {does.replace(' in reach', '') if target else does}"
