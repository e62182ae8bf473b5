"""Builds the instruction under the board, the buttons for Powers and the gold button."""

from functools import partial
from itertools import zip_longest

from dawnhold.engine.text import count, percent
from dawnhold.games.zones.actions import Attack, Discard, EndTurn, KeepHand, Play, Redraw
from dawnhold.games.zones.cards.wording import effects_text
from dawnhold.games.zones.view.view import View
from dawnhold.ui.games.zones import danger_text, dialogs
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table import parts
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.prompts import prompt
from dawnhold.ui.toolkit.rich_text import Rich, strong
from dawnhold.ui.toolkit.widgets import Button, PrimaryButton, Row, Text, Widget

_POWER_KEYS = "po"


def bar(table: ZonesTable) -> Widget:
    size = theme.CAPTION if table.compact else theme.LEAD
    words = Text(_instruction(table), size, theme.TEXT, align=0.5).grows()
    return Row(words, *_buttons(table), gap=6).sized(height=38 if table.compact else 45)


def _instruction(table: ZonesTable) -> Rich:
    view, chosen = table.panel_view, table.selection
    if not view.prompt:
        return "The game is over."
    if not table.accepts_input:
        theirs = table.match.players[table.display.active].computer or table.replay
        return f"{table.names[table.display.active]} is playing…" if theirs else ""
    targeting = table.targeting
    if chosen.card and targeting.casters:
        card = strong(chosen.card, theme.GOLD)
        if targeting.asks_for_a_friend:
            return "Which lit unit gets ", card, "?"
        if not targeting.caster:
            return "Which lit unit plays ", card, "?"
        caster = view.units[targeting.caster]
        if list(targeting.aims) == [caster.at]:
            phrase = " to use " if chosen.power else " to play "
            return "Choose ", strong(caster.card), phrase, card, "."
        verb = " aims a Power." if chosen.power else f" plays {chosen.card}."
        return strong(caster.card, theme.GOLD), verb, " Choose a lit target."
    unit = view.units.get(chosen.unit or "")
    if view.asking != "turn":
        return view.prompt.question
    if not unit or unit.seat != view.seat:
        return "Select a unit or pick a card." if len(view.legal) > 1 else "Nothing is left to do."
    choices = [("Move", view.moves(unit.id)), ("Attack", view.attacks(unit.id))]
    can = " or ".join(phrase.lower() for phrase, aims in choices if aims)
    cards = any(isinstance(action, Play) for action in view.legal)
    if can:
        return strong(unit.card, theme.GOLD), f" can {can}.", " Or pick a card." * cards
    return f"{'Pick a card, select' if cards else 'Select'} another unit, or end the turn."


def _buttons(table: ZonesTable) -> list[Widget]:
    view, chosen = table.view, table.selection
    if not table.accepts_input:
        return []
    if table.targeting.for_a_friend and not chosen.power and len(table.targeting.casters) > 1:
        tip = f"A unit plays the card on itself if it can. This, or {prompt('tab')}, names another."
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


def primary_button(table: ZonesTable) -> Widget:
    """Return the gold button, which does whatever moves the game on from here."""
    view, card = table.panel_view, table.selection.card
    if instead := parts.looking_back_button(table):
        return instead
    gold = partial(PrimaryButton, key="space")
    if not table.accepts_input:
        waiting = "Wait a moment." if table.animating else COMPUTER_PLAYING
        return gold("End turn", table.end_turn, why_not=waiting)
    match view.asking:
        case "turn":
            over = view.turn_end.discards
            note = f"then discard {over}" if over else _attacks_left(view)
            if losing := danger_text.of_losing(view):
                note = f"{percent(losing)} to lose"
            return gold("End turn", table.end_turn, note=note).about(EndTurn())
        case "mulligan":
            return gold("Keep this hand", partial(table.order, KeepHand()))
        case "break" | "remove":
            return gold("Choose", partial(dialogs.ask_which_card, table))
        case "discard":
            discard = partial(table.order, Discard(card or ""))
            why_not = None if card else "Pick a card of your hand first."
            return gold("Discard", discard, note=card or "", why_not=why_not)
    return gold("Choose", table.refresh, why_not=view.prompt.question if view.prompt else "")


def _attacks_left(view: View) -> str:
    able = {action.unit for action in view.legal if isinstance(action, Attack)}
    return f"{count(len(able), 'attack')} left" if able else ""
