"""The gold button, and when it asks first."""

from functools import partial

from dawnhold.engine.contract import Action
from dawnhold.engine.text import percent
from dawnhold.games.lair.actions import EndTurn, Proceed, Resurrect, Switch, Victim
from dawnhold.games.lair.view.view import View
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
    end = PrimaryButton("End turn", partial(_end_turn, table), note=_worst(view), key="space")
    return end.about(EndTurn())


def _worst(view: View) -> str:
    """Return the worst that may come of ending the turn, in a few words."""
    if view.time_runs_out:
        return "time runs out"
    danger, name = view.danger, view.active
    fates = {hero: (chance, f"dies {percent(chance)}") for hero, chance in danger.deaths.items()}
    for hero, (chance, *_) in view.doomed.items():
        fates[hero] = chance, "is doomed" if chance == 1 else f"doomed {percent(chance)}"
    if worst := max(fates, key=fates.__getitem__, default=None):
        return f"{worst} {fates[worst][1]}"
    if danger.total:
        return f"expect {danger.total:.1f} wounds{', and in peril' * bool(view.peril_here)}"
    return f"{name} {view.peril_here} here" if view.peril_here else name


def _end_turn(table: LairTable) -> None:
    finish(table, "End the turn?", "End it", EndTurn(), table.view.good_left)
