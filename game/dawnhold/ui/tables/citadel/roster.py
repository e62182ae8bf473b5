"""Each side's six champions, in a column beside its end of the field."""

from functools import partial
from typing import TYPE_CHECKING

from dawnhold.games.citadel.cards import ROLES
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view import ChampionView
from dawnhold.ui import theme
from dawnhold.ui.tables.citadel import tokens
from dawnhold.ui.tables.citadel.look import SIDES
from dawnhold.ui.widgets import Centre, Column, Icon, Label, Meter, Pressable, Row, Widget

if TYPE_CHECKING:
    from dawnhold.ui.tables.citadel.table import CitadelTable


_TALL = 830
"""The least height of a table that has room for the largest portraits."""


def column(table: "CitadelTable", seat: int) -> Widget:
    key = table.panel_view, table.selected, table.shown.mover, *table.shown.hp.values()
    return table.kept(f"roster {seat}", key, partial(_column, table, seat))


def deeds_left(champion: ChampionView) -> list[tuple[str, str, bool]]:
    """The three things that it may do in a turn: each with its icon, and whether it is left."""
    return [
        ("Move", "shoe-prints", not champion.moved),
        ("Effect", "crystal-wand", not champion.used_effect),
        ("Attack", "crossed-swords", not champion.attacked),
    ]


def _column(table: "CitadelTable", seat: int) -> Widget:
    tiles = (_tile(table, Who(seat, role)).grows() for role in ROLES)
    return Column(*tiles, gap=3 if table.compact else 5).sized(76 if table.compact else 94)


def _tile(table: "CitadelTable", who: Who) -> Widget:
    view, hp = table.panel_view, table.shown.hp[who]
    champion = view.champions[who]
    size = 34 if table.compact else max(30, 54 - max(0, _TALL - table.height) / len(ROLES))
    portrait = tokens.portrait(champion, size, faded=not hp)
    health = Label(str(hp), 15, face="bold", align=0.5) if hp else Icon("skull", 16, theme.FAINT)
    meter = Meter(hp / champion.card.hp, SIDES[who.seat]).sized(height=4)
    doing = _doing(table, champion)
    if table.compact:
        face = Column(Row(portrait, health.grows(), gap=2), doing or meter, gap=1)
    else:
        role = Label(who.role, 13, theme.TEXT if hp else theme.FAINT, "semibold", 0.5)
        face = Column(Row(portrait, health.grows(), gap=2), role, doing or meter, gap=1)
    chosen = who == table.selected and view.my_turn
    click = partial(table.click_champion, who)
    body = Centre(face.sized(90))
    tile = Pressable(f"champion:{who.seat}:{who.role}", body, click, on=chosen, padding=(6, 2))
    return tile.about(who)


def _doing(table: "CitadelTable", champion: ChampionView) -> Widget | None:
    """On its own side's turn, what it has left to do."""
    view, seat = table.panel_view, champion.who.seat
    if view.deploying and seat == view.seat and not table.veiled:
        state = ("✓ Placed", theme.SOUL) if champion.at else ("To place", theme.SKY)
        return Label(state[0], 13, state[1], "semibold", 0.5).sized(height=14)
    if view.deploying or view.outcome or seat != view.mover or not champion.at:
        return None
    icons = (
        Icon(icon, 14, theme.GOLD) if left else Label("–", 13, theme.FAINT, align=0.5).sized(14, 14)
        for _, icon, left in deeds_left(champion)
    )
    return Centre(Row(*icons, gap=6))
