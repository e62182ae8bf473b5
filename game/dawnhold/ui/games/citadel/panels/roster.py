"""Each side's six champions, in a column beside its end of the field."""

from functools import partial

from dawnhold.games.citadel.cards.models import ROLES
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.summaries import ChampionView
from dawnhold.ui.games.citadel import last_turn
from dawnhold.ui.games.citadel.board import tokens
from dawnhold.ui.games.citadel.style import SEAT_COLOURS
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Column,
    Icon,
    Label,
    Meter,
    Pressable,
    Row,
    Text,
    Widget,
)

_TALL = 890
"""The least height of a table that has room for the largest portraits."""
_WARNING = 36
"""The height that the warning of a last turn takes from the rosters."""


def column(table: CitadelTable, seat: int) -> Widget:
    display = table.display
    key = table.panel_view, table.selected, display.mover, *display.points, *display.hp.values()
    return table.cached(f"roster {seat}", key, partial(_column, table, seat))


def _column(table: CitadelTable, seat: int) -> Widget:
    tiles = (_tile(table, Who(seat, role)).grows() for role in ROLES)
    return Column(*tiles, gap=3 if table.compact else 5).sized(76 if table.compact else 94)


def _tile(table: CitadelTable, who: Who) -> Widget:
    view, hp = table.panel_view, table.display.hp[who]
    champion = view.champions[who]
    height = table.height - _WARNING * bool(last_turn.warning(table))
    size = 34 if table.compact else max(30, 46 - max(0, _TALL - height) / len(ROLES))
    portrait = tokens.portrait(champion, size, faded=not hp)
    health: Widget = Icon("skull", 16, theme.FAINT)
    if hp:
        meter = Meter(hp / champion.card.hp, SEAT_COLOURS[who.seat]).sized(height=4)
        health = Column(Label(str(hp), theme.SMALL, face="bold", align=0.5), meter, gap=1)
    ink = theme.TEXT if hp else theme.FAINT
    name = Text(champion.card.name, theme.BADGE, ink, "semibold", align=0.5)
    face = Column(
        Row(portrait, health.grows(), gap=2),
        None if table.compact else name,
        _doing(table, champion),
        gap=1,
    )
    chosen = who == table.selected and view.my_turn
    click = partial(table.click_champion, who)
    body = Centre(face.sized(90))
    tile = Pressable(f"champion:{who.seat}:{who.role}", body, click, on=chosen, padding=(6, 2))
    return tile.about(who)


def _doing(table: CitadelTable, champion: ChampionView) -> Widget | None:
    """Return the marks for what a champion has left to do, on its own side's turn."""
    view, seat = table.panel_view, champion.who.seat
    if view.deploying and seat == view.seat and not table.veiled:
        state = ("✓ Placed", theme.SOUL) if champion.at else ("To place", theme.SKY)
        return Label(state[0], theme.BADGE, state[1], "semibold", 0.5).sized(height=14)
    if view.deploying or view.outcome or seat != view.mover or not champion.at:
        return None
    steps = {
        "shoe-prints": champion.moved,
        "crystal-wand": champion.used_effect,
        "crossed-swords": champion.attacked,
    }
    icons = (
        Label("–", theme.BADGE, theme.FAINT, align=0.5).sized(14, 14)
        if done
        else Icon(icon, 14, theme.GOLD)
        for icon, done in steps.items()
    )
    return Centre(Row(*icons, gap=6))
