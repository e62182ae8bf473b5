"""These buttons end an activation, the Defense or the flight, and ask first if that is wasteful."""

from functools import partial

from dawnhold.games.vanguard.actions import EndActivation, EndDefense, LetThemGo, Upgrade
from dawnhold.games.vanguard.events import ActivationEnded, PhaseBegan
from dawnhold.ui.games.vanguard import warnings
from dawnhold.ui.games.vanguard.panels import commands
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import parts
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.toolkit.widgets import Button, Column, PrimaryButton, Row, Widget


def buttons(table: VanguardTable) -> Widget:
    key = (
        table.panel_view,
        table.selected,
        table.animating,
        table.display.phase,
        table.display.round,
        table.bot_runner.on_a_move,
    )
    return table.cached_image("ending", (*key, table.threats), partial(_buttons, table))


def _end_activation(table: VanguardTable, hero: str) -> None:
    end = partial(table.order, EndActivation(hero))
    left = [*_unnoticed_turn(table, hero), *table.view.missed_chances([hero])]
    table.ask_first("End the activation?", "\n".join(left), "End it", end)


def _unnoticed_turn(table: VanguardTable, hero: str | None) -> list[str]:
    """Warn if the last activation ended by itself, since Space may have been meant for that one."""
    last = table.match.turns[-1] if table.match.turns else None
    if not (last and hero) or isinstance(last.action, EndActivation):
        return []
    ended = next((each.hero for each in last.events if isinstance(each, ActivationEnded)), None)
    if not ended or ended in table.partners.heroes:
        return []
    turned = any(isinstance(each, PhaseBegan) for each in last.events)
    news = "A new round has begun" if turned else f"{ended}'s activation is already over"
    return [f"{news}, and {hero} has not acted yet."]


def _end_defense(table: VanguardTable, last_hero: str | None = None) -> None:
    left = [*_unnoticed_turn(table, last_hero), *_left_for_everyone(table)]
    if left:
        left = [*warnings.of_ending(table.view.danger), *left]
    table.ask_first("End Defense?", "\n".join(left), "End it", partial(_end_for_everyone, table))


def _let_them_go(table: VanguardTable) -> None:
    go = partial(table.order, LetThemGo())
    table.ask_first("Let them go?", "\n".join(_left_for_everyone(table)), "Let them go", go)


def _left_for_everyone(table: VanguardTable) -> list[str]:
    view = table.view
    upgrades = table.partners.for_people(view, Upgrade)
    could_rank = dict.fromkeys(each.hero for each in upgrades if isinstance(each, Upgrade))
    left = view.missed_chances(table.partners.people_ready(view))
    return [*left, *(f"{name} could upgrade a card." for name in could_rank)]


def _end_for_everyone(table: VanguardTable) -> None:
    """End Defense, or only the people's activations if the computer's heroes have yet to act."""
    view = table.view
    if not any(view.heroes[name].status == "Ready" for name in table.partners.heroes):
        table.order(EndDefense())
        return
    for name in sorted(table.partners.people_ready(view), key=lambda name: name != view.active):
        table.order(EndActivation(name))


def _buttons(table: VanguardTable) -> Widget:
    view = table.panel_view
    why_not = COMPUTER_PLAYING if table.bot_runner.on_a_move else view.why_not(EndDefense())
    end = partial(_end_defense, table)
    everyone = Button("End Defense", end, key="e", why_not=why_not, id="End for all")
    everyone.explains("For every hero at once.")
    other: Widget | None = None
    if LetThemGo() in view.legal and not table.replay:
        other = Button("Let them go", partial(_let_them_go, table), key="l")
        other.explains("Skip to the end of the Tier. This cannot be undone.")
    elif table.compact:
        other = commands.threats_switch(table)
    else:
        other = commands.all_out_button(table)
    row = Row(None if table.replay else everyone.grows(), other and other.grows(), gap=6)
    return Column(row, _primary(table).sized(height=60 if table.compact else 64), gap=8)


def _primary(table: VanguardTable) -> Widget:
    view, partners = table.panel_view, table.partners
    if button := parts.looking_back_button(table):
        return button
    if table.animating and table.display.phase != "Defense":
        return PrimaryButton(table.display.phase, table.refresh, note="press to skip")
    if table.animating and table.display.round != view.round:  # turrets and relics are acting
        return PrimaryButton("Defense", table.refresh, note="press to skip")
    if table.bot_runner.on_a_move or (table.animating and table.selected in partners.heroes):
        return PrimaryButton("Thinking", table.refresh, why_not=COMPUTER_PLAYING)
    if not view.defending:
        choice = "Back to the camp" if view.camp else "Choose a card"
        return PrimaryButton(choice, table.open_choice, key="space")
    ready = [name for name, hero in view.heroes.items() if hero.status in ("Ready", "Acting")]
    waiting = [table.selected] if table.selected in ready else partners.people_ready(view)
    name = view.active or next(iter(waiting), None)
    if name and name in partners.heroes:
        return PrimaryButton(f"Let {name} act", partial(table.tell_to_act, name), key="space")
    if name and len(ready) > 1:
        note = f"{name}: {view.heroes[name].ap} AP unspent"
        end = partial(_end_activation, table, name)
        return PrimaryButton("End activation", end, note=note, key="space")
    note = "" if view.after(EndDefense()) else "cannot be undone"
    note = warnings.worst_of_ending(view.danger) or note
    return PrimaryButton("End Defense", partial(_end_defense, table, name), note=note, key="space")
