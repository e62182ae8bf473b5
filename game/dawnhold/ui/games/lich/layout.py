"""The layout has the player on the left, the horde over the tray, and the threats on the right.

With large text there is one side only. The threats move into the tip of the health panel, and the
chronicle is left to its button.
"""

from functools import partial

from dawnhold.engine.text import count
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels import hardships, health, horde, items, rest, top_bar, tray
from dawnhold.ui.games.lich.panels.sky import Sky
from dawnhold.ui.games.lich.playback.animations import Overlay
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table import parts
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Layers,
    Pad,
    PrimaryButton,
    Row,
    Widget,
    explanation,
)

_SIDE, _NARROW_SIDE, _WIDEST = 276, 236, 1680
_FOOT = 152


def build(table: LichTable) -> Widget:
    stage = _stage(table)
    middle = Column(stage.grows(), tray.tray(table), gap=4 if table.compact else 8).grows()
    if table.compact:
        row = Row(middle, _only_side(table).sized(_NARROW_SIDE), gap=10, align=None)
    else:
        row = Row(_left(table).sized(_SIDE), middle, _right(table).sized(_SIDE), gap=20, align=None)
    body = Pad(row, (max(0.0, table.size.x - _WIDEST) / 2, 0))
    framed = parts.framed(table, top_bar.bar(table), Layers(body, Overlay(table, body)))
    return Layers(Sky(table, stage), framed)


def _stage(table: LichTable) -> Widget:
    resting = table.traces.stage in ("loot", "heal")
    stage = rest.panel(table) if resting else horde.columns(table)
    stage.id = widget_ids.HORDE
    return stage


def _health(table: LichTable) -> Widget:
    whole = Layers(health.panel(table))
    whole.id = "cost"
    return whole


def _left(table: LichTable) -> Widget:
    undo, hint = parts.undo_button(table), parts.hint_button(table)
    buttons = Column(undo, hint, _decks(table)).sized(height=_FOOT - 20)
    if table.view.hunter:  # its items need the room
        buttons = Column(Row(undo, hint, gap=6), _decks(table).grows(0))
    return Column(
        _health(table),
        items.panel(table).grows(),
        buttons,
        gap=theme.GAP,
    )


def _right(table: LichTable) -> Widget:
    return Column(
        table.cached(
            "threats",
            (table.panel_view, not table.display.monsters),
            lambda: health.monster_phase(table),
        ),
        None if table.hint else hardships.panel(table.panel_view),
        None if table.hint else _note(table),
        parts.chronicle_panel(table).grows(),
        parts.hint_panel(table),
        _primary_button(table).sized(height=96),
        gap=theme.GAP,
    )


def _note(table: LichTable) -> Widget | None:
    return table.coach.panel() if table.coach and not table.view.outcome else None


def _only_side(table: LichTable) -> Widget:
    return Column(
        _health(table),
        items.panel(table).grows(),
        parts.hint_panel(table),
        None if table.hint else _decks(table).grows(0),
        Row(parts.undo_button(table), parts.hint_button(table), gap=6),
        _primary_button(table).sized(height=64),
    )


def _decks(table: LichTable) -> Widget:
    left = len(table.panel_view.armour_deck.unseen)
    return Button(f"Decks: {left} armour left", table.show_decks, key="d", id="Decks").grows()


def _primary_button(table: LichTable) -> Widget:
    """Return the gold button, which moves the game on from its present stage."""
    view, selection = table.panel_view, table.selection
    if instead := parts.looking_back_button(table):
        return instead
    why_not = COMPUTER_PLAYING if table.match.players[0].computer else None
    gold = partial(PrimaryButton, key="space")
    if view.stage == "loot":
        return gold("Take an item", table.refresh, why_not=why_not or "Choose one of the cards.")
    if view.stage == "heal":
        healing = view.healing(selection.turned_down)
        note = count(healing.dice, "die", "dice") if healing.dice else "no healing die"
        label = "Roll to heal" if healing.dice else "Go on"
        heal = gold(label, partial(table.play, healing.action), note=note, why_not=why_not)
        return heal.explains(parts.commits_note)
    if selection.verb == "reroll":
        uses = selection.uses_of_chosen()
        note = count(len(selection.chosen), "die", "dice")
        why_not = None if uses else "Choose the dice to roll again."
        roll = gold("Roll again", lambda: table.play(uses[0]), note=note, why_not=why_not)
        return roll.explains(parts.commits_note)
    return _end_round(table, why_not)


def _end_round(table: LichTable, why_not: str | None) -> Widget:
    view, cost = table.panel_view, table.panel_view.cost
    if view.stage == "reserve" and not table.selection.reserved:
        why_not = why_not or "First choose the dice that you want to keep."
    note = "you would lose!" if cost.ending else f"−{cost.damage} health" if cost.damage else "safe"
    end = PrimaryButton("End Round", table.end_round, note=note, key="space", why_not=why_not)
    if view.stage == "attack" and table.selection.would_keep() is None:
        return end.explains("You will be asked which dice to reserve.")
    what = "The monsters strike, and you roll again." if view.monsters else "The wave is over."
    if cost.ending:
        what = "The monsters strike, and you lose the game."
    return end.explains(partial(explanation, what, "This cannot be undone."))
