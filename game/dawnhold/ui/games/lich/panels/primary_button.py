"""The gold button: whatever moves the game on from here."""

from functools import partial

from dawnhold.engine.text import count
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table import parts
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.toolkit.widgets import PrimaryButton, Widget, explanation


def button(table: LichTable) -> Widget:
    view, hand = table.panel_view, table.hand
    if instead := parts.looking_back_button(table):
        return instead
    why_not = COMPUTER_PLAYING if table.match.players[0].computer else None
    gold = partial(PrimaryButton, key="space")
    if view.stage == "loot":
        return gold("Take an item", table.refresh, why_not=why_not or "Choose one of the cards.")
    if view.stage == "heal":
        healing = view.healing(hand.turned_down)
        note = count(healing.dice, "die", "dice")
        heal = gold("Roll to heal", partial(table.play, healing.action), note=note, why_not=why_not)
        return heal.explains(parts.commits_note)
    if hand.aim == "dice":
        uses = hand.uses_of_chosen()
        note = count(len(hand.chosen), "die", "dice")
        why_not = None if uses else "Choose the dice to roll again."
        roll = gold("Roll again", lambda: table.play(uses[0]), note=note, why_not=why_not)
        return roll.explains(parts.commits_note)
    return _end_round(table, why_not)


def _end_round(table: LichTable, why_not: str | None) -> Widget:
    view, cost = table.panel_view, table.panel_view.cost
    if view.stage == "reserve" and not table.hand.reserved:
        why_not = why_not or "First click the dice that you want to keep."
    note = "you would lose!" if cost.ending else f"−{cost.damage} health" if cost.damage else "safe"
    end = PrimaryButton("End Round", table.end_round, note=note, key="space", why_not=why_not)
    if view.stage == "attack" and table.hand.would_keep() is None:
        return end.explains("You will be asked which dice to reserve.")
    what = "The monsters strike, and you roll again." if view.monsters else "The wave is over."
    if cost.ending:
        what = "The monsters strike, and you lose the game."
    return end.explains(partial(explanation, what, "This cannot be undone."))
