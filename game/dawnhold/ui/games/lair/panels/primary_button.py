"""The gold button, and when it asks first."""

from functools import partial

from dawnhold.engine.contract import Action
from dawnhold.engine.text import percent
from dawnhold.games.lair.actions import EndTurn, Proceed, Resurrect, Switch, Victim
from dawnhold.ui.games.lair import dialogs
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table import parts
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.toolkit.widgets import PrimaryButton, Widget


def button(table: LairTable) -> Widget:
    gold = parts.looking_back_button(table) or _primary(table)
    return gold.sized(height=58 if table.compact else 64)


def finish(table: LairTable, question: str, yes: str, action: Action, left: str | None) -> None:
    """Play an action, asking first if it would waste something."""
    table.ask_first(question, left, yes, partial(table.order, action))


def _primary(table: LairTable) -> Widget:
    view, name = table.panel_view, table.selected
    turns = table.match.turns
    theirs = bool(turns) and isinstance(turns[-1].action, EndTurn | Victim)
    if table.animating and (theirs or table.display.phase != "Battle"):
        phase = table.display.phase
        now = {"Battle": "Enemy Turn", "Outfitting": "Setting out"}.get(phase, f"{phase} Phase")
        return PrimaryButton(now, table.refresh, note="press to skip")
    if table.computer_choices():
        return PrimaryButton("Thinking", table.refresh, why_not=COMPUTER_PLAYING)
    if view.asking == "talent":
        return PrimaryButton("Choose a Talent", partial(dialogs.ask_talent, table), key="space")
    if view.asking == "rites":
        ghosts = (
            f"{it.hero} could be resurrected." for it in view.legal if isinstance(it, Resurrect)
        )
        go_on = partial(finish, table, "Spend nothing?", "Go on", Proceed(), next(ghosts, None))
        return PrimaryButton("Go on", go_on, note="keep the Soul Points", key="space")
    if view.asking != "turn":
        return PrimaryButton("Choose", table.refresh, why_not="Answer the question first.")
    if name in table.partners.heroes and Switch(name) in view.legal:
        return PrimaryButton(f"Let {name} act", partial(table.tell_to_act, name), key="space")
    if name != view.active:
        return PrimaryButton(f"Back to {view.active}", table.deselect, key="space")
    danger = view.danger
    note = f"expect {danger.total:.1f} wounds" if danger.total else name
    if view.peril_here:
        note = f"{note}, and in peril" if danger.total else f"{name} is in peril here"
    if worst := danger.worst:
        note = f"{worst} dies {percent(danger.deaths[worst])}"
    end = PrimaryButton("End turn", partial(_end_turn, table), note=note, key="space")
    return end.about(EndTurn())


def _end_turn(table: LairTable) -> None:
    finish(table, "End the turn?", "End it", EndTurn(), table.view.good_left)
