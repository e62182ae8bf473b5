"""The table's buttons."""

from functools import partial
from typing import TYPE_CHECKING

from dawnhold.engine.words import count
from dawnhold.ui.tables.lich.story import action_name
from dawnhold.ui.tabletop import parts
from dawnhold.ui.widgets import Button, PrimaryButton, Widget, explanation

if TYPE_CHECKING:
    from dawnhold.ui.tables.lich.table import LichTable


def primary(table: "LichTable") -> Widget:
    """The gold button: whatever moves the game on from here."""
    view, hand = table.panel_view, table.hand
    if table.replay:
        return parts.play_on_button(table.replay)
    if view.outcome:
        return parts.result_button(table)
    why_not = "The computer is playing." if table.match.players[0].computer else None
    button = partial(PrimaryButton, key="space")
    if view.stage == "loot":
        return button("Take an item", table.refresh, why_not=why_not or "Choose one of the cards.")
    if view.stage == "heal":
        healing = view.healing(hand.turned_down)
        note = count(healing.dice, "die", "dice")
        heal = button(
            "Roll to heal", partial(table.play, healing.action), note=note, why_not=why_not
        )
        return heal.explains(parts.commits_note)
    if hand.aim == "dice":
        uses = hand.uses_of_chosen()
        note = count(len(hand.chosen), "die", "dice")
        why_not = None if uses else "Choose the dice to roll again."
        roll = button("Roll again", lambda: table.play(uses[0]), note=note, why_not=why_not)
        return roll.explains(parts.commits_note)
    return _end_round(table, why_not)


def decks(table: "LichTable") -> Widget:
    left = len(table.panel_view.armour_deck.unseen)
    return Button(f"Decks: {left} armour left", table.show_decks, key="d", id="Decks").grows()


def hint(table: "LichTable") -> Widget | None:
    label = action_name(table.view, table.hint.action) if table.hint else None
    return parts.hint_panel(table, label)


def _end_round(table: "LichTable", why_not: str | None) -> Widget:
    view, cost = table.panel_view, table.panel_view.cost
    if view.stage == "reserve" and not table.hand.reserved:
        why_not = why_not or "First click the dice that you want to keep."
    note = "you would lose!" if cost.ending else f"−{cost.damage} health" if cost.damage else "safe"
    button = PrimaryButton("End Round", table.end_round, note=note, key="space", why_not=why_not)
    if view.stage == "attack" and table.hand.would_keep() is None:
        return button.explains("You will be asked which dice to reserve.")
    what = "The monsters strike, and you roll again." if view.monsters else "The wave is over."
    return button.explains(partial(explanation, what, "This cannot be undone."))
