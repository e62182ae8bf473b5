"""The gold button: whatever moves the game on from here."""

from functools import partial

from dawnhold.engine.text import count, percent
from dawnhold.games.citadel.actions import EndTurn, Ready
from dawnhold.games.citadel.state import Who
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table import parts
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.toolkit.widgets import PrimaryButton, Widget


def button(table: CitadelTable) -> Widget:
    view = table.panel_view
    if instead := parts.looking_back_button(table):
        return instead
    if table.revealing:
        return PrimaryButton("The reveal", table.refresh, note="press to skip")
    if not view.my_turn or table.computer_choices():
        return PrimaryButton("Waiting", table.refresh, why_not=COMPUTER_PLAYING)
    if Ready() in view.legal:
        last = "reveals both citadels" if view.seat else "cannot be undone"
        return PrimaryButton("Ready", partial(table.order, Ready()), note=last, key="space")
    if view.deploying:
        placed = any(each.at for each in view.champions.values())
        label = "Place the rest" if placed else "Place for me"
        return PrimaryButton(label, table.place_the_rest, note="can be changed", key="space")
    outcome = view.ending().outcome
    unmoved = sum(each.at is not None and not each.moved for each in view.champions_of(view.seat))
    note = f"{count(unmoved, 'champion')} unmoved" if unmoved else "cannot be undone"
    if (danger := view.dangers.get(Who(view.seat, "Commander"))) and danger.falls:
        note = f"Commander: {percent(danger.falls)} to fall"
    if view.losing_on_points:
        note = "they then win on points"
    if outcome:
        note = "you win" if view.seat in outcome.winners else "you lose" if outcome.won else "draw"
    return PrimaryButton("End turn", table.end_turn, note=note, key="space").about(EndTurn())
