"""These panels show the Events in force, and what is left in the Abomination deck."""

from functools import partial

from dawnhold.ui.games.vanguard import faces
from dawnhold.ui.games.vanguard.dialogs import Decks
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Column,
    Icon,
    KeyCap,
    Label,
    Panel,
    Portrait,
    Row,
    Space,
    Widget,
    caption,
    card_tip,
    heading,
)

_OMEN_SKIN = theme.Skin("#241d38", "#14121f", "#51437a")


def omens(table: VanguardTable) -> Widget | None:
    names = table.display.omens
    if not names:
        return None
    return table.cached_image("omens", (names, table.view.lasting_omens), partial(_omens, table))


def deck(table: VanguardTable) -> Widget:
    view = table.panel_view
    unseen = view.decks["Abomination"].unseen
    key = tuple(unseen.items()), view.overlord_drawn, view.queue, view.tier
    return table.cached_image("deck", key, partial(_deck, table))


def _omens(table: VanguardTable) -> Widget:
    rows = []
    for name in table.display.omens:
        face = faces.omen_face(name, table.view.rules)
        lasts = "all Tier" if name in table.view.lasting_omens else "this round"
        words = caption((strong(name, face.colour), f", {lasts}: ", str(face.text)), theme.TEXT)
        if table.compact:
            words = Label(name, theme.CAPTION, face.colour, "semibold")
        row = Row(Icon(face.icon, 18 if table.compact else 24, face.colour), words.grows())
        rows.append(row.explains(partial(card_tip, face)))
    return Panel(Column(*rows, gap=4), _OMEN_SKIN, (12, 8))


def _deck(table: VanguardTable) -> Widget:
    view, overlord = table.panel_view, table.view.rules.overlord
    unseen = view.decks["Abomination"].unseen
    stacks: list[Widget] = [
        Row(
            Portrait(card.portrait, theme.EMBER, 30 if table.compact else 40, art.HEXAGON),
            Label(f"×{unseen[card.name]}", theme.LARGE, face="bold"),
            gap=2,
        ).explains(partial(card_tip, faces.demon_face(card, view.tier)))
        for card in view.rules.demon
        if unseen[card.name]
    ]
    lead = "then the" if stacks else "next: the"
    words = Label(
        (f"{lead} ", strong(overlord.name, theme.EMBER)), theme.CAPTION, theme.MUTED, align=1
    )
    last: Widget = words.explains(partial(card_tip, faces.demon_face(overlord, view.tier)))
    if view.overlord_drawn:
        last = Label("Nothing more will spawn this Tier.", theme.CAPTION, theme.MUTED)
    queue = caption(f"Waiting to spawn: {', '.join(view.queue)}") if view.queue else None
    body = Column(
        heading("Decks", KeyCap("d")),
        Row(*stacks, Space() if table.compact and stacks else last.grows()),
        queue,
        gap=2,
    )
    panel = Panel(body, padding=(12, 7)).clicks(
        "Decks", lambda: table.app.push(Decks(table.app, table.view))
    )
    panel.key = "d"
    return panel
