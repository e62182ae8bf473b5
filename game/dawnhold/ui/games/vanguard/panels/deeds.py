"""This widget shows the heroes side by side, each with their kills and deeds."""

from collections.abc import Iterable

from dawnhold.engine.contract import Event
from dawnhold.engine.text import count
from dawnhold.ui.games.vanguard.deeds import Deeds
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import Column, Label, Panel, Portrait, Row, Widget, caption


def heroes(table: VanguardTable, events: Iterable[Event], *, at_end: bool) -> Widget:
    """Return what each hero did in these events. At the game's end, the slain are faded."""
    deeds, players = Deeds(table.view, events), table.match.players
    columns = []
    for name, hero in table.view.heroes.items():
        faded = at_end and hero.at is None
        words = Column(
            Label(name, face="semibold"),
            Label(players[hero.seat].name, theme.CAPTION) if players[1:] else None,
            caption(f"{count(deeds.kills[name], 'kill')}, {count(deeds.falls[name], 'fall')}"),
            gap=0,
        )
        face = Row(Portrait(hero.card.portrait, hero.card.colour, 56, faded=faded), words.grows())
        told = (caption(deed, theme.PALE_GOLD) for deed in deeds.of(name))
        columns.append(Panel(Column(face, *told, gap=1), theme.WELL, (10, 8)).grows())
    return Row(*columns, align=None)
