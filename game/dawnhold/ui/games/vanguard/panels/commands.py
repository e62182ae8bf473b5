"""This module builds the buttons under the board."""

from dataclasses import replace
from functools import partial

from dawnhold.games.vanguard.actions import Explore
from dawnhold.ui.games.vanguard import all_out, dialogs
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.table.parts import AboutCard
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Do,
    Icon,
    KeyCap,
    Label,
    Pressable,
    Row,
    Space,
    Text,
    Widget,
    switch,
)

EXPLORE, REVIVE = "Explore", "Revive"


def bar(table: VanguardTable) -> Widget:
    return table.cached_image(
        "bar", (table.panel_view, table.selected, table.armed), partial(_bar, table)
    )


def _bar(table: VanguardTable) -> Widget:
    view, name = table.panel_view, table.selected
    not_ours = f"The computer plays {name}." if name in table.partners.heroes else None
    tiles = []
    for number, ability in enumerate(view.abilities(name), start=1):
        power = ability.power
        cost = f"{power.ap} AP +{power.essence}E" if power.essence else f"{power.ap} AP"
        pick, why_not = partial(table.pick, ability), not_ours or ability.why_not
        tiles.append(_tile(table, power.name, power.icon, cost, str(number), pick, why_not))
    if view.sheltered(name):
        why_not = not_ours or view.why_not_revive(name)
        revive = partial(dialogs.ask_revive, table)
        tiles.append(_tile(table, REVIVE, "ankh", "1 AP", "x", revive, why_not))
    else:
        why_not = not_ours or view.why_not(Explore(name))
        explore = partial(table.order, Explore(name))
        tiles.append(_tile(table, EXPLORE, "lantern-flame", "1 AP", "x", explore, why_not))
    return Centre(Row(*tiles, gap=6, align=None).sized((90 if table.compact else 128) * len(tiles)))


def _tile(
    table: VanguardTable,
    name: str,
    icon: str,
    cost: str,
    key: str,
    action: Do,
    why_not: str | None,
) -> Widget:
    on = table.armed == name
    ink = theme.FAINT if why_not else theme.GOLD if on else theme.PAPER
    price = Label(cost, theme.BADGE, theme.FAINT if why_not else theme.GOLD, "semibold", 0.5)
    if table.compact:
        face = Column(Centre(Row(Icon(icon, 22, ink), KeyCap(key), gap=2)), price, gap=0)
    else:
        words = Centre(Text(name, theme.CAPTION, ink, "semibold", 0.5)).sized(height=37)
        face = Column(
            Row(Icon(icon, 30, ink), Space(), KeyCap(key), align=0, gap=0), words, price, gap=-3
        )
    padding = 4 if table.compact else (7, 6)
    tile = Pressable(name, face, action, key=key, why_not=why_not, on=on, padding=padding)
    return tile.about(AboutCard(name)).grows()


def all_out_button(table: VanguardTable) -> Widget | None:
    """Return the button that spends a hero's AP on the Overlord, while he is on the board."""
    hero, view = table.selected, table.panel_view
    if table.replay or not all_out.overlord_in(view):
        return None
    why_not = all_out.why_not(replace(table.selection, view=view))
    if table.bot_runner.on_a_move or hero in table.partners.heroes:
        why_not = COMPUTER_PLAYING
    tip = (
        f"{hero} spends up to {view.heroes[hero].ap} AP on Basic Attacks against the Overlord. "
        "They stop if he dies or changes, or if you press anything."
    )
    button = Button(all_out.NAME, table.go_all_out, key="a", why_not=why_not)
    return button.about(AboutCard(all_out.NAME)).explains(tip)


def threats_switch(table: VanguardTable) -> Widget:
    button = switch("Threats", table.switch_threats, "t", on=table.threats)
    return button.explains("Show or hide the demons' arrows.")
