"""Under the board: what to do next, and the selected unit's Powers."""

from functools import partial
from itertools import zip_longest

from dawnhold.games.zones.actions import Play, Redraw
from dawnhold.games.zones.cards.wording import effects_text
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Rich, strong
from dawnhold.ui.toolkit.widgets import Button, Row, Text, Widget

_POWER_KEYS = "po"


def bar(table: ZonesTable) -> Widget:
    size = theme.CAPTION if table.compact else 17
    words = Text(_instruction(table), size, theme.TEXT, align=0.5).grows()
    return Row(words, *_buttons(table), gap=6).sized(height=38 if table.compact else 45)


def _instruction(table: ZonesTable) -> Rich:
    view, chosen = table.panel_view, table.selection
    if not view.prompt:
        return "The game is over."
    if not table.takes_orders:
        theirs = table.match.players[table.display.active].computer or table.replay
        return f"{table.names[table.display.active]} is playing…" if theirs else ""
    orders = table.orders
    if chosen.card and orders.casters:
        card = strong(chosen.card, theme.GOLD)
        if orders.asks_for_a_friend:
            return "Which lit unit gets ", card, "?"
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


def _buttons(table: ZonesTable) -> list[Widget]:
    view, chosen = table.view, table.selection
    if not table.takes_orders:
        return []
    if table.orders.for_a_friend and not chosen.power and len(table.orders.casters) > 1:
        tip = "A unit plays the card on itself if it can. This, or Tab, names another to play it."
        return [Button("Who plays it", table.select_next, icon="cycle").explains(tip)]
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
