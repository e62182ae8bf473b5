"""Tells what an action would do, in words and exact odds."""

from collections.abc import Iterator

from dawnhold.engine.contract import Action
from dawnhold.engine.text import capitalised, count, listed, percent
from dawnhold.games.zones.actions import Attack, EndTurn, Move, Play, Use
from dawnhold.games.zones.cards import wording
from dawnhold.games.zones.cards.effect_types import Heal
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.view.danger import Danger
from dawnhold.games.zones.view.forecast import Fate, Forecast, Result
from dawnhold.games.zones.view.view import View
from dawnhold.ui.games.zones import danger_text
from dawnhold.ui.games.zones.action_labels import described
from dawnhold.ui.games.zones.faces import seat_portrait
from dawnhold.ui.games.zones.style import SEAT_COLOURS
from dawnhold.ui.table import parts
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Rich, Span, strong
from dawnhold.ui.toolkit.widgets import (
    Column,
    Label,
    Row,
    Rule,
    Text,
    Widget,
    caption,
    title,
)


def of(action: Action, view: View) -> Widget:
    """Return the panel that tells what an action would do."""
    odds = view.forecast(action)
    units = sorted(odds.units, key=lambda unit: unit.seat == view.seat)
    changes = any(result.changes_board for result in odds.results)
    there = view.move_forecast(action) if isinstance(action, Move) else None
    return Column(
        Text(described(view, action), theme.LARGE, theme.GOLD, "bold"),
        _beware(view.warning(action)),
        _danger_there(view, there.danger) if there else None,
        _basis(view, action, odds),
        Rule(),
        *(_unit(view, odds, unit) for unit in units),
        None if changes else caption("No unit would be changed.", theme.TEXT),
        _past_healing(view, action),
        *(caption(line, theme.TEXT) for line in _besides(view, odds)),
        _targets_there(view, there.targets) if there and there.targets else None,
        *map(caption, _uses_up(view, action)),
        _undo_note(view, action, odds),
    )


def in_brief(action: Action, view: View) -> list[Widget]:
    """Return a line for each unit that a choice without dice would change."""
    fates = view.forecast(action).results[0].fates
    return [
        caption((_named(view, fate.before), ": ", strong(*_outcome(fate, view))), align=0.5)
        for fate in fates
    ]


def of_ending(view: View) -> Widget:
    """Return the panel that tells what ending the turn would lead to."""
    end, units, lines = view.turn_end, view.units, list[Rich]()
    if end.discards:
        lines.append(f"You discard {count(end.discards, 'card')} of your choice.")
    lines += [(_named(view, units[unit]), f" is rid of {status}.") for unit, status in end.ending]
    for whose, damage in (("Their", end.their_exhaustion), ("Your", end.exhaustion)):
        if damage:
            hurt = strong(f"{damage} damage", theme.EMBER)
            lines.append((f"{whose} Character takes ", hurt, " at the next draw: too few cards."))
    threats = [
        caption(
            (_named(view, units[unit]), f": {danger_text.described(view, danger)}"),
            theme.EMBER if danger.falls else theme.TEXT,
        )
        for unit, danger in sorted(view.dangers.items(), key=lambda each: -each[1].falls)
    ]
    safety = strong("No enemy is one move from attacking you, as things stand.", theme.SOUL)
    return Column(
        title("If you end the turn", theme.SUBHEAD),
        _beware(view.warning(EndTurn()) or danger_text.warning(view)),
        *(caption(line, theme.TEXT) for line in lines),
        Rule(),
        *threats,
        caption(danger_text.BASIS if threats else safety),
        parts.commits_note("Passes the turn"),
    )


def _past_healing(view: View, action: Action) -> Widget | None:
    effects = view.rules.faces[action.card].effects if isinstance(action, Play | Use) else ()
    if view.sides[view.seat].piles.deck or not any(isinstance(e, Heal) for e in effects):
        return None
    return caption("With your Deck empty, your Character cannot be healed.", theme.EMBER)


def _named(view: View, unit: Unit) -> Span:
    return strong(capitalised(view.name(unit.id)), SEAT_COLOURS[unit.seat])


def _uses_up(view: View, action: Action) -> Iterator[str]:
    """Yield what the action rules out for the rest of the turn."""
    if isinstance(action, Use):
        yield f"This takes the place of {view.name(action.unit)}'s attack."
    elif isinstance(action, Play) and view.asking == "turn":
        item = ", and your one Item" * (view.rules.faces[action.card].kind == "Item")
        yield f"This is {view.name(action.unit)}'s one card this turn{item}."
    if view.ends_turn(action):
        yield "Nothing will be left to do, so your turn ends."


def _beware(warning: str | None) -> Widget | None:
    return Text(f"Beware! {warning}", theme.SMALL, theme.EMBER, "bold") if warning else None


def _basis(view: View, action: Action, odds: Forecast) -> Widget | None:
    """Return the stats or the card text that the odds follow from."""
    lines: list[Rich] = []
    if isinstance(action, Play | Use):
        card = view.rules.faces[action.card]
        text = wording.effects_text if isinstance(action, Use) else wording.card_text
        lines.append(text(card))
    elif isinstance(action, Attack) and (foe := view.unit_at(action.target)):
        unit = view.units[action.unit]
        attack, resist = f"Attack {unit.totals.attack}", f"Resist {foe.totals.resist}"
        against = " ignores " if "pierce" in unit.traits else " against "
        lines.append((strong(attack), against, strong(resist)))
    if odds.critical is not None:
        lines.append((strong(percent(odds.critical)), " critical, which ignores Resist"))
    return Column(*map(caption, filter(None, lines)), gap=1) if any(lines) else None


