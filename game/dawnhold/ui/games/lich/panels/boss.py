"""These widgets head the fight against the Lich: his bar, and this round's curse and the next."""

from functools import partial

from pygame import FRect

from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.power_wording import powers_text
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels.scenery import WITCHFIRE
from dawnhold.ui.games.lich.playback.traces import boss_armour
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.staging import IMPACT, draw_boss_bar, span
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Column,
    Drawn,
    Icon,
    Label,
    Layers,
    Panel,
    Row,
    Text,
    Widget,
    explanation,
)

_IN_FORCE = theme.Skin("#3a2560", "#181428", theme.ARCANE)
_COMING = theme.Skin("#5a2018", "#1f1114", theme.EMBER, theme.darker(theme.EMBER, 0.3))


def head(table: LichTable) -> Widget:
    """Return what stands over the horde. With large text the bar is in the top bar instead."""
    plates = Row(_plate(table, coming=False), _plate(table, coming=True), gap=8, align=None)
    plates.id = widget_ids.CURSES
    if table.compact:
        return plates.sized(height=62)
    return Column(bar(table).sized(height=36), plates.sized(height=80), gap=8)


def bar(table: LichTable) -> Widget:
    about = "The bar counts the armour cards on the Lich and his phylacteries."
    warded = table.view.keywords["Warded"]
    return Drawn(partial(_draw_bar, table)).explains(
        partial(explanation, "The Lich", about, warded)
    )


def _draw_bar(table: LichTable, canvas: Canvas, rect: FRect) -> None:
    lich, progress = table.view.rules.lich, table.playback.progress
    assert lich
    left, was = boss_armour(table.display.monsters), boss_armour(table.before.monsters)
    draining = 0.0
    if isinstance(table.playback.event, ev.ArmourHit):
        draining = (was - left) * (1 - span(progress, IMPACT, 1))
    most = max(1, left, table.traces.most_armour)
    name = lich.name if table.compact else f"The {lich.name}"
    draw_boss_bar(canvas, rect, lich.portrait, name, left, most, draining, WITCHFIRE)


def _plate(table: LichTable, *, coming: bool) -> Widget:
    when, compact = "Next round" if coming else "This round", table.compact
    name = table.traces.curses[coming]
    panel = Panel(Label(f"{when}: no curse", theme.LEAD, theme.MUTED, align=0.5), padding=6)
    if name:
        curse, colour = table.view.rules.curses[name], theme.EMBER if coming else theme.ARCANE
        lifted = f"  ·  {curse.phylactery} powers it" if curse.phylactery else ""
        head = (f"{when}: ", strong(name, colour), "" if compact else lifted)
        text = powers_text(curse.always).replace("As a round begins", "As it begins")
        words = Column(
            Label(head, theme.SMALL if compact else theme.LARGE),
            Text(text, theme.BADGE if compact else theme.SMALL, theme.TEXT),
            gap=0,
        )
        row = Row(Icon(curse.icon, 32 if compact else 46, colour), words.grows())
        skin = theme.BUTTON_ON if name == table.traces.cause else _COMING if coming else _IN_FORCE
        panel = Panel(row, skin, (8, 3) if compact else (12, 6))
        panel.explains(partial(explanation, name, table.view.sources[name].text))
        panel.id = widget_ids.item(name)
    place = Layers(panel).grows()
    place.id = widget_ids.NEXT_CURSE if coming else widget_ids.THIS_CURSE
    return place
