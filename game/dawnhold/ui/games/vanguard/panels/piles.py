"""These panels show the Events in force, and what is left in the Abomination deck."""

from functools import partial

from dawnhold.games.vanguard.cards.demon_cards import DemonCard
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.ui.games.vanguard import faces, lineup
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
    glossary,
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
    key = tuple(unseen.items()), view.overlord_drawn, view.queue, view.tier, view.relics
    numbers = view.toll, view.lasting_omens
    return table.cached_image("deck", (key, numbers, _introducing(table)), partial(_deck, table))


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
    view = table.panel_view
    overlord, rules = lineup.overlord(view, view.tier), view.rules
    unseen = view.decks["Abomination"].unseen
    stacks: list[Widget] = [
        Row(
            Portrait(card.portrait, theme.EMBER, 30 if table.compact else 40, art.HEXAGON),
            Label(f"×{unseen[card.name]}", theme.LARGE, face="bold"),
            gap=2,
        ).explains(partial(card_tip, faces.demon_face(card, view.tier, rules)))
        for card in lineup.abominations(view)
        if unseen[card.name]
    ]
    lead = "then the" if stacks else "next: the"
    words = Label(
        (f"{lead} ", strong(overlord.name, theme.EMBER)), theme.CAPTION, theme.MUTED, align=1
    )
    last: Widget = words.explains(partial(card_tip, faces.demon_face(overlord, view.tier, rules)))
    if view.overlord_drawn:
        last = Label("No card is left to draw this Tier.", theme.CAPTION, theme.MUTED)
    rows: list[Widget] = [Row(*stacks, Space() if table.compact and stacks else last.grows())]
    if _introducing(table):
        rows = [
            *(_introduction(it, unseen[it.name], rules) for it in lineup.abominations(view)),
            last,
        ]
    queue = caption(f"Waiting to spawn: {', '.join(view.queue)}") if view.queue else None
    body = Column(
        heading("Decks", KeyCap("d")),
        *rows,
        queue,
        gap=2,
    )
    panel = Panel(body, padding=(12, 7)).clicks(
        "Decks", lambda: table.app.push(Decks(table.app, table.view))
    )
    panel.key = "d"
    return panel


def _introducing(table: VanguardTable) -> bool:
    """Return whether the deck introduces the demons, as it does in a game's first round."""
    return table.display.tier == 1 and table.display.round <= 1 and not table.tutor


def _introduction(card: DemonCard, left: int, rules: Cards) -> Widget:
    name = strong(card.name, theme.EMBER), strong(f" ×{left}"), f"  {card.epithet}"
    words = Column(
        Label(name, theme.CAPTION, theme.MUTED),
        caption(lineup.stat_line(card.tiers[0])),
        *glossary(dict(lineup.powers(rules, card))),
        gap=0,
    )
    row = Row(Portrait(card.portrait, theme.EMBER, 36, art.HEXAGON), words.grows())
    return row.explains(partial(card_tip, faces.demon_face(card, 1, rules)))