def _unit(view: View, odds: Forecast, unit: Unit) -> Widget | None:
    chances = odds.chances(lambda result: [_outcome(result.fate(unit.id), view)])
    header = Row(
        seat_portrait(view.rules.faces[unit.card], unit.seat, 28),
        Label(_named(view, unit)).grows(),
        Label(f"Health {unit.health}", theme.CAPTION, theme.MUTED),
    )
    if odds.critical is None:
        return Column(
            header, *(Text(text, theme.SMALL, colour, "semibold") for text, colour in chances)
        )
    outcomes = ((text, chance, colour, "") for (text, colour), chance in chances.items())
    return Column(header, *parts.outcome_rows(outcomes, wraps=True), gap=2)


def _outcome(fate: Fate | None, view: View) -> tuple[str, str]:
    """Return what becomes of a unit in words, with their colour."""
    if not fate:
        return "No effect", theme.MUTED
    before, after = fate.before, fate.after
    if fate.falls:
        blow = f"Takes {fate.damage} and falls" if fate.damage > 0 else "Falls"
        return blow, theme.EMBER if before.seat == view.seat else theme.SOUL
    changes = []
    if fate.damage:
        verb = "takes" if fate.damage > 0 else "heals"
        changes.append(f"{verb} {abs(fate.damage)} ({after.health} left)")
    if after.at != before.at:
        changes.append(f"goes to {view.board.label(after.at)}")
    changes += [f"suffers {status}" for status in fate.gains]
    changes += [f"is rid of {status}" for status, _ in before.statuses if not after.has(status)]
    changes += [f"loses {name}" for name in before.equipment if name not in after.equipment]
    for stat, was, now in zip(before.totals._fields, before.totals, after.totals, strict=True):
        if stat == "health":  # what is left of it, as everywhere else
            was, now = (after.health if fate.damage else before.health), after.health
        if was != now:
            changes.append(f"{wording.stat_name(stat)}\u00a0{was}\u00a0→\u00a0{now}")
    changes += ["can move again"] * (before.moved > after.moved)
    changes += ["can attack again"] * (before.attacked > after.attacked)
    changes += [f"takes up {name}" for name in after.equipment if name not in before.equipment]
    text = ", ".join(changes) or "its status lasts longer"
    wound = theme.EMBER if before.seat == view.seat else theme.GOLD
    return capitalised(text), wound if fate.damage > 0 else theme.TEXT


def _besides(view: View, odds: Forecast) -> Iterator[Rich]:
    """Yield what happens to anything but the units in play."""
    for line, chance in odds.chances(lambda result: _lines(view, result)).items():
        yield line if percent(chance) == "100%" else (strong(f"{percent(chance)}: "), line)
    if winning := odds.wins(view.seat):
        yield strong(f"Wins the game: {percent(winning)}", theme.SOUL)


def _lines(view: View, result: Result) -> Iterator[str]:
    for unit in result.arrivals:
        stats = f"Health {unit.totals.health} and Attack {unit.totals.attack}"
        yield f"{unit.card} arrives with {stats}{', and waits a turn' * unit.waiting}."
    for name in dict.fromkeys(result.triggered):
        yield f"Sets off {name}. {wording.effects_text(view.rules.faces[name])}"
    yield from (f"{name} breaks." for name in dict.fromkeys(result.broken))
    for seat, cards in enumerate(result.milled):
        if cards:
            whose = "Your" if seat == view.seat else "Their"
            yield f"{whose} Deck loses {count(cards, 'card')} of its {view.sides[seat].piles.deck}."
    if result.drawn or result.milled[view.seat]:
        harm = view.exhaustion(result.drawn + result.milled[view.seat])
        if harm > view.exhaustion(0):
            yield f"Your next draw then deals {harm} damage to your Character."
    if result.removed:
        yield f"Hex removes {count(result.removed, 'discard')} from the game."
    if result.drawn:
        yield f"You draw {count(result.drawn, 'card')}."
    if result.choice:
        yield f"Then: {result.choice}"


def _danger_there(view: View, danger: Danger | None) -> Widget:
    if not danger:
        return caption("No enemy is one move from attacking it there, as things stand.")
    words = f"Next turn there: {danger_text.described(view, danger)}."
    return Text(words, theme.SMALL, theme.EMBER, "bold" if danger.falls else "semibold")


def _targets_there(view: View, targets: tuple[str, ...]) -> Widget:
    names = listed(map(view.name, targets))
    return caption((strong("In its reach there: ", theme.SKY), names), theme.TEXT)


def _undo_note(view: View, action: Action, odds: Forecast) -> Widget:
    if not view.commits(action):
        return caption("This can be undone.")
    shows_cards = any(result.drawn or any(result.milled) for result in odds.results)
    reason = "Turns up cards" if shows_cards else "Moves the game on"
    return parts.commits_note(reason if odds.critical is None else "Rolls a die")
