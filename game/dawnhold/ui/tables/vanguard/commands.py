"""The buttons under the board, and those that end an activation or the phase."""

from functools import partial
from typing import TYPE_CHECKING

from dawnhold.engine.words import listed, percent
from dawnhold.games.vanguard.actions import EndDefense, Explore, LetThemGo, Move, Use
from dawnhold.games.vanguard.onslaught import CHURCH
from dawnhold.ui import theme
from dawnhold.ui.screens.dialog import Do
from dawnhold.ui.tables.vanguard import choices
from dawnhold.ui.tables.vanguard.preview import PowerSubject
from dawnhold.ui.tables.vanguard.story import wave_name
from dawnhold.ui.tabletop import parts
from dawnhold.ui.widgets import (
    Button,
    Centre,
    Column,
    Icon,
    KeyCap,
    Label,
    Pressable,
    PrimaryButton,
    Row,
    Space,
    Text,
    Widget,
)

if TYPE_CHECKING:
    from dawnhold.ui.tables.vanguard.table import VanguardTable

EXPLORE, REVIVE = "Explore", "Revive"


def bar(table: "VanguardTable") -> Widget:
    return table.kept("bar", (table.panel_view, table.selected, table.armed), partial(_bar, table))


def _bar(table: "VanguardTable") -> Widget:
    view, name = table.panel_view, table.selected
    not_ours = f"The computer plays {name}." if name in table.partners.heroes else None
    tiles = []
    for number, ability in enumerate(view.abilities(name), start=1):
        power = ability.power
        cost = f"{power.ap} AP" + f" +{power.essence}E" * bool(power.essence)
        pick, why_not = partial(table.pick, ability), not_ours or ability.why_not
        tiles.append(_tile(table, power.name, power.icon, cost, str(number), pick, why_not))
    if view.sheltered(name):
        why_not = not_ours or view.why_not_revive(name)
        revive = partial(choices.ask_revive, table)
        tiles.append(_tile(table, REVIVE, "ankh", "1 AP", "x", revive, why_not))
    else:
        why_not = not_ours or view.why_not(Explore(name))
        explore = partial(table.order, Explore(name))
        tiles.append(_tile(table, EXPLORE, "lantern-flame", "1 AP", "x", explore, why_not))
    return Centre(Row(*tiles, gap=6, align=None).sized((90 if table.compact else 128) * len(tiles)))


def _tile(
    table: "VanguardTable",
    name: str,
    icon: str,
    cost: str,
    key: str,
    action: Do,
    why_not: str | None,
) -> Widget:
    on = table.armed == name
    ink = theme.FAINT if why_not else theme.GOLD if on else theme.PAPER
    price = Label(cost, 13, theme.FAINT if why_not else theme.GOLD, "semibold", 0.5)
    if table.compact:
        face = Column(Centre(Row(Icon(icon, 22, ink), KeyCap(key), gap=2)), price, gap=0)
    else:
        words = Centre(Text(name, 14, ink, "semibold", 0.5)).sized(height=37)
        face = Column(
            Row(Icon(icon, 30, ink), Space(), KeyCap(key), align=0, gap=0), words, price, gap=-3
        )
    padding = 4 if table.compact else (7, 6)
    tile = Pressable(name, face, action, key=key, why_not=why_not, on=on, padding=padding)
    return tile.about(PowerSubject(name)).grows()


def ending(table: "VanguardTable") -> Widget:
    view = table.panel_view
    thinking = "The computer is playing." if table.computer_thinks else None
    everyone = Button(
        "End Defense",
        table.end_defense,
        key="e",
        why_not=thinking or view.why_not(EndDefense()),
        id="End for all",
    )
    let_go = Button("Let them go", partial(table.order, LetThemGo()), key="l", on=True)
    threats = Button("Threats", table.switch_threats, key="t", on=table.threats)
    others = Row(
        everyone.explains("For every hero at once.").grows(1.2),
        let_go.explains("Skip to the end of the Tier.").grows(1.15)
        if LetThemGo() in view.legal
        else None,
        threats.grows() if table.compact and LetThemGo() not in view.legal else None,
        gap=6,
    )
    return Column(others, _primary(table).sized(height=60 if table.compact else 64), gap=8)


def _primary(table: "VanguardTable") -> Widget:
    view = table.panel_view
    if view.outcome:
        return parts.result_button(table)
    if table.busy and table.shown.phase != "Defense":
        return PrimaryButton(table.shown.phase, table.refresh, note="any key skips")
    if table.computer_thinks or (table.busy and table.selected in table.partners.heroes):
        return PrimaryButton("Thinking", table.refresh, why_not="The computer is playing.")
    if not view.defending:
        return PrimaryButton("Choose a card", partial(choices.ask_about_card, table), key="space")
    ready = [name for name, hero in view.heroes.items() if hero.status in ("Ready", "Acting")]
    people = table.partners.people_ready(view)
    name = view.active or (table.selected if table.selected in ready else next(iter(people), None))
    if name and name in table.partners.heroes:
        return PrimaryButton(f"Let {name} act", partial(table.tell_to_act, name), key="space")
    if name and len(ready) > 1:
        note = f"{name}: {view.heroes[name].ap} AP unspent"
        return PrimaryButton(
            "End activation", partial(table.end_activation, name), note=note, key="space"
        )
    risk = view.forecast.falls[CHURCH]
    note = f"church falls: {percent(risk)}" if risk else "cannot be undone"
    return PrimaryButton("End Defense", table.end_defense, note=note, key="space")


def hint_label(table: "VanguardTable") -> str | None:
    """The hinted action in the table's terms, since the board shows no coordinates."""
    action = table.hint.action if table.hint else None
    if isinstance(action, Move):
        into = "into the church" if action.to == table.view.board.church else "to the marked Ruin"
        return f"{action.hero} moves {into}"
    if isinstance(action, Use) and not isinstance(action.target, str | None):
        odds = table.view.odds(action)
        there = [
            wave.figure for wave in table.view.waves.values() if wave.figure.at == action.target
        ]
        struck = listed(map(wave_name, [each.wave for each in odds.waves] if odds else there))
        return f"{action.hero} uses {action.power} on {struck or 'the marked field'}"
    return None
