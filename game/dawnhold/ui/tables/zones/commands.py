"""Whose turn it is, what is being asked, and the buttons that answer it."""

from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from dawnhold.engine.words import count
from dawnhold.games.zones.actions import Attack, Discard, EndTurn, KeepHand, Play, Redraw
from dawnhold.games.zones.view import View
from dawnhold.games.zones.wording import effects_text
from dawnhold.ui import theme
from dawnhold.ui.rich import Rich, strong
from dawnhold.ui.tables.zones import dialogs
from dawnhold.ui.tables.zones.looks import SEAT_COLOURS
from dawnhold.ui.tables.zones.story import described
from dawnhold.ui.tabletop import parts
from dawnhold.ui.widgets import Button, Chip, Label, PrimaryButton, Row, Space, Text, Widget

if TYPE_CHECKING:
    from dawnhold.ui.tables.zones.table import ZonesTable

_POWER_KEYS = "po"


def status(table: "ZonesTable") -> Widget:
    """For the top bar."""
    shown, view = table.shown, table.panel_view
    seat = view.prompt.seat if view.prompt and not table.busy else shown.active
    who = f"{table.names[seat]} to play"
    if view.outcome:
        seat = view.outcome.winners[0]
        who = f"{table.names[seat]} has won"
    item = None
    if shown.turn and not view.outcome:
        used = view.sides[shown.active].item_played and view.turn == shown.turn
        item = Chip("Item played" if used else "1 Item left", theme.FAINT if used else theme.SOUL)
        item.explains("A player may play one Item a turn.")
    first = Chip("No attacks in the first turn", theme.EMBER) if shown.turn == 1 else None
    turn = Label(f"Turn {shown.turn}" if shown.turn else "Setting up", theme.NAME, face="bold")
    return Row(
        turn, Chip(who, SEAT_COLOURS[seat], size=15, solid=True), item, first, Space(), gap=14
    )


def strip(table: "ZonesTable") -> Widget:
    """Under the board: what to do next, and the selected unit's Powers."""
    size = theme.CAPTION if table.compact else 17
    words = Text(_instruction(table), size, theme.TEXT, align=0.5).grows()
    return Row(words, *_buttons(table), gap=6).sized(height=38 if table.compact else 45)


def primary(table: "ZonesTable") -> Widget:
    view, card = table.panel_view, table.selection.card
    if table.replay:
        return parts.play_on_button(table.replay)
    if view.outcome:
        return parts.result_button(table)
    button = partial(PrimaryButton, key="space")
    if not table.commanding:
        waiting = "Wait a moment." if table.busy else "The computer is playing."
        return button("End turn", table.end_turn, why_not=waiting)
    match view.asking:
        case "turn":
            over = view.turn_end.discards
            note = f"then discard {over}" if over else _attacks_left(view)
            return button("End turn", table.end_turn, note=note).about(EndTurn())
        case "mulligan":
            return button("Keep this hand", partial(table.order, KeepHand()))
        case "break" | "remove":
            return button("Choose", partial(dialogs.ask_which_card, table))
        case "discard":
            discard = partial(table.order, Discard(card or ""))
            why_not = None if card else "Pick a card of your hand first."
            return button("Discard", discard, note=card or "", why_not=why_not)
    return button("Choose", table.refresh, why_not=view.prompt.question if view.prompt else "")


def hint_label(table: "ZonesTable") -> str | None:
    return described(table.hint.action, table.view) if table.hint else None


def _attacks_left(view: View) -> str:
    able = {action.unit for action in view.legal if isinstance(action, Attack)}
    return f"{count(len(able), 'attack')} left" if able else ""


def _instruction(table: "ZonesTable") -> Rich:
    view, chosen = table.panel_view, table.selection
    if not view.prompt:
        return "The game is over."
    if not table.commanding:
        theirs = table.match.players[table.shown.active].computer or table.replay
        return f"{table.names[table.shown.active]} is playing…" if theirs else ""
    orders = table.orders
    if chosen.card and orders.casters:
        card = strong(chosen.card, theme.GOLD)
        if not orders.caster:
            return "Which lit unit plays ", card, "?"
        caster = view.units[orders.caster]
        if list(orders.aims) == [caster.at]:
            deed = " to use " if chosen.power else " to play "
            return "Click ", strong(caster.card), deed, card, "."
        verb = " aims a Power." if chosen.power else f" plays {chosen.card}."
        return strong(caster.card, theme.GOLD), verb, " Choose a lit target."
    unit = view.units.get(chosen.unit or "")
    if view.asking != "turn":
        return view.prompt.question
    if not unit or unit.seat != view.seat:
        return "Select a unit or pick a card." if len(view.legal) > 1 else "Nothing is left to do."
    deeds = [("Move", view.moves(unit.id)), ("Attack", view.attacks(unit.id))]
    can = " or ".join(deed.lower() for deed, aims in deeds if aims)
    cards = any(isinstance(action, Play) for action in view.legal)
    if can:
        return strong(unit.card, theme.GOLD), f" can {can}.", " Or pick a card." * cards
    return f"{'Pick a card, select' if cards else 'Select'} another unit, or end the turn."


def _buttons(table: "ZonesTable") -> list[Widget]:
    view, chosen = table.view, table.selection
    if not table.commanding:
        return []
    if view.asking == "mulligan":
        return [Button("Redraw", partial(table.order, Redraw()), key="r", icon="cycle")]
    unit = view.units.get(chosen.unit or "")
    if view.asking != "turn" or not unit or unit.seat != view.seat:
        return []
    if chosen.card and not chosen.power:
        return []
    powers = {power.card.name: power for power in view.powers(unit.id)}
    return [
        Button(
            "Power" if name == unit.card or table.compact else name,
            partial(table.aim_power, unit.id, name),
            key=key,
            why_not=powers[name].why_not,
            on=chosen.power and chosen.card == name,
            icon=powers[name].card.icon,
            id=f"power:{name}",
        ).explains(effects_text(powers[name].card))
        for name, key in zip_longest(powers, _POWER_KEYS[: len(powers)])
    ]
